"""A game's options: their stored names, types and defaults, and the position that they start from."""

from dataclasses import dataclass, fields, replace
from typing import Final, Literal, Self, get_args

from game.backgammon.rules.board import OPENING, Board
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.backgammon.rules.possible import why_impossible
from game.core.errors import BadInput
from game.core.message import say
from game.core.state import Option, Options, Seat, Setup

NAME = "backgammon"

Mode = Literal["classic", "match", "money", "tavla"]
CLASSIC: Final = "classic"
MATCH: Final = "match"
MONEY: Final = "money"
TAVLA: Final = "tavla"

MAX_LENGTH = 32767
MAX_SCORE = 10**15
IMPORTED_MAX_CUBE = 2**30

_NOBODY = -1
_OWNERS = {0: Owner.MOVER, 1: Owner.OPPONENT, _NOBODY: Owner.CENTRE}
"""By seat, as seat 0 sees it."""


@dataclass(frozen=True)
class _Terms:
    """What holds for a whole match or session. Those of another mode have no effect."""

    mode: Mode = CLASSIC
    length: int = 5
    jacoby: bool = False
    beavers: bool = False
    max_cube: int = MAX_CUBE
    no_hit_and_run: bool = False
    touch_move: bool = False
    imported: bool = False


@dataclass(frozen=True)
class _Start:
    """A game that is given a board plays on from it, with no opening throw."""

    board: Board = OPENING
    """As seat 0 sees it."""
    on_roll: int = 0
    dice: tuple[int, ...] = ()
    cube: int = 1
    cube_owner: int = _NOBODY
    doubled: bool = False


@dataclass(frozen=True)
class BackgammonOptions(_Start, _Terms):
    """Each field is an option of the same name, which is stored in saves for ever."""

    score: tuple[int, ...] = (0, 0)
    crawford: bool = False

    @property
    def has_length(self) -> bool:
        return self.mode in (MATCH, TAVLA)

    @property
    def has_cube(self) -> bool:
        return self.mode in (MATCH, MONEY)

    @classmethod
    def of(cls, stored: Options) -> Self:
        """Options come from files, so this raises BadInput at a wrong name or kind of value."""
        for name, value in stored.items():
            if name not in _DEFAULTS:
                raise BadInput(say("Backgammon has no option called {name}.", name=repr(name[:30])))
            if not _is_like(value, _DEFAULTS[name]):
                raise BadInput(say("The option {name} has the wrong kind of value.", name=repr(name)))
        options = cls(**stored)  # type: ignore[arg-type]  # The kinds have just been checked.
        if options.mode not in get_args(Mode):
            raise BadInput(say("The mode must be classic, match, money or tavla."))
        return options

    @classmethod
    def as_far_as_known(cls, stored: Options) -> Self:
        """For listing a match that may be a later release's. What this one cannot use has its default."""
        known = {name: value for name, value in stored.items() if _is_like(value, _DEFAULTS.get(name))}
        return cls(**known)  # type: ignore[arg-type]  # The kinds have just been checked.


_DEFAULTS = {field.name: field.default for field in fields(BackgammonOptions)}
_TERMS = {field.name for field in fields(_Terms)}
_START = {field.name for field in fields(_Start)}


def given(**values: Option) -> dict[str, Option]:
    """These options, in the form that a setup stores. A wrong name or type is refused at once."""
    BackgammonOptions.of(values)
    return values


def has_own_start(stored: Options) -> bool:
    """Whether the game plays on from a position."""
    return bool(start_of(stored))


def start_of(stored: Options) -> dict[str, Option]:
    """Only those that give the position that the game plays on from."""
    return {name: value for name, value in stored.items() if name in _START}


def starting_position(stored: Options) -> Position:
    """Raises BadInput unless the options make a game."""
    options = BackgammonOptions.of(stored)
    _check_numbers(options)
    if has_own_start(stored) and "board" not in stored:
        raise BadInput(say("A starting position needs its board."))
    position = Position(
        board=options.board,
        cube=options.cube,
        owner=_OWNERS[options.cube_owner],
        score=(options.score[0], options.score[1]),
        length=options.length if options.has_length else 0,
        crawford=options.mode == MATCH and options.crawford,
        jacoby=options.mode == MONEY and options.jacoby,
        beavers=options.mode == MONEY and options.beavers,
        max_cube=options.max_cube if options.has_cube else 1,
        tavla=options.mode == TAVLA,
        no_hit_and_run=options.mode == TAVLA and options.no_hit_and_run,
    )
    if options.on_roll:
        position = position.passed(position.board)
    dice = (options.dice[0], options.dice[1]) if options.dice else None
    position = replace(position, dice=dice, doubled=options.doubled)
    # A match file may start its Crawford game with the cube turned, and players have stored such games.
    if reason := why_impossible(replace(position, cube=1)):
        raise BadInput(reason)
    if position.doubled and not position.may_double:
        raise BadInput(say("The player on roll cannot have doubled here."))
    return position


def next_options(stored: Options, score: tuple[int, int], *, crawford: bool) -> Options:
    """The same terms for a new game at this score."""
    terms = {name: value for name, value in stored.items() if name in _TERMS}
    return terms | (given(score=score, crawford=True) if crawford else given(score=score))


def setup_from(position: Position, seats: tuple[Seat, ...]) -> Setup:
    """A game that plays on from the position, whose `mover` says which seat is on roll."""
    seen = position.for_seat_0
    stored = given(score=seen.score, board=seen.board, on_roll=position.mover)
    if position.tavla:
        stored |= given(mode=TAVLA, length=position.length, no_hit_and_run=position.no_hit_and_run)
    elif position.length:
        stored |= given(mode=MATCH, length=position.length, crawford=position.crawford) | _cube(seen)
    elif position.has_cube or position.cube > 1:
        stored |= given(mode=MONEY, jacoby=position.jacoby, beavers=position.beavers) | _cube(seen)
    else:
        stored |= given(mode=CLASSIC)
    if position.dice:
        stored |= given(dice=position.dice)
    if position.doubled:
        stored |= given(doubled=True)
    return Setup(NAME, seats, stored)


def _cube(position: Position) -> dict[str, Option]:
    seat = _NOBODY if position.owner is Owner.CENTRE else position.cube_seat
    return given(cube=position.cube, cube_owner=seat, max_cube=min(position.max_cube, MAX_CUBE))


def _check_numbers(options: BackgammonOptions) -> None:
    """That they make a position at all. Whether it is a possible one is for `why_impossible` to say."""
    if options.has_length and not 1 <= options.length <= MAX_LENGTH:
        raise BadInput(say("A match is to between 1 and {most} points.", most=MAX_LENGTH))
    if len(options.score) != 2 or not all(0 <= points <= MAX_SCORE for points in options.score):
        raise BadInput(say("The score must be two numbers, neither below 0."))
    if not _is_cube(options.max_cube, MAX_CUBE):
        raise BadInput(say("The cube's limit must be a power of two, up to {most}.", most=MAX_CUBE))
    if options.on_roll not in (0, 1):
        raise BadInput(say("The player on roll must be seat 0 or seat 1."))
    if len(options.dice) not in (0, 2) or not all(1 <= die <= 6 for die in options.dice):
        raise BadInput(say("The dice must be two of 1 to 6."))
    if not _is_cube(options.cube, IMPORTED_MAX_CUBE):
        raise BadInput(say("The cube must be a power of two."))
    if options.cube_owner not in _OWNERS:
        raise BadInput(say("The cube's owner must be seat 0, seat 1, or -1 for the centre."))
    if not options.has_cube and (options.cube, options.cube_owner) != (1, _NOBODY):
        raise BadInput(say("This kind of game has no cube."))


def _is_like(value: object, default: object) -> bool:
    if isinstance(value, tuple) and any(type(number) is not int for number in value):
        return False
    return type(value) is type(default)


def _is_cube(value: int, limit: int) -> bool:
    is_power_of_two = value.bit_count() == 1
    return 1 <= value <= limit and is_power_of_two

"""A game's options: their stored names, their checks, and the position that they start from.

Options come from files, so nothing about them is trusted. One that is left out has its default.
"""

from dataclasses import replace
from typing import TypeVar

from game.backgammon.rules.board import OPENING, check_board, flip, rear_checker
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.core.errors import BadInput
from game.core.state import Option, Options, Seat, Setup

T = TypeVar("T", bool, int, str)

NAME = "backgammon"

CLASSIC, MATCH, MONEY = "classic", "match", "money"

MAX_LENGTH = 32767
MAX_SCORE = 10**15
IMPORTED_MAX_CUBE = 2**30

# What holds for a whole match or session.
_TERMS: Options = {
    "mode": CLASSIC,
    "length": 5,
    "jacoby": False,
    "beavers": False,
    "max_cube": MAX_CUBE,
    "touch_move": False,
    "imported": False,
}
_STANDING: Options = {"score": (0, 0), "crawford": False}
# A game that has a "board" plays on from it, with no opening throw. The board is as seat 0 sees it.
_START: Options = {"board": OPENING, "on_roll": 0, "dice": (), "cube": 1, "cube_owner": -1, "doubled": False}
_DEFAULTS: Options = {**_TERMS, **_STANDING, **_START}


def mode(options: Options) -> str:
    """CLASSIC, MATCH or MONEY."""
    return _read(options, "mode", str)


def is_imported(options: Options) -> bool:
    return _read(options, "imported", bool)


def is_touch_move(options: Options) -> bool:
    return _read(options, "touch_move", bool)


def describe(options: Options) -> str:
    """In a few words: "Match to 7"."""
    words = {
        CLASSIC: "Classic game",
        MATCH: f"Match to {_read(options, 'length', int)}",
        MONEY: "Money session",
    }
    return words[mode(options)] + ", touch-move" * is_touch_move(options)


def starting_position(options: Options) -> Position:
    """Raises BadInput unless the options make a game. Those of another mode have no effect."""
    _check_types(options)
    kind = mode(options)
    _need(kind in (CLASSIC, MATCH, MONEY), "The mode must be classic, match or money.")
    length, score = _read(options, "length", int), _numbers(options, "score")
    _need(kind != MATCH or 1 <= length <= MAX_LENGTH, f"A match is to between 1 and {MAX_LENGTH} points.")
    _need(
        len(score) == 2 and all(0 <= points <= MAX_SCORE for points in score),
        "The score must be two numbers, neither below 0.",
    )
    _need(kind != MATCH or max(score) < length, "At that score the match is already over.")
    crawford = kind == MATCH and _read(options, "crawford", bool)
    _need(not crawford or length - 1 in score, "In the Crawford game one player needs just 1 point.")
    max_cube = _read(options, "max_cube", int)
    _need(_is_cube(max_cube, MAX_CUBE), f"The cube's limit must be a power of two, up to {MAX_CUBE}.")
    position = Position(
        score=(score[0], score[1]),
        length=length if kind == MATCH else 0,
        crawford=crawford,
        jacoby=kind == MONEY and _read(options, "jacoby", bool),
        beavers=kind == MONEY and _read(options, "beavers", bool),
        max_cube=1 if kind == CLASSIC else max_cube,
    )
    if "board" in options:
        return _set_up(position, options)
    _need(not options.keys() & _START.keys(), "A starting position needs its board.")
    return position


def next_options(options: Options, score: tuple[int, int], *, crawford: bool) -> Options:
    """The same terms for a new game at this score."""
    terms = {name: value for name, value in options.items() if name in _TERMS}
    return {**terms, "score": score, **({"crawford": True} if crawford else {})}


def setup_from(position: Position, seats: tuple[Seat, ...]) -> Setup:
    """A game that plays on from the position, whose `mover` says which seat is on roll."""
    mover = position.mover
    seen = position.passed(position.board) if mover else position
    options: dict[str, Option] = {"score": seen.score, "board": seen.board, "on_roll": mover}
    if position.length:
        options |= {"mode": MATCH, "length": position.length, "crawford": position.crawford}
    elif position.max_cube > 1 or position.cube > 1:
        options |= {"mode": MONEY, "jacoby": position.jacoby, "beavers": position.beavers}
    else:
        options |= {"mode": CLASSIC}
    if options["mode"] != CLASSIC:
        owner = {Owner.MOVER: 0, Owner.OPPONENT: 1, Owner.CENTRE: -1}[seen.owner]
        options |= {"cube": position.cube, "cube_owner": owner, "max_cube": min(position.max_cube, MAX_CUBE)}
    if position.dice:
        options["dice"] = position.dice
    if position.doubled:
        options["doubled"] = True
    return Setup(NAME, seats, options)


def _set_up(position: Position, options: Options) -> Position:
    """The position, as seat 0 sees it, with the options' checkers, cube and dice."""
    board, dice = _numbers(options, "board"), _numbers(options, "dice")
    cube, owner = _read(options, "cube", int), _read(options, "cube_owner", int)
    on_roll, doubled = _read(options, "on_roll", int), _read(options, "doubled", bool)
    check_board(board)
    _need(bool(rear_checker(board) and rear_checker(flip(board))), "One side has already borne off.")
    _need(on_roll in (0, 1), "The player on roll must be seat 0 or seat 1.")
    _need(len(dice) in (0, 2) and all(1 <= die <= 6 for die in dice), "The dice must be two of 1 to 6.")
    _need(_is_cube(cube, IMPORTED_MAX_CUBE), "The cube must be a power of two.")
    _need(owner in (-1, 0, 1), "The cube's owner must be seat 0, seat 1, or -1 for the centre.")
    _need(mode(options) != CLASSIC or (cube, owner) == (1, -1), "The classic game has no cube.")
    owners = {0: Owner.MOVER, 1: Owner.OPPONENT, -1: Owner.CENTRE}
    position = replace(position, board=board, cube=cube, owner=owners[owner])
    if on_roll:
        position = position.passed(board)
    _need(not doubled or (position.may_double and not dice), "The player on roll cannot have doubled here.")
    return replace(position, dice=(dice[0], dice[1]) if dice else None, doubled=doubled)


def _check_types(options: Options) -> None:
    for name, value in options.items():
        _need(name in _DEFAULTS, f"Backgammon has no option called {name[:30]!r}.")
        fits = type(value) is type(_DEFAULTS[name])
        if isinstance(value, tuple):
            fits = fits and all(type(number) is int for number in value)
        _need(fits, f"The option {name!r} has the wrong kind of value.")


def _read(options: Options, name: str, kind: type[T]) -> T:
    value = options.get(name, _DEFAULTS[name])
    assert isinstance(value, kind)
    return value


def _numbers(options: Options, name: str) -> tuple[int, ...]:
    value = options.get(name, _DEFAULTS[name])
    assert isinstance(value, tuple)
    return value


def _is_cube(value: int, limit: int) -> bool:
    return 1 <= value <= limit and value.bit_count() == 1


def _need(holds: bool, message: str) -> None:
    if not holds:
        raise BadInput(message)

"""A match file as one of our own matches, with whatever was wrong in it."""

import calendar
import hashlib
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.backgammon.formats.ids import read_id
from game.backgammon.formats.mat.cells import RIGHT, Cell, CellKind
from game.backgammon.formats.mat.moves import PLAYING, dice_of, follow
from game.backgammon.formats.mat.result import Gain, settle
from game.backgammon.formats.mat.sheet import GameText, MatchSheet, Problem, quoted, read_sheets
from game.backgammon.formats.mat.writer import column_name
from game.backgammon.formats.xgid import read_board
from game.backgammon.rules import options
from game.backgammon.rules.board import OPENING, Board
from game.backgammon.rules.position import MAX_CUBE, Position
from game.backgammon.rules.possible import why_impossible
from game.backgammon.rules.state import GameState, Outcome
from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.message import say
from game.core.record import Match, Record
from game.core.state import Option, Seat, Setup
from game.core.thinking import Thinking

NACKGAMMON: Board = (0, -2, -2, 0, 0, 0, 4, 0, 3, 0, 0, 0, -4, 4, 0, 0, 0, -3, 0, -4, 0, 0, 0, 2, 2, 0)
_VARIANT = re.compile(
    r"gammon ?\+ ?[0-9]|hyper|long ?(?:nard|gammon|backgammon)|acey|plakoto|fevga|gul ?bara|tapa|mis[eè]re",
    re.IGNORECASE,
)
_TAVLA = ("tavla", "portes")
_COLOURS = ("ivory", "ebony")
_LONGEST_NAME = 40


@dataclass(frozen=True)
class ImportedMatch:
    match: Match
    """Seat 0 is the left column. Its id follows from its games, so the same file is always the same match."""
    outcomes: tuple[Outcome | None, ...]
    """One for each game; None if it is unfinished."""
    problems: tuple[Problem, ...] = ()
    """In the order of their lines."""
    line: int = 1
    """Where in the file its first game starts."""
    game_starts: tuple[int, ...] = ()
    """Only for a file that has records in place of lines: the number of each game's first."""
    notes: tuple[Problem, ...] = ()
    """Illegal moves that such a file marks itself. They are the players' slips, and no fault of the file."""

    @property
    def remarks(self) -> list[Problem]:
        """All that a player should be told."""
        return sorted((*self.problems, *self.notes), key=lambda problem: problem.line)


def reading_mat(
    data: bytes, progress: Callable[[float], None] = lambda _: None
) -> Thinking[list[ImportedMatch]]:
    """Each match in the file. Raises BadInput, saying what to do instead, if not one game can be read."""
    return (yield from reading_sheets((yield from read_sheets(data)), progress))


def reading_sheets(
    sheets: list[MatchSheet], progress: Callable[[float], None]
) -> Thinking[list[ImportedMatch]]:
    matches, last_line = [], sheets[-1].games[-1].line
    for sheet in sheets:
        reader = _Reader(sheet)
        yield from reader.read(lambda line: progress(line / last_line))
        match = Match(
            tuple(reader.records), reader.digest.hexdigest()[:16], _date(sheet), closed=not reader.is_won
        )
        problems = tuple(sorted(reader.problems, key=lambda problem: problem.line))
        notes = tuple(reader.notes)
        starts = () if sheet.has_lines else tuple(game.line for game in sheet.games)
        matches.append(
            ImportedMatch(match, tuple(reader.outcomes), problems, sheet.games[0].line, starts, notes)
        )
    return matches


class _Reader:
    def __init__(self, sheet: MatchSheet) -> None:
        self.records: list[Record] = []
        self.outcomes: list[Outcome | None] = []
        self.problems = sheet.problems
        self.notes: list[Problem] = []
        self.digest = hashlib.sha256()
        self._sheet = sheet
        self._names = next((game.names for game in sheet.games if game.names), ("", ""))
        self._seats = _seats(self._names, sheet.tags)
        self._length = self._match_length()
        self._opening = _opening_board(sheet)
        self._score = (0, 0)
        self._is_tavla = _names_tavla(sheet) and self._length > 0
        self._crawford_played = self._is_tavla or _switch(sheet, "crawford") is False

    @property
    def is_won(self) -> bool:
        return 0 < self._length <= max(self._score)

    def read(self, reached: Callable[[int], None]) -> Thinking[None]:
        terms = yield from _terms(self._sheet, self._length)
        games = self._sheet.games
        for index, game in enumerate(games):
            following = games[index + 1] if index + 1 < len(games) else None
            if following and following.names != self._names and following.names == self._names[::-1]:
                self._report(
                    following, say("The players change columns here. Results follow the first game's.")
                )
                _swap_columns(following)
            if not self._take_score(game):
                return
            _find_starter(game)
            start = self._start(game, terms | options.given(score=self._score) | self._crawford(game))
            course = yield from follow(start, game.cells, has_lines=self._sheet.has_lines)
            settle(course, game, _gain(self._score, following))
            if following and not course.state.outcome:
                self._report(game, say("This game has no result, but another follows it."))
            notes = [] if self._sheet.has_lines else course.marked
            self.notes += notes
            self.problems += [problem for problem in course.problems if problem not in notes]
            self.records.append(Record(start.setup, tuple(course.actions)))
            self.outcomes.append(course.state.outcome)
            self.digest.update(ascii(self.records[-1]).encode())
            self._score = course.state.score
            reached(game.line)
            yield

    def _report(self, game: GameText, message: str) -> None:
        self.problems.append(Problem(game.line, message))

    def _match_length(self) -> int:
        sheet = self._sheet
        tag = sheet.tags.get("matchlength", "")
        length = int(tag) if sheet.length is None and re.fullmatch("[0-9]{1,5}", tag) else sheet.length
        if length is None:
            self._report(
                sheet.games[0], say("No line gives the match's length, so it is read as a money session.")
            )
        elif length > options.MAX_LENGTH:
            raise BadInput(
                say(
                    "A match cannot be to {length} points. The longest is {most}.",
                    length=length,
                    most=options.MAX_LENGTH,
                )
            )
        return length or 0

    def _take_score(self, game: GameText) -> bool:
        """Go by the game's own score where it can be right. False if the game is no part of this match."""
        said, first = game.score or self._score, not self.records
        possible = not self._length or max(said) < self._length
        if self.is_won and (said == (0, 0) or not possible):
            if game.cells:
                self._report(game, say("The match is already won, so the games from here on are left out."))
            return False
        if game.names not in (None, self._names):
            self._report(game, say("The players' names differ from those of the first game."))
        # Some programs start each game of a money session from nothing.
        if said != self._score and (self._length or said != (0, 0)):
            if not (first and possible):
                given, ours = ("{}–{}".format(*score) for score in (said, self._score))
                self._report(
                    game,
                    say(
                        "The score here is {given}, but the games so far make it {ours}.",
                        given=given,
                        ours=ours,
                    ),
                )
            self._score = said if possible else self._score
        return True

    def _crawford(self, game: GameText) -> dict[str, Option]:
        """The file never marks it: it is the first game in which one player needs 1 point."""
        if self._crawford_played or self._score.count(self._length - 1) != 1:
            return {}
        self._crawford_played = True
        double = next((cell for cell in game.cells if cell.kind is CellKind.DOUBLE), None)
        if double and self.records:
            message = say("This double is in the Crawford game, so the match is read as having no such rule.")
            self.problems.append(Problem(double.line, message))
        return {} if double else options.given(crawford=True)

    def _start(self, game: GameText, terms: dict[str, Option]) -> GameState:
        """From the opening throw, unless the game starts from a position of its own."""
        first = next((cell for cell in game.cells if cell.kind in PLAYING[:2]), None)
        start = options.given(board=self._opening) if self._opening != OPENING else {}
        try:
            if game.start:
                return self._from_position(game, game.start, terms)
            # Our own files give the whole starting position, where `Set Pos` cannot say whose turn it is.
            if not self.records and "position" in self._sheet.tags:
                return self._from_position(game, read_id(self._sheet.tags["position"]), terms)
            if game.cells and game.cells[0].kind is CellKind.POSITION:
                start = _set_position(game.cells.pop(0).text)
            if not start and first and not self._may_open(first):
                self.problems.append(
                    Problem(first.line, say("A game cannot open with {text}.", text=quoted(first.text)))
                )
                start = options.given(board=OPENING)
            if start:
                start |= options.given(on_roll=(first and first.seat) or 0)
            return GameState.start(Setup(options.NAME, self._seats, terms | start))
        except BadInput as error:
            left_out = say("This game's moves are left out, as its position cannot be used.")
            self._report(game, f"{left_out} {error}")
            game.cells[:] = [cell for cell in game.cells if cell.kind not in PLAYING]
            return GameState.start(Setup(options.NAME, self._seats, terms))

    def _may_open(self, first: Cell) -> bool:
        if first.kind is CellKind.DOUBLE:
            return False
        return self._is_tavla or len(set(dice_of(first)) - {0}) != 1

    def _from_position(self, game: GameText, position: Position, terms: dict[str, Option]) -> GameState:
        position = replace(position, dice=None, doubled=False)
        if reason := why_impossible(position):
            raise BadInput(reason)
        start = options.start_of(options.setup_from(position, self._seats).options)
        if game.cells and game.cells[0].kind is CellKind.POSITION:
            del game.cells[0]
        crawford = position.crawford and position.for_seat_0.score == self._score
        return GameState.start(
            Setup(options.NAME, self._seats, terms | start | options.given(crawford=crawford))
        )


def _terms(sheet: MatchSheet, length: int) -> Thinking[dict[str, Option]]:
    """The options that hold for every game."""
    if length and _names_tavla(sheet):
        forbidden = _switch(sheet, "hitandrun") is False
        return options.given(imported=True, mode=options.TAVLA, length=length, no_hit_and_run=forbidden)
    limit = sheet.tags.get("cubelimit", "")
    max_cube = next((2**n for n in range(11) if limit == str(2**n)), MAX_CUBE)
    doubled = beavered = gammons_count = gammon_ignored = False
    for game, following in zip(sheet.games, [*sheet.games[1:], None], strict=True):
        doubles = [cell for cell in game.cells if cell.kind is CellKind.DOUBLE]
        doubled |= bool(doubles)
        beavered |= any(cell.text.lower().startswith("beaver") for cell in doubles)
        if not doubles and any(cell.kind is CellKind.WINS and (cell.number or 0) > 1 for cell in game.cells):
            gammons_count = True
            gammon_ignored |= _gain(game.score or (0, 0), following) in ((0, 1), (1, 1))
        yield
    if doubled and max_cube == 1:
        max_cube = MAX_CUBE
    terms = options.given(imported=True, max_cube=max_cube)
    if length:
        return terms | options.given(mode=options.MATCH, length=length)
    if max_cube == 1 and len(sheet.games) == 1:
        return options.given(imported=True, mode=options.CLASSIC)
    # Where no tag says, the Jacoby rule is on, as it is in most programs, unless a result shows otherwise.
    jacoby = _switch(sheet, "jacoby")
    return terms | options.given(
        mode=options.MONEY,
        jacoby=(gammon_ignored or not gammons_count) if jacoby is None else jacoby,
        beavers=beavered or bool(_switch(sheet, "beaver")),
    )


def _switch(sheet: MatchSheet, tag: str) -> bool | None:
    words = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(
        ("off", "no", "false", "0"), False
    )
    return words.get(sheet.tags.get(tag, "").strip().lower())


def _names_tavla(sheet: MatchSheet) -> bool:
    return any(sheet.tags.get(tag, "").strip().lower() in _TAVLA for tag in ("variation", "gametype"))


def _opening_board(sheet: MatchSheet) -> Board:
    variation, game_type = (sheet.tags.get(tag, "").strip() for tag in ("variation", "gametype"))
    if "nackgammon" in (variation.lower(), game_type.lower()):
        return NACKGAMMON
    if variation and not variation.lower().startswith(("backgammon", "standard", *_TAVLA)):
        raise unplayed_variant(variation)
    # A game's type may also be "Money" or "Rated", so there only a known variant counts.
    for name in (variation, game_type):
        if _VARIANT.search(name):
            raise unplayed_variant(name)
    return OPENING


def unplayed_variant(name: str) -> BadInput:
    return BadInput(
        say(
            "This is a match of {variant}, a variant that Dice Pavilion does not play. "
            "Only backgammon, Tavla and Nackgammon can be read.",
            variant=quoted(name),
        )
    )


def _set_position(text: str) -> dict[str, Option]:
    """`board/n`: the left player has the capitals; the cube is 2**n, and the left player's if n < 0."""
    slots, _, cube = text.partition("/")
    if not re.fullmatch("(-?[0-9])?", cube):
        raise BadInput(say("Its cube cannot be read."))
    board, exponent = read_board(slots), int(cube or 0)
    if not exponent:
        return {} if board == OPENING else options.given(board=board)
    return options.given(board=board, cube=2 ** abs(exponent), cube_owner=int(exponent > 0))


def _seats(names: tuple[str, str], tags: dict[str, str]) -> tuple[Seat, ...]:
    seats = []
    for seat, name in enumerate(names):
        # A tag may hold the whole of a name that its column had to change.
        tagged = tags.get(f"player{seat + 1}", "")
        whole = tagged if not name or column_name(tagged) == name else name
        whole = first_letters(re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029]", "", whole), _LONGEST_NAME).strip()
        seats.append(Seat(whole or f"Player {seat + 1}", _COLOURS[seat]))
    return tuple(seats)


def _swap_columns(game: GameText) -> None:
    assert game.names and game.score
    game.names, game.score = game.names[::-1], game.score[::-1]
    game.start = game.start and replace(game.start, mover=1 - game.start.mover)
    game.cells[:] = [cell if cell.seat is None else replace(cell, seat=1 - cell.seat) for cell in game.cells]


def _find_starter(game: GameText) -> None:
    """A first roll with a row to itself is the right player's, wherever squeezed spaces have left it."""
    playing: list[Cell] = [cell for cell in game.cells[:3] if cell.kind in PLAYING[:2]]
    if len(playing) > 1 and playing[0].seat is None:
        game.cells[game.cells.index(playing[0])] = replace(playing[0], seat=RIGHT)


def _gain(score: tuple[int, int], following: GameText | None) -> Gain | None:
    if not following or not following.score:
        return None
    left, right = following.score[0] - score[0], following.score[1] - score[1]
    if min(left, right) != 0 or not 0 < left + right <= 3 * options.IMPORTED_MAX_CUBE:
        return None
    return int(right > 0), left + right


def _date(sheet: MatchSheet) -> int:
    """Noon on the day of the match, so that it is that day in every time zone; now, if the file has none."""
    found = re.match(
        r"(19[7-9][0-9]|20[0-9]{2})[./-]([01][0-9])[./-]([0-3][0-9])", sheet.tags.get("eventdate", "")
    )
    if found and 1 <= int(found[2]) <= 12 and 1 <= int(found[3]) <= 31:
        return calendar.timegm((int(found[1]), int(found[2]), int(found[3]), 12, 0, 0))
    return int(time.time())

"""The layout of a match file: its tags, its length, and each game's players, score and cells."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from game.backgammon.formats.mat.cells import Cell, CellKind, Spacing, read_row
from game.backgammon.formats.text import numbered_lines, plain_bytes
from game.backgammon.rules.position import Position
from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.message import Message, say
from game.core.thinking import Thinking

_LONGEST_LINE = 1000
_LINES_A_SLICE = 40
# Far beyond any real match. Reading stops there, so that no file takes long to be found useless.
_MOST_CELLS_IN_A_GAME, _MOST_EMPTY_GAMES, _MOST_STRAY_LINES = 4000, 1000, 20_000
_UNLIMITED = 99999
"""The length that eXtreme Gammon gives a money session."""

_TAG = re.compile(r'[;#]?\s*\[\s*([\w ]{1,40}?)\s*"(.*)"\s*\]')
_RULE = re.compile(r"[;#]\s*([\w ]{1,40}?)\s*[:=]\s*(\S.*)")
"""Some servers give the rules as comments: `;Jacobi rule: False`."""
_RULE_NAMES = {
    **dict.fromkeys(("jacoby", "jacobi", "jacobyrule", "jacobirule"), "jacoby"),
    **dict.fromkeys(("crawford", "crawfordrule"), "crawford"),
    **dict.fromkeys(("beaver", "beavers", "beaverrule"), "beaver"),
    **dict.fromkeys(("variation", "variant", "gametype"), "gametype"),
    "cubelimit": "cubelimit",
}
_SET_POSITION = re.compile(r";\s*set\s+pos\s*=\s*(\S*)", re.IGNORECASE)
_LENGTH = (
    r"(?<![0-9.,-])([0-9]{1,9})[\s-]*(?:points?|pts?\.?)[\s-]*match|match\s+to\s+([0-9]{1,9})(?:\s+points?)?"
)
_HEADER = re.compile(rf"{_LENGTH}|(?:money|unlimited)\s+(?:game|match|session)", re.IGNORECASE)
_GAME = re.compile(r"game\s*#?[0-9]{1,9}(?:\s+of\s+[0-9]+)?\s*(?::|\(.*\))?", re.IGNORECASE)
_FIRST_ROW = re.compile(r"\s*[0-9]{1,5}\)\s+[1-6]{2}:(?:\s|$)")
_ROW_ONE = re.compile(r"\s*1\)\s+[1-6]{2}:")
_FIRST_SCORE = re.compile(r":\s*([0-9]{1,15})(\s+)")
_SECOND_SCORE = re.compile(r":\s*([0-9]{1,15})$")
_RATING = re.compile(r", ?[0-9]{3,4}(?:\.[0-9]+)?(?:/[0-9]+)?$")
_SIGN_OF_A_GAME = re.compile(rb"[1-6][1-6] ?:|[Gg][Aa][Mm][Ee]")
_NOT_A_MATCH = Message("No backgammon games were found. A match must be a .mat, .txt, .sgf or .xg file.")


class Problem(NamedTuple):
    line: int
    """Counted from 1."""
    message: str


@dataclass(slots=True)
class GameText:
    line: int
    """Where its score stands, or else its heading."""
    names: tuple[str, str] | None = None
    score: tuple[int, int] | None = None
    cells: list[Cell] = field(default_factory=list)
    start: Position | None = None
    """Where the file gives a whole position to start from."""


@dataclass
class MatchSheet:
    """One match."""

    tags: dict[str, str] = field(default_factory=dict)
    """By name, in lower case and without spaces."""
    length: int | None = None
    games: list[GameText] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    has_lines: bool = True
    """False for a binary file, whose records are counted instead."""


def read_sheets(data: bytes) -> Thinking[list[MatchSheet]]:
    """Each match in the file. Raises BadInput unless the file holds a game."""
    plain = yield from plain_bytes(data)
    if b":" not in plain or not _SIGN_OF_A_GAME.search(plain):
        raise BadInput(_NOT_A_MATCH())
    indented = any(b"\n" + space in plain for space in (b" ", b"\t", b"\xc2\xa0", b"\xa0"))
    reader = _Reader(Spacing(spaced=True, indented=indented, tabbed=b"\t\t" in plain))
    for count, (number, line) in enumerate(numbered_lines(plain, _LONGEST_LINE)):
        if line:
            reader.read(number, line)
        if reader.is_hopeless:
            reader.sheet.problems.append(
                Problem(number, say("This is no longer a match, so the rest is left out."))
            )
            break
        if count % _LINES_A_SLICE == 0:
            yield
    sheets: list[MatchSheet] = []
    for sheet in reader.sheets:
        if sheets and _continues(sheet, sheets[-1]):
            sheets[-1].games += sheet.games
            sheets[-1].problems += sheet.problems
        elif sheet.games:
            sheets.append(sheet)
    if not sheets or (reader.is_hopeless and not any(game.cells for game in sheets[0].games)):
        raise BadInput(_NOT_A_MATCH())
    return sheets


def _continues(sheet: MatchSheet, before: MatchSheet) -> bool:
    """Games that were exported one by one each have a header, yet are one match."""
    if not sheet.games:
        return True
    first = sheet.games[0]
    return (sheet.length, first.names) == (before.length, before.games[0].names) and first.score != (0, 0)


class _Reader:
    def __init__(self, spacing: Spacing) -> None:
        self.sheet = MatchSheet()
        self.sheets = [self.sheet]
        self._tags = self.sheet.tags
        """This match's until its first cell; from then on, the next one's."""
        self._spacing = spacing
        self._heading: int | None = None
        """The line of a `Game N` whose score has not been met yet."""
        self._any_cells = self._any_moves = False
        self._decided = False
        self._in_junk = False
        self._empty_games = self._stray_lines = 0

    @property
    def is_hopeless(self) -> bool:
        cells = len(self.sheet.games[-1].cells) if self.sheet.games else 0
        return (
            cells > _MOST_CELLS_IN_A_GAME
            or self._empty_games > _MOST_EMPTY_GAMES
            or self._stray_lines > _MOST_STRAY_LINES
        )

    @property
    def _has_an_ending(self) -> bool:
        last = self.sheet.games[-1].cells[-2:]
        return any(
            cell.kind in (CellKind.WINS, CellKind.LOSES, CellKind.RESIGNED, CellKind.DROP) for cell in last
        )

    def read(self, number: int, line: str) -> None:
        text = line.lstrip()
        if self._heading and text[0] != ";" and self._score_line(number, line):
            return
        if text[0] in ";#[":
            self._comment(number, text)
        elif _GAME.fullmatch(text):
            self._stray_lines += self._heading is not None
            self._heading, self._in_junk = number, False
        elif header := _HEADER.fullmatch(text):
            self._header(header)
        elif not self._row(number, line) and not (self._decided and self._score_line(number, line)):
            self._other(number, line)

    def _comment(self, number: int, text: str) -> None:
        if tag := _TAG.match(text):
            name = _tag_name(tag[1])
            self._tags[name if name == "variation" else _RULE_NAMES.get(name, name)] = tag[2]
        elif (rule := _RULE.match(text)) and _tag_name(rule[1]) in _RULE_NAMES:
            self._tags.setdefault(_RULE_NAMES[_tag_name(rule[1])], rule[2])
        elif (position := _SET_POSITION.match(text)) and self.sheet.games:
            self.sheet.games[-1].cells.append(Cell(number, CellKind.POSITION, position[1], None))

    def _header(self, found: re.Match[str]) -> None:
        self._stray_lines += 1
        if self._any_cells:
            self.sheet = MatchSheet(self._tags)
            self.sheets.append(self.sheet)
            self._any_cells = False
        # Whatever stood above without a move was a title, however much it looked like a game.
        self.sheet.games.clear()
        self.sheet.problems.clear()
        self._heading = None
        length = int(found[1] or found[2] or 0)
        self.sheet.length = 0 if length == _UNLIMITED else length

    def _score_line(self, number: int, line: str) -> bool:
        second = _SECOND_SCORE.search(line)
        firsts = list(_FIRST_SCORE.finditer(line, 0, second.start())) if second else []
        if not second or not firsts:
            return False
        # A name may hold a colon too: the true score has the widest gap after it.
        first = max(firsts, key=lambda found: (len(found[2].expandtabs()), line[found.start() - 1] == " "))
        left, right = (_name(part) for part in (line[: first.start()], line[first.end() : second.start()]))
        self._spacing = self._spacing._replace(spaced=first[2] != " " or first.end() > 28)
        self._begin(GameText(number, (left, right), (int(first[1]), int(second[1]))))
        return True

    def _begin(self, game: GameText) -> None:
        self._empty_games += not self._any_moves
        self._any_moves = False
        self.sheet.games.append(game)
        self._heading = None
        self._decided = self._in_junk = False

    def _row(self, number: int, line: str) -> bool:
        if not (self._heading or self.sheet.games):
            if not _FIRST_ROW.match(line):
                return False
            self._heading = number
        cells = read_row(number, line, self._spacing)
        if not cells:
            self._stray_lines += cells is not None
            return cells is not None
        if not self._heading and _ROW_ONE.match(line) and self._has_an_ending:
            self._heading = number
        if self._heading:
            self.sheet.problems.append(
                Problem(self._heading, say("The players and score of this game are missing."))
            )
            self._begin(GameText(self._heading))
        self.sheet.games[-1].cells += cells
        if not self._any_cells:
            self._tags = {}
        self._any_cells, self._in_junk = True, False
        self._any_moves |= any(cell.kind is CellKind.ROLL for cell in cells)
        self._decided |= any(cell.kind is CellKind.WINS for cell in cells)
        return True

    def _other(self, number: int, line: str) -> None:
        self._stray_lines += 1
        if not (self._heading or self.sheet.games):
            if self.sheet.length is None:
                if found := _HEADER.search(line):
                    self._header(found)
            else:  # The file of a single game may have no heading.
                self._score_line(number, line)
        elif not self._in_junk and re.search(r"[0-9]/[0-9]" if self._decided else r"\w", line):
            self._in_junk = True
            self.sheet.problems.append(
                Problem(number, say("This line cannot be read: {text}", text=quoted(line)))
            )


def quoted(text: str) -> str:
    """A piece of the file, short and harmless enough for a message."""
    text = "".join(filter(str.isprintable, " ".join(text.split())))
    return f"“{text}”" if first_letters(text, 41) == text else f"“{first_letters(text, 40)}…”"


def _tag_name(text: str) -> str:
    return text.lower().replace(" ", "")


def _name(text: str) -> str:
    return _RATING.sub("", " ".join(text.split()))

"""An `.sgf` file as the sheets of its matches, or as its one position."""

import re
from dataclasses import replace

from game.backgammon.formats.mat.cells import Cell, CellKind
from game.backgammon.formats.mat.moves import dice_of
from game.backgammon.formats.mat.reader import NACKGAMMON, unplayed_variant
from game.backgammon.formats.mat.sheet import GameText, MatchSheet, Problem
from game.backgammon.formats.sgf.points import COLOURS, point_of
from game.backgammon.formats.sgf.trees import Node, damaged, read_trees
from game.backgammon.formats.text import tidy_bytes
from game.backgammon.formats.transcribe import board_cell, cube_cell, illegal_cell, roll_cell, wins_cell
from game.backgammon.rules.board import BAR, CHECKERS, OPENING, Board, Dice, flip
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.core.errors import BadInput
from game.core.message import say
from game.core.thinking import Thinking

LARGEST_FILE = 8 * 1024 * 1024
"""GNU Backgammon's analysis of a match to 25 takes about a quarter of this."""

_MOVE = re.compile(r"([1-6])([1-6])((?:[a-z]{2}){0,4})")
_RESULT = re.compile(r"([WB])\+([0-9]{1,10})?", re.IGNORECASE)
_RANGE = re.compile(r"([a-z])(?::([a-z]))?")
_RAISES = {"Doubles": "Beavers", "Beavers": "Raccoons", "Raccoons": "Raccoons"}
_OFFERS = {"resign:1": "Resigns", "resign:2": "Resigns a gammon", "resign:3": "Resigns a backgammon"}
_CUBES = {str(2**exponent): 2**exponent for exponent in range(16)}
_OWNERS = {"w": Owner.MOVER, "b": Owner.OPPONENT, "c": Owner.CENTRE, "n": Owner.CENTRE}


def reading_sgf(data: bytes) -> Thinking[list[MatchSheet] | Position]:
    """Raises BadInput if the file is not whole, or not backgammon."""
    if len(data) > LARGEST_FILE:
        raise BadInput(
            say("This .sgf file is over 8 MB, far more than one match. Save each match on its own.")
        )
    games: list[_Game] = []
    for nodes in (yield from read_trees((yield from tidy_bytes(data)))):
        games.append(game := _Game(nodes[0]))
        for count, node in enumerate(nodes):
            game.take(node)
            if count % 50 == 0:
                yield
        game.finish(nodes[-1].line)
    if not games:
        raise damaged(1)
    if len(games) == 1 and games[0].is_one_position:
        return games[0].position()
    sheets: list[MatchSheet] = []
    for before, game in zip([None, *games], games, strict=False):
        if not (before and game.follows(before)):
            sheets.append(game.new_sheet())
        sheets[-1].games.append(game.text)
        sheets[-1].problems += game.problems
    return sheets


class _Game:
    """One tree, node by node."""

    def __init__(self, root: Node) -> None:
        _check_is_backgammon(root)
        self._root = root
        self._rules = {rule.strip().lower() for rule in root.value("RU").split(":")} - {""}
        if any(rule.startswith("hypergammon") for rule in self._rules):
            raise unplayed_variant("Hypergammon")
        self._numbers = _match_numbers(root)
        self._length = self._numbers.get("length", 0)
        self._score = self._numbers.get("ws", 0), self._numbers.get("bs", 0)
        self._opening = Position(NACKGAMMON if "nackgammon" in self._rules else OPENING)
        self._start = self._opening
        """As White sees it, whoever is on roll."""
        self._turn = 0
        self._dice: Dice | None = None
        """Set, and not yet played."""
        self._first_slip: tuple[Cell, Board] | None = None
        """What may be an illegal first move, and the board before it."""
        self._offer: Cell | None = None
        self._accepted: Cell | None = None
        self._names = root.value("PW"), root.value("PB")
        self.text = GameText(root.line, self._names, self._score)
        self.problems: list[Problem] = []

    @property
    def is_one_position(self) -> bool:
        """A saved position may carry the one move that was analysed in it."""
        cells = self.text.cells
        if any(cell.kind in (CellKind.WINS, CellKind.LOSES) for cell in cells) or cells[1:]:
            return False
        return self._start != self._opening or all(cell.text.endswith(":") for cell in cells)

    def position(self) -> Position:
        rolls = [cell for cell in self.text.cells if cell.kind is CellKind.ROLL]
        start = self._on_roll()
        # In an ID, it is Black who has the first seat.
        return replace(start, dice=dice_of(rolls[0]) if rolls else None, mover=1 - start.mover)

    def follows(self, before: "_Game") -> bool:
        same = self._length == before._length and {*self._names} == {*before._names}
        return same and bool(any(self._score) or self._numbers.get("game") or not self._length)

    def new_sheet(self) -> MatchSheet:
        at_match_point = self._length - 1 in self._score
        crawford = "crawfordgame" in self._rules or ("crawford" in self._rules and not at_match_point)
        tags = {
            "eventdate": self._root.value("DT"),
            "jacoby": "on" if "jacoby" in self._rules else "off",
            "crawford": "on" if crawford or not self._rules else "off",
            "variation": "Nackgammon" if "nackgammon" in self._rules else "",
            "cubelimit": "1" if "nocube" in self._rules else "",
        }
        if "tavla" in self._rules:
            tags |= {"variation": "Tavla", "hitandrun": "off" if "nohitandrun" in self._rules else "on"}
        return MatchSheet(tags, self._length)

    def take(self, node: Node) -> None:
        given = node.properties
        if given.keys() & {"AE", "AW", "AB"}:
            self._set_board(node)
        if given.keys() & {"CV", "CP"}:
            self._set_cube(node)
        if "PL" in given:
            if node.value("PL").upper() not in COLOURS:
                raise damaged(node.line)
            self._turn = COLOURS.index(node.value("PL").upper())
        if "DI" in given:
            self._dice = None if node.value("DI") == "00" else _move(node, node.value("DI"))[0]
        for seat, colour in enumerate(COLOURS):
            if colour in given:
                self._act(node, seat)

    def finish(self, last_line: int) -> None:
        if self._dice:
            self.text.cells.append(roll_cell(last_line, self._turn, self._dice))
        if self._start != self._opening:
            self.text.start = self._on_roll()
        if result := _RESULT.match(self._root.value("RE")):
            points = int(result[2]) if result[2] else None
            self.text.cells.append(wins_cell(last_line, COLOURS.index(result[1].upper()), points))
        elif self._accepted:
            self.text.cells.append(self._accepted)

    def _on_roll(self) -> Position:
        """The starting position, as the player who acts first sees it."""
        start = replace(
            self._start,
            score=self._score,
            length=self._length,
            crawford=bool(self._length) and "crawfordgame" in self._rules,
            jacoby=not self._length and "jacoby" in self._rules,
            max_cube=max(self._start.cube, MAX_CUBE),
        )
        if "tavla" in self._rules and self._length:
            forbidden = "nohitandrun" in self._rules
            start = replace(start, tavla=True, no_hit_and_run=forbidden, max_cube=1, crawford=False)
        first = self.text.cells[0].seat if self.text.cells else self._turn
        return start.passed(start.board) if first else start

    def _act(self, node: Node, seat: int) -> None:
        value = "".join(node.value(COLOURS[seat]).lower().split())
        # Only Gibbon gives a resignation nodes of its own.
        if value in _OFFERS:
            self._offer = Cell(node.line, CellKind.LOSES, _OFFERS[value], seat)
        elif value in ("accept", "reject"):
            self._accepted = self._offer if value == "accept" else None
        else:
            self._settle_start(seat)
            self.text.cells.append(self._action(node, seat, value))
            self._dice = self._offer = self._accepted = None

    def _action(self, node: Node, seat: int, value: str) -> Cell:
        if value in ("take", "drop"):
            return cube_cell(node.line, seat, f"{value.title()}s")
        if value == "double":
            last = self.text.cells[-1].text if self.text.cells else ""
            return cube_cell(node.line, seat, _RAISES.get(last, "Doubles"))
        dice, letters = _move(node, value)
        points = [point_of(seat, letter) for letter in letters]
        return roll_cell(node.line, seat, dice, zip(points[::2], points[1::2], strict=True))

    def _set_board(self, node: Node) -> None:
        """GNU Backgammon records an illegal move as its dice, and then the board that it left."""
        board = _set_up(self._start.board, node)
        after = flip(board) if self._turn else board
        slip = illegal_cell(node.line, self._turn, self._dice, after) if self._dice else None
        if self.text.cells:
            self.text.cells.append(slip or board_cell(node.line, board))
            self._dice = None
        else:
            self._first_slip = (slip, self._start.board) if slip else None
            self._start = replace(self._start, board=board)

    def _settle_start(self, seat: int) -> None:
        """A position's dice may come before its board too, but then it is their player who moves first."""
        if self._first_slip and self._first_slip[0].seat != seat:
            slip, board = self._first_slip
            self.text.cells.append(slip)
            self._start = replace(self._start, board=board)
        self._first_slip = None

    def _set_cube(self, node: Node) -> None:
        cube = _CUBES.get(node.value("CV") or str(self._start.cube))
        owner = _OWNERS.get(node.value("CP").lower()) if "CP" in node.properties else self._start.owner
        if cube is None or owner is None:
            raise damaged(node.line)
        if self.text.cells:
            self.problems.append(Problem(node.line, say("The cube is set by hand here, which is left out.")))
        else:
            self._start = replace(self._start, cube=cube, owner=owner)


def _check_is_backgammon(root: Node) -> None:
    game = root.value("GM")
    if game == "1" or not (game or "MI" in root.properties):
        raise BadInput(say("This .sgf file records a game of Go, not backgammon."))
    if game not in ("6", ""):
        raise BadInput(say("This .sgf file records some other game than backgammon."))


def _match_numbers(root: Node) -> dict[str, int]:
    numbers = {}
    for value in root.properties.get("MI", ()):
        name, _, number = (part.strip() for part in value.lower().partition(":"))
        if name in ("length", "game", "ws", "bs"):
            if not re.fullmatch("[0-9]{1,15}", number):
                raise damaged(root.line)
            numbers[name] = int(number)
    return numbers


def _move(node: Node, value: str) -> tuple[Dice, str]:
    found = _MOVE.fullmatch(value)
    if not found:
        raise damaged(node.line)
    return (int(found[1]), int(found[2])), found[3]


def _set_up(board: Board, node: Node) -> Board:
    """The board, as White sees it, once the node has cleared points and added checkers."""
    slots = list(board)
    for letter in _letters(node, "AE"):
        for slot in (0, BAR) if letter == "y" else (point_of(0, letter),):
            slots[slot] = 0
    for seat, sign in enumerate((1, -1)):
        for letter in _letters(node, f"A{COLOURS[seat]}"):
            point = point_of(seat, letter)
            slot = BAR - point if seat else point
            if not 0 <= slots[slot] * sign < CHECKERS:
                raise damaged(node.line)
            slots[slot] += sign
    return tuple(slots)


def _letters(node: Node, name: str) -> list[str]:
    """Without z: the checkers that are off follow from the rest."""
    letters: list[str] = []
    for value in filter(None, map(str.strip, node.properties.get(name, ()))):
        found = _RANGE.fullmatch(value)
        if not found or len(letters) > 2 * BAR:
            raise damaged(node.line)
        letters += map(chr, range(ord(found[1]), ord(found[2] or found[1]) + 1))
    return [letter for letter in letters if letter != "z"]

"""An `.xg` file as the sheet of its match, and an `.xgp` as its position. The two share one layout."""

from collections.abc import Iterator
from dataclasses import replace

from game.backgammon.formats.mat.cells import Cell
from game.backgammon.formats.mat.reader import NACKGAMMON, unplayed_variant
from game.backgammon.formats.mat.sheet import GameText, MatchSheet
from game.backgammon.formats.transcribe import board_cell, cube_cell, illegal_cell, roll_cell, wins_cell
from game.backgammon.formats.xg.archive import damaged, records
from game.backgammon.formats.xg.records import (
    CubeTurn,
    GameEnd,
    GameStart,
    Move,
    Terms,
    read_event,
    read_terms,
)
from game.backgammon.rules.board import OPENING, Board, flip
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.core.errors import BadInput
from game.core.message import say
from game.core.thinking import Thinking

_OPENINGS = {0: OPENING, 1: NACKGAMMON}
_OTHER_VARIANTS = {2: "Hypergammon", 3: "Longgammon"}
_ANSWERS = {0: "Drops", 1: "Takes", 2: "Beavers"}
_MOST_GAMES = 2000


def reading_xg(data: bytes) -> Thinking[list[MatchSheet] | Position]:
    """Raises BadInput if the file is not whole, or not backgammon. A cell's line is its record's number."""
    stream = records(data)
    if (first := next(stream, None)) is None:
        raise damaged()
    terms = read_terms(first)
    if terms.variant in _OTHER_VARIANTS:
        raise unplayed_variant(_OTHER_VARIANTS[terms.variant])
    if terms.variant not in _OPENINGS:
        raise damaged()
    games: list[_Game] = []
    for number, record in enumerate(stream, 2):
        event = read_event(record)
        if isinstance(event, GameStart) and len(games) < _MOST_GAMES:
            games.append(_Game(terms, number, event))
        elif isinstance(event, GameStart) or (event and not games):
            raise damaged()
        elif event:
            games[-1].take(number, event)
        if number % 16 == 0:
            yield
    if not games:
        raise BadInput(say("This eXtreme Gammon file holds no game and no position."))
    if len(games) == 1 and (position := games[0].one_position()):
        return position
    opening = games[0].start
    crawford = terms.crawford and (opening.crawford or terms.length - 1 not in opening.score)
    tags = {
        "eventdate": terms.day,
        "crawford": "on" if crawford else "off",
        "jacoby": "on" if terms.jacoby else "off",
        "beaver": "on" if terms.beavers else "off",
        "cubelimit": str(terms.max_cube),
        "variation": "Nackgammon" if terms.variant else "",
    }
    return [MatchSheet(tags, terms.length, [game.text for game in games], has_lines=False)]


class _Game:
    def __init__(self, terms: Terms, number: int, start: GameStart) -> None:
        self._terms, self.start = terms, start
        self.text = GameText(number, terms.names, start.score)
        self._turns: list[CubeTurn | Move] = []
        self._ended = False
        self._board: Board | None = None
        """As the last move left it, seen by seat 0."""

    def take(self, number: int, event: CubeTurn | Move | GameEnd) -> None:
        cells = self.text.cells
        if isinstance(event, GameEnd):
            cells.append(wins_cell(number, *event))
            self._ended = True
            return
        if not self._turns and (event.board != _OPENINGS[self._terms.variant] or event.cube):
            self.text.start = self._position(event)
        self._turns.append(event)
        if self._board not in (None, event.board):
            cells.append(board_cell(number, event.board))
        self._board = event.board
        if isinstance(event, CubeTurn):
            cells += _cube_cells(number, event)
            return
        if event.after and event.illegal:
            cells.append(illegal_cell(number, event.seat, event.dice, event.after))
        else:
            cells.append(roll_cell(number, event.seat, event.dice, event.hops))
        if event.after:
            self._board = flip(event.after) if event.seat else event.after

    def one_position(self) -> Position | None:
        """An `.xgp` holds one turn: its cube decision, and then its dice if they are set."""
        if self._ended or [*map(type, self._turns[:3])] not in ([CubeTurn], [Move], [CubeTurn, Move]):
            return None
        return self._position(self._turns[-1])

    def _position(self, turn: CubeTurn | Move) -> Position:
        terms, cube = self._terms, 2 ** abs(turn.cube)
        position = Position(
            board=turn.board,
            cube=cube,
            owner=Owner((turn.cube > 0) - (turn.cube < 0)),
            score=self.start.score,
            length=terms.length,
            crawford=bool(terms.length) and self.start.crawford,
            jacoby=not terms.length and terms.jacoby,
            beavers=not terms.length and terms.beavers,
            max_cube=max(cube, terms.max_cube or MAX_CUBE),
        )
        seen = position.passed(turn.board) if turn.seat else position
        return replace(seen, dice=turn.dice) if isinstance(turn, Move) else seen


def _cube_cells(number: int, turn: CubeTurn) -> Iterator[Cell]:
    """There is a record before every roll, whether or not its player doubled."""
    if not turn.doubled:
        return
    yield cube_cell(number, turn.seat, "Doubles")
    if answer := _ANSWERS.get(turn.answer):
        yield cube_cell(number, 1 - turn.seat, answer)
    if answer == "Beavers" and turn.raccoon:
        yield cube_cell(number, turn.seat, "Raccoons")

"""The board at the table: besides the checkers it shows throws, the last play and short notices."""

from collections.abc import Callable
from typing import NamedTuple

from game.backgammon.board import Board
from game.backgammon.position import Position
from game.backgammon.transcript import Entry
from game.backgammon.view import marks, pieces
from game.backgammon.view.board_view import BoardView
from game.backgammon.view.look import Look
from game.backgammon.view.pieces import Die
from game.backgammon.view.places import Stacks
from game.ui.canvas import Canvas
from game.ui.layout import Point
from game.ui.screen import Shell


class Notice(NamedTuple):
    seat: int
    """It lies where this seat throws."""
    words: str


class TableBoard(BoardView):
    def __init__(self, shell: Shell, position: Position, look: Look) -> None:
        super().__init__(shell, position, look)
        self.thrown: dict[int, list[Die]] = {}
        """By seat: the dice that lie on the board while nobody is entering a play."""
        self.last_play: Entry | None = None
        self.notice: Notice | None = None
        self.cube_in_flight = False
        self.tapped: Callable[[Point], bool] = lambda _: False
        """Sees each tap first. True if it has used it."""
        self.grabbed: Callable[[], object] = lambda: None

    def travel(self, board: Board, seconds: float) -> None:
        """Move the checkers alone, in the middle of a play."""
        self._send(board, seconds)

    def tap(self, point: Point) -> None:
        if not self.tapped(point):
            super().tap(point)

    def grab(self, point: Point) -> bool:
        self.grabbed()
        return super().grab(point)

    def _paint_underneath(self, c: Canvas, stacks: Stacks) -> None:
        if not self.cube_in_flight:
            super()._paint_underneath(c, stacks)
        if last := self.last_play:
            side = self.look.side(last.seat)
            marks.paint_last_play(c, self.geometry, self.look, stacks, side, last.board, last.play)

    def _paint_dice(self, c: Canvas) -> None:
        if self.hand:
            super()._paint_dice(c)
            return
        for seat, dice in self.thrown.items():
            pieces.paint_dice(c, self.geometry, self.look.side(seat), dice)
        if self.notice:
            marks.paint_notice(c, self.geometry, self.look.side(self.notice.seat), self.notice.words)

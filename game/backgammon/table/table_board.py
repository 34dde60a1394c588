"""The board at the table: besides the checkers it shows throws, the last play and short notices."""

from collections.abc import Callable
from typing import NamedTuple

from game.backgammon.board import marks, pieces
from game.backgammon.board.look import Look
from game.backgammon.board.pieces import Die
from game.backgammon.board.places import Stacks
from game.backgammon.board.view import BoardView
from game.backgammon.rules.board import Board
from game.backgammon.rules.position import Position
from game.backgammon.rules.transcript import Entry
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layout import Point
from game.ui.screens.screen import Shell


class Notice(NamedTuple):
    seat: int
    """It lies where this seat throws."""
    words: str
    icon: str = ""


class TableBoard(BoardView):
    def __init__(self, shell: Shell, position: Position, look: Look) -> None:
        super().__init__(shell, position, look)
        self.thrown: dict[int, list[Die]] = {}
        """By seat: the dice that lie on the board while nobody is entering a play."""
        self.last_play: Entry | None = None
        self.notice: Notice | None = None
        self.invitation: Notice | None = None
        """Shown while there is no notice."""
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

    def _underneath(self, c: Canvas, stacks: Stacks) -> list[Sprite]:
        sprites = [] if self.cube_in_flight else super()._underneath(c, stacks)
        if self.position.crawford:
            sprites.append(pieces.crawford_marker(c, self.geometry))
        if last := self.last_play:
            side = self.look.side(last.seat)
            sprites += marks.last_play(c, self.geometry, self.look, stacks, side, last.board, last.play)
            if last.dice and self._lawn_is_clear(last.seat):
                sprites += pieces.past_dice(c, self.geometry, side, last.dice, self.look.colour(side))
        return sprites

    def _lawn_is_clear(self, seat: int) -> bool:
        notice = self.notice or self.invitation
        cube = self.cube_in_flight or self.position.doubled
        return not (cube or seat in self.thrown or (notice and notice.seat == seat))

    def _dice(self, c: Canvas) -> list[Sprite]:
        if self.hand:
            return super()._dice(c)
        g, side = self.geometry, self.look.side
        sprites = [die for seat, dice in self.thrown.items() for die in pieces.dice(c, g, side(seat), dice)]
        if notice := self.notice or self.invitation:
            sprites.append(marks.notice(c, g, side(notice.seat), notice.words, notice.icon))
        return sprites

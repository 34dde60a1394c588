"""The board at the table: besides the checkers it shows throws, the last play and short notices."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.backgammon.board import marks, pieces
from game.backgammon.board.look import Look
from game.backgammon.board.pieces import Die
from game.backgammon.board.places import Stacks
from game.backgammon.board.view import BoardView
from game.backgammon.rules.board import Board, Dice
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.position import Position
from game.backgammon.rules.transcript import Entry
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.layout import Point
from game.ui.screens.screen import Shell


class BoardNotice(NamedTuple):
    seat: int
    """It lies where this seat throws."""
    words: str
    icon: str = ""


class TableBoard(BoardView):
    """`tapped` sees each tap first, and is true if it has used it. `invitation` shows while no notice does.

    `numbered_for` is the seat whose numbers the points always carry, if not those of whoever must choose.
    """

    def __init__(
        self,
        shell: Shell,
        position: Position,
        look: Callable[[], Look],
        *,
        tell: Callable[[str], object],
        drafted: Callable[[Draft], object],
        tapped: Callable[[Point], bool],
        grabbed: Callable[[], object],
        invitation: Callable[[], BoardNotice | None],
        names: Sequence[str],
        numbered_for: int | None = None,
    ) -> None:
        super().__init__(shell, position, look, tell=tell, drafted=drafted)
        self._tapped, self._grabbed, self._invitation = tapped, grabbed, invitation
        self._names, self._fixed_numbers = tuple(names), numbered_for
        self._thrown: dict[int, list[Die]] = {}
        """By seat: the dice that lie on the board while nobody is entering a play."""
        self._last_play: Entry | None = None
        self._notice: BoardNotice | None = None
        self._cube_in_flight = False

    @property
    def notice(self) -> BoardNotice | None:
        return self._notice

    @property
    def notice_shown(self) -> BoardNotice | None:
        """The one that is posted, or else what the board is waiting for."""
        return self._notice or self._invitation()

    @property
    def last_play(self) -> Entry | None:
        return self._last_play

    def show(self, position: Position, seconds: float = 0) -> None:
        self._cube_in_flight, self._notice = False, None
        super().show(position, seconds)

    def travel(self, board: Board, seconds: float) -> None:
        """Move the checkers alone, in the middle of a play."""
        self._last_play = None
        self._send(board, seconds)

    def mark(self, last_play: Entry | None) -> None:
        self._last_play = last_play

    def lay(self, seat: int, dice: Dice, left: tuple[int, ...] | None = None) -> None:
        """A seat's throw. The dice not among `left` are used; with no `left`, none is."""
        self._thrown = {seat: pieces.lying_dice((max(dice), min(dice)), self.look.colours[seat], left)}

    def lay_apart(self, faces: Dice) -> None:
        """The opening throw: a die for each seat."""
        self._thrown = {seat: [Die(faces[seat], self.look.colours[seat])] for seat in (0, 1)}

    def post(self, notice: BoardNotice | None) -> None:
        self._notice = notice
        self._shell.refresh()

    def clear(self) -> None:
        """Take away the dice and any notice."""
        self._thrown = {}
        self.post(None)

    def lift_cube(self) -> None:
        self.clear()
        self._cube_in_flight = True

    def put_cube_down(self, position: Position) -> None:
        """Where it lies in that position."""
        self._position, self._cube_in_flight = replace(position, dice=self.position.dice), False

    def tap(self, point: Point) -> None:
        if not self._tapped(point):
            super().tap(point)

    def grab(self, point: Point) -> bool:
        self._grabbed()
        return super().grab(point)

    @property
    def numbered_for(self) -> int:
        return super().numbered_for if self._fixed_numbers is None else self._fixed_numbers

    def _owner(self, seat: int) -> str:
        return self._names[seat]

    def _underneath(self, c: Canvas, stacks: Stacks) -> list[Sprite]:
        sprites = [] if self._cube_in_flight else super()._underneath(c, stacks)
        if self.position.crawford:
            sprites.append(pieces.crawford_marker(c, self.geometry))
        if last := self.last_play:
            side = self.look.side(last.seat)
            if not self.hand:  # What can be played takes the place of what was.
                sprites += marks.last_play(c, self.geometry, self.look, stacks, side, last.board, last.play)
            if last.dice and self._lawn_is_clear(last.seat):
                sprites += pieces.past_dice(c, self.geometry, side, last.dice, self.look.colour(side))
        return sprites

    def _lawn_is_clear(self, seat: int) -> bool:
        notice = self.notice_shown
        cube = self._cube_in_flight or self.position.doubled
        return not (cube or seat in self._thrown or (notice and notice.seat == seat))

    def _dice(self, c: Canvas) -> list[Sprite]:
        if self.hand:
            return super()._dice(c)
        g, side = self.geometry, self.look.side
        sprites = [die for seat, dice in self._thrown.items() for die in pieces.dice(c, g, side(seat), dice)]
        if notice := self.notice_shown:
            sprites.append(marks.notice(c, g, side(notice.seat), notice.words, notice.icon, self._names))
        return sprites

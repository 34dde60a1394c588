"""The moment that the picture has reached, which may be behind the match, and how to paint it."""

from collections.abc import Sequence
from functools import partial

from game.core.state import Phase
from game.cricket.board.coins import coin, colour_of
from game.cricket.board.field import SHADOW, hint_mark, paint_surround, reach, reach_mark, turf_of
from game.cricket.board.geometry import Ground
from game.cricket.rules.state import CricketState
from game.cricket.table.scoreboard import Tally, paint_scoreboard
from game.cricket.table.status import Status
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layer import Layer
from game.ui.draw.layout import Box
from game.ui.draw.sprites import sprite
from game.ui.pieces.dice import die


class Picture:
    def __init__(self, state: CricketState, line: str = "") -> None:
        self.state = state
        self.line = line
        """The commentary."""
        self.dice = state.dice
        """As they lie on the pitch."""
        self.played = 0
        """The face that was played, once one has been."""
        self.hinted = 0
        """The face that a hint picks, if one was asked for."""
        self.lifted: int | None = None
        """The seat whose coin is on the move."""
        self.umpire = "idle"
        self.chances: Sequence[str] = ()
        # Where things were last painted: what moves goes by these.
        self.ground = Ground(Box(0, 0, 300, 340))
        self.status = Status(Box(0, 0, 300, 120), state)
        self._board, self._scoreboard, self._sheet = Layer(), Layer(), Layer()

    @property
    def turn(self) -> int | None:
        state = self.state
        return None if state.toss_due or state.phase is Phase.OVER else state.turn

    def paint(self, c: Canvas, board: Box, panel: Box) -> None:
        state, status = self.state, Status(panel, self.state)
        self.ground, self.status = Ground(board), status
        pitch = state.shuffle_due, state.pitch
        self._board.paint(c, board, pitch, partial(self._paint_ground, c), self._pieces(c), SHADOW)
        scores = state.cards, state.crossed, state.toss_due, self.turn, tuple(self.chances)
        tally = Tally(state, self.turn, self.chances)
        self._scoreboard.paint(c, status.board, scores, partial(paint_scoreboard, c, status.board, tally))
        batter = state.last.seat if state.last and self.lifted is None else state.turn
        sheet = state.cards, batter, self.line
        self._sheet.paint(c, status.sheet, sheet, partial(status.paint, c, batter, self.line))

    def coin(self, c: Canvas, state: CricketState, seat: int) -> Sprite:
        centre, size = self.ground.coin(state.coins, seat)
        return c.place(coin(colour_of(state.setup, seat), c.px(size)), centre)

    def cross(self, c: Canvas, square: int) -> Sprite:
        tile, (x, y) = turf_of(c, self.ground, self.state).crossed(square)
        left, top = c.rect(self.ground.grid).topleft
        return tile, (left + x, top + y)

    def _paint_ground(self, c: Canvas) -> None:
        paint_surround(c, self.ground)
        c.surface.blit(turf_of(c, self.ground, self.state).fresh, c.rect(self.ground.grid))

    def _pieces(self, c: Canvas) -> list[Sprite]:
        state, ground = self.state, self.ground
        squares, (left, top) = turf_of(c, ground, state), c.rect(ground.grid).topleft
        pieces = [(tile, (left + x, top + y)) for tile, (x, y) in map(squares.crossed, state.crossed)]
        side = c.px(ground.apron.h)
        pieces.append(c.place(sprite(f"cricket/umpire-{self.umpire}", (side, side)), ground.umpire.centre))
        pins = []
        if self.turn is not None and not state.shuffle_due:
            colour, chosen = colour_of(state.setup, state.turn), self.played if state.dice else 0
            for face, square in reach(state).items():
                if chosen in (0, face):
                    crowded = state.coins.count(square) > 1
                    ring, pin = reach_mark(c, ground.square(square), colour, face, crowded=crowded)
                    pieces.append(ring)
                    pins.append(pin)
        pieces += [self.coin(c, state, seat) for seat in state.order if seat != self.lifted] + pins
        for face, centre in zip(self.dice, ground.dice(len(self.dice)), strict=True):
            pieces.append(c.place(die(face, c.px(ground.die_size), dim=self.played not in (0, face)), centre))
            if face == self.hinted:
                landing = ground.square(reach(state)[face])
                pieces += hint_mark(c, landing, Box.around(centre, ground.die_size))
        return pieces

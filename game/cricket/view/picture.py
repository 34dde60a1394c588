"""The moment that the picture has reached, which may be behind the match, and how to paint it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.core.state import Phase
from game.cricket.state import CricketState
from game.cricket.view import scoreboard
from game.cricket.view.coins import colour_of, paint_coin
from game.cricket.view.field import SHADOW, paint_reach, paint_surround, reach, turf_of
from game.cricket.view.geometry import Ground
from game.cricket.view.kept import Kept
from game.cricket.view.status import Status
from game.ui.canvas import Canvas
from game.ui.dice import die
from game.ui.layout import Box


@dataclass
class Picture:
    state: CricketState
    line: str = ""
    """The commentary."""
    dice: tuple[int, ...] = ()
    """As they lie on the pitch."""
    played: int = 0
    """The face that was played, once one has been."""
    lifted: int | None = None
    """The seat whose coin is a sprite for now."""
    umpire: str = "idle"
    chances: Sequence[str] = ()
    ground: Ground = field(default_factory=lambda: Ground(Box(0, 0, 300, 340)))
    panel: Box = Box(0, 0, 300, 120)  # noqa: RUF009 (a Box is frozen)
    """With `ground`, where things were last painted: sprites go by them."""

    def __post_init__(self) -> None:
        self._surround, self._scoreboard, self._sheet = Kept(), Kept(), Kept()

    @property
    def turn(self) -> int | None:
        state = self.state
        return None if state.toss_due or state.phase is Phase.OVER else state.turn

    def paint(self, c: Canvas, board: Box, panel: Box) -> Status:
        self.ground, self.panel = Ground(board), panel
        self._paint_ground(c, self.ground)
        state, status = self.state, Status(panel, self.state)
        batter = state.last.seat if state.last else state.turn
        tally = scoreboard.Tally(state, self.turn, self.chances)
        scores = state.cards, state.crossed, state.toss_due, self.turn, self.chances
        self._scoreboard.paint(
            c, status.board, scores, lambda: scoreboard.paint_scoreboard(c, status.board, tally)
        )
        self._sheet.paint(
            c, status.sheet, (state.cards, batter, self.line), lambda: status.paint(c, batter, self.line)
        )
        return status

    def _paint_ground(self, c: Canvas, ground: Ground) -> None:
        state = self.state

        def surround() -> None:
            paint_surround(c, ground)

        self._surround.paint(c, ground.box.inset(-SHADOW), None, surround)
        turf_of(c, ground, state).paint(c.surface, c.rect(ground.grid).topleft, state.crossed)
        c.sprite(f"cricket/umpire-{self.umpire}", Box.around(ground.umpire.centre, ground.apron.h))
        for seat in state.order:
            if seat != self.lifted:
                paint_coin(c, state.setup, seat, *ground.coin(state.coins, seat))
        if self.turn is not None and not state.shuffle_due:
            squares = reach(state).items()
            chosen = self.played if state.dice else 0
            marked = [(face, ground.square(n)) for face, n in squares if chosen in (0, face)]
            paint_reach(c, colour_of(state.setup, state.turn), marked, bold=bool(state.dice))
        for face, centre in zip(self.dice, ground.dice(len(self.dice)), strict=True):
            c.picture(die(face, c.px(ground.die_size), dim=self.played not in (0, face)), centre)

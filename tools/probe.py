"""Watching a game that another loop is running, and saying where a simple player would tap next.

The browser tests and the benchmark load this into the page, beside the game.
"""

import gc

from game.app import App
from game.backgammon.board.places import Place
from game.backgammon.table.view import BackgammonTable
from game.core.dice import Seal
from game.core.record import Match, Record
from game.core.state import Options, Seat, Setup
from game.pages.apology import Apology
from game.scenes.scorecard import ScorecardScene
from game.ui import preferences
from game.ui.input.sight import Sight
from game.ui.layout import Point
from tools.driver import Driver


class Probe(Driver):
    """A Driver's eyes without its hands. The points that it gives are the page's own CSS pixels."""

    def __init__(self, app: App | None = None) -> None:
        self.app = app or next(found for found in gc.get_objects() if type(found) is App)

    @property
    def still(self) -> bool:
        """Nothing will happen until the player does something. Raises whatever the game apologised for."""
        if isinstance(self.top, Apology):
            raise RuntimeError(self.top.details)
        return not self.app.window.animating

    @property
    def over(self) -> bool:
        return self.still and isinstance(self.top, ScorecardScene)

    def hurry(self) -> None:
        self.app.settings[preferences.SPEED] = max(preferences.SPEED.allowed)

    def sit_down(self, game: str, options: Options, level: str | None, seed: int = 0) -> None:
        """Ann against Bob, who is a person if he has no level, with dice that follow from the seed."""
        first, second, *_ = self.app.board_games[game].colours
        setup = Setup(game, (Seat("Ann", first), Seat("Bob", second, level)), options)
        self.app.play(Match((Record(setup, seal=Seal(f"{seed:064x}")),)))

    def place(self, name: str) -> Point:
        """Of a control, scrolled into view."""
        return self._on_page(self.reveal(name))

    def gesture(self, drag: bool = False) -> list[Point]:
        """The next tap, or the two ends of the next drag. Checkers move from the rear; advice is declined."""
        view = self.view
        if not self.top.floats and isinstance(view, BackgammonTable) and (hand := view.board.hand):
            for start in hand.draft.movable:
                step, g = hand.draft.tap(start), view.board.geometry
                assert step
                checker = g.slot(Place(hand.side, start), hand.draft.board[start] - 1)
                ends = [checker, g.slot(Place(hand.side, step.end), 0)]
                return [self._on_page(end) for end in ends[: 1 + drag]]
        enabled = self.app.window.targets.enabled()
        best = max(enabled, key=lambda control: (control.id == "keep-it", control.offer.primary))
        return [self.place(best.id)]

    def _on_page(self, point: Point) -> Point:
        # The point comes from the present picture, so a tap on it need not wait for that to be seen.
        self.app.window.sight = Sight()
        zoom = self.app.window.canvas.scale / self.app.host.display()[1]
        return point[0] * zoom, point[1] * zoom

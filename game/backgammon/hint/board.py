"""The board of a decision under study. It shows the choice picked out, and takes any other play to judge."""

from collections.abc import Callable

from game.backgammon.board.look import Look
from game.backgammon.board.marks import GLOW
from game.backgammon.board.view import BoardView
from game.backgammon.hint.advice_cards import MISTAKE_ARROWS
from game.backgammon.hint.analysis import Analysis
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.notation import play_action
from game.backgammon.rules.plays import Play
from game.backgammon.rules.position import Position
from game.ui.screens.screen import Shell
from game.ui.theme import Colour

_TRAVEL = 0.22
_GLANCE = 0.7
"""Seconds for which a play that was entered stays on the board, before it becomes arrows."""


class AnalysisBoard(BoardView):
    def __init__(self, shell: Shell, position: Position, look: Callable[[], Look]) -> None:
        super().__init__(shell, position, look, drafted=self._tried)
        self._analysis: Analysis | None = None
        self._picks = 0
        self._glance = 0.0

    @property
    def arrows(self) -> Play:
        moved = self.draft and self.draft.steps
        return self._analysis.arrows if self._analysis and not moved else ()

    @property
    def animating(self) -> bool:
        return super().animating or self._glance > 0 or self._is_overtaken

    def study(self, analysis: Analysis, *, travel: bool = False) -> None:
        """With `travel`, the checkers are seen to get there."""
        self._analysis, self._picks, self._glance = analysis, analysis.picks, 0
        self.show(analysis.position, _TRAVEL if travel else 0)
        if analysis.position.dice:
            self.enter(lambda _: self.study(analysis, travel=True))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        seen = 0 < self._glance <= seconds
        self._glance = max(0, self._glance - seconds)
        if self._analysis and (seen or self._is_overtaken):
            self.study(self._analysis, travel=True)

    @property
    def _is_overtaken(self) -> bool:
        """Another choice has been picked, so any checkers that were moved must go back."""
        return bool(self._analysis and self._analysis.picks != self._picks)

    def _tried(self, draft: Draft) -> None:
        self._glance = 0
        if self._analysis and draft.complete and draft.steps:
            self._analysis.compare(play_action(draft.steps))
            self._picks, self._glance = self._analysis.picks, _GLANCE

    def _arrow_ink(self) -> Colour:
        return arrow_ink(self._analysis) if self._analysis else GLOW


def arrow_ink(analysis: Analysis) -> Colour:
    shown = analysis.shown
    return MISTAKE_ARROWS if shown and analysis.is_mistake(shown) else GLOW

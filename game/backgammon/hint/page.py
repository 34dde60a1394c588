"""The hint for any position: the best plays as arrows and reasons, or what to do with the cube."""

from collections.abc import Callable, Sequence

from game.backgammon.board.look import Look
from game.backgammon.hint.analysis import Analysis
from game.backgammon.hint.board import AnalysisBoard
from game.backgammon.hint.sheet import Sheet, numbers_offer
from game.backgammon.hint.study import LiveBoardPage
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Advice, Choice, action_name
from game.backgammon.tutor.words import stakes_line
from game.core.message import say
from game.core.state import Action
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import nothing
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


class HintPage(LiveBoardPage):
    """Call `thinking`, or `present` some advice. `played` and `presented` are as for an Analysis."""

    def __init__(
        self,
        shell: Shell,
        position: Position,
        look: Look,
        played: Action | None = None,
        *,
        title: str = "",
        presented: Callable[[], object] = nothing,
    ) -> None:
        super().__init__(shell)
        self.title, self.subtitle, self.position = title or say("Hint"), stakes_line(position), position
        self.analysis = Analysis(shell, self.jobs, position, played, presented=presented)
        self.board = board = AnalysisBoard(shell, position, lambda: look)
        board.study(self.analysis)

    def thinking(self, known: Advice | None = None) -> "HintPage":
        self.analysis.think(known)
        return self

    def present(self, advice: Advice) -> "HintPage":
        self.analysis.present(advice)
        return self

    def content(self, column: Column) -> None:
        Sheet(self.analysis, self.board.look, self.scroll).paint(column)

    def footer(self) -> Sequence[Offer]:
        return numbers_offer(self.shell), Offer(say("Close"), self.close, primary=True, id="close")


class TableHintPage(HintPage):
    """A hint in a game. `make` gets a choice that is to be made, and `left` the one shown on going back."""

    def __init__(
        self,
        shell: Shell,
        position: Position,
        look: Look,
        played: Action | None = None,
        *,
        make: Callable[[Choice], object],
        left: Callable[[Choice | None], object],
        title: str = "",
        presented: Callable[[], object] = nothing,
    ) -> None:
        super().__init__(shell, position, look, played, title=title, presented=presented)
        self._make, self._left = make, left

    def footer(self) -> Sequence[Offer]:
        shown = self.analysis.shown
        label = action_name(self.position, shown.action) if shown and not shown.play else say("Play it")
        make = Offer(label, self._make_shown, "check", primary=True, enabled=shown is not None, id="play-it")
        return numbers_offer(self.shell), make

    def back(self) -> None:
        self.close()
        self._left(self.analysis.shown)

    def _make_shown(self) -> None:
        assert self.analysis.shown
        self.close()
        self._make(self.analysis.shown)

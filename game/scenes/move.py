"""The move scene: a turn is made up on the board. Until it is played it is a draft, and that is saved too."""

from game.core.message import say_as
from game.scenes.scene import SceneName
from game.scenes.sitting import Sitting
from game.scenes.table import TableScene
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import nothing
from game.ui.screens.screen import Shell


class MoveScene(TableScene):
    name = SceneName.MOVE

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell, sitting)
        self._keep_draft()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._keep_draft()

    def main_offer(self) -> Offer:
        """Throw keeps its place while it rests, so that the panel does not flicker."""
        label = say_as("throw the dice", "Throw")
        return Offer(label, nothing, "dice", primary=True, enabled=False, id="throw")

    def _keep_draft(self) -> None:
        """So that a reload cannot take back a checker that has been touched."""
        self.referee.keep_draft(self.view.draft_text)

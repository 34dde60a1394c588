"""The move scene: a person makes up a turn on the board, or a single move plays itself."""

from game.scenes.scene import SceneName
from game.scenes.table import TableScene
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import nothing


class MoveScene(TableScene):
    name = SceneName.MOVE

    def main_offer(self) -> Offer:
        """Throw keeps its place while it rests, so that the panel does not flicker."""
        return Offer("Throw", nothing, "dice", primary=True, enabled=False)

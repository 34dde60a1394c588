"""The state machine: which scene belongs to which moment. Scenes never construct each other."""

from dataclasses import dataclass, field
from enum import Enum

from game.core.state import Phase
from game.core.table import Table
from game.pages.board_game import BoardGame
from game.scenes.panel import Panel
from game.store.library import Library
from game.ui.screens.screen import Screen
from game.ui.screens.table_view import TableView


class SceneName(Enum):
    MENU = "menu"
    ROLL = "roll"
    MOVE = "move"
    SCORECARD = "scorecard"


class Scene(Screen):
    name: SceneName

    def close(self) -> None:
        """A scene is never closed, only replaced."""


@dataclass(frozen=True)
class Sitting:
    """A match on the table: what the roll, move and scorecard scenes hand to one another."""

    board_game: BoardGame
    table: Table
    view: TableView
    library: Library
    panel: Panel = field(default_factory=Panel)

    @property
    def scene(self) -> SceneName:
        phase = self.table.state.phase
        if phase is Phase.ROLL and not self.table.match.closed:
            return SceneName.ROLL
        # The last move is seen to its end before the scorecard comes.
        moving = (phase is Phase.MOVE and not self.table.match.closed) or self.view.busy
        return SceneName.MOVE if moving else SceneName.SCORECARD

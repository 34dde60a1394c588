"""What every scene is, and the cues that lead from one to another."""

from enum import Enum, auto

from game.ui.screens.screen import Screen


class SceneName(Enum):
    MENU = "menu"
    ROLL = "roll"
    MOVE = "move"
    SCORECARD = "scorecard"


class Cue(Enum):
    THROW_DUE = auto()
    """Or a decision that comes before the throw: a double, or the answer to one."""
    MOVE_DUE = auto()
    GAME_OVER = auto()
    TABLE_LEFT = auto()


class Scene(Screen):
    name: SceneName

    def close(self) -> None:
        """A scene is never closed, only replaced."""

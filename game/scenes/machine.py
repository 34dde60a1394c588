"""The four scenes, and what leads from each to which. Scenes never construct each other."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.scenes import unseen_result
from game.scenes.scene import Cue, Scene, SceneName
from game.ui.screens.screen import Shell

if TYPE_CHECKING:
    from game.scenes.sitting import Sitting

MENU, ROLL, MOVE, SCORECARD = SceneName.MENU, SceneName.ROLL, SceneName.MOVE, SceneName.SCORECARD

# A scene stays until a cue in its row comes.
LEADS_TO = {
    MENU: {Cue.THROW_DUE: ROLL, Cue.MOVE_DUE: MOVE, Cue.GAME_OVER: SCORECARD},
    ROLL: {Cue.MOVE_DUE: MOVE, Cue.GAME_OVER: SCORECARD, Cue.TABLE_LEFT: MENU},
    MOVE: {Cue.THROW_DUE: ROLL, Cue.GAME_OVER: SCORECARD, Cue.TABLE_LEFT: MENU},
    SCORECARD: {Cue.THROW_DUE: ROLL, Cue.MOVE_DUE: MOVE, Cue.TABLE_LEFT: MENU},
}


def _scene_of(name: SceneName, shell: Shell, sitting: Sitting) -> Scene:
    """They are imported only now, so that the menu shows sooner."""
    from game.scenes.move import MoveScene
    from game.scenes.roll import RollScene
    from game.scenes.scorecard import ScorecardScene

    scenes: dict[SceneName, Callable[[Shell, Sitting], Scene]] = {
        ROLL: RollScene,
        MOVE: MoveScene,
        SCORECARD: ScorecardScene,
    }
    return scenes[name](shell, sitting)


class SceneMachine:
    """`menu` makes the one scene that needs no match."""

    def __init__(self, shell: Shell, menu: Callable[[], Scene]) -> None:
        self._shell, self._menu = shell, menu
        self.sitting: Sitting | None = None
        self.scene = menu()

    def sit_down(self, sitting: Sitting) -> None:
        """From anywhere: as if by way of the menu."""
        self._stand_up()
        if not sitting.referee.finished:
            unseen_result.seen(sitting.library)
        self.sitting = sitting
        self._enter(LEADS_TO[MENU][sitting.cue])

    def leave_table(self) -> None:
        """The menu is made afresh even if it is showing."""
        if self.sitting:
            unseen_result.seen(self.sitting.library)
        self._stand_up()
        self._enter(LEADS_TO[self.scene.name].get(Cue.TABLE_LEFT, MENU))

    def follow_the_match(self) -> None:
        if self.sitting and (following := LEADS_TO[self.scene.name].get(self.sitting.cue)):
            self._enter(following)

    def _stand_up(self) -> None:
        sitting, self.sitting = self.sitting, None
        if sitting:
            sitting.left()

    def _enter(self, name: SceneName) -> None:
        self.scene = _scene_of(name, self._shell, self.sitting) if self.sitting else self._menu()

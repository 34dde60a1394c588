"""Ways past the dull parts: automatic throws, speed, and playing out the rest."""

from collections.abc import Sequence

from game.cricket.settings import AUTO_START, CELEBRATIONS
from game.ui import preferences
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import closing
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


def edit_pace(shell: Shell, column: Column) -> None:
    settings = shell.settings
    for setting, label, detail in (
        (AUTO_START, "Throw for a six by itself", "No tapping until your coin is out of the pavilion."),
        (CELEBRATIONS, "Umpire’s signals", "For fours, sixes and wickets. A tap skips them."),
    ):
        column.toggle(label, settings[setting], settings.setter(setting), detail)


class PaceDialog(Dialog):
    title = "Pace"

    def __init__(self, shell: Shell, play_out: Offer) -> None:
        super().__init__(shell)
        self._play_out = play_out

    def content(self, column: Column) -> None:
        settings = self.shell.settings
        column.choice(
            "Speed", preferences.SPEED_NAMES, settings[preferences.SPEED], settings.setter(preferences.SPEED)
        )
        edit_pace(self.shell, column)
        if self._play_out.enabled:
            column.link(closing(self, self._play_out), "Straight to the result, with the same dice.")

    def footer(self) -> Sequence[Offer]:
        return [Offer("Done", self.close, primary=True)]

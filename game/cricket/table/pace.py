"""Ways past the dull parts: automatic throws, speed, and playing out the rest."""

from collections.abc import Sequence

from game.core.message import say
from game.cricket.settings import AUTO_START, CELEBRATIONS
from game.ui import preferences
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import closing
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


def edit_pace(shell: Shell, column: Column) -> None:
    settings = shell.settings
    column.toggle(
        say("Throw for a six by itself"),
        settings[AUTO_START],
        settings.setter(AUTO_START),
        say("No tapping until your coin is out of the pavilion."),
        id="throw-for-a-six-by-itself",
    )
    column.toggle(
        say("Umpire’s signals"),
        settings[CELEBRATIONS],
        settings.setter(CELEBRATIONS),
        say("For fours, sixes and wickets. A tap skips them."),
        id="umpire-s-signals",
    )


class PaceDialog(Dialog):
    def __init__(self, shell: Shell, play_out: Offer) -> None:
        super().__init__(shell)
        self.title = say("Pace")
        self._play_out = play_out

    def content(self, column: Column) -> None:
        settings, speed = self.shell.settings, preferences.SPEED
        column.choice(
            say("Speed"), preferences.speed_names(), settings[speed], settings.setter(speed), id="speed"
        )
        edit_pace(self.shell, column)
        if self._play_out.enabled:
            column.link(closing(self, self._play_out), say("Straight to the result, with the same dice."))

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Done"), self.close, primary=True, id="done")]

"""Ways past the dull parts: automatic throws, speed, and playing out the rest."""

from collections.abc import Sequence

from game.core.message import say
from game.cricket.settings import CELEBRATIONS
from game.ui import preferences
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import closing
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


def edit_signals(shell: Shell, column: Column) -> None:
    settings, detail = shell.settings, say("For fours, sixes and wickets. A tap skips them.")
    column.toggle(
        say("Umpire’s signals"),
        settings[CELEBRATIONS],
        settings.setter(CELEBRATIONS),
        detail,
        id="umpires-signals",
    )


class PaceDialog(Dialog):
    """`auto` and `play_out` are left out unless they are enabled."""

    def __init__(self, shell: Shell, auto: Offer, play_out: Offer) -> None:
        super().__init__(shell)
        self.title = say("Pace")
        self._auto, self._play_out = auto, play_out

    def content(self, column: Column) -> None:
        settings, speed = self.shell.settings, preferences.SPEED
        if self._auto.enabled:
            column.link(closing(self, self._auto), say("For everybody, until you tap Stop."))
        if self._play_out.enabled:
            column.link(closing(self, self._play_out), say("Straight to the result, with the same dice."))
        column.choice(
            say("Speed"), preferences.speed_names(), settings[speed], settings.setter(speed), id="speed"
        )
        edit_signals(self.shell, column)

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Done"), self.close, primary=True, id="done")]

"""What the player sees after an unexpected error."""

from collections.abc import Sequence

from game import __version__
from game.core.message import say
from game.ui.input.controls import Offer
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


class Apology(Dialog):
    width = 520

    def __init__(self, shell: Shell, details: str, saved: bool) -> None:
        super().__init__(shell)
        self.title = say("Sorry, something went wrong")
        self.details = f"Dice Pavilion {__version__}\n{details}"
        self._saved = saved

    def content(self, column: Column) -> None:
        if self._saved:
            column.text(say("Your game is saved. Continue in the menu takes you back to it."))
        column.text(
            say("This is a fault in the game, not something you did. The details would help to mend it.")
        )
        column.note(self.details.strip().splitlines()[-1][:300])

    def footer(self) -> Sequence[Offer]:
        copy = Offer(
            say("Copy details"), lambda: self.shell.host.copy(self.details), "copy", id="copy-details"
        )
        return copy, Offer(say("Menu"), self.close, primary=True, id="menu")

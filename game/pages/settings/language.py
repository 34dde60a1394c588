"""The switch between languages. It is a globe, and each language is named in its own words."""

from collections.abc import Sequence
from functools import partial

from game.core.message import say
from game.ui import widgets
from game.ui.input.controls import Offer, Role
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import TOUCH
from game.ui.widgets.column import Column


def language_offer(shell: Shell) -> Offer:
    """For the menu alone, since a page or a table that is open keeps some of its words."""
    return Offer(say("Language"), lambda: shell.open(LanguageDialog(shell)), "globe", id="language")


class LanguageDialog(Dialog):
    width = 360

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("Language")
        self._names = shell.language.names()

    def content(self, column: Column) -> None:
        for code, name in self._names.items():
            chosen = code == self.shell.language.code
            offer = Offer(
                name,
                partial(self._choose, code),
                "check" if chosen else "",
                id=f"language:{code}",
                role=Role.RADIO,
                chosen=chosen,
                group=self.title,
                language=code,
            )
            widgets.button(column.canvas, column.take(TOUCH + 8), offer)

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Close"), self.close, "close", id="close")]

    def _choose(self, code: str) -> None:
        self.close()
        self.shell.language.choose(code)

"""Choosing which names in imported matches belong to the people here."""

from collections.abc import Sequence
from functools import partial

from game.store import careers
from game.ui.input.controls import Offer
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.banners import matches
from game.ui.widgets.column import Column

_LISTED = 40


class GuestsDialog(Dialog):
    title = "Imported names"

    def __init__(self, shell: Shell, guests: dict[str, int]) -> None:
        super().__init__(shell)
        self._adopted = careers.adopted(shell.library)
        names = sorted(guests, key=lambda name: name not in self._adopted)[:_LISTED]
        self._guests = {name: guests[name] for name in names}

    def content(self, column: Column) -> None:
        column.note("Turn on the name that you play under elsewhere, and it gets records of its own.")
        for name, count in self._guests.items():
            column.toggle(name, name in self._adopted, partial(self._choose, name), matches(count))

    def footer(self) -> Sequence[Offer]:
        return [Offer("Done", self.close, primary=True)]

    def _choose(self, name: str, on: bool) -> None:
        careers.adopt(self.shell.library, {name: on})
        self._adopted = careers.adopted(self.shell.library)

"""Choosing which names in imported matches belong to the people here."""

from collections.abc import Sequence
from functools import partial

from game.pages.furniture import matches
from game.store import players
from game.ui.column import Column
from game.ui.controls import Offer
from game.ui.page import Dialog
from game.ui.screen import Shell

_LISTED = 40


class GuestsDialog(Dialog):
    title = "Imported names"

    def __init__(self, shell: Shell, guests: dict[str, int]) -> None:
        super().__init__(shell)
        self._adopted = players.adopted(shell.library)
        names = sorted(guests, key=lambda name: name not in self._adopted)[:_LISTED]
        self._guests = {name: guests[name] for name in names}

    def content(self, column: Column) -> None:
        column.note("Turn on the name that you play under elsewhere, and it gets records of its own.")
        for name, count in self._guests.items():
            column.toggle(name, name in self._adopted, partial(self._choose, name), matches(count))

    def footer(self) -> Sequence[Offer]:
        return [Offer("Done", self.close, primary=True)]

    def _choose(self, name: str, on: bool) -> None:
        players.adopt(self.shell.library, {name: on})
        self._adopted = players.adopted(self.shell.library)

"""Choosing which names in imported matches belong to the people here."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core.message import say
from game.core.names import shown
from game.pages.loading import match_count
from game.store.careers import adopt, adopted
from game.store.notes import Notes
from game.ui.input.controls import Offer
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_LISTED = 40


class ImportedNamesDialog(Dialog):
    def __init__(self, shell: Shell, notes: Notes, guests: Mapping[str, int]) -> None:
        super().__init__(shell)
        self.title = say("Imported names")
        self._notes = notes
        self._adopted = adopted(notes)
        names = sorted(guests, key=lambda name: name not in self._adopted)[:_LISTED]
        self._guests = {name: guests[name] for name in names}

    def content(self, column: Column) -> None:
        column.note(say("Turn on the name that you play under elsewhere, and it gets records of its own."))
        for number, (name, count) in enumerate(self._guests.items(), 1):
            column.toggle(
                shown(name),
                name in self._adopted,
                partial(self._choose, name),
                match_count(count),
                id=f"name:{number}",
            )

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Done"), self.close, primary=True, id="done")]

    def _choose(self, name: str, on: bool) -> None:
        adopt(self._notes, {name: on})
        self._adopted = adopted(self._notes)

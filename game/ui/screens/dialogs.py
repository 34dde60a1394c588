"""Asking and telling: a question with buttons, and a list of things to do."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.core.message import say
from game.ui.input.controls import Offer
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.column import Column


def closing(screen: Screen, offer: Offer) -> Offer:
    """The same offer, which first closes the screen."""

    def action() -> None:
        screen.close()
        offer.action()

    return replace(offer, action=action)


def nothing() -> None:
    """The action of a button that only closes its dialog."""


def cancel(action: Callable[[], object] = nothing, *, primary: bool = False) -> Offer:
    return Offer(say("Cancel"), action, primary=primary, id="cancel")


class Question(Dialog):
    """Any answer closes it. With no offers it is a message, with OK."""

    def __init__(self, shell: Shell, title: str, words: str, *offers: Offer) -> None:
        super().__init__(shell)
        self.title = title
        self.words = words
        self._offers = offers or (Offer(say("OK"), nothing, primary=True, id="ok"),)

    def content(self, column: Column) -> None:
        column.text(self.words)

    def footer(self) -> Sequence[Offer]:
        return [closing(self, offer) for offer in self._offers]


def confirm(
    shell: Shell, title: str, words: str, yes: str, action: Callable[[], object], *, danger: bool = False
) -> None:
    """Ask first. When the action destroys something, Enter means Cancel."""
    agree = Offer(yes, action, primary=not danger, danger=danger, id="confirm")
    shell.open(Question(shell, title, words, cancel(primary=danger), agree))


class Choices(Dialog):
    """A list of things to do, each with a line of detail if `details` has its id."""

    width = 400

    def __init__(
        self, shell: Shell, title: str, offers: Sequence[Offer], details: dict[str, str] | None = None
    ) -> None:
        super().__init__(shell)
        self.title = title
        self._offers = offers
        self._details = details or {}

    def content(self, column: Column) -> None:
        for offer in self._offers:
            column.link(closing(self, offer), self._details.get(offer.id, ""))

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Close"), self.close, id="close")]

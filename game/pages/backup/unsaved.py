"""Play that is only in memory: storage is tried again, and the window does not close on it unasked."""

from collections.abc import Callable

from game.core.message import say
from game.store.library import Library
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Question
from game.ui.screens.screen import Screen, Shell

_RETRY_SECONDS = 3


class Watch:
    def __init__(self, shell: Shell, library: Library) -> None:
        self._shell, self._library = shell, library
        self._tried = shell.host.now()

    def update(self) -> None:
        host, library = self._shell.host, self._library
        if host.now() - self._tried >= _RETRY_SECONDS:
            self._tried = host.now()
            library.retry()
        host.warn_before_closing(library.unsaved() is not None)

    def closing(self, top: Screen, close: Callable[[], object]) -> None:
        """Closing again while the question stands is an answer, so that the window can always be shut."""
        shell = self._shell
        self._library.retry()
        if (cause := self._library.unsaved()) and not isinstance(top, _Unsaved):
            warning = say("What has not been saved will be lost, unless you make a backup.")
            leave = Offer(say("Close anyway"), close, danger=True, id="close-anyway")
            back_up = Offer(say("Back up"), shell.routes.backup, "download", primary=True, id="back-up-first")
            shell.open(_Unsaved(shell, say("Close without saving?"), f"{cause} {warning}", leave, back_up))
        else:
            close()


class _Unsaved(Question):
    """Known by its type, so that it is never asked twice."""

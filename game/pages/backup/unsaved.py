"""Play that is only in memory: storage is tried again, and the window does not close on it unasked."""

from collections.abc import Callable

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
            words = f"{cause} What has not been saved will be lost, unless you make a backup."
            leave = Offer("Close anyway", close, danger=True)
            back_up = Offer("Back up", shell.routes.backup, "download", primary=True, id="Back up first")
            shell.open(_Unsaved(shell, "Close without saving?", words, leave, back_up))
        else:
            close()


class _Unsaved(Question):
    pass

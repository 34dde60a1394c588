"""Reading the library for a page: one stored match, or the list of them all."""

from collections.abc import Callable

from game.core.errors import BadInput
from game.core.message import say, say_count
from game.core.record import Match
from game.core.thinking import Thinking
from game.store.library import Library
from game.ui.screens.dialogs import Question
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell


def match_count(count: int) -> str:
    return say_count("{count} match", "{count} matches", count)


def with_match(shell: Shell, library: Library, match_id: str, then: Callable[[Match], object]) -> None:
    """Load a stored match, or tell the player why not."""
    try:
        match = library.load(match_id)
    except BadInput as error:
        said = library.take_messages() or [str(error)]
        shell.open(Question(shell, say("That match cannot be opened"), "\n".join(said)))
    else:
        then(match)


class LibraryPage(Page):
    """A page that reads the library again when it comes back on top, if anything has changed."""

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self.library = library
        self._revision: int | None = library.revision
        """None when another window may have changed it."""

    def reading(self) -> Thinking[None]:
        raise NotImplementedError

    def read(self) -> None:
        self._revision = self.library.revision
        self.jobs.cancel()
        self.jobs.start(self.reading())

    def catch_up(self) -> None:
        self._revision = None

    def update(self, seconds: float) -> None:
        # Only on top: what covers it may be part way through a rename or a restore.
        if self._revision is None:
            self.resumed()

    def resumed(self) -> None:
        if self._revision != self.library.revision:
            self.read()

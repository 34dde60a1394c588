"""Importing a backup or an exported match, and saying what came of it."""

from functools import partial

from game.core.letters import first_letters
from game.core.message import say
from game.host.base import FileOpened, HostEvent
from game.pages.backup.progress import work
from game.store.format.backup_file import is_ours
from game.store.library import Library
from game.store.restore import Imported, importing
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Question, nothing
from game.ui.screens.screen import Shell

_MATCH_FILES = (".mat", ".txt", ".sgf", ".xg")


def restore(shell: Shell, library: Library, name: str, data: bytes) -> None:
    """A paste has no name."""

    def done(report: Imported) -> None:
        title = say("Imported") if report.added or report.updated else say("Nothing was added")
        offers = _ways_on(shell, library, report.ids[0]) if len(report.ids) == 1 else ()
        shell.open(Question(shell, say("Not saved") if report.trouble else title, report.message, *offers))

    failure = say("Cannot import {file}", file=first_letters(name, 60)) if name else say("Cannot import that")
    work(shell, say("Importing"), partial(importing, library, data), done, failure=failure)


def restores(shell: Shell, event: HostEvent) -> bool:
    """For a page that offers Restore: any file but another program's match is taken for a backup."""
    if not isinstance(event, FileOpened):
        return False
    if event.name.lower().endswith(_MATCH_FILES) and not is_ours(event.data):
        return False
    shell.routes.restore(event.name, event.data)
    return True


def _ways_on(shell: Shell, library: Library, match_id: str) -> tuple[Offer, Offer]:
    if any(summary.id == match_id for summary in library.unfinished()):
        go = Offer(say("Continue it"), partial(shell.routes.resume, match_id), primary=True, id="continue-it")
    else:
        go = Offer(
            say("Open it"), partial(shell.routes.stored_scorecard, match_id), primary=True, id="open-it"
        )
    return Offer(say("Close"), nothing, id="close"), go

"""Handing the player a file: one match, or a backup of everything."""

from functools import partial

from game.core.message import say
from game.core.record import Match
from game.pages.backup.by_text import Handover
from game.pages.backup.progress import work
from game.store import backup
from game.store.library import Library
from game.ui.screens.screen import Shell


def save_match(shell: Shell, library: Library, match: Match) -> None:
    """Another device can import it, and `verify` can check it."""
    shell.host.save_file(backup.file_name(match), backup.export_kept(library, match))


def save_backup(shell: Shell, library: Library) -> None:
    def ready(data: bytes) -> None:
        if shell.host.is_browser:
            shell.open(Handover(shell, backup.file_name(), data, library.room.backed_up))
        else:
            shell.host.save_file(backup.file_name(), data)
            library.room.backed_up()

    work(shell, say("Making a backup"), partial(backup.exporting, library), ready)

"""Backing up and restoring, moving one match to another device, and making room."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.errors import BadInput
from game.core.record import Match
from game.host.base import FileOpened, HostEvent
from game.pages.backup import forgetful_browser
from game.pages.backup.by_text import Handover, PasteBackup
from game.pages.backup.progress import work
from game.pages.setup import lineup
from game.store import backup
from game.store.deletion import UNDO_MINUTES, Deletion
from game.store.format.backup_file import is_ours
from game.store.library import NEARLY_FULL
from game.store.summary import Summary
from game.ui import widgets
from game.ui.draw.theme import GAP, STRONG
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Question, nothing
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.widgets.banners import banner, boxed, matches
from game.ui.widgets.column import Column

_LISTED = 3
_MATCH_FILES = (".mat", ".txt", ".sgf", ".xg")
_UNDO = f"History can undo this for {UNDO_MINUTES} minutes."


def with_match(shell: Shell, match_id: str, then: Callable[[Match], object]) -> None:
    """Load a stored match, or tell the player why not."""
    try:
        match = shell.library.load(match_id)
    except BadInput as error:
        said = shell.library.take_messages() or [str(error)]
        shell.open(Question(shell, "That match cannot be opened", "\n".join(said)))
    else:
        then(match)


def save_match(shell: Shell, match: Match) -> None:
    """Hand the player one match as a file, which another device can import and `verify` can check."""
    shell.host.save_file(backup.file_name(match), backup.export_kept(shell.library, match))


def save_backup(shell: Shell) -> None:
    def ready(data: bytes) -> None:
        if shell.host.is_browser:
            shell.open(Handover(shell, backup.file_name(), data))
        else:
            shell.host.save_file(backup.file_name(), data)
            shell.library.backed_up()

    work(shell, "Making a backup", partial(backup.exporting, shell.library), ready)


def open_backup(shell: Shell, name: str, data: bytes) -> None:
    """Import an exported match or a backup, and say what came of it."""

    def done(report: backup.Imported) -> None:
        offers: list[Offer] = []
        if len(report.ids) == 1:
            going_on = any(summary.id in report.ids for summary in shell.library.unfinished())
            then = shell.play if going_on else partial(open_scorecard, shell)
            label = "Continue it" if going_on else "Open it"
            offers = [
                Offer("Close", nothing),
                Offer(label, partial(with_match, shell, report.ids[0], then), primary=True),
            ]
        title = "Imported" if report.added or report.updated else "Nothing was added"
        shell.open(Question(shell, "Not saved" if report.trouble else title, report.message, *offers))

    failure = f"Cannot import {name[:60] or 'that'}"
    work(shell, "Importing", partial(backup.importing, shell.library, data), done, failure=failure)


def restores(shell: Shell, event: HostEvent) -> bool:
    """For a page that offers Restore: any file but another program's match is taken for a backup."""
    if not isinstance(event, FileOpened) or (
        event.name.lower().endswith(_MATCH_FILES) and not is_ours(event.data)
    ):
        return False
    open_backup(shell, event.name, event.data)
    return True


def open_scorecard(shell: Shell, match: Match) -> None:
    shell.open(shell.board_games[match.setup.game].scorecard(shell, match))


def ask_to_delete(shell: Shell, title: str, words: str, delete: Callable[[], object]) -> None:
    shell.open(_LastChance(shell, title, words, delete))


class _LastChance(Question):
    """Before many matches go. It stays open while a backup is made."""

    def __init__(self, shell: Shell, title: str, words: str, delete: Callable[[], object]) -> None:
        offers = Offer("Cancel", nothing, primary=True), Offer("Delete", delete, danger=True)
        super().__init__(shell, title, words, *offers)

    def content(self, column: Column) -> None:
        super().content(column)
        offer = Offer("Back up first", partial(save_backup, self.shell), "download")
        column.link(
            offer,
            f"After {UNDO_MINUTES} minutes, or once you close the game, only a backup can bring them back.",
        )


def delete_matches(shell: Shell, doomed: Sequence[Summary], then: Callable[[], object] = nothing) -> None:
    def done(_: None) -> None:
        shell.toast(f"{matches(len(doomed))} deleted. {_UNDO}")
        then()

    job = partial(shell.library.deleting, [summary.id for summary in doomed])
    work(shell, "Deleting", job, done, failure="Cannot delete")


def undo_offer(shell: Shell, deletion: Deletion, then: Callable[[], object]) -> Offer:
    def done(_: None) -> None:
        then()
        if cause := shell.library.unsaved():
            words = f"It is back, but only until you close the game. {cause}"
            shell.open(Question(shell, "Not saved", words))
        else:
            shell.toast(f"{_what_went(deletion)} brought back")

    job = partial(shell.library.undoing, deletion)
    undo = partial(work, shell, "Bringing back", job, done, stoppable=False)
    return Offer("Undo", undo, "undo", id="Undo delete", spoken=f"Undo. {_what_went(deletion)} deleted")


def _what_went(deletion: Deletion) -> str:
    return "Everything" if deletion.everything else matches(deletion.matches)


class BackupPage(Page):
    title = "Back up or restore"
    width = 1040

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.resumed()

    def resumed(self) -> None:
        library = self.shell.library
        self._count = len(library.match_ids())
        self._latest = [summary for summary in library.recent() if summary.game in self.shell.board_games]

    def receive(self, event: HostEvent) -> bool:
        return restores(self.shell, event)

    def content(self, column: Column) -> None:
        library, inks = self.shell.library, column.canvas.inks
        if library.trouble:
            banner(column, "warning", inks.bad, "Keep a copy now", library.trouble)
        elif self.shell.host.surroundings.forgets:
            banner(column, "warning", inks.bad, forgetful_browser.TITLE, forgetful_browser.WORDS)
            forgetful_browser.own_site_link(self.shell, column)
        elif library.backup_due:
            words = f"You have finished {library.index.contents.unsaved} games since your last one."
            banner(column, "info", inks.accent, "Time for a backup", words)
        column.side_by_side(self._everything, self._one_match, least=310, gap=4 * GAP)

    def footer(self) -> Sequence[Offer]:
        return [
            Offer("Restore", self.shell.host.pick_file, "upload", primary=not self._count),
            Offer("Back up", partial(save_backup, self.shell), "download", primary=bool(self._count)),
        ]

    def _everything(self, column: Column) -> None:
        column.heading("Everything")
        words = "One file holds your matches, records, practice positions and settings."
        column.link(Offer("Back up everything", partial(save_backup, self.shell), "download"), words)
        words = "A backup or one match, from any device. It adds what is missing, and nothing twice."
        column.link(Offer("Restore from a file", self.shell.host.pick_file, "upload"), words)
        if self.shell.host.is_browser:
            column.link(Offer("Paste a backup", self._paste, "paste"), "One that was copied as text.")
        boxed(column, self._storage)

    def _paste(self) -> None:
        self.shell.open(PasteBackup(self.shell, partial(open_backup, self.shell, "")))

    def _storage(self, column: Column) -> None:
        c, library = column.canvas, self.shell.library
        place = "in this browser" if self.shell.host.is_browser else "on this computer"
        column.text(f"{matches(self._count)} {place}" if self._count else "No matches yet", STRONG)
        if library.budget:
            colour = c.inks.bad if library.fullness >= NEARLY_FULL else c.inks.accent
            widgets.progress_bar(c, column.take(10), library.fullness, colour)
            column.note(
                f"{min(1, library.fullness):.0%} of the game's own allowance is used. "
                "Browsers, iPads above all, can clear what a site has stored, so back up now and then."
            )
        else:
            column.space(-4)
            column.note("A game is saved after every throw and every move.")

    def _one_match(self, column: Column) -> None:
        shell = self.shell
        column.heading("Export one match")
        if not self._latest:
            column.note("Once you have started a match, you can carry it to another device from here.")
        for summary in self._latest[:_LISTED]:
            export = partial(with_match, shell, summary.id, partial(save_match, shell))
            detail = f"{shell.board_games[summary.game].title} · {summary.result.line[:120]}"
            column.link(Offer(lineup.names(summary.seats), export, "share", id=summary.id), detail)
        if len(self._latest) > _LISTED:
            column.note("For any other, tap the three dots beside it in History.")
        column.heading("Clear out")
        if deletion := shell.library.last_deletion:
            column.link(
                undo_offer(shell, deletion, self.resumed), f"{_what_went(deletion)} deleted just now."
            )
        if shell.library.budget and self._count > 1:
            make_room = Offer("Make room", self._make_room, "history")
            column.link(make_room, "Delete the older half of your finished matches.")
        column.link(Offer("Delete everything", self._delete_everything, "trash", danger=True))

    def _make_room(self) -> None:
        def ask(history: list[Summary]) -> None:
            finished = [summary for summary in history if summary.result.finished]
            if not (older := finished[len(finished) // 2 :]):
                shell.toast("No match has been finished yet.")
                return
            words = f"Those finished up to {lineup.day(older[0].date)} will go, and leave the records too."
            title = f"Delete the oldest {matches(len(older))}?"
            ask_to_delete(shell, title, words, partial(delete_matches, shell, older, self.resumed))

        shell = self.shell
        work(shell, "Looking through your matches", lambda _: shell.library.history(), ask)

    def _delete_everything(self) -> None:
        def done(_: None) -> None:
            shell.leave_table()
            shell.toast(f"Everything has been deleted. {_UNDO}")

        shell = self.shell
        job = shell.library.delete_everything
        delete = partial(work, shell, "Deleting", job, done, failure="Cannot delete", stoppable=False)
        words = "All matches, finished or not, and all records and practice positions will go. Settings stay."
        ask_to_delete(shell, "Delete everything?", words, delete)

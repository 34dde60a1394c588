"""Backing up and restoring, moving one match to another device, and making room."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core import dates
from game.core.letters import first_letters
from game.core.message import percent, say, say_count
from game.host.base import HostEvent
from game.pages.backup import forgetful_browser
from game.pages.backup.by_text import PasteBackup
from game.pages.backup.deleting import LastChance, delete_everything, delete_matches, undo_offer, what_went
from game.pages.backup.progress import work
from game.pages.backup.restoring import restores
from game.pages.board_game import BoardGame
from game.pages.loading import with_match
from game.pages.setup import lineup
from game.store.library import Library
from game.store.summary import Summary
from game.ui import widgets
from game.ui.input.controls import Offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, STRONG
from game.ui.widgets.banners import banner, boxed
from game.ui.widgets.column import Column

_LISTED = 3


class BackupPage(Page):
    width = 1040

    def __init__(self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame]) -> None:
        super().__init__(shell)
        self.title = say("Back up or restore")
        self._library = library
        self._board_games = board_games
        self.resumed()

    def resumed(self) -> None:
        self._count = len(self._library.match_ids())
        self._latest = [summary for summary in self._library.recent() if summary.game in self._board_games]

    def receive(self, event: HostEvent) -> bool:
        return restores(self.shell, event)

    def content(self, column: Column) -> None:
        library, inks = self._library, column.canvas.inks
        if library.trouble:
            banner(column, "warning", inks.bad, say("Keep a copy now"), library.trouble)
        elif self.shell.host.surroundings.forgets:
            banner(column, "warning", inks.bad, forgetful_browser.TITLE(), forgetful_browser.WORDS())
            forgetful_browser.own_site_link(self.shell, column)
        elif library.room.backup_due:
            words = say_count(
                "You have finished {count} game since your last one.",
                "You have finished {count} games since your last one.",
                library.room.games_since_backup,
            )
            banner(column, "info", inks.accent, say("Time for a backup"), words)
        column.side_by_side(self._everything, self._one_match, least=310, gap=4 * GAP)

    def footer(self) -> Sequence[Offer]:
        shell, has_matches = self.shell, self._count > 0
        return [
            Offer(say("Restore"), shell.host.pick_file, "upload", primary=not has_matches, id="restore"),
            Offer(say("Back up"), shell.routes.save_backup, "download", primary=has_matches, id="back-up"),
        ]

    def _everything(self, column: Column) -> None:
        shell = self.shell
        column.heading(say("Everything"))
        column.link(
            Offer(say("Back up everything"), shell.routes.save_backup, "download", id="back-up-everything"),
            say("One file holds your matches, records, practice positions and settings."),
        )
        column.link(
            Offer(say("Restore from a file"), shell.host.pick_file, "upload", id="restore-from-a-file"),
            say("A backup or one match, from any device. It adds what is missing, and nothing twice."),
        )
        if shell.host.is_browser:
            paste = Offer(say("Paste a backup"), self._paste, "paste", id="paste-a-backup")
            column.link(paste, say("One that was copied as text."))
        boxed(column, self._storage)

    def _paste(self) -> None:
        self.shell.open(PasteBackup(self.shell, partial(self.shell.routes.restore, "")))

    def _storage(self, column: Column) -> None:
        c, room = column.canvas, self._library.room
        column.text(self._whereabouts(), STRONG)
        if room.budget:
            colour = c.inks.bad if room.nearly_full else c.inks.accent
            widgets.progress_bar(c, column.take(10), room.fullness, colour)
            words = say(
                "{share} of the game's own allowance is used. "
                "Browsers, iPads above all, can clear what a site has stored, so back up now and then.",
                share=percent(min(1, room.fullness)),
            )
            column.note(words)
        else:
            column.space(-4)
            column.note(say("A game is saved after every throw and every move."))

    def _whereabouts(self) -> str:
        if not self._count:
            return say("No matches yet")
        if self.shell.host.is_browser:
            return say_count("{count} match in this browser", "{count} matches in this browser", self._count)
        return say_count("{count} match on this computer", "{count} matches on this computer", self._count)

    def _one_match(self, column: Column) -> None:
        shell, library = self.shell, self._library
        column.heading(say("Export one match"))
        if not self._latest:
            column.note(say("Once you have started a match, you can carry it to another device from here."))
        for summary in self._latest[:_LISTED]:
            export = partial(with_match, shell, library, summary.id, shell.routes.save_match)
            result = first_letters(library.result_line(summary), 120)
            detail = f"{self._board_games[summary.game].title} · {result}"
            column.link(Offer(lineup.names(summary.seats), export, "share", id=summary.id), detail)
        if len(self._latest) > _LISTED:
            column.note(say("For any other, tap the three dots beside it in History."))
        self._clear_out(column)

    def _clear_out(self, column: Column) -> None:
        library = self._library
        column.heading(say("Clear out"))
        if deletion := library.wastebasket.latest:
            column.link(undo_offer(self.shell, library, deletion, self.resumed), what_went(deletion))
        if library.room.budget and self._count > 1:
            make_room = Offer(say("Make room"), self._make_room, "history", id="make-room")
            column.link(make_room, say("Delete the older half of your finished matches."))
        column.link(
            Offer(
                say("Delete everything"),
                self._ask_to_delete_all,
                "trash",
                danger=True,
                id="delete-everything",
            )
        )

    def _make_room(self) -> None:
        title = say("Looking through your matches")
        work(self.shell, title, lambda _: self._library.history(), self._ask_to_delete_older)

    def _ask_to_delete_older(self, history: Sequence[Summary]) -> None:
        finished = [summary for summary in history if summary.result.finished]
        older = finished[len(finished) // 2 :]
        if not older:
            self.shell.toast(say("No match has been finished yet."))
            return
        title = say_count(
            "Delete the oldest {count} match?", "Delete the oldest {count} matches?", len(older)
        )
        words = say(
            "Those finished up to {date} will go, and leave the records too.",
            date=dates.day_and_time(older[0].date),
        )
        delete = partial(delete_matches, self.shell, self._library.wastebasket, older, self.resumed)
        self.shell.open(LastChance(self.shell, title, words, delete))

    def _ask_to_delete_all(self) -> None:
        words = say(
            "All matches, finished or not, and all records and practice positions will go. Settings stay."
        )
        delete = partial(delete_everything, self.shell, self._library.wastebasket)
        self.shell.open(LastChance(self.shell, say("Delete everything?"), words, delete))

"""Everyone who has finished a match, as an honours board."""

from collections.abc import Sequence
from functools import partial

from game.core.thinking import Thinking
from game.pages.history.page import LibraryPage
from game.pages.records.figures import monogram, score_bar, score_words
from game.pages.records.imported_names import GuestsDialog
from game.pages.records.player import PlayerPage
from game.store import careers as players
from game.store.careers import Career, Score
from game.store.summary import Summary
from game.ui import widgets
from game.ui.draw.layout import Box
from game.ui.draw.theme import GAP, HEADING, SMALL
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.widgets.banners import matches
from game.ui.widgets.column import Column

_AT_FIRST = 30


class RecordsPage(LibraryPage):
    title = "Records"
    width = 860

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._history: list[Summary] = []
        self._people: dict[str, dict[str, Career]] = {}
        self._guests: dict[str, int] = {}
        self._listed = _AT_FIRST
        self.read()

    def reading(self) -> Thinking[None]:
        history = yield from self.shell.library.history()
        people = yield from players.careers(history, players.adopted(self.shell.library))
        self._people, self._history, self._guests = people, history, players.guests(history)

    def footer(self) -> Sequence[Offer]:
        choose = Offer(
            "Imported names", lambda: self.shell.open(GuestsDialog(self.shell, self._guests)), "person"
        )
        return [choose] if self._guests else []

    def content(self, column: Column) -> None:
        if not self._people:
            column.space(max(0, column.room / 2 - 150))
            if self.jobs.busy:
                column.empty("book", "Adding up…", "Going through the scorebook.")
            else:
                words = "Finish a match, and each player's wins, streaks and best scores appear here."
                words += " For matches played elsewhere, say which imported name is yours." * bool(
                    self._guests
                )
                column.empty("trophy", "No records yet", words)
            return
        for name, careers in list(self._people.items())[: self._listed]:
            self._person(column, name, careers)
        if len(self._people) > self._listed:
            column.buttons(Offer("More players", self._more))

    def _person(self, column: Column, name: str, careers: dict[str, Career]) -> None:
        c, wide = column.canvas, column.width > 520
        score = sum((career.score for career in careers.values()), Score())
        played = matches(sum(career.matches for career in careers.values()))
        box = column.take(c.line_height(HEADING) + c.line_height(SMALL) + (28 if wide else 40))
        widgets.card(c, box)
        face, words = box.inset(12).cut_left(48, 12)
        monogram(c, face.centre, name, 48)
        arrow, words = words.cut_right(16, GAP)
        c.icon("next", arrow.centre, 16, c.inks.soft)
        if wide:
            side, words = words.cut_right(words.w * 0.46, 2 * GAP)
            figures, bar = side.cut_top(c.line_height(HEADING))
            c.text(score_words(score), figures, SMALL, align="right")
        else:
            bar, words = words.cut_bottom(12)
        first, second = words.cut_top(c.line_height(HEADING))
        c.text(name, first, HEADING)
        c.text(played if wide else score_words(score), second, SMALL, c.inks.soft)
        score_bar(c, Box.around(bar.centre, bar.w, 8), score)
        page = partial(PlayerPage, self.shell, name, careers, self._history)
        spoken = f"{name}: {played}, {score_words(score)}"
        c.control(box, Offer(name, lambda: self.shell.open(page()), id=f"Records of {name}", spoken=spoken))

    def _more(self) -> None:
        self._listed += _AT_FIRST

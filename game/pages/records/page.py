"""Everyone who has finished a match, with their wins and losses."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.core.message import say
from game.core.names import shown
from game.core.thinking import Thinking
from game.pages.board_game import BoardGame
from game.pages.loading import LibraryPage, match_count
from game.pages.people.portraits import Portraits
from game.pages.records.figures import score_bar, score_words
from game.pages.records.imported_names import ImportedNamesDialog
from game.pages.records.player import PlayerPage
from game.store.careers import Career, Score, adopted, careers, guests
from game.store.library import Library
from game.store.summary import Summary
from game.ui import widgets
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.pieces.faces import paint_face
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, HEADING, SMALL
from game.ui.widgets.column import Column

_AT_FIRST = 30


class RecordsPage(LibraryPage):
    width = 860

    def __init__(self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame]) -> None:
        super().__init__(shell, library)
        self.title = say("Records")
        self._board_games = board_games
        self._history: list[Summary] = []
        self._people: dict[str, dict[str, Career]] = {}
        self._guests: dict[str, int] = {}
        self._listed = _AT_FIRST
        self._portraits = Portraits(library.notes)
        self.read()

    def reading(self) -> Thinking[None]:
        library = self.library
        self._portraits = Portraits(library.notes)
        history = yield from library.history()
        self._people = yield from careers(history, library.rules, adopted(library.notes))
        self._history, self._guests = history, guests(history, library.rules)

    def footer(self) -> Sequence[Offer]:
        if not self._guests:
            return ()
        return [Offer(say("Imported names"), self._choose_names, "person", id="imported-names")]

    def _choose_names(self) -> None:
        self.shell.open(ImportedNamesDialog(self.shell, self.library.notes, self._guests))

    def content(self, column: Column) -> None:
        if not self._people:
            column.space(max(0, column.room / 2 - 150))
            if self.jobs.busy:
                column.empty("book", say("Adding up…"), say("Going through the scorebook."))
            else:
                words = say("Finish a match, and each player's wins, streaks and best scores appear here.")
                if self._guests:
                    words += " " + say("For matches played elsewhere, say which imported name is yours.")
                column.empty("trophy", say("No records yet"), words)
            return
        for number, name in enumerate(list(self._people)[: self._listed], 1):
            self._person(column, number, name)
        if len(self._people) > self._listed:
            column.buttons(Offer(say("More players"), self._more, id="more-players"))

    def _person(self, column: Column, number: int, name: str) -> None:
        c, wide, games = column.canvas, column.width > 520, self._people[name].values()
        score = sum((career.score for career in games), Score())
        played = match_count(sum(career.matches for career in games))
        box = column.take(c.line_height(HEADING) + c.line_height(SMALL) + (28 if wide else 40))
        widgets.card(c, box)
        face, words = box.inset(12).cut_left(48, 12)
        paint_face(c, self._portraits.of_person(name), face)
        arrow, words = words.cut_right(16, GAP)
        c.icon("next", arrow.centre, 16, c.inks.soft)
        if wide:
            side, words = words.cut_right(words.w * 0.46, 2 * GAP)
            figures, bar = side.cut_top(c.line_height(HEADING))
            c.text(score_words(score), figures, SMALL, align="right")
        else:
            bar, words = words.cut_bottom(12)
        first, second = words.cut_top(c.line_height(HEADING))
        c.text(shown(name), first, HEADING)
        c.text(played if wide else score_words(score), second, SMALL, c.inks.soft)
        score_bar(c, Box.around(bar.centre, bar.w, 8), score)
        spoken = f"{shown(name)} · {played} · {score_words(score)}"
        c.control(box, Offer(shown(name), partial(self._open, name), id=f"player:{number}", spoken=spoken))

    def _open(self, name: str) -> None:
        shell, by_game = self.shell, self._people[name]
        shell.open(PlayerPage(shell, self.library, self._board_games, name, by_game, self._history))

    def _more(self) -> None:
        self._listed += _AT_FIRST

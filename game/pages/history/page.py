"""Past matches, newest first. Only the rows in sight are painted, however many there are."""

import bisect
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.core import dates
from game.core.message import say
from game.core.thinking import Thinking, drain
from game.host.base import HostEvent
from game.pages.backup.deleting import delete_matches, undo_offer
from game.pages.backup.restoring import restores
from game.pages.board_game import BoardGame
from game.pages.history.filters import Filters
from game.pages.history.row import MatchRow, row_height
from game.pages.loading import LibraryPage, match_count
from game.store.library import Library
from game.store.summary import Summary
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, HEADING, TOUCH
from game.ui.widgets.column import Column, scrolling

# Rows this far out of sight still take the focus, which is how the keyboard moves down the list.
_MARGIN = 2
_DAY = 24 * 60 * 60


class _Place(NamedTuple):
    summary: Summary
    first_of_its_day: bool
    headings_above: int


class HistoryPage(LibraryPage):
    width = 860

    def __init__(
        self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame], player: str | None
    ) -> None:
        super().__init__(shell, library)
        self.title = say("History")
        self._board_games = board_games
        self._filters = Filters(shell, board_games, self._refilter, player)
        self._from_records = player is not None
        self._all: list[Summary] = []
        self._rows: list[_Place] = []
        drain(self._showing(library.recent()))
        self.read()

    def reading(self) -> Thinking[None]:
        yield from self._showing((yield from self.library.history()))

    def footer(self) -> Sequence[Offer]:
        deletion = self.library.wastebasket.latest
        undo = [undo_offer(self.shell, self.library, deletion, self.read)] if deletion else []
        if self._from_records:
            return undo
        if not self._all:
            return [
                *undo,
                Offer(say("Restore a backup"), self.shell.host.pick_file, "upload", id="restore-a-backup"),
            ]
        return [
            *undo,
            Offer(say("Back up"), self.shell.routes.backup, "download", id="back-up"),
            Offer(say("Records"), self.shell.routes.records, "trophy", primary=True, id="records"),
        ]

    def receive(self, event: HostEvent) -> bool:
        return restores(self.shell, event)

    def body(self, c: Canvas, box: Box) -> None:
        widgets.paper(c, box)
        padding = 10 if box.is_narrow or box.is_low else 22
        with c.on(c.theme.paper):
            if self._all:
                bar, box = box.cut_top(TOUCH + 2 * min(padding, 14))
                self._filters.paint(c, bar.inset(padding, min(padding, 14)), self._all)
                c.rule(bar.at(0, 1), bar.at(1, 1))
            scrolling(c, box.inset(0, 2), self.scroll, self.content, padding)

    def content(self, column: Column) -> None:
        if self._rows:
            self._list(column)
            column.note(
                say("Reading older matches…") if self.jobs.busy else match_count(len(self._rows)), "centre"
            )
            return
        column.space(max(0, column.room / 2 - 150))
        if self._all and self.jobs.busy:
            column.empty("search", say("Looking…"), say("Reading older matches."))
        elif self._all:
            column.empty("search", say("None like that"), say("Try another game, player or month."))
        else:
            words = say("Every match you start is kept here, with its scorecard and its replay.")
            column.empty("book", say("The scorebook is empty"), words)

    def _list(self, column: Column) -> None:
        c, rows = column.canvas, self._rows
        height, heading = row_height(c, column.width), c.line_height(HEADING) + 2 * GAP

        def top(at: int) -> float:
            return at * height + rows[at].headings_above * heading - 1.5 * GAP

        whole = column.take(top(len(rows) - 1) + height, 1.5 * GAP)
        first_after: Callable[[float], int] = partial(bisect.bisect, range(len(rows)), key=top)
        first, last = first_after(self.scroll.box.y - whole.y), first_after(self.scroll.box.bottom - whole.y)
        for at in range(max(0, first - 1 - _MARGIN), min(len(rows), last + _MARGIN)):
            box = Box(whole.x, whole.y + top(at), whole.w, height)
            summary = rows[at].summary
            if rows[at].first_of_its_day:
                above = Box(box.x + 2, box.y - heading + GAP, box.w, heading - GAP - 2)
                c.text(_heading(summary), above, HEADING.sized(19), c.inks.accent)
            row = MatchRow(self.shell, self.library, self._board_games[summary.game], summary, self._delete)
            row.paint(c, box.cut_top(height - 6)[0])

    def _showing(self, summaries: Sequence[Summary]) -> Thinking[None]:
        known = [summary for summary in summaries if summary.game in self._board_games]
        rows, last, headings, filters = [], None, 0, self._filters.changes
        for at, summary in enumerate(known):
            if at % 200 == 0:
                yield
            if self._filters.admit(summary):
                day = time.localtime(summary.date)[:3] if summary.result.finished else ()
                if day != last:
                    headings += 1
                rows.append(_Place(summary, first_of_its_day=day != last, headings_above=headings))
                last = day
        self._all, self._rows = known, rows
        if filters != self._filters.changes:
            yield from self._showing(known)

    def _refilter(self) -> None:
        self.scroll.offset = 0
        drain(self._showing(self._all))

    def _delete(self, doomed: Summary) -> None:
        def done() -> None:
            drain(self._showing([summary for summary in self._all if summary.id != doomed.id]))
            self.read()

        delete_matches(self.shell, self.library.wastebasket, [doomed], done)


def _heading(summary: Summary) -> str:
    if not summary.result.finished:
        return say("Still to finish")
    seconds = summary.date
    when, now = time.localtime(seconds), time.time()
    for name, ago in ((say("Today"), 0), (say("Yesterday"), _DAY)):
        if abs(now - seconds) < 3 * _DAY and when[:3] == time.localtime(now - ago)[:3]:
            return name
    return dates.weekday_and_date(seconds)

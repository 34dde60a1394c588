"""Backgammon's part of a player's records: the PR of each match, and the way to their progress."""

from functools import partial

from game.backgammon import routes
from game.backgammon.progress.chart import RatedMatch, average, paint_chart, trend_span
from game.core.message import figure, say
from game.pages.loading import with_match
from game.pages.records.figures import subheading
from game.store.careers import Career
from game.store.library import Library
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


def rated_matches(career: Career) -> list[RatedMatch]:
    """Oldest first."""
    return [
        RatedMatch(summary.id, summary.date, pr)
        for summary, seat in career.appearances
        if seat < len(summary.ratings) and (pr := summary.ratings[seat]) is not None
    ]


class Ratings:
    def __init__(self, shell: Shell, library: Library, career: Career) -> None:
        self._shell, self._library, self._career = shell, library, career
        self._rated = rated_matches(career)

    def paint(self, column: Column) -> None:
        subheading(column, say("Performance rating (PR)"))
        rated = self._rated
        if not rated:
            words = say("Matches are rated as you play them. One with many hints is left out.")
        elif len(rated) == 1:
            words = say("{pr} in the one match reviewed so far. Lower is better.", pr=figure(rated[0].pr, 1))
        else:
            review = partial(with_match, self._shell, self._library, then=self._shell.routes.review)
            paint_chart(column, rated, review)
            span = trend_span(len(rated))
            words = say(
                "Lower is better. The last {count} reviewed matches average {average}, "
                "and the best of all was {best}.",
                count=figure(span),
                average=figure(average(rated[-span:]), 1),
                best=figure(min(match.pr for match in rated), 1),
            )
        column.note(words)
        column.buttons(Offer(say("Progress and leaks"), self._open_progress, "chart", id="progress"))

    def _open_progress(self) -> None:
        routes.progress(self._shell, self._library, self._career)

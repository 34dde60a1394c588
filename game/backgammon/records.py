"""Backgammon's part of a player's records: the PR of each match that has been reviewed."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import dates
from game.core.message import figure, say
from game.pages.records.figures import subheading
from game.store.careers import Career
from game.ui.draw.layout import Box
from game.ui.draw.theme import BLACK, BRASS, SMALL, mix
from game.ui.widgets import charts
from game.ui.widgets.column import Column

_TREND = 10
_MOST_DOTS = 100


class RatedMatch(NamedTuple):
    date: int
    pr: float


def rated_matches(career: Career) -> list[RatedMatch]:
    """Oldest first."""
    return [
        RatedMatch(summary.date, pr)
        for summary, seat in career.appearances
        if seat < len(summary.ratings) and (pr := summary.ratings[seat]) is not None
    ]


def paint_ratings(rated: Sequence[RatedMatch], column: Column) -> None:
    subheading(column, say("Performance rating (PR)"))
    prs = [match.pr for match in rated]
    if not prs:
        words = say(
            "Review a match from its scorecard, and its rating is charted here, unless it had many hints."
        )
    elif len(prs) == 1:
        words = say("{pr} in the one match reviewed so far. Lower is better.", pr=figure(prs[0], 1))
    else:
        _paint_chart(column, rated)
        span = _trend_span(len(prs))
        words = say(
            "Lower is better. The last {count} reviewed matches average {average}, "
            "and the best of all was {best}.",
            count=figure(span),
            average=figure(_average(prs[-span:]), 1),
            best=figure(min(prs), 1),
        )
    column.note(words)


def _paint_chart(column: Column, rated: Sequence[RatedMatch]) -> None:
    """A dot for each reviewed match, and a line through the average of the last few."""
    c, prs = column.canvas, [max(0, match.pr) for match in rated]
    box, below = column.take(150, 0), column.take(c.line_height(SMALL))
    if not c.shows(box.inset(0, -below.h)):
        return
    plot = charts.axes(c, box, (-0.5, len(prs) - 0.5), (0, max(5, *prs) * 1.08), x_label=None)
    shown = range(len(prs) - 1, -1, -(1 + len(prs) // _MOST_DOTS))
    for at in shown:
        c.disc(plot.point(at, prs[at]), 3.5 if len(shown) < 40 else 2.2, mix(BRASS, BLACK, 0.2))
    span = _trend_span(len(prs))
    trend = [(at, _average(prs[max(0, at + 1 - span) : at + 1])) for at in shown]
    charts.curve(c, plot, trend, c.inks.accent)
    first, last = (dates.month_and_year(rated[at].date, short=True) for at in (0, -1))
    below = Box(plot.box.x, below.y - 4, plot.box.w, below.h)
    if first != last:
        c.text(first, below, SMALL.sized(12), c.inks.soft)
    c.text(last, below, SMALL.sized(12), c.inks.soft, "right")


def _trend_span(count: int) -> int:
    """How many matches the chart's line averages."""
    return min(count, max(_TREND, count // 20))


def _average(values: Sequence[float]) -> float:
    return sum(values) / len(values)

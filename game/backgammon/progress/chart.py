"""PR over time: a dot for each match, and a line through the average of the last few."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.core import dates
from game.core.message import figure, say
from game.ui.input.controls import TapPad
from game.ui.input.parts import Part, table
from game.ui.layout import Box, Point
from game.ui.theme import BLACK, BRASS, SMALL, TOUCH, mix
from game.ui.widgets import charts
from game.ui.widgets.column import Column

_TREND = 10
_MOST_DOTS = 100


class RatedMatch(NamedTuple):
    id: str
    date: int
    pr: float
    weight: int = 1
    """In an average: a PR from two cube decisions says less than one from twenty."""


def trend_span(count: int) -> int:
    """How many matches the line averages."""
    return min(count, max(_TREND, count // 20))


def average(rated: Sequence[RatedMatch]) -> float:
    return sum(match.pr * match.weight for match in rated) / sum(match.weight for match in rated)


class Dots(TapPad):
    """A tap opens the match of the nearest dot."""

    def __init__(self, centres: dict[str, Point], open_match: Callable[[str], object]) -> None:
        super().__init__(self._tapped)
        self.centres, self._open_match = centres, open_match

    def _tapped(self, point: Point) -> None:
        nearest = min(self.centres, key=lambda match_id: math.dist(point, self.centres[match_id]))
        if math.dist(point, self.centres[nearest]) <= TOUCH:
            self._open_match(nearest)


def paint_chart(column: Column, rated: Sequence[RatedMatch], open_match: Callable[[str], object]) -> None:
    """Of one match or more, oldest first."""
    c, prs = column.canvas, [max(0, match.pr) for match in rated]
    box, below = column.take(150, 0), column.take(c.line_height(SMALL))
    words = say(
        "A chart of PR, from {first} in the earliest match to {last} in the latest.",
        first=figure(prs[0], 1),
        last=figure(prs[-1], 1),
    )
    c.describe(box, partial(_spoken, words, rated))
    if not c.shows(box.inset(0, -below.h)):
        return
    plot = charts.axes(c, box, (-0.5, len(prs) - 0.5), (0, max(5, *prs) * 1.08), x_label=None)
    shown, span = range(len(prs) - 1, -1, -(1 + len(prs) // _MOST_DOTS)), trend_span(len(prs))
    if shown[1:]:
        trend = [(at, max(0, average(rated[max(0, at + 1 - span) : at + 1]))) for at in shown]
        charts.curve(c, plot, trend, c.inks.accent)
    centres = {rated[at].id: plot.point(at, prs[at]) for at in shown}
    for centre in centres.values():
        c.disc(centre, 5 if len(shown) < 40 else 2.5, mix(BRASS, BLACK, 0.2))
    c.pad(box, Dots(centres, open_match))
    first, last = (dates.month_and_year(rated[at].date, short=True) for at in (0, -1))
    below = Box(plot.box.x, below.y - 4, plot.box.w, below.h)
    with c.read_as(None):
        if first != last:
            c.text(first, below, SMALL.sized(12), c.inks.soft)
        c.text(last, below, SMALL.sized(12), c.inks.soft, "right")


def _spoken(name: str, rated: Sequence[RatedMatch]) -> Part:
    dots = charts.evenly(rated, charts.MOST_READ)
    return table(
        name, [say("Date"), say("PR")], ([dates.date(dot.date), figure(max(0, dot.pr), 1)] for dot in dots)
    )

"""The graph of winning chances, with a mark on each mistake. A tap goes to that move."""

import math
from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from heapq import nlargest

import pygame

from game.backgammon.hint.advice_cards import ink_of
from game.backgammon.review.work import ReviewWork
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.settings import BLUNDER
from game.core.message import percent, say
from game.core.names import shown_name
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Pad
from game.ui.input.parts import Part, bullets
from game.ui.layout import Box, Point
from game.ui.theme import CAPTION, CREAM, SMALL, TOUCH, mix
from game.ui.widgets import charts

_MOST_POINTS = 160
_MOST_MARKS = 60
_MOST_GAMES = 30
_TICK = SMALL.sized(11)


class Graph(Pad):
    """One painting of a seat's chances, over some places among the report's moments."""

    def __init__(
        self, work: ReviewWork, seat: int, places: range, box: Box, go: Callable[[Moment], object]
    ) -> None:
        self._work, self._seat, self._places, self._box, self._go = work, seat, places, box, go
        self._report = report = work.report
        self._judged = range(places.start, min(places.stop, len(report.chances)))
        self._caption, area = box.cut_top(20)
        across = places.start, max(places.start + 1, places.stop - 1)
        self._plot = charts.Plot(area.cut_left(34)[1].inset(6, 7), across, (0, 1))
        first, last = (
            bisect_left(report.mistakes, place, key=report.places.__getitem__)
            for place in (self._judged.start, self._judged.stop)
        )
        mistakes = [moment for moment in report.mistakes[first:last] if work.whose in (None, moment.seat)]
        worst = nlargest(_MOST_MARKS, mistakes, lambda moment: moment.cost)
        self.marks = {moment: self._point(report.places[moment]) for moment in reversed(worst)}

    def paint(self, c: Canvas, here: Moment | None) -> None:
        with c.read_as(self._spoken, self._box):
            if c.shows(self._box):
                self._paint(c, here)

    def _spoken(self) -> Part:
        moments, work = self._report.moments, self._work
        places = charts.evenly(self._judged, charts.MOST_READ)
        chances = {work.turn_of(moments[place]): percent(self._chance(place)) for place in places}
        if not chances:
            return Part("img", self._title)
        return bullets(self._title, (f"{turn}: {chance}" for turn, chance in chances.items()))

    @property
    def _title(self) -> str:
        name = shown_name(self._work.seats[self._seat])
        if self._report.of_match:
            return say("{name}: chance to win the match", name=name)
        return say("{name}: chance to win the game", name=name)

    def _paint(self, c: Canvas, here: Moment | None) -> None:
        plot, judged, place = self._plot, self._judged, self._report.places.get(here) if here else None
        self._paint_caption(c, place)
        line = [self._point(n) for n in (*judged[: -1 : len(judged) // _MOST_POINTS + 1], *judged[-1:])]
        if line[1:]:
            self._shade(c, line)
        self._paint_lines(c)
        if place is not None and place in self._places:
            x = plot.point(place, 0)[0]
            c.rule((x - 1, plot.box.y - 4), (x - 1, plot.box.bottom + 4), c.inks.text, 2)
        if line[1:]:
            c.line(line, c.inks.accent, 2)
        for moment, centre in self.marks.items():
            paint_mark(c, centre, moment.cost, 1.35 if moment is here else 1 if plot.box.w > 450 else 0.8)

    def tap(self, point: Point) -> None:
        distance = partial(math.dist, point)
        near = min(self.marks, key=lambda moment: distance(self.marks[moment]), default=None)
        if near and distance(self.marks[near]) <= TOUCH / 2:
            self._go(near)
        elif self._places:
            self._go(self._report.moments[min(self._places[-1], round(self._plot.x_at(point)))])

    def _chance(self, place: int) -> float:
        chance = self._report.chances[place]
        return 1 - chance if self._seat else chance

    def _point(self, place: int) -> Point:
        return self._plot.point(place, self._chance(place))

    def _paint_caption(self, c: Canvas, place: int | None) -> None:
        box = self._caption
        if place is not None and place in self._judged:
            width = c.text(percent(self._chance(place)), box, CAPTION, c.inks.accent, "right")
            box = box.cut_right(width, 6)[1]
        with c.naming(shown_name(seat) for seat in self._work.seats):
            c.text(self._title, box, CAPTION, c.inks.soft)

    def _paint_lines(self, c: Canvas) -> None:
        """Level ones with their values, and one between games."""
        plot, starts = self._plot, self._report.game_starts
        for level in (0, 0.5, 1):
            left, right = plot.box.at(0, 1 - level), plot.box.at(1, 1 - level)
            c.rule(left, right, c.inks.soft if level == 0.5 else c.inks.rule)
            c.text(percent(level), Box(self._box.x, left[1] - 7, 34, 14), _TICK, c.inks.soft, "right")
        for start in starts[1:] if self._report.of_match and len(starts) <= _MOST_GAMES else ():
            c.rule(plot.point(start - 0.5, 1), plot.point(start - 0.5, 0), mix(c.inks.rule, c.inks.soft, 0.3))

    def _shade(self, c: Canvas, line: list[Point]) -> None:
        """Green above an even game, and red below."""
        even = self._plot.box.centre[1]
        area = [(x * c.scale, y * c.scale) for x, y in ((line[0][0], even), *line, (line[-1][0], even))]
        for half, ink in zip(self._plot.box.rows(2), (c.inks.good, c.inks.bad), strict=True):
            with c.clipped(half):
                pygame.draw.polygon(c.surface, mix(c.inks.ground, ink, 0.2), area)


def paint_mark(c: Canvas, centre: Point, cost: float, size: float) -> None:
    """Blunders are diamonds and errors dots, so that colour is not all that tells them apart."""
    if cost >= BLUNDER:
        charts.mark(c, centre, 3, CREAM, 7 * size)
        charts.mark(c, centre, 3, ink_of(c, cost), 5.6 * size)
    else:
        c.disc(centre, 5 * size, CREAM)
        c.disc(centre, 3.8 * size, mix(ink_of(c, cost), (236, 150, 20), 0.5))

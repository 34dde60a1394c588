"""The graph of winning chances, with a mark on each mistake. A tap goes to that move."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.backgammon.hint.advice_cards import ink_of
from game.backgammon.tutor.explain import grade
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.report import Report
from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.core.message import percent
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Point
from game.ui.draw.theme import CREAM, GAP, SMALL, TOUCH, mix
from game.ui.input.controls import Pad
from game.ui.widgets import charts

_MOST_POINTS = 160
_MOST_MARKS = 60
_MOST_GAMES = 30


@dataclass(frozen=True)
class GraphPad(Pad):
    """A tap goes to the mark that it is near, or else to the move below it."""

    plot: charts.Plot
    moments: Sequence[Moment]
    marks: dict[Moment, Point]
    go: Callable[[Moment], object]

    def tap(self, point: Point) -> None:
        near = min(self.marks, key=lambda moment: math.dist(self.marks[moment], point), default=None)
        if near and math.dist(self.marks[near], point) <= TOUCH / 2:
            self.go(near)
        elif self.moments:
            self.go(self.moments[min(len(self.moments) - 1, round(self.plot.x_at(point)))])


def paint_graph(
    c: Canvas,
    box: Box,
    report: Report,
    seat: int,
    mistakes: Sequence[Moment],
    go: Callable[[Moment], object],
    here: Moment | None = None,
) -> None:
    """The chances are that seat's."""
    if not c.shows(box):
        return
    across = 0, max(1, len(report.moments) - 1)
    plot = charts.axes(c, box, across, (0, 100), x_label=None, y_label=lambda level: percent(level / 100))

    def point(index: int) -> Point:
        chance = report.chances[index]
        return plot.point(index, 100 * (1 - chance if seat else chance))

    count = len(report.chances)
    line = [point(n) for n in (*range(0, count - 1, count // _MOST_POINTS + 1), count - 1) if count]
    if len(line) > 1:
        _shade(c, plot, line)
    _divide(c, plot, report)
    if here in report.places:
        x = plot.point(report.places[here], 0)[0]
        c.rule((x - 1, plot.box.y - 4), (x - 1, plot.box.bottom + 4), c.inks.text, 2)
    if len(line) > 1:
        c.line(line, c.inks.accent, 2)
    worst = sorted(mistakes, key=lambda moment: moment.cost)[-_MOST_MARKS:]
    marks = {moment: point(report.places[moment]) for moment in worst if report.places[moment] < count}
    for moment, centre in marks.items():
        _mark(c, centre, moment.cost, 1.4 if moment is here else 1 if box.w > 450 else 0.85)
    c.pad(box, GraphPad(plot, report.moments[:count], marks, go))


def paint_key(c: Canvas, row: Box, words: str) -> None:
    for name, cost in ((grade(BLUNDER), BLUNDER), (grade(ERROR), ERROR)):
        place, row = row.cut_right(c.text_width(name, SMALL) + 20, 1.5 * GAP)
        _mark(c, (place.x + 7, place.centre[1]), cost, 0.9)
        c.text(name, place, SMALL, c.inks.soft, "right")
    c.text(words, row, SMALL, c.inks.soft)


def _mark(c: Canvas, centre: Point, cost: float, size: float) -> None:
    """Blunders are diamonds and errors dots, so that colour is not all that tells them apart."""
    if cost >= BLUNDER:
        charts.mark(c, centre, 3, CREAM, 7 * size)
        charts.mark(c, centre, 3, ink_of(c, cost), 5.6 * size)
    else:
        c.disc(centre, 5 * size, CREAM)
        c.disc(centre, 3.8 * size, mix(ink_of(c, cost), (236, 150, 20), 0.5))


def _shade(c: Canvas, plot: charts.Plot, line: list[Point]) -> None:
    """Green above an even game, and red below."""
    even = plot.box.centre[1]
    area = [(line[0][0], even), *line, (line[-1][0], even)]
    for half, ink in zip(plot.box.rows(2), (c.inks.good, c.inks.bad), strict=True):
        with c.clipped(half):
            pygame.draw.polygon(
                c.surface, mix(c.inks.ground, ink, 0.2), [(x * c.scale, y * c.scale) for x, y in area]
            )
    c.rule(plot.box.at(0, 0.5), plot.box.at(1, 0.5), c.inks.soft)


def _divide(c: Canvas, plot: charts.Plot, report: Report) -> None:
    """A line between games."""
    for start in report.game_starts[1:] if len(report.game_starts) <= _MOST_GAMES else ():
        c.rule(plot.point(start - 0.5, 100), plot.point(start - 0.5, 0), mix(c.inks.rule, c.inks.soft, 0.3))

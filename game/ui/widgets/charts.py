"""Graphs in ink. Lines differ in their marks and labels, never by colour alone."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.ui.draw.canvas import Canvas
from game.ui.layout import Box, Point
from game.ui.theme import SMALL, Colour, mix

T = TypeVar("T")

MOST_READ = 12
"""The points of a graph that are put into words: enough for its shape, and few enough to listen to."""
_TICK = SMALL.sized(12)
_MARK_CORNERS = (12, 4, 3, 4, 5, 3)
_MARK_TURNS = (0, 0.125, 0.75, 0, 0.75, 0.25)


@dataclass(frozen=True)
class Plot:
    """The area inside a graph's axes, and the values at its edges."""

    box: Box
    across: tuple[float, float]
    up: tuple[float, float]

    def point(self, x: float, y: float) -> Point:
        return self.box.at(_share(x, self.across), 1 - _share(y, self.up))

    def x_at(self, point: Point) -> float:
        """The value across that a tap points to."""
        share = min(1, max(0, (point[0] - self.box.x) / max(1, self.box.w)))
        return self.across[0] + share * (self.across[1] - self.across[0])


def evenly(items: Sequence[T], most: int) -> list[T]:
    """No more than that many, evenly spread, with the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[round(n * (len(items) - 1) / (most - 1))] for n in range(most)]


def round_steps(low: float, high: float, most: int) -> list[int]:
    """At most about that many whole, round values in the range."""
    rough = max(1, (high - low) / max(1, most))
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * n for n in (1, 2, 5, 10) if power * n >= rough)
    return list(range(math.ceil(low / step) * step, math.floor(high) + 1, step))


def axes(
    c: Canvas,
    box: Box,
    across: tuple[float, float],
    up: tuple[float, float],
    *,
    x_label: Callable[[int], str] | None = str,
    y_label: Callable[[int], str] = str,
) -> Plot:
    """Ruled lines with their values. Draw on the Plot that it returns."""
    levels = round_steps(*up, max(2, int(box.h / 36)))
    margin = max((c.text_width(y_label(level), _TICK) for level in levels), default=0) + 6
    plot = Plot(
        Box(box.x + margin, box.y + 8, box.w - margin - 10, box.h - (28 if x_label else 16)), across, up
    )
    for level in levels:
        left, right = plot.point(across[0], level), plot.point(across[1], level)
        c.rule(left, right, mix(c.inks.ground, c.inks.rule, 0.7))
        with c.read_as(None):
            c.text(y_label(level), Box(box.x, left[1] - 8, margin - 5, 16), _TICK, c.inks.soft, "right")
    c.rule(plot.box.at(0, 1), plot.box.at(1, 1), c.inks.soft)
    if x_label:
        for value in round_steps(*across, max(2, int(box.w / 48))):
            centre = plot.point(value, up[0])[0], plot.box.bottom + 11
            with c.read_as(None):
                c.text(x_label(value), Box.around(centre, 48, 16), _TICK, c.inks.soft, "centre")
    return plot


def mark(c: Canvas, centre: Point, series: int, colour: Colour, radius: float = 5) -> None:
    """The nth series' own shape: circle, square, triangle, diamond, pentagon, wedge."""
    corners, turn = _MARK_CORNERS[series % 6], _MARK_TURNS[series % 6]
    angles = [math.tau * (turn + n / corners) for n in range(corners)]
    radius *= 1.25 if corners < 5 else 1
    c.polygon([(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles], colour)


def curve(c: Canvas, plot: Plot, values: Sequence[Point], colour: Colour, series: int | None = None) -> None:
    """A line through (x, y) values; with `series`, a few of that series' marks along it."""
    if not c.shows(plot.box):
        return
    points = [plot.point(x, y) for x, y in values]
    c.line(points, colour, 2.2)
    if series is not None:
        for point in points[:: -max(1, len(points) // 4)]:
            mark(c, point, series, colour, 4)


def bar(c: Canvas, plot: Plot, left: float, right: float, value: float, colour: Colour) -> Box:
    """A bar from the foot of the plot, between two values across."""
    (x, y), (far, foot) = plot.point(left, value), plot.point(right, plot.up[0])
    c.fill(box := Box(x, y, far - x, foot - y), colour)
    return box


def _share(value: float, limits: tuple[float, float]) -> float:
    return (value - limits[0]) / ((limits[1] - limits[0]) or 1)

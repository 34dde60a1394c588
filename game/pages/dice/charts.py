"""Each side's faces and doubles, against what chance predicts."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.message import figure, say, say_count
from game.store.fairness import chi_square
from game.store.summary import DiceCount
from game.ui.draw.canvas import Canvas
from game.ui.input.parts import bullets
from game.ui.layout import Box, Point
from game.ui.pieces.dice import die
from game.ui.theme import BLACK, BRASS, CAPTION, GAP, SMALL, STRONG, mix
from game.ui.widgets import charts
from game.ui.widgets.banners import boxed
from game.ui.widgets.column import Column

# With fewer than three of each face expected, the chi-square test is too rough.
_ENOUGH = 18
_UNUSUAL = 0.05
_PREDICTED = mix(BRASS, BLACK, 0.3)


def paint(column: Column, sides: Sequence[tuple[str, DiceCount]]) -> None:
    for at in range(0, len(sides), 2):
        pair = [partial(_card, name, tally) for name, tally in sides[at : at + 2]]
        odd_one = [lambda _: None] if len(pair) < 2 < len(sides) else []
        with column.canvas.naming(name for name, _ in sides):
            column.side_by_side(*pair, *odd_one, least=220, gap=1.5 * GAP)
    column.note(
        say(
            "The gold line is what chance predicts. The pale band is how far fair dice usually stray "
            "from it. About one bar in twenty ends outside the band."
        )
    )


def verdict(tally: DiceCount) -> str:
    if sum(tally.faces) < _ENOUGH:
        return say("Too few to judge")
    _, chance = chi_square(tally.faces)
    if chance >= _UNUSUAL:
        return say("Ordinary luck")
    return say("1-in-{odds} luck", odds=figure(1 / chance)) if chance > 1e-4 else say("Very uneven")


def usual(throws: int) -> tuple[float, float, float]:
    """For something with one chance in six: the least usual count, the expected one, and the most usual."""
    expected, spread = throws / 6, 2 * math.sqrt(throws * 5 / 36)
    return max(0, expected - spread), expected, min(throws, expected + spread)


def _card(name: str, tally: DiceCount, column: Column) -> None:
    boxed(column, partial(_side, name, tally), padding=12)


def _side(name: str, tally: DiceCount, column: Column) -> None:
    c, dice = column.canvas, sum(tally.faces)
    c.text(name, column.take(c.line_height(STRONG), 0), STRONG)
    count = say_count("{count} die", "{count} dice", dice)
    c.text(f"{count} · {verdict(tally)}", column.take(c.line_height(SMALL), 4), SMALL, c.inks.soft)
    counts = (
        say_count("Face {face}: {count} time", "Face {face}: {count} times", count, face=face)
        for face, count in enumerate(tally.faces, 1)
    )
    with c.read_as(bullets(name, counts), chart := column.take(132)):
        _faces(c, chart, tally)
    if tally.pairs:
        _doubles(column, tally)


def _faces(c: Canvas, box: Box, tally: DiceCount) -> None:
    low, expected, high = usual(sum(tally.faces))
    counts, rest = box.cut_top(c.line_height(CAPTION), 2)
    faces, area = rest.cut_bottom(26, 3)
    _counts(c, counts, tally.faces)
    if not c.shows(box):
        return
    plot = charts.Plot(area, (0, 6), (0, max(high, *tally.faces) * 1.04))
    _band(c, plot.point(0, high), plot.point(6, low))
    for at, (count, cell) in enumerate(zip(tally.faces, faces.columns(6), strict=True)):
        charts.bar(c, plot, at + 0.24, at + 0.76, count, c.inks.accent)
        c.picture(die(at + 1, c.px(26)), cell.centre)
    c.rule(area.at(0, 1), area.at(1, 1), c.inks.soft)
    c.rule(plot.point(0, expected), plot.point(6, expected), _PREDICTED, 2)


def _counts(c: Canvas, row: Box, counts: Sequence[int]) -> None:
    """In the fullest form that leaves a clear gap between them."""
    cells = [cell.inset(3, 0) for cell in row.columns(len(counts))]
    forms = (
        [f"{count}×" for count in counts],
        [str(count) for count in counts],
        # Translators: thousands, over a narrow bar of a chart.
        [say("{thousands}k", thousands=figure(count / 1000, 1)) for count in counts],
        [say("{thousands}k", thousands=figure(count / 1000)) for count in counts],
    )[: 2 if max(counts) < 10_000 else 4]
    labels = next((form for form in forms if all(c.fits(n, cells[0].w, CAPTION) for n in form)), forms[-1])
    style = c.common_style(labels, cells[0].w, CAPTION)
    for label, cell in zip(labels, cells, strict=True):
        c.text(label, cell, style, align="centre")


def _doubles(column: Column, tally: DiceCount) -> None:
    c = column.canvas
    low, expected, high = usual(tally.pairs)
    words = column.take(c.line_height(SMALL), 3)
    # Translators: throws in which both dice show the same face.
    doubles = say_count("{count} double", "{count} doubles", tally.doubles)
    width = c.text(doubles, words, CAPTION.sized(14))
    predicted = say("{number} expected", number=figure(expected, 1 if expected < 20 else 0))
    c.text(predicted, words.cut_left(width, GAP)[1], SMALL, c.inks.soft, "right")
    plot = charts.Plot(column.take(18), (0, max(high, tally.doubles) * 1.15), (0, 1))
    c.fill(plot.box.inset(0, 5), mix(c.inks.raised, c.inks.rule, 0.4))
    _band(c, plot.point(low, 1), plot.point(high, 0))
    c.fill(plot.box.inset(0, 5).cut_left(plot.point(tally.doubles, 0)[0] - plot.box.x)[0], c.inks.accent)
    c.rule(plot.point(expected, 1), plot.point(expected, 0), _PREDICTED, 2)


def _band(c: Canvas, corner: Point, opposite: Point) -> None:
    c.fill(Box(*corner, opposite[0] - corner[0], opposite[1] - corner[1]), mix(c.inks.raised, BRASS, 0.3))

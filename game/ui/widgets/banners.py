"""What the pages about dice, history and backups have in common."""

from collections.abc import Callable

from game.ui.draw.canvas import Canvas
from game.ui.layout import Box, Point
from game.ui.theme import BODY, CREAM, GAP, HEADING, RADIUS, Colour, mix
from game.ui.widgets.column import Column, measure


def boxed(
    column: Column, content: Callable[[Column], object], tint: Colour | None = None, padding: float = 14
) -> Box:
    """The content on a card of its own, which `tint` marks as good or bad news."""
    c = column.canvas
    box = column.take(measure(c, column.width - 2 * padding, column.room, content) + 2 * padding, 1.5 * GAP)
    c.fill(box, mix(c.inks.raised, tint, 0.08) if tint else c.inks.raised, RADIUS)
    c.outline(box, tint or c.inks.rule, RADIUS, 1.5 if tint else 1)
    content(Column(c, box.inset(padding)))
    return box


def badge(c: Canvas, centre: Point, icon: str, colour: Colour, size: float = 40) -> None:
    if c.shows(Box.around(centre, size)):
        c.disc(centre, size / 2, colour)
        c.icon(icon, centre, size * 0.56, CREAM)


def with_badge(column: Column, icon: str, colour: Colour, title: str, words: str) -> None:
    """A round icon, with a title and a paragraph beside it."""
    c = column.canvas
    badge(c, (column.x + 20, column.y + 22), icon, colour)
    beside = Column(c, Box(column.x + 52, column.y, column.width - 52, column.room))
    beside.text(title, HEADING.sized(19), colour)
    beside.space(-GAP)
    beside.text(words, BODY.sized(16))
    column.take(max(44, beside.height))


def banner(column: Column, icon: str, colour: Colour, title: str, words: str) -> None:
    boxed(column, lambda inner: with_badge(inner, icon, colour, title, words), colour)
    column.space(4)

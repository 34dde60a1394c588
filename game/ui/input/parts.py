"""What a painting says of itself, besides its controls: words, and pictures and tables put into words."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from game.ui.layout import Box

Kind = Literal[
    "paragraph", "heading", "img", "list", "listitem", "table", "row", "columnheader", "rowheader", "cell"
]


class Part(NamedTuple):
    kind: Kind
    words: str = ""
    box: Box | None = None
    """None for an equal share of what holds it."""
    children: Sequence["Part"] = ()


class Passage(NamedTuple):
    """A part in its place in a painting."""

    part: Part | Callable[[], Part]
    """What is costly to put into words is given as a function, which is seldom called."""
    box: Box
    clip: Box
    last: bool = False
    """It is long, as a board is, so it comes after all else, under a heading of its own."""


def table(name: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> Part:
    """Each row is named by its first cell."""

    def row(cells: Sequence[object]) -> Part:
        return Part("row", children=[Part("cell" if n else "rowheader", str(c)) for n, c in enumerate(cells)])

    top = Part("row", children=[Part("columnheader", head) for head in heads])
    return Part("table", name, children=[top, *map(row, rows)])


def bullets(name: str, items: Iterable[str]) -> Part:
    return Part("list", name, children=[Part("listitem", item) for item in items])

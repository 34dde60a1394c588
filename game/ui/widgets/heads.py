"""The heads of a table's columns, which in some languages are wider than the columns."""

from collections.abc import Callable, Sequence

from game.ui.draw.canvas import Align
from game.ui.layout import Box
from game.ui.theme import CAPTION, Colour
from game.ui.widgets.column import Column


def column_heads(
    column: Column,
    heads: Sequence[str],
    cells: Callable[[Box], Sequence[Box]],
    aligns: Sequence[Align] = (),
    inks: Sequence[Colour] = (),
) -> Box:
    """`cells` divides a row. Heads that do not fit take two lines in turn, and so have twice the room."""
    c = column.canvas
    height, small = c.line_height(CAPTION) + 4, CAPTION.sized(9.5 / c.text_scale)
    boxes = cells(row := Box(column.x, column.y, column.width, height))
    if not all(c.text_width(head, small) <= box.w for head, box in zip(heads, boxes, strict=True)):
        edges = [row.x, *(box.centre[0] for box in boxes), row.right]
        boxes = [
            Box(edges[n] + 3, row.y + (0 if n % 2 else height - 4), edges[n + 2] - edges[n] - 6, height - 4)
            for n in range(len(heads))
        ]
        boxes[-1] = boxes[-1].inset(-1.5, 0).moved(1.5, 0)
        height, aligns = 2 * height - 4, ()
    pairs = list(zip(heads, boxes, strict=True))
    size = min(c.common_style([head], box.w, CAPTION).size for head, box in pairs)
    for n, (head, box) in enumerate(pairs):
        c.text(
            head,
            box,
            CAPTION.sized(size),
            inks[n] if inks else c.inks.soft,
            aligns[n] if aligns else "centre",
        )
    return column.take(height, 0)

"""Where the desk's parts go, and the paper that they lie on. What has no room of its own is behind a tab."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.backgammon.board.geometry import SHAPE
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layer import Layer
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.theme import BRASS, GAP, RADIUS, STRONG, TOUCH, mix

_THREE_COLUMNS = 1180
_GRAPH = 128
_SHADOW = 5
"""Half the gap between parts, so that no kept picture covers its neighbour."""


class DeskLayout(NamedTuple):
    header: Box
    board: Box
    steps: Box
    tabs: Box
    sheet: Box
    moves: Box | None = None
    graph: Box | None = None


def with_shadow(box: Box) -> Box:
    """What a kept picture may cover. Above it lie the shadows of buttons, which come and go."""
    return Box(box.x - _SHADOW, box.y, box.w + 2 * _SHADOW, box.h + _SHADOW)


def paint_kept_paper(
    c: Canvas, layer: Layer, box: Box, key: Hashable, content: Callable[[], object], *, controls: bool
) -> None:
    """A sheet that is kept as a picture while other parts of the desk change."""

    def ground() -> None:
        widgets.paper(c, box)
        with c.on(c.theme.paper):
            content()

    with c.clipped(with_shadow(box)):
        layer.paint(c, box, key, ground, shadow=_SHADOW, controls=controls)


def paint_tabbed_paper(c: Canvas, row: Box, sheet: Box, tabs: Sequence[Offer]) -> None:
    """The chosen tab is of a piece with the sheet, and the others stand behind it."""
    places = list(zip(tabs, row.inset(RADIUS, 0).columns(len(tabs), 3), strict=True))
    for _, box in places:
        c.fill(Box(box.x, box.y + 4, box.w, box.h + RADIUS), c.theme.panel, RADIUS)
        c.outline(Box(box.x, box.y + 4, box.w, box.h + RADIUS), mix(c.theme.panel, BRASS, 0.36), RADIUS)
    widgets.paper(c, sheet)
    for tab, box in places:
        if tab.chosen:
            with c.clipped(Box(box.x, box.y, box.w, box.h + 1)):
                widgets.paper(c, Box(box.x, box.y, box.w, box.h + 2 * RADIUS))
        ink = c.theme.paper.accent if tab.chosen else c.inks.text if tab.enabled else c.inks.rule
        c.text(tab.label, box.inset(6, 0).moved(0, 2), STRONG.sized(16), ink, "centre")
        c.control(box, tab)


def desk_layout(window: Box, *, reading: bool) -> DeskLayout:
    """While `reading` the summary, a phone has no room for the board, whose box is then empty."""
    gap = GAP * (0.75 if window.is_small else 1.25)
    room = window.inset(gap if window.is_small else 1.5 * GAP)
    upright = window.w < window.h * 1.1
    if upright and window.w < 700:
        return _phone(room, gap, reading=reading)
    if upright:
        return _upright_tablet(room, gap)
    return _low(room, gap) if window.h < 580 else _desk(room, gap, window.w)


def _phone(room: Box, gap: float, *, reading: bool) -> DeskLayout:
    header, room = room.cut_top(TOUCH, gap)
    steps, room = room.cut_bottom(TOUCH, gap)
    board, room = room.cut_top(0) if reading else room.cut_top(min(room.w * 0.8, room.h * 0.5), gap)
    return DeskLayout(header, board, steps, *room.cut_top(TOUCH))


def _low(room: Box, gap: float) -> DeskLayout:
    side, room = room.cut_right(max(284, min(420, room.w * 0.44)), gap)
    header, side = side.cut_top(TOUCH, gap)
    steps, board = room.cut_bottom(TOUCH, gap)
    return DeskLayout(header, board, steps, *side.cut_top(TOUCH))


def _upright_tablet(room: Box, gap: float) -> DeskLayout:
    header, room = room.cut_top(TOUCH, gap)
    board, room = room.cut_top(min(room.w / SHAPE[1], room.h * 0.48), gap)
    left, side = room.cut_left(room.w * 0.47, gap)
    steps, left = left.cut_bottom(TOUCH + 4, gap)
    graph, moves = left.cut_top(_GRAPH, gap)
    return DeskLayout(header, board, steps, *side.cut_top(TOUCH), moves, graph)


def _desk(room: Box, gap: float, width: float) -> DeskLayout:
    header, room = room.cut_top(TOUCH, gap)
    side, room = room.cut_right(
        min(400, max(330, room.w * 0.36 if width < _THREE_COLUMNS else room.w * 0.29)), gap
    )
    if width >= _THREE_COLUMNS:
        moves, room = room.cut_left(min(360, room.w * 0.37), gap)
        steps, room = room.cut_bottom(TOUCH + 4, gap)
        board, graph = room.cut_top(min(room.w * 0.86, room.h - _GRAPH - gap), gap)
    else:
        board, room = room.cut_top(min(room.w * 0.71, room.h - _GRAPH - TOUCH - 2 * gap - 24), gap)
        moves, room = room.cut_left(max(room.w * 0.55, min(320, room.w - 240)), gap)
        steps, graph = room.cut_bottom(TOUCH + 4, gap)
    return DeskLayout(header, board, steps, *side.cut_top(TOUCH), moves, graph)

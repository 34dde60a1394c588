"""Where the parts of the menu go. It is a pure function of size."""

from typing import NamedTuple

from game.ui.layout import Box
from game.ui.theme import GAP, TOUCH

_TALL = 740
"""An upright window that has room for the pavilion above the title, and for words on the notices."""
_BAR = 52


class MenuLayout(NamedTuple):
    masthead: Box
    cards: Box
    today: Box
    honours: Box
    bar: Box | None
    """None on a phone on its side, where the bar's icons join those of the masthead."""
    upright: bool
    gap: float


def menu_layout(window: Box) -> MenuLayout:
    gap = GAP if window.is_small else 2 * GAP
    room, upright = window.inset(gap), window.w < window.h
    room = Box.around(
        room.centre, min(room.w, 720 if upright else 1220), min(room.h, 1100 if upright else 780)
    )
    if room.is_low:
        masthead, room = room.cut_top(TOUCH, 4)
        notices, cards = room.cut_right(max(TOUCH + 20, room.w - 2 * 290), gap)
        today, honours = notices.rows(2, gap)
        return MenuLayout(masthead, cards, today, honours, None, upright, gap)
    bar, room = room.cut_bottom(_BAR, gap)
    bar = Box.around(bar.centre, min(bar.w, 720), bar.h)
    if upright:
        tall = window.h >= _TALL
        masthead, room = room.cut_top(window.h * 0.128 if tall else TOUCH, gap)
        notices, cards = room.cut_bottom(window.h * (0.11 if window.is_small else 0.14) if tall else 52, gap)
        today, honours = notices.columns(2, gap)
    else:
        masthead, room = room.cut_top(max(TOUCH, window.h * 0.14), gap)
        notices, cards = room.cut_right(room.w * 0.23, gap)
        today, honours = notices.cut_top(min(132, notices.h * 0.3), gap)
    return MenuLayout(masthead, cards, today, honours, bar, upright, gap)

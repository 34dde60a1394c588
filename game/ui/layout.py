"""Boxes in CSS pixels, and the arrangement of the table. All of it is a pure function of size."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.ui.theme import GAP, TOUCH

Point = tuple[float, float]

_PHONE_WIDTH = 500
_LOW = 450


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def is_small(self) -> bool:
        """A phone's screen, either way up."""
        return min(self.w, self.h) < _PHONE_WIDTH

    @property
    def is_narrow(self) -> bool:
        """No wider than a phone that is upright."""
        return self.w < _PHONE_WIDTH

    @property
    def is_low(self) -> bool:
        """No taller than a phone on its side."""
        return self.h < _LOW

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> Point:
        """The point that far across and down, as fractions."""
        return self.x + self.w * across, self.y + self.h * down

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box.around(self.centre, max(0, self.w - 2 * dx), max(0, self.h - 2 * dy))

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))

    def joined(self, other: "Box") -> "Box":
        """The least box that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def fit(self, narrowest: float, widest: float | None = None) -> "Box":
        """The largest centred box whose width over height is in that range."""
        w = min(self.w, self.h * (widest or narrowest))
        return Box.around(self.centre, w, min(self.h, w / narrowest))

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The slice, then the rest; so too for the other three sides."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, max(0, self.h - h - gap))

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, max(0, self.h - h - gap))

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, max(0, self.w - w - gap), self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, max(0, self.w - w - gap), self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = max(0, (self.w - gap * (count - 1)) / max(1, count))
        return [Box(self.x + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = max(0, (self.h - gap * (count - 1)) / max(1, count))
        return [Box(self.x, self.y + n * (h + gap), self.w, h) for n in range(count)]


def zoom_for(width: float, height: float) -> float:
    """How much to scale everything: a big monitor looks like a big laptop, and a tiny window fits."""
    long, short = max(width, height), min(width, height)
    fit = min(long / 568, short / 320)
    return fit if fit < 1 else max(1, min(long / 1280, short / 800))


@dataclass(frozen=True)
class TableLayout:
    board: Box
    status: Box
    """The game's own part of the panel: its scoreboard."""
    prompt: Box
    actions: Box
    toolbar: Box
    upright: bool
    """The panel is below the board, not beside it."""

    @property
    def actions_in_one_row(self) -> bool:
        return self.actions.h < 2 * TOUCH


@lru_cache(maxsize=4)
def table_layout(window: Box, shape: tuple[float, float], status_height: float) -> TableLayout:
    """`shape` is the board's narrowest and widest; `status_height` what the status needs below it."""
    small = window.is_small
    gap = GAP * (0.75 if small else 1.5)
    room = window.inset(gap if small else 2 * GAP)
    if window.w < window.h * 1.1:
        return _upright(room, shape, status_height, gap, small=small)
    return _sideways(room, shape, gap, small=small)


def _sideways(room: Box, shape: tuple[float, float], gap: float, *, small: bool) -> TableLayout:
    between = gap if small else 2 * GAP
    board = room.cut_right(max(196, min(290, room.w * 0.24)), between)[1].fit(*shape)
    panel_width = min(460, room.w - board.w - between)
    whole = Box.around(room.centre, board.w + between + panel_width, room.h)
    panel, rest = whole.cut_right(panel_width, between)
    toolbar, panel = panel.cut_top(TOUCH, gap)
    # Under a browser's bars, a phone on its side has width to spare and no height.
    one_row = room.h < 362 and panel_width >= 270
    actions, panel = panel.cut_bottom(TOUCH if one_row else 2 * TOUCH + gap + (0 if small else 24), gap)
    prompt, status = panel.cut_bottom(64 if small else 92, gap)
    return TableLayout(
        Box.around(rest.centre, board.w, board.h), status, prompt, actions, toolbar, upright=False
    )


def _upright(
    room: Box, shape: tuple[float, float], status_height: float, gap: float, *, small: bool
) -> TableLayout:
    toolbar, room = room.cut_top(TOUCH, gap)
    if room.w >= 700:
        foot, room = room.cut_bottom(76, gap)
        prompt, actions = foot.cut_left(foot.w * 0.44, gap)
    else:
        actions, room = room.cut_bottom(52 if small else 60, gap)
        prompt, room = room.cut_bottom(60 if small else 72, gap)
    board = room.cut_bottom(status_height, gap)[1].fit(*shape)
    top, status = room.cut_top(board.h, gap)
    return TableLayout(
        Box.around(top.centre, board.w, board.h), status, prompt, actions, toolbar, upright=True
    )

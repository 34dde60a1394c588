"""What things lie on: the cloth, paper, panels and cards, and the track of a progress bar."""

from functools import lru_cache

from pygame import Surface

from game.ui.draw.canvas import Canvas
from game.ui.draw.materials import backdrop, material
from game.ui.layout import Box
from game.ui.theme import BRASS, RADIUS, Colour, mix


@lru_cache(maxsize=1)
def _cloth(size: tuple[int, int], scale: float, theme: str) -> Surface:
    return backdrop(size, scale, theme)


@lru_cache(maxsize=1)
def _paper(size: tuple[int, int], scale: float) -> Surface:
    return material("paper", size, scale)


def cloth(c: Canvas) -> None:
    """The table's cloth, over the whole window."""
    c.backdrop = _cloth(c.surface.get_size(), c.scale, c.theme.key)
    if not c.retouching:
        c.surface.blit(c.backdrop, (0, 0))


def paper(c: Canvas, box: Box, radius: float = RADIUS) -> None:
    """A sheet of scorebook paper. Write on it inside `with c.on(c.theme.paper)`."""
    c.shadow(box, radius, 10, 130)
    c.texture(box, _paper(c.surface.get_size(), c.scale), radius)


def panel(c: Canvas, box: Box, radius: float = RADIUS) -> None:
    """A dark board with a thin brass edge, for things that lie on the cloth."""
    c.shadow(box, radius, 6)
    c.fill(box, c.theme.panel, radius)
    c.outline(box, mix(c.theme.panel, BRASS, 0.36), radius)


def card(c: Canvas, box: Box, radius: float = RADIUS) -> None:
    """A slightly raised patch of the present ground."""
    c.fill(box, c.inks.raised, radius)
    c.outline(box, c.inks.rule, radius)


def progress_bar(c: Canvas, box: Box, share: float, colour: Colour | None = None) -> None:
    c.fill(box, c.inks.rule, box.h / 2)
    if share > 0:
        c.fill(box.cut_left(max(box.h, box.w * min(1, share)))[0], colour or c.inks.accent, box.h / 2)

"""The game's picture in the menu: a corner of the board, in the middle of a match."""

from functools import lru_cache

from pygame import Surface

from game.cricket.board import CLASSIC, SIDE
from game.cricket.view.coins import coin
from game.cricket.view.geometry import square_in
from game.cricket.view.turf import Turf
from game.ui.canvas import Canvas
from game.ui.dice import die
from game.ui.layout import Box
from game.ui.theme import THEMES


def paint_poster(c: Canvas, box: Box) -> None:
    rect = c.rect(box)
    if rect.w and rect.h:
        c.surface.blit(_poster(rect.size, c.scale), rect)


@lru_cache(maxsize=1)
def _poster(size: tuple[int, int], scale: float) -> Surface:
    c = Canvas(Surface(size), scale, THEMES["pavilion"])
    unit = c.box.w / max(3, min(SIDE, round(3 * c.box.w / c.box.h)))
    grid = Box(0, c.box.h - SIDE * unit, SIDE * unit, SIDE * unit)
    Turf(c.rect(grid).size, scale, CLASSIC).paint(c.surface, c.rect(grid).topleft, frozenset({4, 15}))
    for colour, square in (("red", 15), ("blue", 4)):
        c.picture(coin(colour, c.px(unit * 0.8)), square_in(grid, square).centre)
    c.picture(die(6, c.px(unit * 0.95)), (c.box.w - unit * 0.62, c.box.h - unit * 1.45))
    return c.surface

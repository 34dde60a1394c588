"""The game's picture in the menu: a corner of the board, in the middle of a match."""

from functools import lru_cache

from pygame import Surface

from game.cricket.board.coins import coin
from game.cricket.board.geometry import square_in
from game.cricket.board.turf import lawn_of, mow, paint_crossed, paint_number, paint_path, paint_value
from game.cricket.rules.board import CLASSIC, SIDE, SQUARES
from game.ui.draw.canvas import Canvas
from game.ui.layout import Box
from game.ui.pieces.dice import die
from game.ui.theme import THEMES

_COINS = {15: "red", 4: "blue", 19: "yellow"}
_CROSSED = (7, 12, 22)
_DIE = 16


def paint_poster(c: Canvas, box: Box) -> None:
    rect = c.rect(box)
    if rect.w and rect.h:
        c.surface.blit(_poster(rect.size, c.scale, c.theme.key), rect)


@lru_cache(maxsize=1)
def _poster(size: tuple[int, int], scale: float, theme: str) -> Surface:
    c = Canvas(Surface(size), scale, THEMES[theme])
    rows = max(2, min(4, round(c.box.h / 72)))
    columns = max(1, min(SIDE, round(rows * c.box.w / c.box.h)))
    width, height = c.box.w / columns, c.box.h / rows
    grid, unit = Box(0, c.box.h - SIDE * height, SIDE * width, SIDE * height), min(width, height)
    boxes = {n: box for n in range(1, SQUARES + 1) if c.box.contains((box := square_in(grid, n)).centre)}
    mow(c, boxes)
    paint_path(c, grid, lawn_of(c).lanes)
    for square, box in boxes.items():
        paint_number(c, box, square)
        if square in _COINS:
            c.picture(coin(_COINS[square], c.px(unit * 0.8)), box.at(0.52, 0.54))
        elif square == _DIE:
            c.picture(die(6, c.px(unit * 0.8)), box.at(0.54, 0.56))
        else:
            (paint_crossed if square in _CROSSED else paint_value)(c, box, CLASSIC[square - 1])
    return c.surface

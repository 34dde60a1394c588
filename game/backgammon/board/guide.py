"""For a newcomer: arrows round the board the way that their checkers go, and a frame round their home."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.backgammon.board.geometry import Geometry
from game.backgammon.board.places import NEAR, Place
from game.core.message import say_as
from game.ui.draw import shapes, text
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.sprites import sprite
from game.ui.layout import Box
from game.ui.theme import Colour

_MINT: Colour = (191, 240, 210)
_DEEP: Colour = (18, 48, 31)
_ARROWS_ON = (23, 21, 18, 16, 14, 11, 9, 7)
"""Each is on that point, and leads to the next."""
_RIGHT, _LEFT, _DOWN = 0, 180, 270


def guide(c: Canvas, g: Geometry) -> list[Sprite]:
    """For the near side. It lies under the checkers, and clear of the dice."""
    middle, lane = g.playing.centre[1], g.die * 0.6 + g.checker * 0.45
    size = c.px(g.checker * 0.74)
    out, back = (_RIGHT, _LEFT) if g.home_left else (_LEFT, _RIGHT)

    def across(point: int) -> float:
        return g.zone(Place(NEAR, point)).centre[0]

    sprites = [c.place(_arrow(size, _DOWN), (across(13), middle))]
    for point in _ARROWS_ON:
        far = g.hangs(Place(NEAR, point))
        place = across(point), middle - lane if far else middle + lane
        sprites.append(c.place(_arrow(size, out if far else back), place))
    half = g.halves[0 if g.home_left else 1]
    home = c.rect(Box(half.x, middle + lane, half.w, half.bottom - middle - lane))
    label = _label(say_as("a backgammon player's last six points", "Home"), c.px(max(17, g.checker * 0.56)))
    return [
        *sprites,
        (shapes.film(home.size, c.px(4), _MINT, 230, c.px(2)), home.topleft),
        c.place(label, (half.centre[0], middle + lane)),
    ]


@lru_cache(maxsize=6)
def _arrow(size: int, degrees: int) -> Surface:
    return pygame.transform.rotate(sprite("board/way", (size, size)), degrees)


@lru_cache(maxsize=2)
def _label(words: str, height: int) -> Surface:
    lettering = text.render(words, "bold", round(height * 0.68), _DEEP)
    label = shapes.film((lettering.width + height, height), height // 2, _MINT, 255).copy()
    label.blit(lettering, lettering.get_rect(center=label.get_rect().center))
    return label

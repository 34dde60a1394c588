"""Scraps of paper that fall once. They are small and opaque, because blending is slow in the browser."""

import math
import random
from functools import lru_cache

from pygame import Surface

from game.ui.draw.canvas import Canvas, Sprite
from game.ui.theme import BRASS, CREAM, Colour

_SCRAPS = 36
_SIDE = 9
_COLOURS = BRASS, CREAM, (214, 69, 58), BRASS, (86, 148, 214), (244, 150, 60)
_FALL = 0.6
"""The share of the time for which each is in the air."""


def confetti(c: Canvas, t: float) -> list[Sprite]:
    """At `t`, from 0 to 1."""
    chance, side, sprites = random.Random(0), c.px(_SIDE), []
    for n in range(_SCRAPS):
        across, late, sway = chance.uniform(0.04, 0.96), chance.uniform(0, 1 - _FALL), chance.uniform(14, 24)
        if 0 < (down := (t - late) / _FALL) < 1:
            scrap = _scrap(_COLOURS[n % len(_COLOURS)], side, 1 + round(side * abs(math.sin(sway * t))))
            sprites.append(c.place(scrap, c.box.at(across + 0.02 * math.sin(sway * t + n), down)))
    return sprites


@lru_cache(maxsize=256)
def _scrap(colour: Colour, width: int, height: int) -> Surface:
    scrap = Surface((width, height))
    scrap.fill(colour)
    return scrap

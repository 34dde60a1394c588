"""The six coins. Each has its own mark, so colour is never the only difference."""

from pygame import Surface

from game.core.state import Setup
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import sprite
from game.ui.layout import Point
from game.ui.theme import Colour

COLOURS: dict[str, Colour] = {
    "red": (178, 40, 38),
    "blue": (34, 90, 180),
    "yellow": (244, 200, 48),
    "white": (238, 234, 222),
    "purple": (112, 60, 168),
    "orange": (240, 130, 36),
}
INKS: dict[str, Colour] = COLOURS | {
    "yellow": (176, 136, 0),
    "white": (84, 92, 100),
    "orange": (214, 98, 10),
}
"""The same, dark enough to draw with on paper."""


def colour_of(setup: Setup, seat: int) -> str:
    """An imported game may name a colour that has no coin."""
    colour = setup.seats[seat].colour
    return colour if colour in COLOURS else list(COLOURS)[seat]


def coin(colour: str, px: int) -> Surface:
    return sprite(f"pieces/coin-{colour if colour in COLOURS else 'white'}", (px, px))


def paint_coin(c: Canvas, setup: Setup, seat: int, centre: Point, size: float) -> None:
    c.picture(coin(colour_of(setup, seat), c.px(size)), centre)

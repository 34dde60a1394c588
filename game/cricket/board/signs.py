"""The big screen: an opaque picture of the umpire's signal or the winner's coin, with a word or two."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.cricket.board.coins import coin
from game.cricket.board.geometry import Ground
from game.cricket.board.turf import grass, lawn_of
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.motion import ease_out
from game.ui.layout import Box
from game.ui.theme import BLACK, BRASS, CREAM, THEMES, WHITE, Colour, Style, mix

BLUE: Colour = (24, 58, 120)
GOLD: Colour = (128, 78, 8)
RED: Colour = (136, 28, 26)
GREEN: Colour = (20, 70, 48)
_OPENING = 0.14


class Sign(NamedTuple):
    title: str
    words: str
    colour: Colour
    umpire: str = ""
    """His pose; without one, `coins` show."""
    coins: tuple[str, ...] = ()


def sign_sprite(c: Canvas, ground: Ground, sign: Sign, t: float, down: float = 0.5) -> Sprite:
    """It opens like a shutter as `t` leaves 0. `down` is where its middle lies on the squares."""
    box = Box.around(ground.grid.at(0.5, down), ground.grid.w * 0.84, ground.grid.w * 0.29)
    picture = _picture(sign, c.rect(box).size, c.scale, c.theme.key)
    if t < _OPENING:
        shut = round(picture.height / 2 * (1 - ease_out(t / _OPENING)))
        picture = picture.subsurface(0, shut, picture.width, max(0, picture.height - 2 * shut))
    return c.place(picture, box.centre)


@lru_cache(maxsize=4)
def _picture(sign: Sign, size: tuple[int, int], scale: float, theme: str) -> Surface:
    c = Canvas(Surface(size), scale, THEMES[theme])
    box, rim = c.box, max(2, c.box.h * 0.025)
    c.gradient(box, mix(sign.colour, WHITE, 0.08), mix(sign.colour, BLACK, 0.35))
    window, words = box.cut_left(box.h * 1.12)
    if sign.umpire:
        c.gradient(window, (112, 176, 226), (222, 238, 240))
        lawn = window.cut_bottom(box.h * 0.3)[0]
        c.texture(lawn, grass(c.rect(lawn).size, scale, lawn_of(c).light))
        c.rule(lawn.at(0, 0), lawn.at(1, 0), CREAM, rim * 0.6)
        c.sprite(f"cricket/umpire-{sign.umpire}", Box.around(window.at(0.53, 0.47), box.h * 1.06))
        c.rule(window.at(1, 0), window.at(1, 1), BRASS, rim / 2)
    else:
        c.sprite("cricket/burst", Box.around(window.at(0.54, 0.52), box.h * 0.92))
        step = box.h * 0.5 / len(sign.coins)
        for n, colour in enumerate(sign.coins):
            x, y = window.at(0.54, 0.5)
            px = c.px(box.h * (0.56 if len(sign.coins) == 1 else 0.42))
            c.picture(coin(colour, px), (x + (n - (len(sign.coins) - 1) / 2) * step, y))
    below, title = words.inset(box.h * 0.1, box.h * 0.11).cut_bottom(box.h * 0.28)
    style = Style(box.h * 0.44, "display")
    style = style.sized(style.size * max(0.5, min(1, title.w / max(1, c.text_width(sign.title, style)))))
    c.text(sign.title, title.moved(0, rim * 0.7), style, mix(sign.colour, BLACK, 0.65), "centre")
    c.text(sign.title, title, style, WHITE, "centre")
    c.paragraph(sign.words, below, Style(max(13, box.h * 0.125), "bold"), CREAM, "centre")
    c.outline(box, BRASS, 0, rim * 1.4)
    c.outline(box, mix(BRASS, BLACK, 0.7), 0, rim * 0.4)
    return c.surface

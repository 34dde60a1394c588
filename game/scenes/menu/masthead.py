"""The pavilion and the title, and two dice that tumble onto the lawn and then lie still."""

import random

from game.core.message import say
from game.ui.draw.canvas import Align, Canvas, Sprite
from game.ui.input.controls import TapPad
from game.ui.layout import Box, Point
from game.ui.pieces.dice import Tumble, die
from game.ui.screens.screen import Shell
from game.ui.theme import BLACK, BODY, GAP, SMALL, TITLE, mix

TITLE_TEXT = "Dice Pavilion"
_WAIT, _TUMBLE = 0.25, 1.1
"""Seconds. The wait keeps the dice out of the first frames."""
_PAVILION_SHAPE = 3
_ROOMY = 80
_COLOURS = "ivory", "red"


class Masthead:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._faces = 6, 4
        self._left = 0.0 if shell.reduced_motion else _WAIT + _TUMBLE
        """Seconds until the dice are at rest."""

    @property
    def animating(self) -> bool:
        return self._left > 0

    def update(self, seconds: float) -> None:
        if 0 < self._left <= seconds:
            self._shell.refresh()
        self._left = max(0.0, self._left - seconds)

    def paint(self, c: Canvas, box: Box) -> None:
        pavilion, title, line, align = _arranged(c, box)
        style = TITLE.sized(title.h * 0.86 / c.text_scale)
        c.text(TITLE_TEXT, title.moved(0, 2), style, mix(c.inks.ground, BLACK, 0.6), align)
        c.text(TITLE_TEXT, title, style, c.inks.accent, align)
        if line.h:
            c.text(_tagline(), line, BODY if line.h > 22 else SMALL, c.inks.soft, align)
        if pavilion.w:
            c.sprite("pavilion", pavilion)
            c.pad(pavilion, TapPad(self._throw))
            if not self.animating:
                for face, colour, rest in zip(self._faces, _COLOURS, _rests(pavilion), strict=True):
                    c.picture(die(face, _die_px(c, pavilion), colour), rest)

    def sprites(self, c: Canvas, box: Box) -> list[Sprite]:
        if not 0 < self._left <= _TUMBLE or not (pavilion := _arranged(c, box)[0]).w:
            return []
        rests = [(x * c.scale, y * c.scale) for x, y in _rests(pavilion)]
        starts = [(x - pavilion.w * c.scale * 0.8, y - pavilion.h * c.scale * 0.15) for x, y in rests]
        return Tumble(self._faces, starts, rests, _die_px(c, pavilion), _COLOURS).sprites(
            1 - self._left / _TUMBLE
        )

    def _throw(self, _: Point) -> None:
        """A toy: no match ever sees these faces."""
        self._faces = random.randint(1, 6), random.randint(1, 6)
        self._left = 0.0 if self._shell.reduced_motion else _TUMBLE
        self._shell.sounds.play("throw")
        self._shell.refresh()


def _tagline() -> str:
    return say("Pull up a chair. It’s your throw.")


def _arranged(c: Canvas, box: Box) -> tuple[Box, Box, Box, Align]:
    """The pavilion, the title and the tagline. One that has no room is empty."""
    none = Box(box.x, box.y, 0, 0)
    if box.h > _ROOMY and box.w < 4 * box.h:
        line, rest = Box.around(box.centre, max(box.w, c.box.w - 4 * GAP), box.h).cut_bottom(20)
        title, pavilion = rest.cut_bottom(31)
        return pavilion.overlap(box).fit(_PAVILION_SHAPE), title, line, "centre"
    size = min(54, box.h * 0.66, box.w / (10 if box.h > _ROOMY else 6.4))
    width = c.text_width(TITLE_TEXT, TITLE.sized(size * 0.86 / c.text_scale))
    beside = min(box.h * _PAVILION_SHAPE, box.w - width - 4.5 * GAP)
    if beside < 2 * box.h and box.h <= _ROOMY:
        return none, Box.around(box.centre, box.w, size), none, "centre"
    pavilion, words = Box.around(box.centre, beside + 1.5 * GAP + width, box.h).cut_left(beside, 1.5 * GAP)
    below = 26 if box.h > _ROOMY else 0
    line, title = Box.around(words.centre, words.w, size + below).cut_bottom(below)
    return pavilion.fit(_PAVILION_SHAPE), title, line, "left"


def _rests(pavilion: Box) -> list[Point]:
    return [pavilion.at(0.76, 0.84), pavilion.at(0.89, 0.78)]


def _die_px(c: Canvas, pavilion: Box) -> int:
    return c.px(pavilion.h * 0.36)

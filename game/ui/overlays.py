"""Sprites that lie over every screen: the pressed button, the focus ring and a toast."""

import pygame

from game.ui import shapes
from game.ui.canvas import Canvas, Sprite
from game.ui.controls import Control
from game.ui.layout import Box
from game.ui.theme import BLACK, BODY, BRASS, CREAM, GAP, INK, WHITE


def pressed(c: Canvas, control: Control) -> list[Sprite]:
    rect = c.rect(control.reach)
    return [(shapes.film(rect.size, c.px(control.radius), BLACK, 56), rect.topleft)]


def focus_ring(c: Canvas, control: Control) -> list[Sprite]:
    """Light inside dark, so that it shows on any ground."""
    box = control.box.overlap(control.scroll.box) if control.scroll else control.box
    rings = []
    for reach, colour, width in ((5, INK, 6), (3.5, WHITE, 3)) if box.h else ():
        rect = c.rect(box.inset(-reach))
        rings.append(
            (shapes.film(rect.size, c.px(control.radius + reach), colour, 255, c.px(width)), rect.topleft)
        )
    return rings


class Toast:
    def __init__(self, words: str) -> None:
        self.words = words
        self.seconds = 2 + len(words) / 22
        self._drawn: tuple[Canvas, Sprite] | None = None

    def sprite(self, c: Canvas) -> Sprite:
        if self._drawn is None or self._drawn[0].box != c.box:
            self._drawn = c, self._draw(c)
        return self._drawn[1]

    def _draw(self, c: Canvas) -> Sprite:
        lines = c.wrap(self.words, min(520, c.box.w - 56), BODY)[:5]
        width, height = max(map(c.text_width, lines)) + 32, len(lines) * c.line_height() + 20
        picture = pygame.Surface((c.px(width), c.px(height)), pygame.SRCALPHA)
        picture.fill((*INK, 0))
        own = Canvas(picture, c.scale, c.theme, c.text_scale)
        own.fill(own.box, INK, 12)
        own.outline(own.box, BRASS, 12, 1.5)
        for line, row in zip(lines, own.box.inset(12, 10).rows(len(lines)), strict=True):
            own.text(line, row, BODY, CREAM, "centre")
        return c.place(picture, Box(c.box.x, c.box.y + 8 * GAP, c.box.w, height).centre)

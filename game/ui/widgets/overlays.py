"""Sprites that lie over every screen: the pressed button, the focus ring and a toast."""

from collections.abc import Iterator

import pygame
from pygame import Rect

from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.input.controls import Control
from game.ui.layout import Box
from game.ui.theme import BLACK, BODY, BRASS, CREAM, GAP, INK, SMALL, WHITE, Style

_TOAST_WIDTHS = (520, 380, 290, 230, 170, 120)
_TOAST_LINES = 8
_TOAST_TOP = 8 * GAP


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
    """It goes where it covers no control, as narrow and small as that takes, and stays while that holds."""

    def __init__(self, words: str) -> None:
        self.words = words
        self.seconds = 2 + len(words) / 22
        self.age = 0.0
        self.box = Box(0, 0, 0, 0)
        self._drawn: tuple[Canvas, Sprite] | None = None

    def sprite(self, c: Canvas) -> Sprite:
        if self._drawn and self._drawn[0] is c:
            return self._drawn[1]
        controls = [control.reach for control in c.targets.controls.values() if control.reach.h]
        before = self._drawn[0] if self._drawn else None
        same_window = before and (before.box, before.scale) == (c.box, c.scale)
        if self._drawn and same_window and not self._in_the_way(c, controls):
            self._drawn = c, self._drawn[1]
        else:
            self.box, style = self._place(c, controls)
            self._drawn = c, self._draw(c, style)
        return self._drawn[1]

    def _in_the_way(self, c: Canvas, controls: list[Box]) -> bool:
        """What scrolls beneath it does not count, or it would hop about."""
        scrolled = any(scroll.offset for scroll in c.targets.scrolls)
        before = self._drawn and self._drawn[0].targets.controls.keys()
        if scrolled and before == c.targets.controls.keys():
            return False
        return c.rect(self.box).collidelist([c.rect(box) for box in controls]) >= 0

    def _place(self, c: Canvas, controls: list[Box]) -> tuple[Box, Style]:
        rects = [c.rect(box.inset(-1)) for box in controls]
        tried = []
        for box, style in self._places(c, controls):
            rect = c.rect(box)
            if not (covered := rect.collidelistall(rects)):
                return box, style
            tried.append((sum(_area(rect.clip(rects[n])) for n in covered), box, style))
        return min(tried, key=lambda place: place[0])[1:]

    def _places(self, c: Canvas, controls: list[Box]) -> Iterator[tuple[Box, Style]]:
        """The best first: large, wide, in the middle and near the top."""
        window = c.box.inset(2)
        tops = sorted({window.y, *(round(box.bottom + 3) for box in controls)})
        lefts = sorted({window.x, *(round(box.right + 3) for box in controls)})
        for style in (BODY, SMALL, SMALL.sized(12 / c.text_scale)):
            for n, widest in enumerate(_TOAST_WIDTHS):
                lines = c.wrap(self.words, min(widest, window.w - 48), style)
                if n and len(lines) > _TOAST_LINES:
                    break
                width = min(widest, max(c.text_width(line, style) for line in lines)) + 2 * style.size
                height = min(len(lines), _TOAST_LINES) * c.line_height(style) + style.size
                for x in (window.centre[0] - width / 2, *lefts):
                    for y in (c.box.y + _TOAST_TOP, *tops):
                        if x + width <= window.right and y + height <= window.bottom:
                            yield Box(x, y, width, height), style

    def _draw(self, c: Canvas, style: Style) -> Sprite:
        picture = pygame.Surface(c.rect(self.box).size, pygame.SRCALPHA)
        picture.fill((*INK, 0))
        own = Canvas(picture, c.scale, c.theme, c.text_scale)
        own.fill(own.box, INK, 12)
        own.outline(own.box, BRASS, 12, 1.5)
        own.paragraph(self.words, own.box.inset(style.size - 2, style.size / 2 - 2), style, CREAM, "centre")
        return picture, c.rect(self.box).topleft


def _area(rect: Rect) -> int:
    return rect.w * rect.h

"""Painting once what would cost too much to paint on every change."""

from collections.abc import Callable

from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.layout import Box


class Kept:
    """A patch of the still picture, background and all. Not for anything that scrolls."""

    def __init__(self) -> None:
        self._key: object = None
        self._picture = Surface((0, 0))
        self._words: list[str] = []

    def paint(self, c: Canvas, box: Box, key: object, paint: Callable[[], object]) -> None:
        """`paint` is called only when `key` has changed. It must stay within the box, and add no controls."""
        rect = c.rect(box).clip(c.surface.get_rect())
        key = key, box, c.box, c.scale, c.theme.key, c.text_scale
        if key == self._key:
            c.surface.blit(self._picture, rect)
            c.targets.words += self._words
            return
        said = len(c.targets.words)
        paint()
        if self._picture.get_size() != rect.size:
            self._picture = Surface(rect.size, 0, c.surface)
        self._picture.blit(c.surface, (0, 0), rect)
        self._key, self._words = key, c.targets.words[said:]

"""Parts of the still picture, kept as opaque copies: blending is slow in the browser, and copying is not."""

from collections.abc import Callable, Hashable

from pygame import Rect, Surface

from game.core.message import spoken_language
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Outline, Sprite, Written
from game.ui.draw.stage import changed_sprites
from game.ui.layout import Box


class Layer:
    """A ground that is painted again only when its key changes, and the sprites that lie on it."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Free its pictures now: the garbage collector cannot see how large they are, and is in no hurry."""
        self._key: object = None
        self._ground = self._picture = Surface((0, 0))
        self._words: list[str] = []
        self._outline: Outline = []
        self._written: list[Written] = []
        self._sprites: list[Sprite] = []

    def paint(
        self,
        c: Canvas,
        box: Box,
        key: Hashable,
        paint_ground: Callable[[], object],
        sprites: list[Sprite] | None = None,
        shadow: float = 0,
        *,
        controls: bool = False,
    ) -> None:
        """What lies under the box, and within `shadow` of it, must be as it was for the same key.

        A ground with `controls` is still gone through each time, unseen, to register them.
        """
        rect = c.rect(box.inset(-shadow)).clip(c.surface.get_clip())
        look = c.surface.size, c.scale, c.text_scale, c.theme.key, spoken_language(), text.lender()
        whole_key = key, box, tuple(rect), look
        if not rect:
            return
        c.layers.append((self, rect))
        if whole_key != self._key:
            c.changed.append(rect)
            words, written, outline = len(c.targets.words), len(c.written), len(c.targets.outline)
            paint_ground()
            self._key, self._words, self._written = whole_key, c.targets.words[words:], c.written[written:]
            self._outline = c.targets.outline[outline:]
            self._ground = self._picture = c.surface.subsurface(rect).copy()
            if sprites is not None:
                c.surface.blits(sprites, False)
                self._picture = c.surface.subsurface(rect).copy()
        else:
            if controls:
                with c.unseen():
                    paint_ground()
            else:
                c.targets.words += self._words
                c.written += self._written
                c.targets.outline += self._outline
            if sprites is not None:
                c.changed += self._retouch(rect, sprites)
            c.surface.blit(self._picture, rect)
        self._sprites = list(sprites or ())

    def _retouch(self, rect: Rect, sprites: list[Sprite]) -> list[Rect]:
        """Returns the areas of the canvas that it changes."""

        def area(sprite: Sprite) -> Rect:
            return Rect(sprite[1], sprite[0].size).move(-rect.x, -rect.y)

        areas = [area(sprite) for sprite in sprites]
        changes = list(map(area, changed_sprites(self._sprites, sprites)))
        for changed in changes:
            self._picture.set_clip(changed)
            self._picture.blit(self._ground, changed, changed)
            self._picture.blits([(sprites[n][0], areas[n]) for n in changed.collidelistall(areas)], False)
        self._picture.set_clip(None)
        return [changed.move(rect.topleft) for changed in changes]

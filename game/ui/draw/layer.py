"""Parts of the still picture, kept as opaque copies: blending is slow in the browser, and copying is not."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from pygame import Rect, Surface

from game.core.message import spoken_language
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Outline, Sprite, Written
from game.ui.draw.stage import changed_sprites
from game.ui.input.controls import Control, Offer
from game.ui.layout import Box


class Layer:
    """A ground that is painted again only when its key changes, and the sprites that lie on it."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Free its pictures now: the garbage collector cannot see how large they are, and is in no hurry."""
        self._key: object = None
        self._ground = self._picture = Surface((0, 0))
        self._rect = Rect(0, 0, 0, 0)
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
        offers: Sequence[Offer] = (),
        controls: bool = False,
    ) -> None:
        """What lies under the box, and within `shadow` of it, must be as it was for the same key.

        The ground's buttons keep their places, and take the `offers` of the same ids. A ground with other
        `controls` is still gone through each time, unseen, to register them.
        """
        rect = c.rect(box.inset(-shadow)).clip(c.surface.get_clip())
        look = c.surface.size, c.scale, c.text_scale, c.theme.key, spoken_language(), text.lender()
        whole_key = key, box, tuple(rect), c.box, look
        if not rect:
            return
        if whole_key != self._key:
            if c.retouching:
                _rub_out(c, rect)
            c.changed.append(rect)
            self._rect = rect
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
                self._register(c, offers)
            if sprites is not None and sprites != self._sprites:
                c.changed += self._retouch(rect, sprites)
            for area in c.changed if c.retouching else [rect]:
                self.show(c.surface, area)
        c.layers.append((self, rect))
        self._sprites = list(sprites or ())

    def show(self, surface: Surface, area: Rect) -> None:
        """Copy as much of its picture as lies in that area."""
        if part := area.clip(self._rect):
            surface.blit(self._picture, part, part.move(-self._rect.x, -self._rect.y))

    def _register(self, c: Canvas, offers: Sequence[Offer]) -> None:
        """What painting the ground would have."""
        c.targets.words += self._words
        c.written += self._written
        by_id = {offer.id: offer for offer in offers}
        for entry in self._outline:
            if isinstance(entry, Control):
                c.targets.add_control(
                    by_id[entry.offer.id], entry.box, entry.reach, entry.scroll, entry.radius
                )
            else:
                c.targets.outline.append(entry)

    def _retouch(self, rect: Rect, sprites: list[Sprite]) -> list[Rect]:
        """Returns the areas of the canvas that it changes."""
        left, top = rect.topleft

        def areas_of(some: Iterable[Sprite]) -> list[Rect]:
            return [Rect((x - left, y - top), picture.size) for picture, (x, y) in some]

        areas, changes = areas_of(sprites), areas_of(changed_sprites(self._sprites, sprites))
        for changed in changes:
            self._picture.set_clip(changed)
            self._picture.blit(self._ground, changed, changed)
            self._picture.blits([(sprites[n][0], areas[n]) for n in changed.collidelistall(areas)], False)
        self._picture.set_clip(None)
        return [changed.move(rect.topleft) for changed in changes]


def _rub_out(c: Canvas, area: Rect) -> None:
    """Back to how a fresh painting would be by now: the backdrop, and the layers so far."""
    assert c.backdrop
    c.surface.blit(c.backdrop, area, area)
    for layer, _ in c.layers:
        layer.show(c.surface, area)

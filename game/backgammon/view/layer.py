"""The furnished board, kept as one opaque picture. Blending is slow in the browser, so little is redone."""

from pygame import Rect, Surface

from game.ui.canvas import Sprite


class Layer:
    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._ground: tuple[Surface, tuple[int, int]] | None = None
        self._sprites: set[Sprite] = set()

    def picture(self, ground: Surface, corner: tuple[int, int], sprites: list[Sprite]) -> Surface:
        """The ground, which lies at `corner` of the screen, with the sprites on it in their order."""
        areas = [Rect(place, surface.size).move(-corner[0], -corner[1]) for surface, place in sprites]
        if self._ground != (ground, corner):
            self._ground, self._picture = (ground, corner), ground.copy()
            self._picture.blits(
                [(sprite[0], area) for sprite, area in zip(sprites, areas, strict=True)], False
            )
        else:
            for surface, place in self._sprites.symmetric_difference(sprites):
                changed = Rect(place, surface.size).move(-corner[0], -corner[1])
                self._picture.set_clip(changed)
                self._picture.blit(ground, changed, changed)
                self._picture.blits([(sprites[n][0], areas[n]) for n in changed.collidelistall(areas)], False)
            self._picture.set_clip(None)
        self._sprites = set(sprites)
        return self._picture

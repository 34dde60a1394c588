"""Puts the picture on the display, touching only what changed."""

from itertools import zip_longest

import pygame
from pygame import Rect, Surface

from game.ui.draw.canvas import Sprite
from game.ui.draw.motion import ease

FADE_SECONDS = 0.14


class Stage:
    """Screens paint on `still`. Each frame, sprites that moved are rubbed out with it and drawn again."""

    def __init__(self, display: Surface) -> None:
        self.display = display
        self.size = display.get_size()
        self.still = Surface(self.size, 0, display)
        self._stale = True
        self._patches: list[Rect] = []
        self._sprites: list[Sprite] = []
        self._before: Surface | None = None
        self._faded = 0.0

    @property
    def fading(self) -> bool:
        return self._before is not None

    @property
    def stale(self) -> bool:
        return self._stale

    def touch(self) -> None:
        """The still picture has changed, or the window has lost what it showed."""
        self._stale = True

    def patch(self, areas: list[Rect]) -> None:
        """The still picture has changed in these areas alone."""
        self._patches += areas

    def fade(self) -> None:
        """Let what now shows melt into what comes next."""
        self._before, self._faded = self.display.copy(), 0.0

    def draw(self, sprites: list[Sprite], seconds: float) -> list[Rect]:
        """The areas of the display that changed."""
        if self._stale or self._before:
            areas = [self.display.get_rect()]
            self.display.blit(self.still, (0, 0))
            self.display.blits(sprites, False)
            self._melt(seconds)
        elif sprites != self._sprites or self._patches:
            changed = changed_sprites(self._sprites, sprites)
            areas = _merged(
                [*self._patches, *(Rect(place, picture.get_size()) for picture, place in changed)]
            )
            for area in areas:
                self.display.set_clip(area)
                self.display.blit(self.still, area, area)
                self.display.blits(sprites, False)
            self.display.set_clip(None)
        else:
            return []
        self._stale, self._patches, self._sprites = False, [], sprites
        return areas

    def _melt(self, seconds: float) -> None:
        if self._before is None:
            return
        # The first frame is slow, for it paints the new screen, and must not swallow the whole fade.
        self._faded += min(seconds, 1 / 30) / FADE_SECONDS
        if self._faded >= 1:
            self._before = None
        else:
            self._before.set_alpha(round(255 * (1 - ease(self._faded))))
            self.display.blit(self._before, (0, 0))


def changed_sprites(before: list[Sprite], after: list[Sprite]) -> set[Sprite]:
    """Those that came or went, and those that may now lie over a neighbour that they lay under."""
    came_or_went = set(before).symmetric_difference(after)
    old_order, new_order = ([s for s in sprites if s not in came_or_went] for sprites in (before, after))
    moved = (pair for pair in zip_longest(old_order, new_order) if pair[0] != pair[1])
    return came_or_went.union(sprite for pair in moved for sprite in pair if sprite)


def dim(picture: Surface, light: float) -> Surface:
    """A darkened copy, for behind a dialog. Whole-surface alpha is the one fast blend in the browser."""
    dimmed = pygame.Surface(picture.get_size(), 0, picture)
    picture.set_alpha(round(255 * light))
    dimmed.blit(picture, (0, 0))
    picture.set_alpha(None)
    return dimmed


def _merged(areas: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged

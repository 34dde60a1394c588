"""Smooth corners, gradients and soft shadows, in device pixels.

Per-pixel alpha is slow in the browser, so only corners and edges are blended; middles are plain copies.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.ui.theme import Colour

_OVERSAMPLE = 4
_CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))
_BLOT_DEPTHS = [[max(0, 1 - math.hypot(x + 0.5, y + 0.5) / 15.5) for x in range(16)] for y in range(16)]
"""How far inside a disc each pixel of one quarter lies, from 1 in the middle to 0 at the rim."""


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour, alpha: int = 255, width: int = 0) -> Surface:
    """A filled circle, or a ring of that width."""
    large = radius * _OVERSAMPLE
    picture = Surface((2 * large, 2 * large), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    pygame.draw.circle(picture, (*colour, alpha), (large, large), large, width * _OVERSAMPLE)
    return pygame.transform.smoothscale(picture, (2 * radius, 2 * radius))


def fill_rounded(target: Surface, rect: Rect, radius: int, colour: Colour) -> None:
    radius = _limited(radius, rect)
    for part in _middles(rect, radius):
        target.fill(colour, part.clip(target.get_clip()))
    _blit_corners(target, rect, disc(radius, colour))


def outline_rounded(target: Surface, rect: Rect, radius: int, colour: Colour, width: int) -> None:
    radius = _limited(radius, rect)
    for side in _sides(rect, radius, width):
        target.fill(colour, side.clip(target.get_clip()))
    _blit_corners(target, rect, disc(radius, colour, 255, width))


@lru_cache(maxsize=24)
def film(size: tuple[int, int], radius: int, colour: Colour, alpha: int, width: int = 0) -> Surface:
    """A see-through rounded box, or its outline, as a sprite."""
    picture = Surface(size, pygame.SRCALPHA)
    rect = picture.get_rect()
    radius = _limited(radius, rect)
    for part in _sides(rect, radius, width) if width else _middles(rect, radius):
        picture.fill((*colour, alpha), part)
    _blit_corners(picture, rect, disc(radius, colour, alpha, width), pygame.BLEND_RGBA_MAX)
    return picture


def blit_rounded(target: Surface, source: Surface, rect: Rect, radius: int) -> None:
    """Lay the top left of an opaque picture on `rect`, with its corners rounded."""
    radius = _limited(radius, rect)
    for part in _middles(rect, radius):
        target.blit(source, part, part.move(-rect.x, -rect.y))
    mask = disc(radius, (255, 255, 255))
    for right, low in _CORNERS:
        x, y = right * (rect.w - radius), low * (rect.h - radius)
        corner = Surface((radius, radius), pygame.SRCALPHA)
        corner.blit(source, (0, 0), (x, y, radius, radius))
        corner.blit(mask, (0, 0), (right * radius, low * radius, radius, radius), pygame.BLEND_RGBA_MULT)
        target.blit(corner, (rect.x + x, rect.y + y))


@lru_cache(maxsize=48)
def gradient(size: tuple[int, int], top: Colour, bottom: Colour) -> Surface:
    ends = Surface((1, 2), depth=32)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


def cast_shadow(target: Surface, rect: Rect, radius: int, blur: int, alpha: int) -> None:
    """The soft edge of a shadow. Its middle is left out: the thing itself will cover it."""
    outer = rect.inflate(2 * blur, 2 * blur)
    reach = _limited(radius + 2 * blur, outer)
    blot = _blot(reach, min(blur, reach // 2), alpha)
    _blit_corners(target, outer, blot)
    slices = (reach, 0, 1, reach), (reach, reach, 1, reach), (0, reach, reach, 1), (reach, reach, reach, 1)
    for side, area in zip(_sides(outer, reach, reach), slices, strict=True):
        shown = side.clip(target.get_clip())
        if shown:
            target.blit(pygame.transform.scale(blot.subsurface(area), side.size), side)


def stroke(target: Surface, points: Sequence[tuple[float, float]], colour: Colour, width: float) -> None:
    """A smooth line of any width through the points."""
    for (x1, y1), (x2, y2) in pairwise(points):
        length = math.hypot(x2 - x1, y2 - y1)
        if width <= 1.5:
            pygame.draw.aaline(target, colour, (x1, y1), (x2, y2))
        elif length:
            dx, dy = (y2 - y1) / length * (width - 1) / 2, (x1 - x2) / length * (width - 1) / 2
            corners = [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)]
            fill_polygon(target, corners, colour)
    if width > 3:
        for point in points:
            pygame.draw.aacircle(target, colour, point, width / 2)


def fill_polygon(target: Surface, points: Sequence[tuple[float, float]], colour: Colour) -> None:
    pygame.draw.aalines(target, colour, True, points)
    pygame.draw.polygon(target, colour, [(round(x), round(y)) for x, y in points])


@lru_cache(maxsize=32)
def _blot(reach: int, blur: int, alpha: int) -> Surface:
    """A disc that fades to nothing over twice `blur`. It is worked out small, since it has no detail."""
    small = len(_BLOT_DEPTHS)
    fade, rows = max(1e-6, 2 * blur / max(1, reach)), []
    for depths in _BLOT_DEPTHS:
        insides = [depth / fade if depth < fade else 1 for depth in depths]
        half = bytes([int(alpha * inside * inside * (3 - 2 * inside) + 0.5) for inside in insides])
        rows.append(half[::-1] + half)
    pixels = bytearray(4 * (2 * small) ** 2)
    pixels[3::4] = b"".join(rows[::-1] + rows)
    picture = pygame.image.frombytes(bytes(pixels), (2 * small, 2 * small), "BGRA")
    return pygame.transform.smoothscale(picture, (2 * reach, 2 * reach))


def _limited(radius: int, rect: Rect) -> int:
    return max(0, min(radius, rect.w // 2, rect.h // 2))


def _middles(rect: Rect, radius: int) -> list[Rect]:
    """All of a box but its corners."""
    return [*_sides(rect, radius, radius)[:2], rect.inflate(0, -2 * radius)]


def _sides(rect: Rect, radius: int, width: int) -> list[Rect]:
    """The strips between the corners: top, bottom, left, right."""
    across, down = rect.w - 2 * radius, rect.h - 2 * radius
    return [
        Rect(rect.x + radius, rect.y, across, width),
        Rect(rect.x + radius, rect.bottom - width, across, width),
        Rect(rect.x, rect.y + radius, width, down),
        Rect(rect.right - width, rect.y + radius, width, down),
    ]


def _blit_corners(target: Surface, rect: Rect, circle: Surface, flags: int = 0) -> None:
    radius = circle.get_width() // 2
    for right, low in _CORNERS:
        place = rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius)
        target.blit(circle, place, (right * radius, low * radius, radius, radius), flags)

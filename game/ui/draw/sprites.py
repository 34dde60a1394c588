"""Pictures from assets/, rasterised at the size shown. Surfaces are shared: copy one before drawing on it."""

import re
import tempfile
from collections.abc import Callable, Hashable, Mapping
from pathlib import Path

import pygame

from game.core.assets import ASSETS
from game.ui.theme import Colour

_STRETCHES = 'preserveAspectRatio="none"'
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}\b")
_SIZE = re.compile(r'width="[\d.]+" height="[\d.]+"')


class SurfaceCache:
    """Keeps the surfaces used most lately, up to a number of pixels in all, and always the last one."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._surfaces: dict[Hashable, pygame.Surface] = {}

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self._surfaces.pop(key, None)
        if surface is None:
            surface = make()
            self._room -= surface.width * surface.height
            while self._room < 0 and self._surfaces:
                oldest = self._surfaces.pop(next(iter(self._surfaces)))
                self._room += oldest.width * oldest.height
        self._surfaces[key] = surface
        return surface


_cache = SurfaceCache(3_000_000)


def sprite(name: str, size: tuple[int, int], colours: Mapping[str, str] | None = None) -> pygame.Surface:
    """assets/NAME.svg on a surface of exactly `size` device pixels.

    The picture keeps its shape and is centred, unless its file says preserveAspectRatio="none".
    `colours` swaps colours in the file, written as lower-case "#rrggbb", for others.
    """
    swaps = colours or {}
    size = max(1, size[0]), max(1, size[1])
    return _cache.get((name, size, *swaps.items()), lambda: _rasterise(name, size, swaps))


def icon(name: str, px: int, colour: Colour | str) -> pygame.Surface:
    """assets/icons/NAME.svg, `px` device pixels square, in one colour."""
    ink = pygame.Color(colour)
    side = max(1, px)
    return _cache.get((name, side, *ink), lambda: _tint(_rasterise(f"icons/{name}", (side, side), {}), ink))


def _tint(white: pygame.Surface, ink: pygame.Color) -> pygame.Surface:
    white.fill(ink, special_flags=pygame.BLEND_RGBA_MULT)
    return white


def _rasterise(name: str, size: tuple[int, int], swaps: Mapping[str, str]) -> pygame.Surface:
    path = ASSETS / f"{name}.svg"
    original = path.read_bytes().decode()
    drawing = _COLOUR.sub(lambda found: swaps.get(found[0].lower(), found[0]), original)
    if _STRETCHES in drawing:
        drawing = _SIZE.sub(f'width="{size[0]}" height="{size[1]}"', drawing, count=1)
    picture = pygame.image.load_sized_svg(str(path), size) if drawing == original else _load(drawing, size)
    # The loader's size can be a pixel out, and its byte order is one that SDL blits slowly.
    exact = pygame.Surface(size, pygame.SRCALPHA)
    corner = int((size[0] - picture.width) / 2), int((size[1] - picture.height) / 2)
    exact.blit(picture, corner, special_flags=pygame.BLEND_RGBA_MAX)
    return exact


def _load(drawing: str, size: tuple[int, int]) -> pygame.Surface:
    """Goes through a file, because the browser's pygame opens nothing else."""
    with tempfile.NamedTemporaryFile(suffix=".svg", delete=False) as file:
        file.write(drawing.encode())
    try:
        return pygame.image.load_sized_svg(file.name, size)
    finally:
        Path(file.name).unlink()

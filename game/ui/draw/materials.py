"""Cloth, wood, paper and turf: small grey textures, coloured for a theme and tiled."""

from dataclasses import dataclass
from functools import cache, lru_cache

import pygame

from game.core.assets import ASSETS
from game.ui.draw.sprites import SurfaceCache


@dataclass(frozen=True)
class Finish:
    texture: str
    colour: str
    """The average colour."""
    depth: float
    """How far the texture's extremes stray from that colour, as a fraction of it."""


_EVERY_THEME = {
    "paper": Finish("paper", "#f5ecd6", 0.035),
    "turf": Finish("turf", "#5c9a41", 0.26),
    "turf-dark": Finish("turf", "#3f7d34", 0.28),
    "pitch": Finish("baize", "#cdb67f", 0.14),
    "brass": Finish("brushed", "#cda651", 0.12),
    "slate": Finish("paper", "#1c2221", 0.25),
    "leather": Finish("leather", "#5a1f20", 0.24),
}
FINISHES = {
    "pavilion": _EVERY_THEME
    | {
        "baize": Finish("baize", "#16452f", 0.22),
        "wood": Finish("wood", "#583620", 0.55),
        "field": Finish("baize", "#26694a", 0.17),
        "point-light": Finish("leather", "#dcc594", 0.07),
        "point-dark": Finish("leather", "#8a3526", 0.14),
    },
    "club": _EVERY_THEME
    | {
        "baize": Finish("leather", "#4a181b", 0.24),
        "wood": Finish("wood", "#522216", 0.55),
        "field": Finish("leather", "#b58a56", 0.09),
        "point-light": Finish("leather", "#e8d6ab", 0.06),
        "point-dark": Finish("leather", "#752226", 0.15),
    },
    "midnight": _EVERY_THEME
    | {
        "baize": Finish("baize", "#16253f", 0.24),
        "wood": Finish("wood", "#333a45", 0.45),
        "field": Finish("baize", "#2d4b73", 0.17),
        "point-light": Finish("leather", "#b9c4cf", 0.07),
        "point-dark": Finish("leather", "#a8703a", 0.12),
    },
}
"""By theme, then material. "baize" covers the table, and "field" lines the backgammon board."""

# CSS pixels covered by one pixel of a texture, across and down.
_PITCH = {"wood": (1.5, 0.7), "leather": (0.55, 0.55)}
_USUAL_PITCH = 0.7, 0.7
_LAMP_SIDE = 33

_tiles = SurfaceCache(3_000_000)


def material(
    name: str, size: tuple[int, int], scale: float, theme: str = "pavilion", upright: bool = False
) -> pygame.Surface:
    """A new opaque surface of `size` device pixels, at `scale` of them to the CSS pixel.

    Grain runs across, or down if `upright`.
    """
    finish, scale = FINISHES[theme][name], round(scale, 1)
    tile = across_tile = _tiles.get((finish, scale), lambda: _tile(finish, scale))
    if upright:
        tile = _tiles.get((finish, scale, "upright"), lambda: pygame.transform.rotate(across_tile, 90))
    surface = pygame.Surface((max(1, size[0]), max(1, size[1])))
    across, down = range(0, surface.width, tile.width), range(0, surface.height, tile.height)
    surface.fblits([(tile, (x, y)) for y in down for x in across])
    return surface


def backdrop(size: tuple[int, int], scale: float, theme: str) -> pygame.Surface:
    """The table under its lamp: a new opaque surface, to be kept until the size or theme changes."""
    table = material("baize", size, scale, theme)
    vignette(table)
    return table


def vignette(surface: pygame.Surface, strength: float = 0.45) -> None:
    """Darken an opaque surface towards its edges, by `strength` in the corners. Not for every frame."""
    # Smoothing is slow in the browser, and light this soft looks the same in blocks of four pixels.
    coarse = pygame.transform.smoothscale(_lamp(strength), (surface.width // 4 + 1, surface.height // 4 + 1))
    surface.blit(pygame.transform.scale(coarse, surface.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=8)
def _lamp(strength: float) -> pygame.Surface:
    lamp = pygame.Surface((_LAMP_SIDE, _LAMP_SIDE), depth=32)
    middle = _LAMP_SIDE // 2
    across = [127.5 * strength * (x / middle - 1) ** 2 for x in range(_LAMP_SIDE)]
    down = [255 - 127.5 * strength * (y / middle - 0.85) ** 2 for y in range(_LAMP_SIDE)]
    levels = bytes([max(0, round(row - column)) for row in down for column in across])
    pixels = bytearray(3 * len(levels))
    pixels[0::3] = pixels[1::3] = pixels[2::3] = levels
    lamp.blit(pygame.image.frombytes(bytes(pixels), lamp.size, "RGB"))
    return lamp


@cache
def _greys(texture: str) -> pygame.Surface:
    """A byte to a pixel, so that a palette can colour it."""
    picture = pygame.image.load(str(ASSETS / "textures" / f"{texture}.jpg"))
    return pygame.image.frombytes(pygame.image.tobytes(picture, "RGB")[::3], picture.size, "P")


def _tile(finish: Finish, scale: float) -> pygame.Surface:
    grey = _greys(finish.texture)
    grey.set_palette(_palette(finish))
    tile = pygame.Surface(grey.size, depth=32)
    tile.blit(grey)
    across, down = _PITCH.get(finish.texture, _USUAL_PITCH)
    size = max(8, round(grey.width * across * scale)), max(8, round(grey.height * down * scale))
    return pygame.transform.smoothscale(tile, size)


def _palette(finish: Finish) -> list[tuple[int, int, int]]:
    """The colour for each level of grey."""
    gains = [1 + finish.depth * (level / 128 - 1) for level in range(256)]
    red, green, blue = (
        [int(shade + 0.5) if (shade := channel * gain) < 255 else 255 for gain in gains]
        for channel in pygame.Color(finish.colour)[:3]
    )
    return list(zip(red, green, blue, strict=True))

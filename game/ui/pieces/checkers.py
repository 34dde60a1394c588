"""Checkers and their shadows, in the colours that pieces and dice come in. Surfaces are shared."""

from typing import NamedTuple

import pygame

from game.ui.draw.sprites import sprite


class Paint(NamedTuple):
    """One colour of piece, from its brightest gleam to its darkest edge, then its pips likewise."""

    gleam: str
    light: str
    body: str
    shade: str
    edge: str
    pip_light: str
    pip: str
    pip_shade: str


PAINTS = {
    "ivory": Paint("#fffef8", "#fbf4e0", "#ecdfc0", "#c4b088", "#7d6a48", "#4a4038", "#1e1814", "#0a0806"),
    "ebony": Paint("#a3968b", "#453c37", "#2b2522", "#171312", "#060505", "#fffef8", "#f3e9d0", "#b9a988"),
    "red": Paint("#f59a84", "#cb3a30", "#ac2622", "#7a1615", "#420a0a", "#fffef8", "#f7eeda", "#c9b39a"),
}


def painted(name: str, size: tuple[int, int], colour: str) -> pygame.Surface:
    """assets/pieces/NAME.svg, which is drawn in ivory, in one of PAINTS."""
    return sprite(f"pieces/{name}", size, dict(zip(PAINTS["ivory"], PAINTS[colour], strict=True)))


def checker(px: int, colour: str) -> pygame.Surface:
    """A checker from above, `px` device pixels across."""
    return painted("checker", (px, px), colour)


def checker_edge(size: tuple[int, int], colour: str) -> pygame.Surface:
    """A checker on its edge in the tray, stretched to `size`, whichever way up that is."""
    width, height = size
    if height > width:
        return pygame.transform.rotate(painted("checker-edge", (height, width), colour), 90)
    return painted("checker-edge", size, colour)


def shadow(px: int) -> pygame.Surface:
    """A soft round shadow, for a piece about four fifths as wide."""
    return sprite("pieces/shadow", (px, px))

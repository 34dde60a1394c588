"""Measuring, fitting and rendering lines of text. Sizes here are device pixels."""

import re
from functools import lru_cache

import pygame

from game.core.assets import ASSETS
from game.ui.theme import Colour

# Control characters and lone surrogates can arrive in names, and SDL refuses some of them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LONGEST_LINE = 400


@lru_cache(maxsize=64)
def font(face: str, size: int) -> pygame.font.Font:
    return pygame.font.Font(str(ASSETS / "fonts" / f"{face}.ttf"), max(4, size))


@lru_cache(maxsize=256)
def cap_height(face: str, size: int) -> int:
    metrics = font(face, size).metrics("H")[0]
    return metrics[3] if metrics else size


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


@lru_cache(maxsize=4096)
def width_of(text: str, face: str, size: int) -> int:
    return font(face, size).size(printable(text[:_LONGEST_LINE]))[0]


@lru_cache(maxsize=700)
def render(text: str, face: str, size: int, colour: Colour) -> pygame.Surface:
    if not width_of(text, face, size):
        return pygame.Surface((0, 0))
    return font(face, size).render(printable(text[:_LONGEST_LINE]), True, colour)


@lru_cache(maxsize=2048)
def fit(text: str, face: str, size: int, smallest: int, width: int) -> tuple[str, int]:
    """The text and size that fit the width: smaller first, then cut short with an ellipsis."""
    while size > smallest and width_of(text, face, size) > width:
        size = max(smallest, min(size - 1, size * width // width_of(text, face, size) + 1))
    if width_of(text, face, size) <= width:
        return text, size
    return text[: _fitting(text, "…", face, size, width)].rstrip() + "…", size


@lru_cache(maxsize=512)
def wrap(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """Lines no wider than `width`. A word that is longer than a line is broken."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and width_of(longer, face, size) > width:
                lines.append(line)
                longer = word
            while len(longer) > 1 and width_of(longer, face, size) > width:
                cut = max(1, _fitting(longer, "", face, size, width))
                lines.append(longer[:cut])
                longer = longer[cut:]
            line = longer
        lines.append(line)
    return tuple(lines)


def _fitting(text: str, ending: str, face: str, size: int, width: int) -> int:
    """How many characters fit, with the ending after them."""
    low, high = 0, min(len(text), _LONGEST_LINE - 1)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if width_of(text[:middle] + ending, face, size) <= width else (low, middle - 1)
        )
    return low

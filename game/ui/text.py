"""Measuring, fitting and rendering lines of text. Sizes here are device pixels."""

import re
from collections.abc import Callable
from functools import lru_cache

import pygame

from game.core.assets import ASSETS
from game.ui.theme import WHITE, Colour

# Control characters and lone surrogates can arrive in names, and SDL refuses some of them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LONGEST_LINE = 400
# A stretch of what the typeface lacks: tools/art/fonts.py cuts it to Latin, Greek, Cyrillic and a few marks.
_FOREIGN = re.compile(
    "([^ -\u017f\u0218-\u021b\u0386-\u03ce\u0400-\u045f\u0490\u0491"
    "–—‘’‚“”„†•…‹›€₹−≈≠≤≥∞←↑→↓\u2009\u202f\ufffd]+)"
)
# Other scripts stand taller than ours, and must fit its line.
_BORROWED_SIZE = 0.86

Letters = Callable[[str, int, bool], tuple[pygame.Surface, int] | None]
"""Given text, a size and whether it is bold: the text in white and the row of its baseline, if it can."""
_lenders: list[Letters] = []


def borrow_letters(letters: Letters) -> None:
    """Where to get what the typeface lacks, such as a name in Tamil."""
    _lenders[:] = [letters]
    for cache in (_stretch, width_of, render, fit, wrap):
        cache.cache_clear()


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
    text = printable(text[:_LONGEST_LINE])
    if _FOREIGN.search(text):
        return sum(picture.width for picture, _ in _stretches(text, face, size))
    return font(face, size).size(text)[0]


@lru_cache(maxsize=700)
def render(text: str, face: str, size: int, colour: Colour) -> pygame.Surface:
    if not width_of(text, face, size):
        return pygame.Surface((0, 0))
    text, own = printable(text[:_LONGEST_LINE]), font(face, size)
    if not _FOREIGN.search(text):
        return own.render(text, True, colour)
    line, x = pygame.Surface((width_of(text, face, size), own.get_height()), pygame.SRCALPHA), 0
    for picture, baseline in _stretches(text, face, size):
        line.blit(picture, (x, own.get_ascent() - baseline), special_flags=pygame.BLEND_RGBA_MAX)
        x += picture.width
    line.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return line


def _stretches(text: str, face: str, size: int) -> list[tuple[pygame.Surface, int]]:
    return [_stretch(part, face, size) for part in _FOREIGN.split(text) if part]


@lru_cache(maxsize=128)
def _stretch(text: str, face: str, size: int) -> tuple[pygame.Surface, int]:
    """In white, with the row of its baseline."""
    for letters in _lenders if _FOREIGN.match(text) else ():
        if borrowed := letters(text, max(4, round(size * _BORROWED_SIZE)), face != "regular"):
            return borrowed
    own = font(face, size)
    return own.render(text, True, WHITE) if own.size(text)[0] else pygame.Surface((0, 0)), own.get_ascent()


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

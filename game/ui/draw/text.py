"""Measuring, fitting and rendering lines of text. Sizes here are device pixels."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.core.assets import ASSETS
from game.core.letters import ELLIPSIS, letters_of
from game.ui.theme import WHITE, Colour

# Control characters and lone surrogates can arrive in names, and SDL refuses some of them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LONGEST_LINE = 400
# A stretch of what the typeface lacks: tools/art/fonts.py cuts it to Latin, Greek, Cyrillic and a few marks.
_FOREIGN = re.compile(
    "([^ -\u017f\u0218-\u021b\u0386-\u03ce\u0400-\u045f\u0490\u0491"
    "–—‘’‚“”„†•…‹›€₹−≈≠≤≥∞←↑→↓\u2009\u202f\ufffd]+)"
)
_EMOJI = "\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff"
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
# Words that run right to left are borrowed together, or they would stand in our order. Emoji go apart from
# letters, which take the ink. It is slow to compile, so that waits until it is needed.
_KEPT_TOGETHER = (
    f"([{_RIGHT_TO_LEFT}](?:[ .'’…\u200c\u200d-]*[{_RIGHT_TO_LEFT}])*…?"
    f"|[{_EMOJI}][{_EMOJI}\u200d\ufe0f\U000e0020-\U000e007f]*)"
)
_FIRST_COLOURED = "\u203c"
_RIGHT_TO_LEFT_MARK = "\u200f"
# Other scripts stand taller than ours, and must fit its line.
_BORROWED_SIZE = 0.86


@dataclass(frozen=True, eq=False)
class Lender:
    """Both take text, a size and whether it is bold, and give None if they cannot."""

    letters: Callable[[str, int, bool], tuple[pygame.Surface, int] | None]
    """The text in white, and the row of its baseline. Emoji may come in their own colours."""
    width: Callable[[str, int, bool], int | None]


_lenders: list[Lender] = []


class Fragment(str):
    """A line that ends inside a word, which was longer than a whole line."""

    word = ""


def lender() -> Lender | None:
    """For the key of anything that keeps the widths or the pictures of words."""
    return next(iter(_lenders), None)


def borrow_letters(
    letters: Callable[[str, int, bool], tuple[pygame.Surface, int] | None],
    width: Callable[[str, int, bool], int | None] = lambda *_: None,
) -> None:
    """Where to get what the typeface lacks, such as Tamil."""
    _lenders[:] = [Lender(letters, width)]
    for cache in (_stretch, _stretch_width, width_of, render, fit, wrap):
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
        return sum(_stretch_width(part, face, size) for part in _parts(text))
    return font(face, size).size(text)[0]


@lru_cache(maxsize=700)
def render(text: str, face: str, size: int, colour: Colour) -> pygame.Surface:
    if not width_of(text, face, size):
        return pygame.Surface((0, 0))
    text, own = printable(text[:_LONGEST_LINE]), font(face, size)
    if not _FOREIGN.search(text):
        return own.render(text, True, colour)
    parts = _parts(text)
    stretches = [_stretch(part, face, size) for part in parts]
    # Arabic hangs lower than our letters do, and its dots there tell one letter from another.
    depth = max(picture.get_bounding_rect().bottom - baseline for picture, baseline in stretches)
    height = max(own.get_height(), own.get_ascent() + depth)
    line, x = pygame.Surface((width_of(text, face, size), height), pygame.SRCALPHA), 0
    for part, (picture, baseline) in zip(parts, stretches, strict=True):
        line.blit(picture, (x, own.get_ascent() - baseline), special_flags=pygame.BLEND_RGBA_MAX)
        if max(part) < _FIRST_COLOURED or _is_white(picture):
            line.fill(colour, (x, 0, picture.width, line.height), pygame.BLEND_RGB_MULT)
        x += picture.width
    return line


def _parts(text: str) -> list[str]:
    """The stretches that are each drawn at once: ours and borrowed ones in turn."""
    parts = []
    for n, part in enumerate(re.split(_KEPT_TOGETHER, text)):
        parts += [part] if n % 2 else _FOREIGN.split(part)
    return [part for part in parts if part]


def _is_white(picture: pygame.Surface) -> bool:
    solid = pygame.mask.from_surface(picture)
    white = pygame.mask.from_threshold(picture, WHITE, (24, 24, 24, 255))
    return solid.overlap_area(white, (0, 0)) == solid.count()


def _request(text: str, face: str, size: int) -> tuple[str, int, bool]:
    # The mark puts a closing ellipsis on the left, where such a name ends.
    asked = text + _RIGHT_TO_LEFT_MARK if text.endswith(ELLIPSIS) else text
    return asked, max(4, round(size * _BORROWED_SIZE)), face != "regular"


@lru_cache(maxsize=4096)
def _stretch_width(text: str, face: str, size: int) -> int:
    """Fitting measures a word at many sizes, and draws it at one."""
    if not _FOREIGN.match(text):
        return font(face, size).size(text)[0]
    measured = _lenders[0].width(*_request(text, face, size)) if _lenders else None
    return _stretch(text, face, size)[0].width if measured is None else measured


@lru_cache(maxsize=256)
def _stretch(text: str, face: str, size: int) -> tuple[pygame.Surface, int]:
    """In white, with the row of its baseline."""
    if _lenders and _FOREIGN.match(text) and (borrowed := _lenders[0].letters(*_request(text, face, size))):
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
    return _fitting(text, ELLIPSIS, face, size, width).rstrip() + ELLIPSIS, size


@lru_cache(maxsize=512)
def wrap(text: str, face: str, size: int, width: int, smallest: int = 0) -> tuple[str, ...]:
    """Lines no wider than `width`. A longer word is broken, unless it would fit at the `smallest` size."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and width_of(longer, face, size) > width:
                lines.append(line)
                longer = word
            whole = width_of(longer, face, size) <= width or (
                smallest and width_of(longer, face, smallest) <= width
            )
            while not whole and width_of(longer, face, size) > width:
                start = Fragment(_fitting(longer, "", face, size, width) or letters_of(longer[:40])[0])
                if start == longer:
                    break
                start.word = word
                lines.append(start)
                longer = longer[len(start) :]
            line = longer
        lines.append(line)
    return tuple(lines)


def _fitting(text: str, ending: str, face: str, size: int, width: int) -> str:
    """As many whole letters as fit, with the ending after them."""
    letters = letters_of(text[: _LONGEST_LINE - 1])
    low, high = 0, len(letters)
    while low < high:
        middle = (low + high + 1) // 2
        fits = width_of("".join(letters[:middle]) + ending, face, size) <= width
        low, high = (middle, high) if fits else (low, middle - 1)
    return "".join(letters[:low])

"""Making words fit a box, so that no label needs care of its own in any language. Sizes are device pixels."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.letters import ELLIPSIS, short_names
from game.ui.draw import text

LINE_HEIGHT = 1.36
_TIGHT_LINE = 1.12
_ROOM_FOR_TWO = 1.75
# How many letters a name is given, at each stage.
_EASY_NAMES, _SHORT_NAMES, _CRAMPED_NAMES, _LEAST_NAMES = (24, 12), (12, 8), (7, 5), (5, 3)
_DETAILS = " · "


class Sizes(NamedTuple):
    """What was asked for, and three floors, each reached only when the one before was not enough."""

    wanted: int
    easy: int
    small: int
    least: int


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: int
    lost: str = ""
    """What had to be cut off. A shortened name is not counted."""


def fit(
    words: str, face: str, sizes: Sizes, room: tuple[int, int], names: tuple[str, ...], *, one_line: bool
) -> Fit:
    """Smaller, then on more lines, then with `names` shortened, then abridged, and only then cut."""
    return _fit(words, face, sizes, room, names, one_line, text.lender())


@lru_cache(maxsize=2048)
def _fit(
    words: str,
    face: str,
    sizes: Sizes,
    room: tuple[int, int],
    names: tuple[str, ...],
    one_line: bool,
    _lender: text.Lender | None,  # Widths depend on it, so it is part of the cache's key.
) -> Fit:
    width, height = room
    if one_line:
        words = words.replace("\n", " ")

    def lines_at(version: str, size: int, leading: float) -> tuple[str, ...]:
        """Empty if they do not fit."""
        if "\n" not in version and text.width_of(version, face, size) <= width:
            return (version,)
        if 2 * size * leading > height:
            return ()
        lines = text.wrap(version, face, size, width)
        broken = any(isinstance(line, text.Fragment) for line in lines)
        return () if broken or len(lines) * size * leading > height else lines

    def largest(version: str, top: int, floor: int, leading: float) -> Fit | None:
        if lines := lines_at(version, top, leading):
            return Fit(lines, top)
        if not (lines := lines_at(version, floor, leading)):
            return None
        while top - floor > 1:
            middle = (top + floor) // 2
            if larger := lines_at(version, middle, leading):
                lines, floor = larger, middle
            else:
                top = middle
        return Fit(lines, floor)

    never = float("inf")
    if found := largest(words, sizes.wanted, sizes.easy, never if one_line else LINE_HEIGHT):
        return found
    # Two tiny lines in a box that was meant for one are a late resort.
    leading = never if one_line and height < _ROOM_FOR_TWO * sizes.wanted else _TIGHT_LINE
    wordings = [words, *_abridged(words, names)]
    for wording, floor, spacing, (longest, shortest) in (
        (words, sizes.easy, leading, _EASY_NAMES),
        *((wording, sizes.small, leading, _SHORT_NAMES) for wording in wordings),
        (wordings[-1], sizes.small, leading, _CRAMPED_NAMES),
        (wordings[-1], sizes.small, _TIGHT_LINE, _CRAMPED_NAMES),
        (wordings[-1], sizes.least, _TIGHT_LINE, _LEAST_NAMES),
    ):
        versions = (_with_short_names(wording, names, most) for most in range(longest, shortest - 1, -1))
        for version in dict.fromkeys(versions):
            if found := largest(version, sizes.easy, floor, spacing):
                return found
    return _cut(_with_short_names(wordings[-1], names, _CRAMPED_NAMES[1]), face, sizes.small, room)


def _abridged(words: str, names: tuple[str, ...]) -> Iterator[str]:
    """Ever shorter: without the last of "a · b · c", and then with "Ann, Bo, Cy" as "Ann, Bo +1"."""
    while _DETAILS in words:
        yield (words := words.rpartition(_DETAILS)[0])
    if len(names) > 2 and (everyone := ", ".join(names)) in words:
        for shown in range(len(names) - 1, 0, -1):
            yield words.replace(everyone, f"{', '.join(names[:shown])} +{len(names) - shown}")


def _with_short_names(words: str, names: tuple[str, ...], most: int) -> str:
    present = sorted((name for name in names if name and name in words), key=len, reverse=True)
    if not present:
        return words
    short = dict(zip(names, short_names(names, most), strict=True))
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, present))})(?!\w)"
    return re.sub(pattern, lambda found: short[found[0]], words).replace(2 * ELLIPSIS, ELLIPSIS)


def _cut(words: str, face: str, size: int, room: tuple[int, int]) -> Fit:
    width, height = room
    lines = text.wrap(words, face, size, width)
    full = min(len(lines), max(1, int(height / (size * _TIGHT_LINE)))) - 1
    rest = " ".join(lines[full:])
    last, _ = text.fit(rest, face, size, size, width)
    broken = [line.word for line in lines[:full] if isinstance(line, text.Fragment)]
    lost = rest[len(last) - 1 :] if last != rest else ""
    return Fit((*lines[:full], last), size, " ".join([*broken[:1], lost]).strip())

"""What would keep a player from reading the screen that is showing."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from game.ui.draw.canvas import Canvas, Written
from game.ui.layout import Box
from game.ui.widgets.overlays import Toast

_LEAST_GAP = 2
"""Between two texts on one line, or they read as one word."""
_LEAST_SIZE = 8.5
_TOAST = "That die cannot be played from there."
# Seals, IDs and addresses are longer than any line, and are not words.
_NOT_A_WORD = re.compile(r"\S*[\d/]\S{15,}|\S{15,}[\d/]\S*")


def faults(c: Canvas, names: Sequence[str] = ()) -> Iterator[str]:
    """`names` are the players' own words, which may be cut as long as they can be told apart."""
    lines = [line for line in c.written if line.words.strip()]
    controls = {name: control.reach for name, control in c.targets.controls.items() if control.reach.h}
    for line in lines:
        yield from _faults_of(line, c, names)
    in_view = [(line, line.box.overlap(line.clip)) for line in lines if _meet(line.box, line.clip)]
    for (first, one), (second, other) in combinations(in_view, 2):
        is_shadow = first.words == second.words and one.x == other.x and abs(one.y - other.y) <= 2.5
        if not is_shadow and _meet(one.inset(-_LEAST_GAP - 0.5, -1), other):
            yield f"{first.words!r} runs into {second.words!r}"
    for name, reach in controls.items():
        for line, box in in_view:
            if _meet(box, reach) and not _within(box, reach):
                yield f"{line.words!r} crosses the edge of {name}"
    for (name, one), (other_name, other) in combinations(controls.items(), 2):
        if _meet(one.inset(0.5), other):
            yield f"{name} overlaps {other_name}"
    (toast := Toast(_TOAST)).sprite(c)
    yield from (f"a toast covers {name}" for name, reach in controls.items() if _meet(toast.box, reach))


def _faults_of(line: Written, c: Canvas, names: Sequence[str]) -> Iterator[str]:
    if line.lost and not _NOT_A_WORD.fullmatch(line.lost) and not _is_theirs(line.lost, names):
        yield f"{line.words!r} loses {line.lost!r}"
    if line.words.endswith("…") and line.lost:
        alike = [name for name in names if name.startswith(line.words[:-1])]
        if len(alike) > 1:
            yield f"{line.words!r} could be {' or '.join(alike)}"
    if line.size < _LEAST_SIZE:
        yield f"{line.words!r} is {line.size:.0f} pixels high"
    scrolls = any(_within(line.clip, scroll.box) for scroll in c.targets.scrolls)
    room = Box(line.clip.x, line.box.y, line.clip.w, line.box.h) if scrolls else line.clip
    if not _within(line.box, room):
        yield f"{line.words!r} is out of view"


def _is_theirs(lost: str, names: Sequence[str]) -> bool:
    return any(lost.strip(" ,.:") in name for name in names)


def _meet(first: Box, second: Box) -> bool:
    shared = first.overlap(second)
    return min(shared.w, shared.h) > 0.5


def _within(inner: Box, outer: Box) -> bool:
    shared = inner.overlap(outer)
    return shared.w >= inner.w - 1.5 and shared.h >= inner.h - 1.5

"""Move generation for look-ahead, with a tiny net that picks the few plays worth showing to the big one.

A board and the scout's sums for it travel in one integer, a *trail*: the slots in the low bytes and a
16-bit lane for each unit above them. Moving a checker is then two additions. The scout's score is the
plain sum of its units, each clipped to 0..1.
"""

from collections.abc import Collection, Iterator
from itertools import accumulate, compress, pairwise
from operator import getitem
from zlib import adler32

from game.backgammon.board import BAR, CHECKERS
from game.backgammon.engine.lanes import RowReader, midpoints
from game.backgammon.engine.slots import EMPTY, SLOTS, Slots, flipped
from game.core.thinking import Thinking

UNITS = 128
STEPS = 6
"""A slot has a row for each side's first five checkers, and one for every further checker."""
BITS = 12
WEIGHTS = (1 + SLOTS * 2 * STEPS) * UNITS
ONE = 1 << BITS - 8
"""The score of one unit at its highest. The scout was taught that this is 0.025 of equity."""

_BOARD = (1 << 8 * SLOTS) - 1
_SIZE = SLOTS + 2 * UNITS + 1
_HIGH_BYTES = slice(SLOTS + 1, _SIZE, 2)
_CLIPPED = bytes(min(max(value - 128, 0), ONE) for value in range(256))
_MINE = bytes(value > EMPTY for value in range(256))
_POINTS = range(SLOTS)
_BLOT = EMPTY - 1
_DICE = range(1, 7)

_View = tuple[int, Slots, list[int], int]
"""A trail, its slots, the points that may still be moved from, and the mover's rear checker."""


class Scout:
    def load(self, reader: RowReader) -> Thinking[None]:
        # Half of the high byte's worth rounds each unit, and a byte at the top takes any borrow.
        start = reader.rows(1, UNITS, 2)[0] + midpoints(UNITS, 2) + (midpoints(UNITS, 2) >> 8)
        self._start = start + (1 << 16 * UNITS + 7) << 8 * SLOTS
        self._tables, self._leave, self._land = [], [], []
        for slot in _POINTS:
            mine, theirs = (_stacks(reader.rows(STEPS, UNITS, 2)) for _ in range(2))
            table = [
                (sums << 8 * SLOTS) + (n << 8 * slot) for n, sums in enumerate([*theirs[::-1], 0, *mine])
            ]
            rises = [after - before for before, after in pairwise(table)]
            self._tables.append(table)
            self._leave.append([0, *(-rise for rise in rises)])
            self._land.append([*rises[:_BLOT], rises[_BLOT] + rises[EMPTY], *rises[EMPTY:]])
            yield

    def results(self, slots: Slots) -> Iterator[tuple[int, Collection[int]]]:
        """For each of the 21 rolls, in the order of ROLLS: its ways in 36, and a trail for each legal result.

        With no legal play, the one result is the board unchanged.
        """
        trail = sum(map(getitem, self._tables, slots), self._start)
        start = _views({trail: BAR})
        firsts = [{}, *(self._steps(start, die) for die in _DICE)]
        seen = [_views(steps) for steps in firsts]
        for high in _DICE:
            for low in range(1, high):
                both = self._steps(seen[high], low) | self._steps(seen[low], high)
                yield 2, both or firsts[high] or firsts[low] or [trail]
            steps = self._steps(seen[high], high) or firsts[high]
            for _ in range(2):
                steps = self._steps(_views(steps), high) or steps
            yield 1, steps or [trail]

    def _steps(self, views: list[_View], die: int) -> dict[int, int]:
        """Every trail one die further on, with the point that the checker left."""
        leave, land = self._leave, self._land
        steps = {}
        for trail, slots, starts, rear in views:
            if not rear:
                steps[trail] = 0
            for start in starts:
                if start > die:
                    there = slots[start - die]
                    if there > _BLOT:
                        steps[trail + leave[start][slots[start]] + land[start - die][there]] = start
                    elif there == _BLOT:
                        hit = land[start - die][there] + leave[0][slots[0]]
                        steps[trail + leave[start][slots[start]] + hit] = start
                elif rear <= 6 and start in (die, rear):
                    steps[trail + leave[start][slots[start]]] = start
        return steps


def shortlist(trails: Collection[int], most: int, margin: int) -> list[Slots]:
    """The results that the scout likes, within `margin` of its favourite, as the opponent will see them."""
    spelt = [trail.to_bytes(_SIZE, "little") for trail in trails]
    if len(spelt) == 1:
        return [flipped(spelt[0][:SLOTS])]
    # The low half of an Adler checksum is the sum of the bytes, and far quicker than sum().
    scores = [adler32(each[_HIGH_BYTES].translate(_CLIPPED)) & 0xFFFF for each in spelt]
    least = max(scores) - margin
    liked = sorted([pair for pair in zip(scores, spelt, strict=True) if pair[0] >= least], reverse=True)
    return [flipped(each[:SLOTS]) for _, each in liked[:most]]


def _views(steps: dict[int, int]) -> list[_View]:
    """Checkers move from the back forwards, which reaches every result: none starts behind the last."""
    views = []
    for trail, top in steps.items():
        slots = (trail & _BOARD).to_bytes(SLOTS, "little")
        held = slots.translate(_MINE)
        rear = held.rfind(1)
        starts = [BAR] if rear == BAR else list(compress(_POINTS, held[: top + 1]))
        views.append((trail, slots, starts, rear if rear > 0 else 0))
    return views


def _stacks(rows: list[int]) -> list[int]:
    """The sums for one checker on a slot, for two, and so on."""
    return list(accumulate(rows[min(count, STEPS - 1)] for count in range(CHECKERS)))

"""Move generation for look-ahead, with a tiny net that picks the few plays worth showing to the big one.

The scout has one layer, and its score is the plain sum of its units, each clipped to 0..1. A unit's sum is
a sum over slots, so a move changes it by an amount that depends on two slots alone.

A board and the scout's sums for it therefore travel in one integer, a *trail*. From its lowest byte up:

    26 bytes     the slots
    128 x 2      a lane for each unit's sum (lanes.py explains lanes)
    1            a guard, which keeps the integer positive and of one length

Moving a checker is two additions: one for the slot that it leaves, and one for the slot where it lands.
"""

from collections.abc import Collection, Iterator
from itertools import accumulate, compress, pairwise
from operator import getitem
from zlib import adler32

from game.backgammon.engine.lanes import RowReader, in_every_lane, midpoints
from game.backgammon.engine.slots import EMPTY, SLOTS, Slots, flipped
from game.backgammon.rules.board import BAR, CHECKERS, Dice
from game.core.thinking import Thinking

UNITS = 128
STEPS = 6
"""A slot has a row for each side's first five checkers, and one for every further checker."""
BITS = 12
"""Binary places of a unit's sum. Only the high byte of its lane is scored, which keeps four of them."""
WEIGHTS = (1 + SLOTS * 2 * STEPS) * UNITS
ONE = 1 << (BITS - 8)
"""The score of one unit at its highest. The scout was taught that this is 0.025 of equity."""

_LANE = 2
_SIZE = SLOTS + _LANE * UNITS + 1
_BOARD_BITS = 8 * SLOTS
_BOARD = (1 << _BOARD_BITS) - 1
_GUARD = 0x80 << (8 * _LANE * UNITS)
_HIGH_BYTES = slice(SLOTS + 1, _SIZE, _LANE)
# From a lane's high byte, in which 128 stands for zero, to the unit's score.
_CLIPPED = bytes(min(max(value - 128, 0), ONE) for value in range(256))
_MINE = bytes(value > EMPTY for value in range(256))
_POINTS = range(SLOTS)
_BLOT = EMPTY - 1
_DICE = range(1, 7)
# With no more ways than this to play half of a double, choosing among them saves nothing.
_FEW_HALVES = 8

_Steps = dict[int, int]
"""Trails, each with the highest point that may still be moved from."""
_View = tuple[int, Slots, list[int], int]
"""A trail, its slots, the points that may still be moved from, and the mover's rear checker."""


class Scout:
    def load(self, reader: RowReader) -> Thinking[None]:
        """Makes three tables, each by slot and then by what the slot holds.

        `_tables` has the slot's whole share of a trail. `_leave` and `_land` have the change to a trail
        when the mover has one checker fewer there, or one more; landing on a blot also removes it.
        """
        rounding = in_every_lane(0x80, UNITS, _LANE)  # Half of what the high byte counts in.
        bias = reader.rows(1, UNITS, _LANE)[0]
        self._start = (_GUARD + midpoints(UNITS, _LANE) + bias + rounding) << _BOARD_BITS
        self._tables, self._leave, self._land = [], [], []
        for slot in _POINTS:
            mine, theirs = (_stacks(reader.rows(STEPS, UNITS, _LANE)) for _ in range(2))
            table = [
                (sums << _BOARD_BITS) + (held << (8 * slot))
                for held, sums in enumerate([*theirs[::-1], 0, *mine])
            ]
            rises = [after - before for before, after in pairwise(table)]
            self._tables.append(table)
            self._leave.append([0, *(-rise for rise in rises)])
            self._land.append([*rises[:_BLOT], rises[_BLOT] + rises[EMPTY], *rises[EMPTY:]])
            yield

    def results(self, slots: Slots, halves: int = 0) -> Iterator[tuple[int, Collection[int]]]:
        """For each of the 21 rolls, in the order of ROLLS: its ways in 36, and a trail for each legal result.

        With no legal play, the one result is the board unchanged. A double may have hundreds of results:
        given `halves`, only those are listed that follow from so many of the best ways to play two dice.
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
            if halves and len(steps) > _FEW_HALVES:
                scored = sorted(zip(_scores(_spelt(steps)), steps, strict=True))
                steps = {half: BAR for _, half in scored[-halves:]}
            for _ in range(2):
                steps = self._steps(_views(steps), high) or steps
            yield 1, steps or [trail]

    def results_of(self, slots: Slots, dice: Dice) -> Collection[int]:
        """A trail for each legal result of one roll, whose higher die comes first."""
        (high, low), trail = dice, sum(map(getitem, self._tables, slots), self._start)
        start = _views({trail: BAR})
        steps = self._steps(start, high)
        if high == low:
            for _ in range(3):
                steps = self._steps(_views(steps), high) or steps
            return steps or [trail]
        others = self._steps(start, low)
        both = self._steps(_views(steps), low) | self._steps(_views(others), high)
        return both or steps or others or [trail]

    def _steps(self, views: list[_View], die: int) -> _Steps:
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
                        # The opponent's checkers count down, so one more on their bar is one of ours fewer.
                        hit = land[start - die][there] + leave[0][slots[0]]
                        steps[trail + leave[start][slots[start]] + hit] = start
                elif rear <= 6 and start in (die, rear):
                    steps[trail + leave[start][slots[start]]] = start
        return steps


def shortlist(trails: Collection[int], most: int, margin: int) -> list[Slots]:
    """The results that the scout likes, within `margin` of its favourite, as the opponent will see them."""
    spelt = _spelt(trails)
    if len(spelt) == 1:
        return [flipped(spelt[0][:SLOTS])]
    scores = _scores(spelt)
    least = max(scores) - margin
    liked = sorted([pair for pair in zip(scores, spelt, strict=True) if pair[0] >= least], reverse=True)
    return [flipped(each[:SLOTS]) for _, each in liked[:most]]


def _spelt(trails: Collection[int]) -> list[bytes]:
    return [trail.to_bytes(_SIZE, "little") for trail in trails]


def _scores(spelt: list[bytes]) -> list[int]:
    # The low half of an Adler checksum is the sum of the bytes, and far quicker than sum().
    return [adler32(each[_HIGH_BYTES].translate(_CLIPPED)) & 0xFFFF for each in spelt]


def _views(steps: _Steps) -> list[_View]:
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

"""What the net is told about a board besides its slots. tools/training/inputs.c must say the same.

Every input is a ladder: a small whole number whose rungs each add a row of weights to the first layer.
"""

from functools import cache
from math import isqrt
from operator import getitem
from struct import Struct
from typing import NamedTuple

from game.backgammon.board import BAR, CHECKERS
from game.backgammon.engine.slots import COUNTS, EMPTY, SLOTS, Slots, flipped
from game.core.thinking import Thinking


class Ladder(NamedTuple):
    """The lowest `fine` rungs have a row each; those above share one for every `stride` rungs."""

    top: int
    fine: int
    stride: int = 1

    def row(self, rung: int) -> int:
        return rung - 1 if rung <= self.fine else self.fine + (rung - self.fine - 1) // self.stride

    @property
    def rows(self) -> int:
        return self.row(self.top) + 1


POINT = Ladder(CHECKERS, 4, 4)
SIDE = {
    "rear checker": Ladder(25, 25),
    "pips, in fives": Ladder(48, 0, 4),
    "borne off": Ladder(15, 15),
    "rolls that hit": Ladder(36, 1, 5),
    "pips that hits would take": Ladder(40, 0, 5),
    "rolls that hit twice or point on a blot": Ladder(24, 0, 6),
    "blots ahead": Ladder(5, 5),
    "rolls blocked for the rear checker": Ladder(36, 0, 4),
    "rolls blocked at the worst place on its way": Ladder(36, 0, 4),
    "rolls blocked at the worst place after a hit": Ladder(36, 0, 4),
    "the prime to pass": Ladder(6, 6),
    "points closed to entry": Ladder(6, 6),
    "rolls that stay on the bar": Ladder(36, 1, 5),
    "rearmost point made": Ladder(12, 12),
    "pips until contact ends, in fours": Ladder(40, 0, 4),
    "dice that only home checkers can play": Ladder(21, 0, 3),
    "how awkwardly the last points clear": Ladder(24, 24),
}
OVERLAP = Ladder(25, 1, 3)
RACE_LEAD = Ladder(96, 0, 6)
TRAITS = (*SIDE.values(), *SIDE.values(), OVERLAP, RACE_LEAD)
MOVER_OFF, OTHER_OFF = 2, len(SIDE) + 2
HIGHEST_VALUE = 400
"""No trait exceeds this. One that is past the top of its ladder counts as the top."""

# What is simply a sum over slots is added up in one packed integer: masks of my points, my made points,
# their blots and their made points; my pips, those with wastage, my checkers; my pips to pass each slot.
_TALLY = Struct("<4I3H")
_TALLY_SIZE = _TALLY.size + 2 * SLOTS
_NO_CONTACT = (0,) * (len(SIDE) - 3)

_PAIRS = [(a, b) for a in range(6) for b in range(6)]
_DOUBLES = sum(1 << roll for roll, (a, b) in enumerate(_PAIRS) if a == b)


def _tally(slot: int, count: int) -> int:
    mine, bit = max(count, 0), 1 << slot
    masks = (count > 0, count > 1 and slot < BAR, count == -1 and slot > 0, count < -1 and slot > 0)
    wasted = {1: 2 * (mine - 1), 2: mine - 1, 3: mine - 3}.get(slot, 0)
    head = _TALLY.pack(*(bit * on for on in masks), mine * slot, mine * slot + max(wasted, 0), mine)
    return int.from_bytes(head, "little") + (mine * _distances(slot) << 8 * _TALLY.size)


@cache
def _distances(slot: int) -> int:
    return sum(slot - passed << 16 * passed for passed in range(slot))


def _unions(sets: list[int]) -> list[int]:
    """For every mask, the union of the sets whose bits it has."""
    unions = [0]
    for members in sets:
        unions += [union | members for union in unions]
    return unions


def _rolls_reaching(distance: int) -> int:
    """The rolls that go this far with two dice or more. A set of rolls has one bit for each of the 36."""
    return sum(
        1 << roll
        for roll, (a, b) in enumerate(_PAIRS)
        if distance == a + b + 2 or (a == b and distance in (3 * a + 3, 4 * a + 4))
    )


class Traits:
    """Tables by masks of the nearest 6 or 12 distances, and the traits that are looked up in them."""

    def prepare(self) -> Thinking[None]:
        self._tallies = []
        for slot in range(SLOTS):
            self._tallies.append([_tally(slot, count) for count in COUNTS])
            yield
        first = _unions([63 << 6 * die for die in range(6)])
        second = _unions([sum(1 << 6 * other + die for other in range(6)) for die in range(6)])
        self._one_of_each = [
            [first[x] & second[y] | first[y] & second[x] for y in range(64)] for x in range(64)
        ]
        self._either = self._one_of_each[63]
        yield
        self._both_dice = _unions([_rolls_reaching(distance) for distance in range(1, 13)])
        totals = [sum(1 << roll for roll, pair in enumerate(_PAIRS) if sum(pair) + 1 == n) for n in range(12)]
        yield
        self._blocked = [
            (rolls | first[mask & 63] & second[mask & 63]).bit_count()
            for mask, rolls in enumerate(_unions(totals))
        ]
        yield
        self._most_blocked, self._longest_run = [0], [0]
        for mask in range(1, 4096):
            self._most_blocked.append(max(self._blocked[mask], self._most_blocked[mask >> 1]))
            self._longest_run.append(1 + self._longest_run[mask & mask >> 1])
        yield

    def of(self, slots: Slots) -> tuple[int, ...]:
        """The values of TRAITS, for the side about to roll and then the other."""
        other = flipped(slots)
        mine = sum(map(getitem, self._tallies, slots)).to_bytes(_TALLY_SIZE, "little")
        theirs = sum(map(getitem, self._tallies, other)).to_bytes(_TALLY_SIZE, "little")
        held, made, blots, walls, pips, cost, checkers = _TALLY.unpack_from(mine)
        held2, made2, blots2, walls2, pips2, cost2, checkers2 = _TALLY.unpack_from(theirs)
        rear, rear2 = held.bit_length() - 1, held2.bit_length() - 1
        overlap = rear + rear2 - BAR
        lead = 48 + 96 * (cost2 - cost + 4) // isqrt(64 * (cost + cost2 + 4))
        contact = contact2 = _NO_CONTACT
        if overlap > 0:
            contact = self._contact(slots, mine, held, made, blots, walls, made2, rear, BAR - rear2)
            contact2 = self._contact(other, theirs, held2, made2, blots2, walls2, made, rear2, BAR - rear)
        return (
            *(rear, pips // 5, CHECKERS - checkers),
            *contact,
            *(rear2, pips2 // 5, CHECKERS - checkers2),
            *contact2,
            overlap if overlap > 0 else 0,
            lead if lead > 0 else 0,
        )

    def _contact(
        self,
        slots: Slots,
        tally: bytes,
        held: int,
        made: int,
        blots: int,
        walls: int,
        their_made: int,
        rear: int,
        their_rear: int,
    ) -> tuple[int, ...]:
        ahead, front = their_made >> SLOTS - rear & 4095, their_made >> 1 & 4095
        closed, bar = (front & 63).bit_count(), slots[BAR] - EMPTY
        blots &= (1 << rear) - 1
        outside, free, at = held & ~127, ~walls, _TALLY.size + 2 * their_rear
        frozen = 0
        for die in (1, 2, 3, 4, 5, 6):
            if not outside >> die & free:
                frozen += die
        return (
            *(self._shots(held, blots, free, bar, ~front & 63) if blots else (0, 0, 0, 0)),
            self._blocked[ahead],
            self._most_blocked[ahead],
            self._most_blocked[front],
            self._longest_run[front],
            closed,
            0 if not bar else closed * closed if bar == 1 else 36 - (6 - closed) ** 2,
            (made >> 13).bit_length(),
            (tally[at] + 256 * tally[at + 1] + 3) // 4,
            frozen,
            _clearing(slots, held, rear, their_rear) if rear <= 9 else 0,
        )

    def _shots(self, held: int, blots: int, free: int, bar: int, entries: int) -> tuple[int, int, int, int]:
        """Shots from more than twelve pips away are left out."""
        one_of_each, either, count = self._one_of_each, self._either, blots.bit_count()
        shots = crushes = hitting_dice = pips = 0
        leaders = 1 << BAR if bar else held
        while blots:
            behind = blots.bit_length()
            point = behind - 1
            blots ^= 1 << point
            near, first = held >> behind & 63, leaders >> behind & 4095
            rolls = either[first & 63]
            if bar < 2:
                rolls |= self._both_dice[first] & either[free >> behind & 63]
            if near:
                if bar:
                    rolls |= one_of_each[near][entries] & (_DOUBLES if bar > 1 else -1)
                crushes |= rolls & one_of_each[near][hitting_dice | (near if point <= 7 and not bar else 0)]
                hitting_dice |= near
            pips += (rolls & ~shots).bit_count() * point
            shots |= rolls
        return shots.bit_count(), (pips + 11) // 12, crushes.bit_count(), count


def _clearing(slots: Slots, held: int, rear: int, their_rear: int) -> int:
    """The points still to clear, whether the last two hold an odd number, and the checkers on the last."""
    following = (held ^ 1 << rear).bit_length() - 1
    last = slots[rear] - EMPTY
    pair = last + (slots[following] - EMPTY if following > 0 else 0)
    return 8 * (min((held >> their_rear).bit_count(), 3) - 1) + 4 * (pair & 1) + min(last, 4)

"""What the net is told about a board besides its slots. tools/training/inputs.c must say the same.

Every input is a ladder: a small whole number whose rungs each add a row of weights to the first layer.

A set of points is an integer with bit n for slot n. Shifting it right by n + 1 makes it the set of those
points' distances behind slot n, which is what the tables of roll_sets.py are looked up by.
"""

from functools import cache
from math import isqrt
from operator import getitem
from struct import Struct
from typing import NamedTuple

from game.backgammon.engine.roll_sets import DIRECT, DOUBLES, IN_RANGE, RollSets
from game.backgammon.engine.slots import COUNTS, EMPTY, SLOTS, Slots, flipped
from game.backgammon.rules.board import BAR, CHECKERS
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

# Whatever is a plain sum over the slots is added up at once, in one packed integer for each side: its tally.
# That has four sets of points (held, made, and the opponent's blots and walls), three counts (pips, pips with
# wastage, checkers), and then a 16-bit lane for each slot, with the pips needed to bring every checker to it.
_TALLY = Struct("<4I3H")
_TALLY_SIZE = _TALLY.size + 2 * SLOTS
_NO_CONTACT = (0,) * (len(SIDE) - 3)
_NO_SHOTS = (0, 0, 0, 0)
_OUTSIDE_HOME = ~0b1111111
_MIDPOINT = 13
_LEVEL_RACE = RACE_LEAD.top // 2


def _tally(slot: int, count: int) -> int:
    """One slot's share of a tally."""
    mine = max(count, 0)
    held, made = count > 0, count > 1 and slot < BAR
    blot, wall = count == -1 and slot > 0, count < -1 and slot > 0
    # Checkers stacked on the lowest points will waste pips when they are borne off.
    wasted = max({1: 2 * (mine - 1), 2: mine - 1, 3: mine - 3}.get(slot, 0), 0)
    sets = (member << slot for member in (held, made, blot, wall))
    head = _TALLY.pack(*sets, mine * slot, mine * slot + wasted, mine)
    return int.from_bytes(head, "little") + ((mine * _pips_to_each_slot(slot)) << (8 * _TALLY.size))


@cache
def _pips_to_each_slot(start: int) -> int:
    return sum((start - slot) << (16 * slot) for slot in range(start))


class Traits:
    def prepare(self) -> Thinking[None]:
        self._tallies = []
        for slot in range(SLOTS):
            self._tallies.append([_tally(slot, count) for count in COUNTS])
            yield
        self._rolls = RollSets()
        yield from self._rolls.prepare()

    def of(self, slots: Slots) -> tuple[int, ...]:
        """The values of TRAITS, for the side about to roll and then the other, whose names here end in 2."""
        other = flipped(slots)
        mine = sum(map(getitem, self._tallies, slots)).to_bytes(_TALLY_SIZE, "little")
        theirs = sum(map(getitem, self._tallies, other)).to_bytes(_TALLY_SIZE, "little")
        held, made, blots, walls, pips, cost, checkers = _TALLY.unpack_from(mine)
        held2, made2, blots2, walls2, pips2, cost2, checkers2 = _TALLY.unpack_from(theirs)
        rear, rear2 = held.bit_length() - 1, held2.bit_length() - 1
        overlap = rear + rear2 - BAR
        # Being on roll is worth four pips, and a lead counts against the root of the race's length.
        lead = _LEVEL_RACE + 96 * (cost2 - cost + 4) // isqrt(64 * (cost + cost2 + 4))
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
        """One side's traits from "rolls that hit" on. Only `their_made` is numbered as the opponent would."""
        rolls, on_bar, free = self._rolls, slots[BAR] - EMPTY, ~walls
        # The opponent's numbers rise the way that we travel, so shifting gives distances ahead of us.
        ahead_of_rear = (their_made >> (SLOTS - rear)) & IN_RANGE
        ahead_of_bar = (their_made >> 1) & IN_RANGE
        closed = (ahead_of_bar & DIRECT).bit_count()
        blots_ahead = blots & ((1 << rear) - 1)
        outside, frozen = held & _OUTSIDE_HOME, 0
        for die in (1, 2, 3, 4, 5, 6):
            if not (outside >> die) & free:
                frozen += die
        lane = _TALLY.size + 2 * their_rear
        pips_to_pass = tally[lane] + 256 * tally[lane + 1]
        entries = ~ahead_of_bar & DIRECT
        return (
            *(self._shots(held, blots_ahead, free, on_bar, entries) if blots_ahead else _NO_SHOTS),
            rolls.blocked[ahead_of_rear],
            rolls.most_blocked[ahead_of_rear],
            rolls.most_blocked[ahead_of_bar],
            rolls.longest_run[ahead_of_bar],
            closed,
            0 if not on_bar else closed * closed if on_bar == 1 else 36 - (6 - closed) ** 2,
            (made >> _MIDPOINT).bit_length(),
            (pips_to_pass + 3) // 4,
            frozen,
            _clearing(slots, held, rear, their_rear) if rear <= 9 else 0,
        )

    def _shots(
        self, held: int, blots: int, free: int, on_bar: int, entries: int
    ) -> tuple[int, int, int, int]:
        """The rolls that hit, the pips that they take, those that crush, and the blots.

        `entries` are the dice that enter from the bar. Shots from more than twelve pips away are left out.
        """
        one_of_each, either, both_dice = self._rolls.one_of_each, self._rolls.either, self._rolls.both_dice
        count = blots.bit_count()
        shots = crushes = hitting_dice = pips = 0
        first_to_move = 1 << BAR if on_bar else held
        while blots:  # From the blot that has most to lose.
            behind = blots.bit_length()
            point = behind - 1
            blots ^= 1 << point
            direct, reach = (held >> behind) & DIRECT, (first_to_move >> behind) & IN_RANGE
            hits = either[reach & DIRECT]
            if on_bar < 2:
                # A shot with both dice needs somewhere to pause on the way.
                hits |= both_dice[reach] & either[(free >> behind) & DIRECT]
            if direct:
                if on_bar:
                    # One die enters and the other hits. With more on the bar, that takes a double.
                    enter_and_hit = one_of_each[direct][entries]
                    hits |= enter_and_hit & DOUBLES if on_bar > 1 else enter_and_hit
                # The other die hits a second blot, or makes a point on this one in or beside our board.
                pointing = direct if point <= 7 and not on_bar else 0
                crushes |= hits & one_of_each[direct][hitting_dice | pointing]
                hitting_dice |= direct
            pips += (hits & ~shots).bit_count() * point
            shots |= hits
        return shots.bit_count(), (pips + 11) // 12, crushes.bit_count(), count


def _clearing(slots: Slots, held: int, rear: int, their_rear: int) -> int:
    """In one number: the points to clear, whether the last two are odd, and the checkers on the last."""
    following = (held ^ (1 << rear)).bit_length() - 1
    on_last = slots[rear] - EMPTY
    on_last_two = on_last + (slots[following] - EMPTY if following > 0 else 0)
    to_clear = min((held >> their_rear).bit_count(), 3)
    return 8 * (to_clear - 1) + 4 * (on_last_two % 2) + min(on_last, 4)

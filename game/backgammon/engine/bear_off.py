"""The one-sided bear-off table: for every home board, the chance of being off within so many rolls."""

from math import comb
from operator import mul
from struct import Struct

from game.backgammon.engine import files
from game.backgammon.engine.slots import EMPTY, Slots
from game.backgammon.rules.board import CHECKERS
from game.core.thinking import Thinking

HOMES = comb(CHECKERS + 6, 6)
COLUMNS = 10
CERTAIN = 2047
"""The file gives each home its fewest rolls worth a mention, then COLUMNS chances out of this."""
SIZE = HOMES * (1 + 2 * COLUMNS)

_PAIRS = Struct(f"<{COLUMNS}H")
_BELOW = [[comb(checkers + point, point + 1) for checkers in range(CHECKERS + 1)] for point in range(6)]


def home_number(slots: Slots) -> int:
    """The place in the table of the mover's home board. Taking any checker off or down lowers it."""
    number = checkers = 0
    for below, slot in zip(_BELOW, slots[6:0:-1], strict=True):
        if slot > EMPTY:
            checkers += slot - EMPTY
        number += below[checkers]
    return number


class BearOffs:
    def load(self) -> Thinking[None]:
        self._table = yield from files.read(files.BEAR_OFF, SIZE)

    def race(self, slots: Slots, other: Slots) -> tuple[float, float]:
        """The chance that the side about to roll is off first, and the other's mean rolls.

        Each side is given as it sees itself.
        """
        (first, mine), (their_first, theirs) = self._rolls(slots), self._rolls(other)
        total = 0
        for rolls, chance in enumerate(mine, first):
            total += chance * sum(theirs[max(rolls - their_first, 0) :])
        return total / CERTAIN**2, _mean(their_first, theirs)

    def mean_rolls(self, slots: Slots) -> float:
        return _mean(*self._rolls(slots))

    def _rolls(self, slots: Slots) -> tuple[int, tuple[int, ...]]:
        # The file is in columns, which pack far better than rows.
        entry = self._table[home_number(slots) :: HOMES]
        return entry[0], _PAIRS.unpack_from(entry, 1)


def _mean(first: int, chances: tuple[int, ...]) -> float:
    return first + sum(map(mul, chances, range(COLUMNS))) / CERTAIN

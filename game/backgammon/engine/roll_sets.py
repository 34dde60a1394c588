"""Which rolls reach or are stopped by which points, as tables, so that counting shots takes no loops.

Two kinds of set are written as the bits of an integer:

- *Distances.* Bit 0 is one pip, bit 1 two pips, and so on. The lowest six bits are also a set of dice.
- *Rolls.* One bit for each of the 36, so `|` is either, `&` is both and `bit_count()` is the number of shots.
"""

from collections.abc import Callable
from itertools import product

from game.core.thinking import Thinking

DIRECT = 0b111111
"""The distances of one die."""
IN_RANGE = 0b111111_111111
"""The distances of two dice."""

_DICE = range(1, 7)
_DISTANCES = range(1, 13)


def _rolls(wanted: Callable[[int, int], bool]) -> int:
    return sum(1 << bit for bit, dice in enumerate(product(_DICE, _DICE)) if wanted(*dice))


DOUBLES = _rolls(lambda a, b: a == b)


class RollSets:
    one_of_each: list[list[int]]
    """By two sets of dice: the rolls that have one die from each."""
    either: list[int]
    """By a set of dice: the rolls that have one of them."""
    both_dice: list[int]
    """By a set of distances: the rolls that go one of them with two dice or more."""
    blocked: list[int]
    """By the distances of the points in a checker's way: how many rolls it cannot play in full."""
    most_blocked: list[int]
    """The same, at the worst place that it must pass on its way up to them."""
    longest_run: list[int]
    """The most of those points in a row."""

    def prepare(self) -> Thinking[None]:
        first = _unions([_first_is(die) for die in _DICE])
        second = _unions([_second_is(die) for die in _DICE])
        sets = range(DIRECT + 1)
        self.one_of_each = [[(first[x] & second[y]) | (first[y] & second[x]) for y in sets] for x in sets]
        self.either = self.one_of_each[DIRECT]
        yield
        self.both_dice = _unions([_reaching(distance) for distance in _DISTANCES])
        yield
        # A roll is blocked if a point stands where it ends, or where each of its dice alone would land.
        ending = _unions([_adding_up_to(distance) for distance in _DISTANCES])
        self.blocked = [
            (rolls | (first[points & DIRECT] & second[points & DIRECT])).bit_count()
            for points, rolls in enumerate(ending)
        ]
        yield
        self.most_blocked, self.longest_run = [0], [0]
        for points in range(1, IN_RANGE + 1):
            a_pip_nearer = points >> 1
            self.most_blocked.append(max(self.blocked[points], self.most_blocked[a_pip_nearer]))
            # Keeping only the points that have a neighbour makes every run one shorter.
            self.longest_run.append(1 + self.longest_run[points & a_pip_nearer])
        yield


def _first_is(die: int) -> int:
    return _rolls(lambda a, _: a == die)


def _second_is(die: int) -> int:
    return _rolls(lambda _, b: b == die)


def _adding_up_to(distance: int) -> int:
    return _rolls(lambda a, b: a + b == distance)


def _reaching(distance: int) -> int:
    return _rolls(lambda a, b: distance == a + b or (a == b and distance in (3 * a, 4 * a)))


def _unions(sets: list[int]) -> list[int]:
    """For every mask, the union of the sets whose bits it has."""
    unions = [0]
    for members in sets:
        unions += [union | members for union in unions]
    return unions

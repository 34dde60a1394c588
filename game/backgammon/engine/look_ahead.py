"""Look-ahead: the mean over the 21 rolls of the best play of each, with a cube decision before every roll.

One search values several cubes at once. The plays are chosen for the first of them.
"""

from collections.abc import Collection
from typing import NamedTuple

from game.backgammon.engine.chances import Odds, for_opponent
from game.backgammon.engine.endings import MOST_CHECKERS, is_ending
from game.backgammon.engine.judge import Judge, is_lost
from game.backgammon.engine.scout import ONE, shortlist
from game.backgammon.engine.slots import Slots
from game.backgammon.engine.stakes import Stakes
from game.core.thinking import Thinking

Outlook = tuple[Odds, list[float]]
"""The chances of the side about to roll, and their worth at each of the stakes asked about."""


class Breadth(NamedTuple):
    """How hard the best play of each roll is looked for."""

    most: int
    """How many of the scout's plays the net judges."""
    margin: int
    """How far behind the scout's favourite they may be."""
    halves: int = 0
    """How many ways to play the first half of a double are followed up, or 0 for all."""


WIDE = Breadth(5, 4 * ONE)
USUAL = Breadth(4, 3 * ONE, 3)
NARROW = Breadth(2, ONE, 2)

# Where look-ahead stops, the many endings that it meets are solved only if they are this short.
_SHORT_ENDING = 3


def before_cube(judge: Judge, slots: Slots, stakes: list[Stakes], depth: int) -> Thinking[Outlook]:
    """The outlook at the start of a turn, when the mover may still double."""
    odds, held = yield from after_cube(judge, slots, with_doubles(stakes), depth)
    return odds, decided(stakes, held)


def after_cube(
    judge: Judge,
    slots: Slots,
    stakes: list[Stakes],
    depth: int,
    breadth: Breadth = USUAL,
    later: Breadth = NARROW,
    plays: list[Slots] | None = None,
) -> Thinking[Outlook]:
    """The outlook once the mover has chosen not to double, looking `depth` rolls ahead.

    `breadth` is for the first roll, whose best results are added to `plays` in the order of ROLLS.
    """
    glance = judge.glance
    if is_ending(slots, MOST_CHECKERS if depth else _SHORT_ENDING):
        return (yield from judge.endings.solve(slots, stakes))
    if not depth or is_lost(slots):
        odds, efficiency = glance(slots)
        return odds, [each.worth(odds, efficiency) for each in stakes]
    theirs = [each.opposite for each in stakes]
    asked = with_doubles(theirs)
    mean, worths = [0.0] * 5, [0.0] * len(stakes)
    for ways, results in judge.scout.results(slots, breadth.halves):
        best = best_result(judge, results, theirs[0], breadth)
        if plays is not None:
            plays.append(best)
        if depth > 1 or is_ending(best, _SHORT_ENDING):
            odds, held = yield from after_cube(judge, best, asked, depth - 1, later, later)
        else:
            odds, efficiency = glance(best)
            held = [each.worth(odds, efficiency) for each in asked]
        # Not sum(), which rounds differently from Python 3.12 on.
        for n, chance in enumerate(odds):
            mean[n] += ways * chance
        for n, worth in enumerate(decided(theirs, held)):
            worths[n] -= ways * worth
        yield
    odds = mean[0] / 36, mean[1] / 36, mean[2] / 36, mean[3] / 36, mean[4] / 36
    return for_opponent(odds), [worth / 36 for worth in worths]


def best_result(judge: Judge, trails: Collection[int], theirs: Stakes, breadth: Breadth = WIDE) -> Slots:
    """Of one roll's results, the worst for the opponent, as they will see it."""
    liked = shortlist(trails, breadth.most, breadth.margin)
    return min(liked, key=lambda slots: theirs.worth(*judge.glance(slots))) if liked[1:] else liked[0]


def with_doubles(stakes: list[Stakes]) -> list[Stakes]:
    """The stakes, and then those that each would become if it were doubled and taken."""
    return stakes + [each.taken for each in stakes if each.may_double]


def decided(stakes: list[Stakes], held: list[float]) -> list[float]:
    """The worth after the best cube action. `held` is the worth at each of `with_doubles(stakes)`."""
    taken = iter(held[len(stakes) :])
    return [
        each.with_choice(worth, next(taken)) if each.may_double else worth
        for each, worth in zip(stakes, held, strict=False)
    ]

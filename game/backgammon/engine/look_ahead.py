"""Look-ahead: the mean over the 21 rolls of the best play of each, with a cube decision before every roll.

One search values several cubes at once. The plays are chosen for the first of them.
"""

from collections.abc import Collection

from game.backgammon.engine.chances import Odds, for_opponent
from game.backgammon.engine.judge import Judge, is_lost
from game.backgammon.engine.scout import ONE, shortlist
from game.backgammon.engine.slots import Slots
from game.backgammon.engine.stakes import Stakes
from game.core.thinking import Thinking

Outlook = tuple[Odds, list[float]]
"""The chances of the side about to roll, and their worth at each of the stakes asked about."""

# How many of the scout's plays the net judges, and how far behind its favourite they may be.
_FIRST_ROLL = (5, 4 * ONE)
_LATER_ROLL = (2, ONE)


def before_cube(judge: Judge, slots: Slots, stakes: list[Stakes], depth: int) -> Thinking[Outlook]:
    """The outlook at the start of a turn, when the mover may still double."""
    odds, held = yield from after_cube(judge, slots, _with_doubles(stakes), depth)
    return odds, _decided(stakes, held)


def after_cube(
    judge: Judge, slots: Slots, stakes: list[Stakes], depth: int, breadth: tuple[int, int] = _FIRST_ROLL
) -> Thinking[Outlook]:
    """The outlook once the mover has chosen not to double, looking `depth` rolls ahead."""
    glance = judge.glance
    if not depth or is_lost(slots):
        odds, efficiency = glance(slots)
        return odds, [each.worth(odds, efficiency) for each in stakes]
    theirs = [each.opposite for each in stakes]
    asked = _with_doubles(theirs)
    mean, worths = [0.0] * 5, [0.0] * len(stakes)
    for ways, results in judge.scout.results(slots):
        best = best_result(judge, results, theirs[0], breadth)
        if depth > 1:
            odds, held = yield from after_cube(judge, best, asked, depth - 1, _LATER_ROLL)
        else:
            odds, efficiency = glance(best)
            held = [each.worth(odds, efficiency) for each in asked]
        # Not sum(), which rounds differently from Python 3.12 on.
        for n, chance in enumerate(odds):
            mean[n] += ways * chance
        for n, worth in enumerate(_decided(theirs, held)):
            worths[n] -= ways * worth
        yield
    odds = mean[0] / 36, mean[1] / 36, mean[2] / 36, mean[3] / 36, mean[4] / 36
    return for_opponent(odds), [worth / 36 for worth in worths]


def best_result(
    judge: Judge, trails: Collection[int], theirs: Stakes, breadth: tuple[int, int] = _FIRST_ROLL
) -> Slots:
    """Of one roll's results, the worst for the opponent, as they will see it."""
    liked = shortlist(trails, *breadth)
    return min(liked, key=lambda slots: theirs.worth(*judge.glance(slots))) if liked[1:] else liked[0]


def _with_doubles(stakes: list[Stakes]) -> list[Stakes]:
    return stakes + [each.taken for each in stakes if each.may_double]


def _decided(stakes: list[Stakes], held: list[float]) -> list[float]:
    """`held` is the worth at each of `_with_doubles(stakes)`."""
    taken = iter(held[len(stakes) :])
    return [
        each.with_choice(worth, next(taken)) if each.may_double else worth
        for each, worth in zip(stakes, held, strict=False)
    ]

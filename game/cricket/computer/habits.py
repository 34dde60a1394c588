"""Rules of thumb by which imagined players pick between two dice."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from game.cricket.rules.board import SQUARES, ahead
from game.cricket.rules.state import CricketState


class Habit(IntEnum):
    RANDOM = 0
    GREEDY = 1
    """The most runs now."""
    RACING = 2
    """The most runs, plus the square's `outlook`, plus the die's `URGES`."""


# (squares ahead of the nearest rival, runs that each pip is worth, runs that a six's extra throw is worth)
# Smoothed from a regression on playouts. Speed pays when the race for fresh squares is close; otherwise
# it only brings the second lap, and its crosses, nearer.
_RACE = (
    (-32, -0.13, 0.0),
    (-20, -0.13, 0.0),
    (-16, 0.0, 1.5),
    (-10, 0.12, 2.7),
    (-6, 0.27, 3.6),
    (-2, 0.42, 2.3),
    (1, 0.42, 0.6),
    (4, 0.05, 1.0),
    (8, -0.03, 0.5),
    (14, -0.12, 0.2),
    (20, -0.24, 0.0),
    (32, -0.24, 0.0),
)
# The first two for Family, from a search. Passing a close rival leaves them nothing but your crosses.
_FAMILY_RACE = ((-32, 0.0), (-14, 0.15), (-8, 0.5), (-3, 0.8), (1, 0.7), (5, 0.1), (32, 0.0))
_TYPICAL_PLAY = 2.7
_FADING = 0.2


def _by_lead(points: Sequence[tuple[int, float]]) -> list[float]:
    """Straight lines between the points, for each lead modulo 64."""
    table = [0.0] * SQUARES
    for (near, here), (far, there) in pairwise(points):
        for lead in range(near, far):
            table[lead] = here + (there - here) * ((lead - near) / (far - near))
    return table


def _urges() -> list[tuple[float, ...]]:
    pips = _by_lead([(lead, pip) for lead, pip, _ in _RACE])
    sixes = _by_lead([(lead, six) for lead, _, six in _RACE])
    return [
        tuple(pip * face + (six if face == 6 else 0) for face in range(7))
        for pip, six in zip(pips, sixes, strict=True)
    ]


FAMILY_PIPS = _by_lead(_FAMILY_RACE)
"""By the lead over the nearest rival (modulo 64): the runs that each pip is worth."""
URGES = _urges()
"""By the lead over the nearest rival (modulo 64), then by face: what a die is worth besides its runs."""
UNHURRIED = [URGES[SQUARES // 2]] * SQUARES
"""URGES, for a player with no rival."""


def nearest_rival(state: CricketState, seat: int) -> int:
    """The seat itself, if nobody else has plays left."""

    def distance(rival: int) -> int:
        gap = (state.coins[rival] - state.coins[seat]) % SQUARES
        return min(gap, SQUARES - gap)

    rivals = [rival for rival in state.order if rival != seat and state.plays_left(rival) != 0]
    return min(rivals, key=distance, default=seat)


def outlook(state: CricketState, seat: int) -> list[float]:
    """For each square, counted from 0: how many runs better than usual the next few plays from it are."""
    left, coin = state.plays_left(seat), state.coins[seat]
    reach = SQUARES if left is None else min(SQUARES, 4 * left + 6)
    runs = [max(state.worth(ahead(coin, step)), 0) for step in range(reach + 7)]
    prospects, by_square = [0.0] * (reach + 7), [0.0] * SQUARES
    for step in range(reach, 0, -1):
        six = range(step + 1, step + 7)
        # Of 36 throws, 1 leads to the worst square in reach, 3 to the next, and so on up to 11.
        ranked = sorted(runs[there] + prospects[there] for there in six)
        expected = sum(worth * (2 * rank + 1) for rank, worth in enumerate(ranked)) / 36
        prospects[step] = expected - _TYPICAL_PLAY - _FADING * sum(prospects[there] for there in six) / 6
        by_square[ahead(coin, step) - 1] = prospects[step]
    return by_square

"""How a game may end."""

from typing import NamedTuple

Odds = tuple[float, float, float, float, float]
"""Chances as a plain tuple, which is cheaper to make and which the garbage collector soon ignores."""


class Chances(NamedTuple):
    """The mover's, if the game is played to its end. Gammons include backgammons."""

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float


def for_opponent(odds: Odds) -> Odds:
    return 1 - odds[0], odds[3], odds[4], odds[1], odds[2]

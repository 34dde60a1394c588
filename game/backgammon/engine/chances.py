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

    @property
    def cubeless(self) -> float:
        """The points that the mover can expect if every gammon counts and nobody doubles."""
        win, gammon, backgammon, lose_gammon, lose_backgammon = self
        return 2 * win - 1 + gammon + backgammon - lose_gammon - lose_backgammon


def for_opponent(odds: Odds) -> Odds:
    return 1 - odds[0], odds[3], odds[4], odds[1], odds[2]

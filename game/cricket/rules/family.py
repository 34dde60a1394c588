"""What is particular to the Family format. `tools.cricket_family` measures what these rules come to."""

from collections.abc import Sequence

from game.cricket.rules.board import OVER

OVERS = 3
PLAYS = OVERS * OVER

STARTS = {
    1: (1,),
    2: (53, 55),
    3: (26, 47, 9),
    4: (33, 50, 4, 24),
    5: (56, 2, 19, 30, 43),
    6: (19, 26, 41, 44, 60, 7),
}
"""By the number of players: where the coins start, in the order of throwing.

The board is richer in some stretches than others, so these were found by search, to give every seat an equal
chance. Two players start close together, to race for the same squares. Saved matches depend on them.
"""


def is_last(runs: Sequence[int], seat: int) -> bool:
    """Whether everybody else has more runs."""
    return len(runs) > 1 and runs[seat] == min(runs) and runs.count(runs[seat]) == 1


def is_free_hit(dice: Sequence[int], runs: Sequence[int], seat: int) -> bool:
    """A double lets the player pick any of the next six squares. For whoever is last, so does a six."""
    return dice[0] == dice[1] or (6 in dice and is_last(runs, seat))


def roller_is_due(plays_made: Sequence[int]) -> bool:
    """The crosses are wiped when everybody has finished an over, unless it was the last."""
    return plays_made[0] % OVER == 0 and min(plays_made) == max(plays_made) < PLAYS

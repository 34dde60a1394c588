"""Where checkers can be, told from the screen's side rather than the mover's."""

from typing import NamedTuple

from game.backgammon.rules.board import BAR, OFF, Board, borne_off, flip

NEAR, FAR = 0, 1


class Place(NamedTuple):
    side: int
    """NEAR for the player at the bottom of the screen, or FAR."""
    point: int
    """In that player's own numbers, BAR and OFF included."""


Stacks = dict[Place, int]


def stacks_of(board: Board, side: int) -> Stacks:
    """How many checkers are in each place, when the board's mover sits on `side`."""
    stacks: Stacks = {}
    for owner, seen in ((side, board), (1 - side, flip(board))):
        stacks[Place(owner, OFF)] = borne_off(seen)
        stacks |= {Place(owner, point): max(seen[point], 0) for point in range(1, BAR + 1)}
    return stacks

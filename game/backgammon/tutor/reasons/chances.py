"""What the engine's chances say for the better of two plays."""

from enum import Enum, auto
from typing import NamedTuple

from game.backgammon.engine import Chances
from game.backgammon.rules.position import Position

_LEAST = 0.002
"""A smaller difference is within the engine's own doubt."""


class Gain(Enum):
    MORE_WINS = auto()
    MORE_GAMMONS = auto()
    FEWER_GAMMONS_LOST = auto()
    FEWER_BACKGAMMONS_LOST = auto()


class Edge(NamedTuple):
    gain: Gain
    chance: float
    instead: float
    """The worse play's."""

    @property
    def weight(self) -> float:
        """A win is worth twice as much as a gammon: it also saves a loss."""
        return abs(self.chance - self.instead) * (2 if self.gain is Gain.MORE_WINS else 1)


def best_edge(position: Position, better: Chances, worse: Chances) -> Edge | None:
    """The one that counts for most at this score, or None if none is clear."""
    edges = []
    if better.win - worse.win >= _LEAST:
        edges.append(Edge(Gain.MORE_WINS, better.win, worse.win))
    if counts_for_more(position, 2) and better.win_gammon - worse.win_gammon >= _LEAST:
        edges.append(Edge(Gain.MORE_GAMMONS, better.win_gammon, worse.win_gammon))
    theirs = position.passed(position.board)
    if counts_for_more(theirs, 2) and worse.lose_gammon - better.lose_gammon >= _LEAST:
        edges.append(Edge(Gain.FEWER_GAMMONS_LOST, better.lose_gammon, worse.lose_gammon))
    if counts_for_more(theirs, 3) and worse.lose_backgammon - better.lose_backgammon >= _LEAST:
        edges.append(Edge(Gain.FEWER_BACKGAMMONS_LOST, better.lose_backgammon, worse.lose_backgammon))
    return max(edges, key=lambda edge: edge.weight, default=None)


def counts_for_more(position: Position, value: int) -> bool:
    """Whether a gammon (2) or a backgammon (3) could gain the mover more than the next smaller win."""
    if value > position.biggest_win:
        return False
    return not position.length or position.score[0] + (value - 1) * position.cube < position.length

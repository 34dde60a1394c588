"""What can be said for or against a play. Each is a fact that a player can see on the board.

Each is true whatever the engine thinks. Its weight only guesses how much it matters, to put them in order.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.backgammon.rules.board import Board

CLEAR = 2
"""A difference that weighs less than this does not clearly separate two plays."""


class Merit(Enum):
    """What the better play does."""

    WINS_THE_GAME = auto()
    HITS = auto()
    HITS_MORE = auto()
    SENDS_BACK = auto()
    SHUTS_OUT = auto()
    FEWER_SHOTS = auto()
    FEWER_SHOTS_IN_FRONT = auto()
    FEWER_BLOTS = auto()
    SAFER_NEXT_TURN = auto()
    MAKES_POINT = auto()
    BUILDS_BOARD = auto()
    LONGER_WALL = auto()
    SLOTS = auto()
    BUILDERS = auto()
    UNSTACKS = auto()
    CLEARS = auto()
    STARTS_TO_CLEAR = auto()
    MAKES_ANCHOR = auto()
    RUNS = auto()
    ESCAPES = auto()
    SPLITS = auto()
    STEPS_UP = auto()
    REACHES_EDGE = auto()
    FIGHTS_FOR_BAR_POINT = auto()
    STAYS_BACK = auto()
    RACES_AHEAD = auto()
    BEARS_OFF = auto()
    COMES_HOME = auto()
    CROSSES = auto()
    WASTES_LESS = auto()
    FILLS_GAP = auto()
    THREATENS = auto()
    STARTS_ANCHOR = auto()
    GUARDS = auto()
    COVERS = auto()


class Fault(Enum):
    """What the worse play does."""

    LEAVES_BLOT = auto()
    LEAVES_BLOTS = auto()
    LOOSE_HIT = auto()
    UNDER_ATTACK = auto()
    GIVES_UP_POINT = auto()
    GIVES_UP_ANCHOR = auto()
    BURIES = auto()
    STACKS = auto()
    STRIPS = auto()
    RACES_BEHIND = auto()
    LOW_SPARE = auto()


class Lure(Enum):
    """What makes the worse play tempting."""

    HITS = auto()
    IS_SAFER = auto()
    MAKES_POINT = auto()


class Reason(NamedTuple):
    why: Merit | Fault | Lure
    weight: float
    number: int = 0
    """Of shots, checkers or pips, for the play that it speaks of."""
    instead: int = 0
    """The same for the other play."""
    points: tuple[int, ...] = ()
    """Where on the board, in the mover's numbers."""

    @property
    def is_merit(self) -> bool:
        return isinstance(self.why, Merit)


class Boards(NamedTuple):
    start: Board
    better: Board
    worse: Board

"""The computer's five levels. Cheap to import: the menu lists them before the engine loads."""

from typing import NamedTuple

from game.core.errors import BadInput
from game.core.message import Message, say


class Level(NamedTuple):
    key: str
    name: Message
    suits: Message
    depth: int = 0
    """Rolls of look-ahead."""
    blur: float = 0
    """How far out its idea of a play's equity usually is."""
    worst: float = 0
    """The most equity that it will give up with one decision."""


LEVELS = (
    Level(
        "beginner",
        Message("Beginner"),
        Message("For children, and anyone learning the moves"),
        blur=0.62,
        worst=0.44,
    ),
    Level(
        "casual",
        Message("Casual"),
        Message("For a friendly game, if you play now and then"),
        blur=0.245,
        worst=0.28,
    ),
    Level(
        "intermediate",
        Message("Intermediate"),
        Message("For regulars who know the openings"),
        blur=0.125,
        worst=0.2,
    ),
    Level(
        "advanced", Message("Advanced"), Message("For club and tournament players"), blur=0.052, worst=0.12
    ),
    Level("expert", Message("Expert"), Message("For those who want a world-class test"), depth=2),
)
DEFAULT_LEVEL = "casual"


def level_named(key: str) -> Level:
    for level in LEVELS:
        if level.key == key:
            return level
    keys = ", ".join(level.key for level in LEVELS)
    raise BadInput(say("There is no level {key}. The levels are {keys}.", key=repr(key[:40]), keys=keys))

"""The five characters that the computer plays as. A save holds only a seat's name and level."""

from typing import NamedTuple

from game.core.names import shown
from game.core.state import Seat


class Regular(NamedTuple):
    name: str
    """The same in every language, because it is stored."""
    level: str
    """At backgammon. A game with fewer levels gives each the nearest."""

    @property
    def shown_name(self) -> str:
        return shown(self.name, person=False)

    @property
    def face(self) -> str:
        return self.name.lower()

    @property
    def rung(self) -> int:
        """On the ladder, from 1."""
        return LADDER.index(self) + 1


PUDDLE = Regular("Puddle", "beginner")
BISCUIT = Regular("Biscuit", "casual")
HUMBUG = Regular("Humbug", "intermediate")
RUSSET = Regular("Russet", "advanced")
TAWNY = Regular("Tawny", "expert")
LADDER = PUDDLE, BISCUIT, HUMBUG, RUSSET, TAWNY


def regular_in(seat: Seat) -> Regular | None:
    """None for a person. A computer's seat under any other name is the regular of its level."""
    if seat.is_person:
        return None
    named = (regular for regular in LADDER if regular.name == seat.name)
    alike = (regular for regular in LADDER if regular.level == seat.level)
    return next(named, None) or next(alike, BISCUIT)

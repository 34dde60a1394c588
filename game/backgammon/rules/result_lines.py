"""Where a match stands, in words."""

from collections.abc import Sequence

from game.core.message import Message, say, say_count
from game.core.names import shown_name
from game.core.state import Seat

IN_PLAY = Message("In play")
WON_A_GAMMON = Message("{name} won a gammon")
WON_A_BACKGAMMON = Message("{name} won a backgammon")


def won_points(name: str, points: int) -> str:
    return say_count("{name} won {count} point", "{name} won {count} points", points, name=name)


def won_the_match(name: str, score: Sequence[int]) -> str:
    return say("{name} won {high}–{low}", name=name, high=max(score), low=min(score))


def score_so_far(seats: Sequence[Seat], score: Sequence[int]) -> str:
    high, low = max(score), min(score)
    if high == low:
        return say("Level at {high}–{low}", high=high, low=low)
    return say("{name} leads {high}–{low}", name=shown_name(seats[score.index(high)]), high=high, low=low)

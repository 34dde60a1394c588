"""Small pieces of English."""

from collections.abc import Iterable

from game.core.state import Setup


def counted(number: int, noun: str) -> str:
    """ "1 run", "12 runs", "2 sixes"."""
    return f"{number} {noun}" + ("" if number == 1 else "es" if noun.endswith(("x", "ch")) else "s")


def names(setup: Setup, seats: Iterable[int]) -> str:
    """ "Ann", "Ann and Bob", "Ann, Bob and Cy"."""
    *others, last = (setup.seats[seat].name for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last

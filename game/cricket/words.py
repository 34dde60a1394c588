"""Small pieces of English."""

from collections.abc import Iterable

from game.core.state import Setup
from game.cricket.terms import Terms


def counted(number: int, noun: str) -> str:
    """ "1 run", "12 runs", "2 sixes"."""
    return f"{number} {noun}" + ("" if number == 1 else "es" if noun.endswith(("x", "ch")) else "s")


def names(setup: Setup, seats: Iterable[int]) -> str:
    """ "Ann", "Ann and Bob", "Ann, Bob and Cy"."""
    *others, last = (setup.seats[seat].name for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last


def describe(setup: Setup) -> str:
    """ "20 plays · Captain’s choice · Match 2 of 3"."""
    terms = Terms.of(setup)
    length = counted(terms.plays, "play") if isinstance(terms.plays, int) else "Whole board"
    parts = ["Super over" if terms.tied else length]
    parts += ["Captain’s choice"] * terms.captains_choice + ["Fresh pitch"] * terms.fresh_pitch
    if terms.starting_six_scores or terms.failed_starts_count or terms.wicket_costs_turn:
        parts.append("House rules")
    if terms.series > 1:
        parts.append(f"Match {terms.match} of {terms.series}")
    return " · ".join(parts)

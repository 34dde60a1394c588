"""Players and terms in words."""

from collections.abc import Iterable

from game.core.english import counted, listed
from game.core.state import Setup
from game.cricket.rules.options import Terms


def names(setup: Setup, seats: Iterable[int]) -> str:
    """ "Ann", "Ann and Bob", "Ann, Bob and Cy"."""
    return listed([setup.seats[seat].name for seat in seats])


def describe(setup: Setup, *, whole_series: bool = False) -> str:
    """ "20 plays · Captain’s choice · Match 2 of 3"."""
    terms = Terms.of(setup)
    length = counted(terms.plays, "play") if isinstance(terms.plays, int) else "Whole board"
    parts = ["Super over" if terms.tied else length]
    parts += ["Captain’s choice"] * terms.captains_choice + ["Fresh pitch"] * terms.fresh_pitch
    if terms.starting_six_scores or terms.failed_starts_count or terms.wicket_costs_turn:
        parts.append("House rules")
    if terms.series > 1:
        parts.append(
            f"Series of {terms.series}" if whole_series else f"Match {terms.match} of {terms.series}"
        )
    return " · ".join(parts)

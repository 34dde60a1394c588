"""What follows a match: a super over, the next of a series, or nothing."""

from dataclasses import replace
from typing import Protocol

from game.core.state import Phase, Setup
from game.cricket.rules.board import Card
from game.cricket.rules.options import CricketOptions


class MatchSoFar(Protocol):
    """As much of a state as a result depends on."""

    @property
    def setup(self) -> Setup: ...
    @property
    def options(self) -> CricketOptions: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def order(self) -> tuple[int, ...]: ...
    @property
    def cards(self) -> tuple[Card, ...]: ...
    @property
    def runs(self) -> tuple[int, ...]: ...
    @property
    def leaders(self) -> tuple[int, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


def wins(state: MatchSoFar) -> tuple[int, ...]:
    """Matches that each seat has won, this one included. A tie counts for nobody."""
    before = state.options.wins or (0,) * len(state.setup.seats)
    return tuple(won + 1 if state.winners == (seat,) else won for seat, won in enumerate(before))


def leaders(state: MatchSoFar) -> tuple[int, ...]:
    """Those who have won the most matches."""
    won = wins(state)
    return tuple(seat for seat, matches in enumerate(won) if matches == max(won))


def super_over_due(state: MatchSoFar) -> bool:
    return state.options.super_over and len(state.winners) > 1


def is_finished(state: MatchSoFar) -> bool:
    return state.phase is Phase.OVER and next_setup(state) is None


def next_setup(state: MatchSoFar) -> Setup | None:
    if state.phase is not Phase.OVER:
        return None
    options = state.options
    opener = options.first if options.tied else state.order[0]
    if super_over_due(state):
        # As in cricket, whoever went last goes first.
        *others, last = (seat for seat in state.order if seat in state.winners)
        options = replace(options, toss=False, first=opener, tied=(last, *others))
    elif options.match < options.series:
        first = (opener + 1) % len(state.setup.seats)
        options = replace(
            options, toss=False, first=first, tied=(), match=options.match + 1, wins=wins(state)
        )
    else:
        return None
    return replace(state.setup, options=options.stored())

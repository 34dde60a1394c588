"""What follows a match (a super over, the next of a series, or nothing), and the result in words."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.core.english import counted
from game.core.state import Phase, Result, Setup
from game.cricket.words import names

if TYPE_CHECKING:
    from game.cricket.rules.state import CricketState


def wins(state: "CricketState") -> tuple[int, ...]:
    """Matches that each seat has won, this one included. A tie counts for nobody."""
    before = state.terms.wins or (0,) * len(state.setup.seats)
    return tuple(won + (state.winners == (seat,)) for seat, won in enumerate(before))


def super_over_due(state: "CricketState") -> bool:
    return state.terms.super_over and len(state.winners) > 1


def next_setup(state: "CricketState") -> Setup | None:
    if state.phase is not Phase.OVER:
        return None
    terms = state.terms
    opener = terms.first if terms.tied else state.order[0]
    if super_over_due(state):
        # As in cricket, whoever went last goes first.
        *others, last = (seat for seat in state.order if seat in state.winners)
        terms = replace(terms, toss=False, first=opener, tied=(last, *others))
    elif terms.match < terms.series:
        first = (opener + 1) % len(state.setup.seats)
        terms = replace(terms, toss=False, first=first, tied=(), match=terms.match + 1, wins=wins(state))
    else:
        return None
    return replace(state.setup, options=terms.options())


def result(state: "CricketState") -> Result:
    finished = state.phase is Phase.OVER and next_setup(state) is None
    if state.terms.series > 1:
        scores, line = wins(state), series_line(state)
        if not any(scores) and state.phase is not Phase.OVER:
            line = f"Match {state.terms.match}: {match_line(state)}"
    else:
        scores, line = state.runs, match_line(state)
    # Practice is not a win.
    contested = finished and len(scores) > 1
    best = _most(scores) if state.terms.series > 1 else state.winners
    return Result(finished, best if contested else (), scores, line)


def match_line(state: "CricketState") -> str:
    """ "Ann won by 12 runs", "Match tied", "Bob leads by 3 runs"."""
    over, leaders = state.phase is Phase.OVER, state.leaders
    who = names(state.setup, leaders)
    if len(state.order) == 1:
        runs, plays = counted(state.runs[0], "run"), counted(len(state.cards[0]), "play")
        return f"{who} {'made' if over else 'has'} {runs} from {plays}"
    if len(leaders) > 1:
        everyone = len(leaders) == len(state.order)
        if not over:
            return "Scores level" if everyone else f"{who} share the lead"
        tied = "Super over tied" if state.terms.tied else "Match tied"
        return tied if everyone else f"{tied} between {who}"
    *_, second, top = sorted(state.runs[seat] for seat in state.order)
    what = " the super over" if state.terms.tied else ""
    return f"{who} {'won' if over else 'leads'}{what} by {counted(top - second, 'run')}"


def series_line(state: "CricketState") -> str:
    """ "Ann leads the series 2–1", "Series drawn 1–1"."""
    won, finished = wins(state), state.phase is Phase.OVER and next_setup(state) is None
    leaders = _most(won)
    score = "–".join(map(str, sorted(won, reverse=True)))
    if len(leaders) > 1:
        return f"Series {'drawn' if finished else 'level at'} {score}"
    return f"{names(state.setup, leaders)} {'won' if finished else 'leads'} the series {score}"


def _most(scores: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

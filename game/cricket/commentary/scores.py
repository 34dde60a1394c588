"""Every score of a match in a sentence, for a screen reader."""

from game.core.message import say
from game.core.names import shown_name
from game.cricket.rules.figures import Innings
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import match_line


def spoken_scores(state: CricketState) -> str:
    seats = state.setup.seats
    scores = (
        say(
            "{name} {runs} for {wickets}",
            name=shown_name(seats[n]),
            runs=state.runs[n],
            wickets=Innings(state.cards[n]).wickets,
        )
        for n in state.order
    )
    return f"{match_line(state)}. {', '.join(scores)}."

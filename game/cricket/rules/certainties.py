"""What no dice can change any more."""

from game.cricket.rules.board import SQUARES
from game.cricket.rules.state import CricketState


def most_to_come(state: CricketState, seat: int) -> int:
    """No dice can bring this seat more runs than this."""
    left = state.plays_left(seat)
    if left is None:
        return state.runs_on_board
    if state.wipes:
        return 6 * left
    if left == 1 and state.coins[seat]:
        return max(0, *state.in_reach(seat))
    best = sorted((max(state.worth(square), 0) for square in range(1, SQUARES + 1)), reverse=True)
    return sum(best[:left])


def out_of_it(state: CricketState, seat: int) -> bool:
    """Whether the seat is certain to finish behind somebody."""
    return state.runs[seat] + most_to_come(state, seat) < max(state.runs)


def uncatchable(state: CricketState) -> int | None:
    """The leader, if nobody can even draw level any more."""
    leader = state.leaders[0]
    rivals = [seat for seat in state.order if seat != leader]
    return leader if rivals and all(out_of_it(state, seat) for seat in rivals) else None


def no_runs_left(state: CricketState) -> bool:
    return not state.runs_on_board


def beyond_reach(state: CricketState) -> bool:
    """Whether the rest of the match cannot change who wins."""
    return no_runs_left(state) or uncatchable(state) is not None

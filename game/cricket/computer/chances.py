"""Each player's chance of winning, and whether the result is already certain."""

from game.core.state import Phase
from game.core.thinking import Thinking
from game.cricket.computer.habits import Habit
from game.cricket.computer.player import own_generator
from game.cricket.computer.playout import Playout, Throws
from game.cricket.rules.board import SQUARES
from game.cricket.rules.state import CricketState

Chances = tuple[float, ...]
"""One for each seat, adding up to 1. A shared win is split among those who share it."""

WORK = 60_000
"""Plays imagined for one estimate, as far as the limits on playouts allow."""
FEWEST_PLAYOUTS, MOST_PLAYOUTS = 200, 1_200
_BATCH = 1_500
_HABITS = {"beginner": Habit.RANDOM, "expert": Habit.RACING}
# About how many plays it takes to score every run on the board.
_PLAYS_TO_CLEAR = 200


def winning_chances(state: CricketState, work: int = WORK) -> Thinking[Chances]:
    """For a state with no throw waiting to be played. People are taken to pick as `casual` does."""
    seats = range(len(state.coins))
    if state.phase is Phase.OVER or beyond_reach(state):
        return tuple((seat in state.leaders) / len(state.leaders) for seat in seats)
    habits = [_HABITS.get(seat.level or "", Habit.GREEDY) for seat in state.setup.seats]
    playout = Playout(state, habits if state.terms.captains_choice else [Habit.RANDOM for _ in seats])
    throws = Throws(state, own_generator(state))
    plays = sum(state.plays_left(seat) or 0 for seat in state.order) or _PLAYS_TO_CLEAR
    cost = 12 + (plays if state.wipes else min(plays, _PLAYS_TO_CLEAR))
    count = max(FEWEST_PLAYOUTS, min(MOST_PLAYOUTS, work // cost))
    shares = [0.0 for _ in seats]
    for number in range(count):
        if number % max(1, _BATCH // cost) == 0:
            yield
        totals = playout.totals(throws.pool, throws.deal())
        top = max(totals)
        winners = [seat for seat in state.order if totals[seat] == top]
        for seat in winners:
            shares[seat] += 1 / len(winners)
    return tuple(share / count for share in shares)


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


def percentages(state: CricketState, chances: Chances) -> list[str]:
    """As shown: never 0% or 100% unless that is certain."""

    whole = [int(100 * chance + 1e-9) for chance in chances]
    # Those that rounding down has cost most get the points left over, so that the figures add up.
    shortest_first = sorted(range(len(whole)), key=lambda seat: whole[seat] - 100 * chances[seat])
    for seat in shortest_first[: round(100 * sum(chances)) - sum(whole)]:
        whole[seat] += 1

    def shown(seat: int, percent: int) -> str:
        if state.phase is Phase.OVER or beyond_reach(state) or 0 < percent < 100:
            return f"{percent}%"
        return ">99%" if percent else "0%" if out_of_it(state, seat) else "<1%"

    return [shown(seat, percent) for seat, percent in enumerate(whole)]

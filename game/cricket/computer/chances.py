"""Each player's chance of winning, from matches played on in imagination."""

from game.core.message import percent
from game.core.state import Phase
from game.core.thinking import Thinking
from game.cricket.computer.habits import Habit
from game.cricket.computer.player import own_generator
from game.cricket.computer.playout import Throws, playout
from game.cricket.rules.certainties import beyond_reach, out_of_it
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
        return tuple(1 / len(state.leaders) if seat in state.leaders else 0.0 for seat in seats)
    habits = [_HABITS.get(seat.level or "", Habit.GREEDY) for seat in state.setup.seats]
    rest = playout(state, habits if state.options.picks_a_die else [Habit.RANDOM for _ in seats])
    throws = Throws(state, own_generator(state))
    plays = sum(state.plays_left(seat) or 0 for seat in state.order) or _PLAYS_TO_CLEAR
    cost = 12 + (plays if state.wipes else min(plays, _PLAYS_TO_CLEAR))
    count = max(FEWEST_PLAYOUTS, min(MOST_PLAYOUTS, work // cost))
    shares = [0.0 for _ in seats]
    for number in range(count):
        if number % max(1, _BATCH // cost) == 0:
            yield
        totals = rest.totals(throws.pool, throws.deal())
        top = max(totals)
        winners = [seat for seat in state.order if totals[seat] == top]
        for seat in winners:
            shares[seat] += 1 / len(winners)
    return tuple(share / count for share in shares)


def percentages(state: CricketState, chances: Chances) -> list[str]:
    """As shown: never 0% or 100% unless that is certain."""
    whole = [int(100 * chance + 1e-9) for chance in chances]
    # Those that rounding down has cost most get the points left over, so that the figures add up.
    shortest_first = sorted(range(len(whole)), key=lambda seat: whole[seat] - 100 * chances[seat])
    for seat in shortest_first[: round(100 * sum(chances)) - sum(whole)]:
        whole[seat] += 1

    def shown(seat: int, points: int) -> str:
        if state.phase is Phase.OVER or beyond_reach(state) or 0 < points < 100:
            return percent(points / 100)
        if points:
            return f">{percent(0.99)}"
        return percent(0) if out_of_it(state, seat) else f"<{percent(0.01)}"

    return [shown(seat, points) for seat, points in enumerate(whole)]

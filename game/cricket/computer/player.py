"""The computer's three levels. They differ only where there is a die to pick."""

import math
import operator
import random

from game.core.state import THROW, Action
from game.core.thinking import Thinking
from game.cricket.computer.habits import Habit
from game.cricket.computer.playout import Throws, playout
from game.cricket.rules.options import check_level
from game.cricket.rules.state import CricketState

HORIZON = 24
"""The most plays that the expert looks ahead for each player."""
WORK = 60_000
"""The most plays that it imagines for one pick."""
_BATCH = 1_500
_FEWEST_PLAYOUTS = 60
_SURE = 2.6
"""Standard errors by which a pick must trail the best to be dropped."""


def decide(state: CricketState, level: str) -> Thinking[Action]:
    """Always the same for a state and a level."""
    check_level(level)
    choices = state.choices()
    if len(choices) < 2:
        return next(iter(choices), THROW)
    if level == "expert":
        return (yield from _look_ahead(state, own_generator(state)))
    actions = list(choices)
    if level == "casual":
        reach = state.in_reach(state.turn)
        runs = {action: max(reach[face - 1], 0) for action, face in choices.items()}
        actions = [action for action in actions if runs[action] == max(runs.values())]
    return own_generator(state).choice(actions) if len(actions) > 1 else actions[0]


def own_generator(state: CricketState) -> random.Random:
    """Random numbers that follow from what is on the table, and so know nothing of the dice to come."""
    return random.Random(repr((state.throws, state.turn, state.dice, state.coins, state.runs)))


def _look_ahead(state: CricketState, chance: random.Random) -> Thinking[Action]:
    """Play the match out after each pick, on the same throws, until one is clearly best or work runs out."""
    me, seats = state.turn, range(len(state.coins))
    rivals = [seat for seat in state.order if seat != me]
    habits = [Habit.RACING if seat == me else Habit.GREEDY for seat in seats]
    outcomes = {action: state.after(action) for action in state.actions()}
    lefts = [next(iter(outcomes.values())).plays_left(seat) for seat in state.order]
    plays = sum(HORIZON if left is None else min(left, HORIZON) for left in lefts)
    # Margins tell the dice apart sooner than wins do, but runs beyond a sure win or loss count for little.
    whole = all(left is not None and left <= HORIZON for left in lefts)
    enough = 0.5 + 1.5 * math.sqrt(plays) if whole and rivals else math.inf

    def merit(totals: list[int]) -> float:
        margin = totals[me] - max([totals[seat] for seat in rivals], default=0)
        return max(-enough, min(enough, margin)) + margin / 50

    playouts = {}
    for action, outcome in outcomes.items():
        playouts[action] = playout(outcome, habits, HORIZON)
        yield
    throws = Throws(state, chance)
    merits: dict[Action, list[float]] = {action: [] for action in outcomes}
    work = 0
    while work < WORK and len(merits) > 1:
        cost = len(merits) * (plays + 8)
        for _ in range(max(1, _BATCH // cost)):
            deal, work = throws.deal(), work + cost
            for action, found in merits.items():
                found.append(merit(playouts[action].totals(throws.pool, deal)))
        best = max(merits.values(), key=sum)
        merits = {
            action: found for action, found in merits.items() if found is best or not _trails(found, best)
        }
        yield
    return max(merits, key=lambda action: sum(merits[action]))


def _trails(merits: list[float], best: list[float]) -> bool:
    """Whether it is worse than the best beyond doubt. Both were played on the same throws."""
    if len(merits) < _FEWEST_PLAYOUTS:
        return False
    gaps = list(map(operator.sub, best, merits))
    total, squares = sum(gaps), sum(map(operator.mul, gaps, gaps))
    return total * total >= _SURE**2 * (squares - total * total / len(gaps))

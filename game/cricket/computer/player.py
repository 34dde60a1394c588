"""The computer's three levels. They differ only in Captain's choice: otherwise there is nothing to decide."""

import math
import random

from game.core.state import THROW, Action
from game.core.thinking import Thinking
from game.cricket.computer.habits import Habit
from game.cricket.computer.playout import Playout, Throws
from game.cricket.rules.options import check_level
from game.cricket.rules.state import CricketState

HORIZON = 24
"""The most plays that the expert looks ahead for each player."""
WORK = 60_000
"""The most plays that it imagines for one pick."""
_BATCH = 1_500
_FEWEST_PLAYOUTS = 60
_SURE = 2.6
"""Standard errors between the two dice at which it stops early."""


def decide(state: CricketState, level: str) -> Thinking[Action]:
    """Always the same for a state and a level."""
    check_level(level)
    choices = state.choices()
    if len(choices) < 2:
        return next(iter(choices), THROW)
    chance = own_generator(state)
    if level == "expert":
        return (yield from _look_ahead(state, chance))
    actions = list(choices)
    if level == "casual":
        reach = state.in_reach(state.turn)
        runs = {action: max(reach[face - 1], 0) for action, face in choices.items()}
        actions = [action for action in actions if runs[action] == max(runs.values())]
    return chance.choice(actions)


def own_generator(state: CricketState) -> random.Random:
    """Random numbers that follow from what is on the table, and so know nothing of the dice to come."""
    return random.Random(repr((state.throws, state.turn, state.dice, state.coins, state.runs)))


def _look_ahead(state: CricketState, chance: random.Random) -> Thinking[Action]:
    """Play the match out after each die, on the same throws, until one is clearly better or work runs out."""
    me, seats = state.turn, range(len(state.coins))
    rivals = [seat for seat in state.order if seat != me]
    habits = [Habit.RACING if seat == me else Habit.GREEDY for seat in seats]
    first, second = state.actions()
    outcomes = [state.after(first), state.after(second)]
    one, two = (Playout(outcome, habits, HORIZON) for outcome in outcomes)
    lefts = [outcomes[0].plays_left(seat) for seat in state.order]
    plays = sum(HORIZON if left is None else min(left, HORIZON) for left in lefts)
    # Margins tell the dice apart sooner than wins do, but runs beyond a sure win or loss count for little.
    whole = all(left is not None and left <= HORIZON for left in lefts)
    enough = 0.5 + 1.5 * math.sqrt(plays) if whole and rivals else math.inf

    def merit(totals: list[int]) -> float:
        margin = totals[me] - max([totals[seat] for seat in rivals], default=0)
        return max(-enough, min(enough, margin)) + margin / 50

    yield
    throws = Throws(state, chance)
    cost = 2 * plays + 16
    count, total, squares = 0, 0.0, 0.0
    while count * cost < WORK:
        for _ in range(max(1, _BATCH // cost)):
            deal = throws.deal()
            lead = merit(one.totals(throws.pool, deal)) - merit(two.totals(throws.pool, deal))
            count, total, squares = count + 1, total + lead, squares + lead * lead
        if count >= _FEWEST_PLAYOUTS and total * total >= _SURE**2 * (squares - total * total / count):
            break
        yield
    return first if total >= 0 else second

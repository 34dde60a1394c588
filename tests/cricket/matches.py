"""Short ways to set up and play matches in tests."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from game.core.state import Lots, Phase, Seat, Setup, lots_action, throw_action
from game.cricket.rules.board import WICKET, runs_in
from game.cricket.rules.state import PLAY, CricketState, pick

W = WICKET
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
COLOURS = ("red", "blue", "yellow", "white", "purple", "orange")
SWITCHES = (
    "toss",
    "starting_six_scores",
    "failed_starts_count",
    "wicket_costs_turn",
    "captains_choice",
    "fresh_pitch",
    "super_over",
)

any_options = st.fixed_dictionaries(
    {"plays": st.sampled_from([1, 3, 7, 20, 45, "all"]), **{name: st.booleans() for name in SWITCHES}}
)


def setup(players=2, **options):
    return Setup("cricket", tuple(map(Seat, NAMES[:players], COLOURS)), options)


def start(players=2, **options):
    return CricketState.start(setup(players, **options))


def at(*coins, cards=None, crossed=(), turn=0, **options):
    """A match under way, with the coins on these squares."""
    cards = tuple(map(tuple, cards or [()] * len(coins)))
    return replace(
        start(len(coins), **options),
        coins=coins,
        cards=cards,
        runs=tuple(map(runs_in, cards)),
        crossed=frozenset(crossed),
        turn=turn,
        shuffle_due=False,
    )


def play(state, dice):
    """Play throws such as "6 3 1". Of two dice ("35"), the first is picked."""
    for throw in dice.split():
        state = state.after(throw)
        state = state.after(PLAY if PLAY in state.actions() else pick(int(throw[0])))
    return state


def random_actions(state, seed):
    """Each (action, state after it) of a whole game."""
    chance = random.Random(seed)
    while state.phase is not Phase.OVER:
        due = state.chance
        if isinstance(due, Lots):
            action = lots_action([chance.randint(1, size) for size in due.sizes])
        elif due:
            action = throw_action([chance.randint(1, 6) for _ in range(due.dice)])
        else:
            action = chance.choice(state.actions())
        state = state.after(action)
        yield action, state


def random_balls(state, seed):
    """Each (state before, state after) of a throw being played."""
    for _, after in random_actions(state, seed):
        if state.dice:
            yield state, after
        state = after

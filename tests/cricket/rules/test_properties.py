import random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.record import Record
from game.core.state import Lots, Phase, throw_action
from game.cricket.computer.habits import Habit
from game.cricket.computer.playout import Throws, playout
from game.cricket.definition import RULES
from game.cricket.rules.board import CLASSIC, runs_in
from game.cricket.rules.certainties import most_to_come, uncatchable
from game.cricket.rules.state import PLAY, pick
from tests.cricket.matches import W, any_options, random_actions, random_balls, start

seeded = settings(max_examples=50, derandomize=True, deadline=None, database=None)
games = given(st.integers(1, 6), any_options, st.integers(0, 10**6))


@seeded
@games
def test_games_end_conserve_runs_and_replay(players, options, seed):
    first = start(players, **options)
    actions, states = zip(*random_actions(first, seed), strict=True)
    last = states[-1]
    assert Record(first.setup, actions).replay(RULES) == last
    assert sorted(last.pitch) == sorted(CLASSIC)
    assert last.runs == tuple(map(runs_in, last.cards))
    assert len(last.crossed) == 64 or {len(card) for card in last.cards} == {options["plays"]}
    if not last.wipes:
        assert sum(last.runs) + last.runs_on_board == 132
        assert sum(card.count(W) for card in last.cards) == sum(last.pitch[s - 1] == W for s in last.crossed)
    if last.next_setup():
        assert RULES.start(last.next_setup()).order[0] in last.winners


@seeded
@games
def test_what_is_called_certain_comes_true(players, options, seed):
    states = [after for _, after in random_balls(start(players, **options), seed)]
    last = states[-1]
    for state in states[::3]:
        assert uncatchable(state) is None or last.winners == (uncatchable(state),)
        assert all(last.runs[s] <= state.runs[s] + most_to_come(state, s) for s in state.order)


@seeded
@games
def test_a_playout_scores_exactly_as_the_rules_do(players, options, seed):
    states = [
        state
        for _, state in random_actions(start(players, **options), seed)
        if not state.dice and not isinstance(state.chance, Lots)
    ]
    state = states[seed % min(len(states), 30)]
    throws = Throws(state, random.Random(seed))
    deal = throws.deal()
    imagined = playout(state, [Habit.GREEDY] * players).totals(throws.pool, deal)
    places = [coin - 1 for coin in state.coins]
    while state.phase is not Phase.OVER:
        seat = state.turn
        dice = throws.pool[(deal[seat] + places[seat]) % len(throws.pool)]
        state = state.after(throw_action(dice[: state.chance.dice]))
        greedy = max(dice, key=lambda face: max(state.in_reach(seat)[face - 1], 0))
        state = state.after(PLAY if PLAY in state.actions() else pick(greedy))
        ball = state.last
        places[seat] = places[seat] + ball.face if ball.origin else 0 if ball.square else places[seat] - 1
    assert tuple(imagined) == state.runs

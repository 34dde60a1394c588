import json
import random
from pathlib import Path

import pytest

from game.core.errors import BadInput, IllegalAction
from game.core.record import Record
from game.core.state import Phase, Throw, throw_action
from game.cricket.computer.family_playout import FREE_HITS
from game.cricket.computer.habits import Habit
from game.cricket.computer.playout import Throws, playout
from game.cricket.definition import RULES
from game.cricket.rules.certainties import most_to_come, uncatchable
from game.cricket.rules.options import CricketOptions, Format
from game.cricket.rules.state import pick
from tests.cricket.matches import W, at, play, random_balls, setup, start
from tools.cricket_family import measure

SAVED = (Path(__file__).parents[1] / "family_matches.jsonl").read_text().splitlines()
ANY_FACE = ("p1", "p2", "p3", "p4", "p5", "p6")


def family(*coins, **rest):
    return at(*coins, format="family", **rest)


def test_the_coins_start_on_the_board_in_the_order_of_throwing():
    assert start(format="family").coins == (53, 55)
    tossed = start(3, format="family", toss=True)
    assert (tossed.coins, tossed.after("#2").coins) == ((0, 0, 0), (9, 26, 47))


def test_a_turn_is_two_dice_and_a_pick():
    state = family(1, 30)
    assert state.chance == Throw(2) and state.after("14").actions() == ("p1", "p4")
    with pytest.raises(IllegalAction):
        state.after("14").after("p2")


def test_a_six_earns_no_extra_throw():
    assert play(family(1, 30), "61").turn == 1


def test_a_double_is_a_free_hit():
    thrown = family(2, 30).after("33")
    assert thrown.actions() == ANY_FACE and thrown.after("p6").cards[0] == (6,)


@pytest.mark.parametrize(
    ("cards", "free"),
    [([[1], [2], [3]], True), ([[2], [1], [3]], False), ([[1], [1], [3]], False), ([[1]], False)],
)
def test_a_six_is_a_free_hit_only_for_a_player_whom_everybody_leads(cards, free):
    state = family(*[1] * len(cards), cards=cards)
    assert state.after("26").actions() == (ANY_FACE if free else ("p2", "p6"))
    assert state.after("25").actions() == ("p2", "p5")


def test_a_wicket_scores_nothing_and_costs_nothing():
    state = play(family(1, 30), "21 12")
    assert (state.cards[0], state.turn) == ((W,), 0)


def test_the_roller_comes_when_everybody_has_ended_an_over():
    first = play(family(1, 30, cards=[[0] * 5] * 2, crossed={40}), "12")
    assert first.crossed == {2, 40} and not first.last.wiped
    second = play(first, "12")
    assert second.crossed == set() and second.last.wiped and second.runs == (4, 2)


def test_family_sets_aside_the_other_options():
    state = start(format="family", plays=3, fresh_pitch=True, series=3, wicket_costs_turn=True)
    assert state.options == CricketOptions.family()


def test_options_without_a_format_speak_for_themselves():
    assert CricketOptions.of(setup(plays=20, toss=True)).chosen_format is Format.CLASSIC
    assert CricketOptions.of(setup(plays=50)).chosen_format is Format.OWN
    with pytest.raises(BadInput, match="no format called 'test'"):
        start(format="test")


@pytest.mark.parametrize("saved", [json.loads(line) for line in SAVED], ids=lambda saved: saved["players"])
def test_saved_matches_replay(saved):
    game = setup(saved["players"], format="family", plays=18, toss=True)
    state = Record(game, tuple(saved["actions"].split())).replay(RULES)
    assert state.phase is Phase.OVER and list(state.runs) == saved["runs"]


@pytest.mark.parametrize("players", range(1, 7))
def test_every_turn_has_a_choice_the_turns_go_round_and_what_is_certain_comes_true(players):
    for seed in range(3):
        balls = list(random_balls(start(players, format="family", toss=True), seed))
        last = balls[-1][1]
        assert [before.turn for before, _ in balls] == list(last.order) * 18
        assert all(len(before.actions()) > 1 for before, _ in balls)
        assert sum(after.last.wiped for _, after in balls) == 2
        for _, state in balls:
            assert uncatchable(state) is None or last.winners == (uncatchable(state),)
            assert all(last.runs[s] <= state.runs[s] + most_to_come(state, s) for s in state.order)


@pytest.mark.parametrize("seed", range(18))
def test_a_playout_scores_exactly_as_the_rules_do(seed):
    players = seed % 6 + 1
    state = list(random_balls(start(players, format="family", toss=True), seed))[seed * 5 % 17][1]
    throws = Throws(state, random.Random(seed))
    deal = throws.deal()
    imagined = playout(state, [Habit.GREEDY] * players).totals(throws.pool, deal)
    places = [coin - 1 for coin in state.coins]
    while state.phase is not Phase.OVER:
        seat = state.turn
        throw = (deal[seat] + places[seat]) % len(throws.pool)
        state = state.after(throw_action(throws.pool[throw]))
        faces = FREE_HITS[throw % len(FREE_HITS)] if state.free_hit else throws.pool[throw]
        face = max(faces, key=lambda face: max(state.in_reach(seat)[face - 1], 0))
        state = state.after(pick(face))
        places[seat] += face
    assert tuple(imagined) == state.runs


def test_the_measures_tell_family_from_classic():
    classic, ours = (measure(4, 40, chosen, "test") for chosen in (Format.CLASSIC, Format.FAMILY))
    assert ours.scoreless / ours.plays < 0.2 < classic.scoreless / classic.plays
    assert max(ours.alone) == 1 and max(classic.alone) > 6
    assert ours.comebacks > classic.comebacks and not classic.meets_the_targets

from dataclasses import replace

import pytest

from game.backgammon import words
from game.backgammon.definition import RULES
from game.backgammon.rules.board import OFF, ROLLS
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.notation import DOUBLE, describe, play_action
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.plays import after_step, hits, legal_plays, open_steps, without
from game.backgammon.rules.position import Position
from game.backgammon.rules.refusals import why_not, why_stuck
from game.backgammon.rules.state import How
from game.backgammon.rules.tavla import call_of
from game.core.errors import IllegalAction
from tests.backgammon.positions import CASES, SEATS, after, board, diagram, game, game_at, generated

TAVLA = {"tavla": True, "length": 5, "max_cube": 1}
STRICT = {**TAVLA, "no_hit_and_run": True}
HIT_AT_HOME = board({13: 2, 6: 3, 3: 2}, {4: 1, 24: 2})


def allowed(start, dice):
    return {describe(start, play) for play in Position(start, dice, **STRICT).plays().values()}


def test_the_winner_of_the_opening_throw_throws_afresh_and_may_throw_a_double():
    state = game("44", "25", mode="tavla")
    assert (state.opening, state.turn, state.position.dice, state.actions()) == (False, 1, None, [])
    assert after(state, "66").position.dice == (6, 6)


@pytest.mark.parametrize(
    ("case", "points", "named"),
    [("a single game", 1, "Single game"), ("a gammon", 2, "Mars"), ("a backgammon from the bar", 2, "Mars")],
)
def test_a_gammon_and_a_backgammon_both_score_2(case, points, named):
    state = game_at("a2", board=diagram(CASES[case][0]), dice=(2, 1), **TAVLA)
    assert state.outcome == (0, points, How.GAMMON if points == 2 else How.SINGLE)
    assert words.how_won(state) == named


@pytest.mark.parametrize("imported", [False, True])
def test_there_is_no_cube(imported):
    with pytest.raises(IllegalAction):
        game("21", DOUBLE, mode="tavla", imported=imported)


def test_no_more_than_a_mars_can_be_resigned():
    assert game("21", "resign:2", "accept", mode="tavla").score == (0, 2)
    with pytest.raises(IllegalAction):
        game("21", "resign:3", mode="tavla")


def test_a_match_is_to_5_with_no_crawford_game():
    state = game("21", "resign:2", "accept", mode="tavla", score=(0, 2))
    following = RULES.start(state.next_setup())
    assert (following.score, following.position.crawford) == ((0, 4), False)
    assert words.terms(following) == "Tavla to 5"
    assert after(following, "21", "resign:1", "accept").result().line == "Bob won 5–0"


def test_a_game_plays_on_from_a_tavla_position():
    position = Position(HIT_AT_HOME, (2, 1), score=(4, 1), mover=1, **STRICT)
    assert RULES.start(setup_from(position, SEATS)).position == position


def test_hit_and_run_is_allowed_unless_the_house_forbids_it():
    assert game_at("f2d1", board=HIT_AT_HOME, dice=(2, 1), **TAVLA).turn == 1
    with pytest.raises(IllegalAction, match="Hit-and-run"):
        game_at("f2d1", board=HIT_AT_HOME, dice=(2, 1), **STRICT)
    assert not game(mode="match", no_hit_and_run=True).position.no_hit_and_run


def test_a_hitter_may_stay_be_covered_or_move_to_an_open_point():
    assert {"13/12 6/4*", "6/3"} <= allowed(HIT_AT_HOME, (2, 1))
    assert "13/9 6/4*(2)" in allowed(HIT_AT_HOME, (2, 2))
    assert "6/4*/1" in allowed(HIT_AT_HOME, (3, 2))


def test_a_hitter_may_not_bear_off_unless_nothing_else_is_legal():
    assert allowed(board({6: 1, 2: 2}, {5: 1, 24: 2}), (6, 1)) == {"6/off 2/1"}
    assert allowed(diagram(CASES["a hit on the way off"][0]), (6, 1)) == {"6/5*/off"}


def test_a_hit_outside_the_home_board_may_run():
    assert "13/11*/6" in allowed(board({13: 2, 6: 2}, {11: 1}), (5, 2))


def innocent_results(start, dice):
    """By following each checker that hits, in every order in which the dice can be played."""
    results, legal = set(), legal_plays(start, dice)

    def search(now, left, hitters):
        steps = [step for die in set(left) for step in open_steps(now, die)]
        if not steps and now in legal:
            results.add(now)
        for step in steps:
            must_be_the_hitter = step.start in hitters and now[step.start] == 1
            if must_be_the_hitter and (step.end == OFF or start[step.end] >= 2):
                continue
            follows = must_be_the_hitter or (hits(now, step) and step.end <= 6)
            search(
                after_step(now, step), without(left, step.die), hitters | {step.end} if follows else hitters
            )

    search(start, dice * 2 if dice[0] == dice[1] else dice, frozenset())
    return results or set(legal)


def entered(draft):
    return (
        {draft.board}
        if draft.complete
        else set().union(*(entered(draft.moved((s,))) for s in draft.next_steps))
    )


def test_the_rules_and_the_hand_allow_just_what_following_the_checkers_does():
    narrowed = 0
    for start, dice in generated(seed=3, count=900):
        if -1 in start[1:7] and (legal := legal_plays(start, dice)) and len(legal) < 40:
            plays = Position(start, dice, **STRICT).plays()
            assert set(plays) == innocent_results(start, dice), (start, dice)
            if len(plays) < len(legal):
                narrowed += 1
                assert entered(Draft.begin(start, dice, no_hit_and_run=True)) == set(plays)
                assert all(game_at(play_action(p), board=start, dice=dice, **STRICT) for p in plays.values())
    assert narrowed >= 10


def test_a_refusal_names_the_house_rule():
    draft = Draft.begin(HIT_AT_HOME, (2, 1), no_hit_and_run=True, text="f2")
    assert why_stuck(draft, 4).startswith("No hit-and-run")
    assert why_not(draft, 4, 3).startswith("No hit-and-run")
    assert 4 in replace(draft, no_hit_and_run=False).movable


def test_every_throw_has_a_name_of_its_own():
    assert len({call_of(dice) for dice, _ in ROLLS}) == 21
    assert (call_of((5, 6)), call_of((1, 1))) == ("Şeş beş", "Hep yek")


@pytest.mark.parametrize("mode", ["tavla", "match"])
def test_a_match_given_up_short_of_its_length_is_nobodys_win(mode):
    setup, scorer = game(mode=mode, length=5).setup, RULES.scorer
    assert not scorer.counts(setup, scorer.stopped(setup, (2, 0)), ())
    assert scorer.counts(setup, scorer.stopped(setup, (5, 0)), ())

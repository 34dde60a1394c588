import re
from dataclasses import replace

import pytest

from game.backgammon.engine import Chances
from game.backgammon.formats.ids import read_id
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor.advice import advise, cube_actions
from game.backgammon.tutor.cube_words import cube_equities, cube_verdict
from game.backgammon.tutor.explain import caution, explain, grade
from game.backgammon.tutor.reasons.chances import best_edge
from game.backgammon.tutor.reasons.words import sentence_for
from game.backgammon.tutor.words import in_time, stakes_line
from game.core.thinking import drain

from .brute_force import board
from .cases import BLUNDER_31, CLEAR_DOUBLE, CLEAR_DROP, CLEAR_TAKE, POINT, THREE_ONE, TOO_GOOD, UNDERDOG

BEAVERS = replace(UNDERDOG, doubled=True, beavers=True)


def advice_on(position, *include):
    return drain(advise(position, 1, include))


@pytest.mark.parametrize(
    ("position", "verdict", "why"),
    [
        (CLEAR_DOUBLE, "Double, take", "win 64% of games"),
        (replace(CLEAR_DOUBLE, cube=2, owner=Owner.MOVER), "Redouble, take", "should take"),
        (replace(CLEAR_DROP, doubled=False), "Double, drop", "winning 1 point now"),
        (UNDERDOG, "No double", "You trail by 11 pips"),
        (TOO_GOOD, "Too good to double", "playing on for a gammon"),
        (CLEAR_TAKE, "Take", "taking loses 0.56 on average"),
        (CLEAR_DROP, "Drop", "Taking loses 1.78 points"),
        (replace(CLEAR_DROP, length=7, score=(2, 1)), "Drop", "A drop, to 1–3, leaves"),
        (BEAVERS, "Beaver", "You lead by 11 pips"),
        (replace(CLEAR_DOUBLE, max_cube=1), "No cube to turn", "win 64% of games"),
    ],
)
def test_each_cube_verdict_has_its_reason(position, verdict, why):
    advice = advice_on(position)
    assert cube_verdict(advice) == verdict
    assert why in drain(explain(advice)).text
    assert {choice.action for choice in advice.choices} == set(cube_actions(position))


@pytest.mark.parametrize(("position", "sign"), [(CLEAR_DOUBLE, 1), (CLEAR_TAKE, -1)])
def test_the_cube_equities_are_those_of_counting_the_rolls(position, sign):
    labels, equities, right = zip(*cube_equities(advice_on(position)), strict=True)
    assert labels == ("No double", "Double, take", "Double, drop")
    assert equities == pytest.approx([sign * 10 / 36, sign * 20 / 36, sign], abs=0.002)
    assert right == (False, True, False)


def test_a_play_is_found_in_whatever_order_its_steps_came():
    advice = advice_on(THREE_ONE)
    assert advice.choice("f1h3") is advice.choice(POINT) is advice.best


def test_the_best_play_is_explained_against_the_one_asked_about():
    advice = advice_on(THREE_ONE, BLUNDER_31)
    said = drain(explain(advice, advice.choice(BLUNDER_31)))
    assert said.text.startswith("The best play makes the 5 point")
    assert "hold a point" in said.lesson


def test_the_tutor_gives_a_clue_but_not_the_play():
    advice = advice_on(THREE_ONE, BLUNDER_31)
    assert drain(caution(advice, advice.choice(BLUNDER_31))).clue.text == "The best play makes the 5 point."


def test_where_the_boards_say_nothing_no_equity_is_passed_off_as_a_reason():
    advice = advice_on(Position(board({16: 2, 12: 2, 6: 11}, {8: 5, 6: 10}), (2, 1)))
    best, other = advice.choice("p2p1"), advice.choice("l2l1")

    def said(gap, wins=0.0):
        chances = best.chances._replace(win=best.chances.win - wins)
        behind = replace(other, equity=best.equity - gap, chances=chances, depth=best.depth)
        return drain(explain(replace(advice, choices=(best, behind)), behind)).text

    assert said(0.012, 0.006).startswith(f"The best play wins {best.chances.win:.1%} of games instead of")
    assert said(0.012) == "The best play wastes less, so its checkers come off a little sooner on average."
    assert said(0.001) == "There is nothing to choose between 16/15 16/14 and 12/11 12/10."


def test_gammons_are_named_only_where_they_count():
    safe, bold = (Chances(0.5, 0.1, 0, lost, 0) for lost in (0.1, 0.19))
    assert (
        sentence_for(best_edge(THREE_ONE, safe, bold), "It")
        == "It loses a gammon in 10% of games instead of 19%."
    )
    assert best_edge(replace(THREE_ONE, length=5, score=(0, 4)), safe, bold) is None


def test_the_clue_is_the_hit():
    advice = advice_on(read_id("XGID=-BBBBBB---a---C-----cccbc-:0:0:1:41:0:0:0:7:10"), "n1m4")
    assert drain(caution(advice, advice.choice("n1m4"))).clue.text == "The best play hits on the 10 point."


def test_what_tempts_about_a_mistake_is_admitted():
    advice = advice_on(
        Position(board({24: 2, 13: 5, 8: 3, 6: 5}, {24: 1, 23: 1, 13: 5, 8: 3, 6: 5}), (4, 2)), "f4m2"
    )
    said = drain(explain(advice, advice.choice("f4m2")))
    assert "makes the 4 point" in said.text
    assert re.search("does hit|hits on the 2 point, but", said.text)
    assert len(said.sentences) <= 3


def test_grades_turn_at_the_published_costs():
    costs = 0, 0.004, 0.019, 0.02, 0.079, 0.08
    assert list(map(grade, costs)) == ["Best", "As good", "Close", "Error", "Error", "Blunder"]


def test_the_cube_can_be_explained_about_another_player():
    said = drain(explain(advice_on(UNDERDOG))).about_them()
    assert said.text.startswith("They trail by 11 pips")
    assert "you" not in said.text.lower()


def test_the_small_words():
    assert [in_time(s) for s in (600, 7200, 72_000, 250_000)] == [
        "in 10 minutes", "in 2 hours", "tomorrow", "in 3 days",
    ]  # fmt: skip
    assert stakes_line(Position(length=7, score=(4, 1), doubled=True)) == "Trailing 1–4, match to 7"

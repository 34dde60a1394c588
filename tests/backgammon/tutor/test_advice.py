from dataclasses import replace

import pytest

from game.backgammon.engine import Chances
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor.advice import advise, cube_actions
from game.backgammon.tutor.cube_words import cube_equities, cube_verdict
from game.backgammon.tutor.explain import caution, chance_reasons, explain, grade
from game.backgammon.tutor.reasons import Fault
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
        (replace(CLEAR_DROP, doubled=False), "Double, drop", "a sure 1 point"),
        (UNDERDOG, "No double", "You trail by 11 pips"),
        (TOO_GOOD, "Too good to double", "playing on for a gammon"),
        (CLEAR_TAKE, "Take", "taking loses 0.56 on average"),
        (CLEAR_DROP, "Drop", "Taking loses 1.78 points"),
        (replace(CLEAR_DROP, length=7, score=(2, 1)), "Drop", "after a drop: 1–3"),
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


def test_where_the_boards_say_nothing_only_the_numbers_speak():
    advice = advice_on(Position(board({14: 2, 12: 2, 6: 11}, {10: 5, 6: 10}), (2, 1)))
    best, other = advice.choice("n2n1"), advice.choice("l2l1")

    def said(gap):
        behind = replace(other, equity=best.equity - gap, chances=best.chances)
        return drain(explain(replace(advice, choices=(best, behind)), behind)).text

    assert said(0.012) == "14/13 14/12 comes out 0.012 ahead of 12/11 12/10."
    assert said(0.001) == "There is nothing to choose between 14/13 14/12 and 12/11 12/10."


def test_gammons_are_named_only_where_they_count():
    choice = advice_on(THREE_ONE).best
    safe, bold = (replace(choice, chances=Chances(0.5, 0.1, 0, lost, 0)) for lost in (0.1, 0.19))
    assert [(r.why, r.number) for r in chance_reasons(THREE_ONE, safe, bold)] == [(Fault.LOSES_GAMMONS, 9)]
    assert chance_reasons(replace(THREE_ONE, length=5, score=(0, 4)), safe, bold) == []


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

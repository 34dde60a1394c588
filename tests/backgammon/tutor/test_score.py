from dataclasses import replace

import pytest

from game.backgammon.engine import DEEPEST, Chances
from game.backgammon.formats.ids import read_id
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor.advice import advise, cube_advice
from game.backgammon.tutor.cube_reasons import CubeReason, cube_facts
from game.backgammon.tutor.cube_words import cube_sentences, cube_verdict, price_rows, short_verdict
from game.backgammon.tutor.explain import explain
from game.backgammon.tutor.score import at_score, for_money, match_equities, needs_shown, prices, with_cube
from game.core.thinking import drain

from .cases import CLEAR_DOUBLE, CLEAR_TAKE, TOO_GOOD

LEADING = read_id("XGID=-BBB-cB-C-C-b--A-abc-aba--:0:0:1:00:3:0:0:5:10")
PLAIN = Chances(0.7, 0, 0, 0, 0)


def advice_on(position):
    return drain(advise(position, DEEPEST))


def test_the_score_is_named_when_it_is_the_lesson():
    said = drain(explain(advice_on(LEADING))).text
    assert "At this score, that is not enough to double. At 0–0 the answer would be “Double, " in said
    assert "it is 3–0 in a match to 5" in said


def test_the_score_is_not_named_when_it_changes_nothing():
    assert "0–0" not in drain(explain(advice_on(replace(CLEAR_DOUBLE, length=11, score=(1, 1))))).text


def test_a_take_on_the_last_roll_needs_a_quarter_and_a_live_cube_needs_less():
    assert drain(prices(CLEAR_TAKE, PLAIN)).take_point == pytest.approx(0.25, abs=0.001)
    assert 0.21 < drain(prices(Position(), PLAIN)).take_point < 0.225


def test_gammons_raise_the_take_point():
    found = drain(prices(Position(), Chances(0.7, 0.3, 0, 0, 0)))
    assert found.take_point > found.gammonless_take_point + 0.08
    assert found.money_take_point == found.take_point


def test_at_two_away_each_the_take_point_is_the_chance_after_a_drop():
    found = drain(prices(at_score(Position(), 2, 2), PLAIN))
    assert found.take_point == pytest.approx(drain(match_equities()).chance(2, 1, False), abs=0.001)
    assert found.gammon_values_if_taken == (0, 0)
    assert dict(price_rows(found, LEADING))["After a take"] == "0.00 · 0.00"


def test_a_gammon_is_worth_a_half_for_money_and_nothing_yet_under_jacoby():
    assert drain(prices(Position(), PLAIN)).gammon_values == (0.5, 0.5)
    waiting = drain(prices(Position(jacoby=True), PLAIN))
    assert (waiting.gammon_values, waiting.gammon_values_if_taken) == ((0, 0), (0.5, 0.5))


def test_the_same_checkers_at_other_scores_and_cube_places():
    assert at_score(LEADING, 2, 5) == LEADING
    assert (short_verdict(advice_on(LEADING)), short_verdict(advice_on(for_money(LEADING)))[0]) == ("No", "D")
    assert short_verdict(advice_on(with_cube(LEADING, Owner.OPPONENT))) == "–"
    owned = with_cube(for_money(LEADING), Owner.MOVER)
    assert all(at_score(owned, needs, needs).may_double for needs in needs_shown(owned))


@pytest.mark.parametrize("doubled", [False, True])
def test_whatever_is_said_of_the_score_is_so(doubled):
    told = set()
    for board in (LEADING.board, read_id("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10").board):
        for needs, others in ((2, 2), (2, 5), (5, 2), (4, 2), (3, 7), (7, 3), (4, 1), (4, 4)):
            position = at_score(Position(board, length=7, doubled=doubled), needs, others)
            facts = drain(cube_facts(advice := advice_on(position)))
            reasons = set(facts.reasons)
            told |= reasons
            assert all(cube_sentences(facts, own=False))
            if facts.usual:
                assert short_verdict(advice_on(replace(position, score=(0, 0)))) != short_verdict(advice)
            assert needs <= 2 or not reasons & {CubeReason.FREE_REDOUBLE, CubeReason.GAMMONS_DIE}
            assert others == 2 or CubeReason.DEAD_CUBE not in reasons
            assert others == 1 or CubeReason.NOTHING_TO_LOSE not in reasons
            assert needs in (3, 4) or CubeReason.GAMMON_WINS_MATCH not in reasons
    assert {CubeReason.UNLIKE_LEVEL_SCORE, CubeReason.OTHER_TAKE_POINT} <= told


def test_too_good_and_yet_a_take_is_not_called_too_soon():
    """As when a gammon wins the match with the cube where it is."""
    position = replace(TOO_GOOD, score=(3, 1), length=5)
    advice = drain(advise(position, 0))
    advice = cube_advice(position, advice.cube._replace(no_double=1.1, take=0.7), 0)
    said = drain(explain(advice)).text
    assert (cube_verdict(advice), short_verdict(advice)) == ("Too good to double", "TG")
    assert "playing on for a gammon" in said and "gammons add nothing" in said
    assert "not enough" not in said and "would drop" not in said

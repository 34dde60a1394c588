from itertools import pairwise, product

import pytest

from game.backgammon.engine import evaluate, judge_cube, load, match_chance
from game.backgammon.engine.match_equity import LONGEST
from game.backgammon.engine.stakes import Stakes
from game.backgammon.formats.ids import read_id
from game.backgammon.rules.position import Owner, Position
from game.core.thinking import drain
from tests.backgammon.engine.support import CLOSE, FAR, RACE, SHUT_OUT, START, away, cube, in_play


@pytest.fixture(scope="module")
def table():
    return drain(load())[1]


def actions(verdict):
    return verdict.double, verdict.should_take


@pytest.mark.parametrize(
    ("theirs", "right"), [(RACE, (False, True)), (CLOSE, (True, True)), (FAR, (True, False))]
)
def test_a_long_race_is_doubled_and_dropped_as_the_books_say(theirs, right):
    assert actions(cube(RACE, theirs)) == right


def test_too_good_to_double_unless_gammons_need_the_cube():
    assert actions(cube(*SHUT_OUT)) == (False, False)
    assert actions(cube(*SHUT_OUT, jacoby=True)) == (True, False)
    assert actions(cube(*SHUT_OUT, jacoby=True, cube=2, owner=Owner.MOVER)) == (False, False)


def test_a_beaver_needs_the_rule_the_better_game_and_room_on_the_cube():
    assert cube(START, START, beavers=True).should_beaver
    assert not cube(START, START).should_beaver
    assert not cube(RACE, CLOSE, beavers=True).should_beaver
    assert not cube(START, START, beavers=True, cube=512, owner=Owner.MOVER).should_beaver
    assert not cube(START, START, beavers=True, length=7).should_beaver


@pytest.mark.parametrize(
    "terms",
    [
        away(3, 1, crawford=True),
        away(1, 3),
        away(1, 1),
        away(2, 5, cube=2, owner=Owner.MOVER),
        {"cube": 2, "owner": Owner.OPPONENT},
        {"cube": 1024, "owner": Owner.MOVER},
        {"max_cube": 1},
    ],
    ids=["Crawford", "leader after it", "last point", "dead", "not mine", "at the limit", "no cube"],
)
def test_a_cube_that_may_not_be_turned_is_not(terms):
    assert not cube(RACE, CLOSE, 0, **terms).double


@pytest.mark.parametrize("needed", [2, 3, 4, 7, 24, 101])
def test_after_crawford_the_trailer_doubles_at_once(needed):
    assert cube(START, START, **away(needed, 1)).double


def test_after_crawford_the_leader_has_a_free_drop_at_an_even_score_alone():
    ahead = {24: 2, 13: 5, 8: 2, 6: 4, 5: 2}
    takes = [cube(ahead, START, **away(needed, 1)).should_take for needed in (2, 3, 4, 5)]
    assert takes == [False, True, False, True]


def test_a_redouble_that_costs_nothing_is_made_from_behind():
    assert cube(RACE, RACE, **away(4, 2, cube=2, owner=Owner.MOVER)).double
    assert cube({6: 3, 5: 3}, {6: 2, 5: 2}, **away(4, 2, cube=2, owner=Owner.MOVER)).double


def test_the_score_moves_the_take_point():
    # 27 rolls in 36 win: exactly the money take point.
    assert cube({6: 1}, {1: 1}).take == pytest.approx(1, abs=0.005)
    assert not cube({6: 1}, {1: 1}, **away(2, 2)).should_take
    assert cube({6: 1}, {1: 1}, **away(4, 2)).should_take


@pytest.mark.parametrize(
    ("owner", "equity"), [(Owner.MOVER, 0.3981), (Owner.OPPONENT, 0.0581), (Owner.CENTRE, 0.2818)]
)
def test_money_equities_follow_janowskis_formulas(table, owner, equity):
    odds = 0.5539, 0.2038, 0.0063, 0.1054, 0.0027
    assert Stakes(Position(owner=owner), table).worth(odds, 0.68) == pytest.approx(equity, abs=2e-4)


def test_at_every_score_more_wins_are_worth_more_and_the_sides_agree(table):
    cubes = [(1, Owner.CENTRE), (2, Owner.MOVER), (4, Owner.OPPONENT)]
    for mine, theirs, (value, owner) in product([*range(1, 10), 25, 64], [*range(1, 10), 40], cubes):
        stakes = Stakes(Position(**away(mine, theirs), cube=value, owner=owner), table)
        worths = []
        for win in (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1):
            worths.append(stakes.worth((win, win / 4, 0, (1 - win) / 5, 0), 0.68))
            mirrored = stakes.opposite.worth((1 - win, (1 - win) / 5, 0, win / 4, 0), 0.68)
            assert stakes.normalised(worths[-1]) == pytest.approx(stakes.normalised(-mirrored), abs=1e-3)
        assert all(-1 - 1e-9 <= less <= more <= 1 + 1e-9 for less, more in pairwise(worths))


@pytest.mark.parametrize(
    "terms", [{}, away(64, 1), away(3, 900), away(500, 400), away(9, 64, cube=64, owner=Owner.MOVER)]
)
def test_no_score_gives_a_wild_equity(terms):
    for board in in_play(5, 30):
        verdict = drain(judge_cube(Position(board, **terms), 0))
        assert abs(verdict.no_double) < 10
        assert 0 <= match_chance(Position(board, **terms), verdict.no_double) <= 1


def test_the_table_is_in_order(table):
    for theirs in range(1, LONGEST + 1):
        column = [table.chance(mine, theirs, False) for mine in range(1, LONGEST + 1)]
        assert column[theirs - 1] == 0.5
        assert all(1 > nearer > further > 0 for nearer, further in pairwise(column))
    late = [table.chance(mine, 1, True) for mine in range(1, LONGEST + 1)]
    assert late == sorted(late, reverse=True)


@pytest.mark.parametrize(
    ("mine", "theirs", "percent"),
    [(1, 2, 68), (1, 3, 75), (2, 3, 60), (2, 4, 67), (3, 5, 65), (5, 7, 63), (1, 7, 91)],
)
def test_the_table_has_the_figures_that_players_learn(table, mine, theirs, percent):
    assert 100 * table.chance(mine, theirs, False) == pytest.approx(percent, abs=1.2)


def test_a_match_chance_follows_from_the_table(table):
    position = Position(**away(3, 5))
    assert match_chance(position, 1) == pytest.approx(table.chance(2, 5, False))
    assert match_chance(position, -1) == pytest.approx(table.chance(3, 4, False))
    assert drain(evaluate(position)).match_chance == pytest.approx(table.chance(3, 5, False), abs=0.02)
    assert drain(evaluate(Position())).match_chance is None


def test_a_match_longer_than_the_table_carries_on_from_it():
    inside, outside = (match_chance(Position(**away(needed - 10, needed)), 0) for needed in (64, 65))
    assert outside == pytest.approx(inside, abs=0.01)


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_under_the_jacoby_rule_waiting_with_a_strong_game_costs_little(depth):
    verdict = drain(judge_cube(read_id("XGID=-b-BBBCBB---e----c-e----B-:0:0:1:00:0:0:1:0:10"), depth))
    assert verdict.double
    assert verdict.no_double == pytest.approx(0.985, abs=0.015 if depth == 2 else 0.06)


def test_only_a_player_in_a_hurry_stops_looking_at_a_clear_cube():
    hurried, shown = (drain(judge_cube(Position(), 2, hurry=hurry)) for hurry in (True, False))
    assert hurried == drain(judge_cube(Position(), 1)) != shown

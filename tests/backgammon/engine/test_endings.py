"""Short bear-offs, held against a solver that knows only the rules and the match equity table."""

from dataclasses import replace
from functools import cache

import pytest

from game.backgammon.engine import DEEPEST, judge_cube, load, loading, rank_plays
from game.backgammon.engine.endings import is_solvable
from game.backgammon.engine.slots import slots_of
from game.backgammon.formats.ids import read_id
from game.backgammon.rules.board import ROLLS, rear_checker
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Owner, Position
from game.core.thinking import drain
from tests.backgammon.engine.support import away, cube, sides

TERMS = [
    {},
    {"beavers": True, "jacoby": True},
    {"cube": 2, "owner": Owner.MOVER, "max_cube": 4},
    away(2, 2),
    away(4, 7, cube=2, owner=Owner.MOVER),
    away(5, 2, cube=2, owner=Owner.OPPONENT),
    away(3, 1),
    away(3, 1, crawford=True),
]
HOMES = [({6: 1}, {6: 1}), ({5: 1, 2: 1}, {4: 1, 1: 2}), ({1: 2, 2: 1, 4: 1}, {1: 1, 2: 2, 3: 1})]


def won(position):
    """Points for money, or the chance of the match less a half."""
    if not position.length:
        return position.cube
    mine, theirs = (position.length - points for points in position.score)
    return drain(load())[1].chance(mine - position.cube, theirs, 1 in (mine, theirs)) - 0.5


def after(position, board):
    return -before_cube(position.passed(board)) if rear_checker(board) else won(position)


@cache
def results(board):
    return [(ways, list(legal_plays(board, dice))) for dice, ways in ROLLS]


@cache
def held(position):
    return (
        sum(ways * max(after(position, each) for each in boards) for ways, boards in results(position.board))
        / 36
    )


def taken(position):
    return held(replace(position, cube=2 * position.cube, owner=Owner.OPPONENT))


@cache
def before_cube(position):
    return max(held(position), min(taken(position), won(position))) if position.may_double else held(position)


def normalised(position, worth):
    win, loss = won(position), -won(position.passed(position.board))
    return (2 * worth - win - loss) / (win - loss)


@pytest.mark.parametrize("terms", TERMS)
def test_cubes_and_plays_are_exact_at_every_score(terms):
    for mine, theirs in HOMES:
        position = Position(sides(mine, theirs), **terms)
        verdict = drain(judge_cube(position, DEEPEST))
        assert verdict.no_double == pytest.approx(normalised(position, held(position)), abs=1e-6)
        assert verdict.take == pytest.approx(normalised(position, taken(position)), abs=1e-6)
        for each in drain(rank_plays(replace(position, dice=(2, 1)), DEEPEST)):
            assert each.equity == pytest.approx(normalised(position, after(position, each.board)), abs=2e-5)


def test_a_close_cube_with_more_checkers_is_exact_too_if_they_stand_low():
    position = Position(sides({1: 5, 2: 2}, {1: 5, 2: 3}), **away(5, 7))
    verdict = drain(judge_cube(position, DEEPEST))
    assert verdict.no_double == pytest.approx(normalised(position, held(position)), abs=1e-6)
    assert is_solvable(slots_of(sides({6: 4}, {6: 4})))
    assert not is_solvable(slots_of(sides({6: 4, 1: 1}, {6: 4})))
    assert not is_solvable(slots_of(sides({1: 15}, {1: 2})))


def test_one_checker_each_on_the_six_point_is_a_take_with_fewer_than_one_win_in_five():
    verdict = cube({6: 1}, {6: 1}, DEEPEST)
    assert (verdict.chances.win, verdict.take) == pytest.approx((13 / 16, 1))


@pytest.mark.parametrize("depth", [0, DEEPEST])
def test_the_leader_redoubles_on_the_last_roll(depth):
    verdict = drain(judge_cube(read_id("XGID=--A-A-------------------a-:1:1:1:00:3:0:0:7:10"), depth))
    assert verdict.double
    assert verdict.take == pytest.approx(0.63, abs=0.04)


def test_a_free_redouble_is_worth_nothing_to_a_side_that_will_be_off_first():
    # Four checkers are not solved without look-ahead, so this is the formula's answer.
    position = Position(sides({1: 4}, {1: 2}), **away(4, 7, cube=2, owner=Owner.MOVER))
    assert drain(judge_cube(position, 0)).take == pytest.approx(
        normalised(position, taken(position)), abs=0.01
    )


def test_what_was_solved_before_or_abandoned_changes_nothing():
    position = Position(sides({5: 2, 3: 2}, {6: 1, 4: 1, 2: 2}))
    loading.unload()
    drain(load())
    pauses = sum(1 for _ in judge_cube(position, DEEPEST))
    first = drain(judge_cube(position, DEEPEST))
    loading.unload()
    drain(load())
    abandoned = judge_cube(replace(position, cube=4, owner=Owner.MOVER), DEEPEST)
    for _ in range(5):
        next(abandoned)
    assert pauses > 20
    assert drain(judge_cube(position, DEEPEST)) == first

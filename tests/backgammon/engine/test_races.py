"""Bear-offs and resignations, held against a solver that tries every roll and every play."""

import random
from functools import cache

import pytest

from game.backgammon.engine import DEEPEST, evaluate, judge_cube, rank_plays
from game.backgammon.engine.races import certain_losses
from game.backgammon.engine.resigning import is_enough, resignation
from game.backgammon.rules.board import ROLLS, borne_off, flip, rear_checker, win_value
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Owner, Position
from game.core.thinking import drain
from tests.backgammon.engine.support import CLOSED_BOARD, away, sides


@cache
def plays(mine):
    """For each roll, its ways and its results, for one side alone."""
    return [(ways, list(legal_plays(mine, dice))) for dice, ways in ROLLS]


def alone(board):
    return tuple(max(count, 0) for count in board)


@cache
def held(mine, theirs, owner):
    """Exact equity without doubling now, and with no gammons. An owner of None is no cube."""
    other = owner and -owner
    return (
        sum(
            ways * max(-exact(theirs, result, other) if any(result) else 1 for result in results)
            for ways, results in plays(mine)
        )
        / 36
    )


@cache
def exact(mine, theirs, owner):
    stay = held(mine, theirs, owner)
    return stay if owner in (None, -1) else max(stay, min(2 * held(mine, theirs, -1), 1))


def endings(seed, count, most):
    rng = random.Random(seed)
    for _ in range(count):
        homes = [rng.choices(range(1, 7), k=rng.randint(1, most)) for _ in range(2)]
        yield sides(*({point: home.count(point) for point in home} for home in homes))


def test_the_table_gives_the_true_chance_of_winning():
    for board in endings(1, 40, 3):
        truth = (exact(alone(board), alone(flip(board)), None) + 1) / 2
        assert drain(evaluate(Position(board))).chances.win == pytest.approx(truth, abs=0.004)


@pytest.mark.parametrize("owner", [Owner.CENTRE, Owner.MOVER])
def test_cube_actions_at_the_end_are_right(owner):
    for board in endings(2, 30, 3):
        mine, theirs = alone(board), alone(flip(board))
        stay, take = held(mine, theirs, int(owner)), 2 * held(mine, theirs, -1)
        verdict = drain(judge_cube(Position(board, owner=owner), DEEPEST))
        assert (min(take, 1) if verdict.double else stay) > exact(mine, theirs, int(owner)) - 0.01
        assert (take if verdict.should_take else 1) < min(take, 1) + 0.01


def test_19_rolls_in_36_are_a_redouble_on_the_last_roll():
    assert drain(judge_cube(Position(sides({5: 1, 2: 1}, {1: 2}), cube=2, owner=Owner.MOVER), 0)).double


def test_plays_at_the_end_are_right():
    for number, board in enumerate(endings(3, 40, 3)):
        found = drain(rank_plays(Position(board, ROLLS[number % 6][0], max_cube=1), 1))
        truths = [
            1 if win_value(each.board) else -exact(alone(flip(board)), alone(each.board), None)
            for each in found
        ]
        assert truths[0] > max(truths) - 0.005


@cache
def most_rolls(mine):
    """With the worst dice and the best play."""
    return 1 + max(min(map(most_rolls, results)) for _, results in plays(mine)) if any(mine) else 0


@cache
def fewest_rolls(mine):
    return 1 + min(min(map(fewest_rolls, results)) for _, results in plays(mine)) if any(mine) else 0


def test_it_resigns_exactly_when_no_dice_can_save_it():
    resigned = 0
    for board in endings(4, 60, 3):
        for mine in (sides({2: 1, 1: 4}, {}), sides({1: 9}, {})):
            theirs = alone(board)
            joined = tuple(a + b for a, b in zip(mine, flip(theirs), strict=True))
            lost = fewest_rolls(mine) > most_rolls(theirs)
            assert drain(resignation(Position(joined))) == lost
            resigned += lost
    assert 10 < resigned < 110


@pytest.mark.parametrize(
    ("mine", "theirs", "terms", "offer"),
    [
        ({6: 14}, {1: 2}, {}, 1),
        ({6: 15}, {1: 2}, {}, 0),
        ({6: 14, 1: 1}, {1: 6}, {}, 0),
        ({6: 5, 13: 10}, {1: 2}, {}, 2),
        ({6: 14, 20: 1}, {1: 2}, {}, 0),
        ({6: 10, 23: 5}, {1: 2}, {}, 3),
        ({6: 10, 23: 5}, {1: 2}, {"jacoby": True}, 1),
        ({6: 10, 23: 5}, {1: 2}, {"jacoby": True, "cube": 2, "owner": Owner.MOVER}, 3),
        ({6: 10, 23: 5}, {1: 2}, away(5, 2), 2),
        ({6: 15}, {1: 2}, away(5, 1), 1),
        ({25: 3, 6: 12}, CLOSED_BOARD, {}, 0),
        ({1: 4}, {1: 1}, {}, 0),
    ],
)
def test_what_it_offers(mine, theirs, terms, offer):
    assert drain(resignation(Position(sides(mine, theirs), **terms))) == offer


def test_a_gammon_is_called_certain_or_impossible_only_if_it_is():
    rng = random.Random(5)
    seen = set()
    for _ in range(60):
        stragglers = rng.choices(range(7, 24), k=rng.randint(1, 3))
        mine = {point: stragglers.count(point) for point in stragglers} | {
            rng.randint(1, 6): 15 - len(stragglers)
        }
        board = sides(mine, {1: 2})
        results = [legal_plays(board, dice) for dice, _ in ROLLS]
        losses = {
            min(1 if borne_off(each) else 3 if rear_checker(each) > 18 else 2 for each in roll)
            for roll in results
        }
        assert losses <= set(certain_losses(board))
        seen.add(tuple(certain_losses(board)))
    assert {(2,), (1, 2), (2, 3)} <= seen


@pytest.mark.parametrize(
    ("mine", "theirs", "terms", "least"),
    [
        ({24: 2, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 5, 8: 3, 6: 5}, {}, 1),
        ({6: 14}, {1: 2}, {}, 1),
        ({1: 15}, {1: 2}, {}, 1),
        ({8: 1, 1: 14}, {1: 2}, {}, 2),
        ({6: 15}, {1: 2}, {}, 2),
        ({6: 15}, {1: 2}, {"dice": (6, 5)}, 1),
        ({6: 15}, {1: 2}, {"dice": (2, 1)}, 2),
        ({6: 15}, {1: 2}, {"jacoby": True}, 1),
        ({6: 15}, {1: 2}, away(3, 1), 1),
        ({6: 14, 23: 1}, {1: 2}, {}, 3),
        ({25: 2, 13: 6, 6: 7}, CLOSED_BOARD | {7: 3}, {}, 2),
        ({25: 2, 13: 6, 6: 7}, CLOSED_BOARD | {7: 3}, {"dice": (6, 5)}, 2),
    ],
)
def test_it_accepts_only_enough(mine, theirs, terms, least):
    position = Position(sides(mine, theirs), **terms)
    assert [drain(is_enough(position, value)) for value in (1, 2, 3)] == [
        value >= least for value in (1, 2, 3)
    ]

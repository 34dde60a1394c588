import random

import pytest

from game.backgammon.engine import evaluate, load, scout
from game.backgammon.engine.lanes import ACTIVATION_BITS, WEIGHT_OFFSET, NetLayer, RowReader, midpoints
from game.backgammon.engine.slots import EMPTY, flipped, slots_of
from game.backgammon.engine.traits import SIDE, Traits
from game.backgammon.rules.board import OPENING, ROLLS, flip, win_value
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Position
from game.core.thinking import drain
from tests.backgammon.engine.support import CLOSED_BOARD, in_play, sides
from tests.backgammon.positions import CASES, diagram


@pytest.fixture(scope="module")
def judge():
    return drain(load())[0]


def chances(board):
    return drain(evaluate(Position(board))).chances


def test_packed_arithmetic_is_plain_arithmetic():
    rng = random.Random(1)
    sums = [rng.randint(-9000, 9000) for _ in range(40)]
    weights = [[rng.randint(-500, 500) for _ in range(6)] for _ in sums]

    def packed(rows, lane):
        stored = [weight + WEIGHT_OFFSET for row in rows for weight in row]
        contents = bytes(each & 255 for each in stored) + bytes(each >> 8 for each in stored)
        return RowReader(contents).rows(len(rows), len(rows[0]), lane)

    layer = NetLayer(packed(weights, 3), midpoints(6, 3), 2, ACTIVATION_BITS + 3)
    lanes = layer.after(packed([sums], 2)[0] + midpoints(40, 2)).to_bytes(18, "little")
    assert [int.from_bytes(lanes[at : at + 3], "little") - 2**23 for at in range(0, 18, 3)] == [
        sum((max(total, 0) >> 3) * row[unit] for total, row in zip(sums, weights, strict=True))
        for unit in range(6)
    ]


def test_the_opening_is_about_even():
    win, gammon, backgammon, lose_gammon, lose_backgammon = chances(OPENING)
    assert 0.51 < win < 0.54
    assert 0.11 < lose_gammon < gammon < 0.17
    assert max(backgammon, lose_backgammon) < 0.015


def test_chances_always_make_sense():
    freaks = [sides({point: 15}, {other: 15}) for point in (1, 6, 13, 25) for other in (2, 13, 25)]
    for board in in_play(1, 600) + freaks:
        win, gammon, backgammon, lose_gammon, lose_backgammon = chances(board)
        assert 0 <= backgammon <= gammon <= win <= 1
        assert 0 <= lose_backgammon <= lose_gammon <= 1 - win + 1e-12


def test_a_side_that_has_borne_off_cannot_lose_a_gammon():
    assert chances(sides({25: 2, 1: 12}, CLOSED_BOARD | {8: 3})).lose_gammon == 0
    assert chances(sides({25: 2, 1: 13}, CLOSED_BOARD | {8: 3})).lose_gammon > 0.2


@pytest.mark.parametrize(("theirs", "points"), [({6: 14}, 1), ({6: 15}, 2), ({6: 14, 19: 1}, 3)])
def test_a_finished_game_is_worth_its_points_to_either_side(theirs, points):
    board = sides({}, theirs)
    assert drain(evaluate(Position(board), 2)).equity == pytest.approx(points)
    assert drain(evaluate(Position(flip(board)), 2)).equity == pytest.approx(-points)


@pytest.mark.parametrize(
    ("distance", "rolls"), [(1, 11), (2, 12), (4, 15), (6, 17), (7, 6), (11, 2), (12, 3)]
)
def test_shots_are_those_of_the_books(distance, rolls):
    traits = Traits()
    drain(traits.prepare())
    board = sides({20: 1, 1: 14}, {5 + distance: 1, 1: 14})
    assert dict(zip(SIDE, traits.of(slots_of(board)), strict=False))["rolls that hit"] == rolls


def board_of(slots):
    return tuple(count - EMPTY for count in slots)


def test_look_ahead_finds_exactly_the_legal_plays(judge):
    def outcome(board):
        return win_value(board) or board

    for board in in_play(2, 60) + [diagram(text) for text, _, _ in CASES.values()]:
        for (dice, ways), (counted, trails) in zip(ROLLS, judge.scout.results(slots_of(board)), strict=True):
            found = scout.shortlist(trails, len(trails), 1 << 16)
            assert counted == ways
            assert set(judge.scout.results_of(slots_of(board), dice)) == set(trails)
            legal = legal_plays(board, dice) or [board]
            assert {outcome(board_of(flipped(each))) for each in found} == set(map(outcome, legal))


def test_the_scouts_shortlist_costs_little(judge):
    def worth(slots):
        return judge.glance(slots)[0][0]

    board, rng, losses = OPENING, random.Random(3), []
    while not win_value(flip(board)):
        _, trails = rng.choice(list(judge.scout.results(slots_of(board))))
        chosen = min(scout.shortlist(trails, len(trails), 1 << 16), key=worth)
        losses.append(min(map(worth, scout.shortlist(trails, 5, 4 * scout.ONE))) - worth(chosen))
        board = board_of(chosen)
    assert sum(losses) / len(losses) < 0.003


def test_following_only_the_best_halves_of_a_double_gives_legal_plays_and_fewer(judge):
    listed = {0: 0, 2: 0}
    for board in in_play(8, 30):
        every, few = ([set(trails) for _, trails in judge.scout.results(slots_of(board), n)] for n in listed)
        assert all(some and some <= legal for some, legal in zip(few, every, strict=True))
        listed = {0: listed[0] + sum(map(len, every)), 2: listed[2] + sum(map(len, few))}
    assert listed[2] < 0.8 * listed[0]

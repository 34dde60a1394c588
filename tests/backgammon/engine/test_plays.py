import random
from dataclasses import replace

import pytest

from game.backgammon.engine import DEEPEST, loading, rank_plays
from game.backgammon.engine.judge import Judge
from game.backgammon.rules.board import OPENING, borne_off, flip, rear_checker
from game.backgammon.rules.notation import describe
from game.backgammon.rules.plays import after_play, legal_plays
from game.backgammon.rules.position import Owner, Position
from game.core.thinking import drain
from tests.backgammon.engine.support import CLOSED_BOARD, away, best, in_play, ranked, sides


@pytest.mark.parametrize(
    ("dice", "play"),
    [((3, 1), "8/5 6/5"), ((4, 2), "8/4 6/4"), ((6, 1), "13/7 8/7"), ((6, 5), "24/13"), ((5, 3), "8/3 6/3")],
)
def test_the_openings_that_everybody_agrees_on(dice, play):
    assert describe(OPENING, drain(rank_plays(Position(dice=dice), 1))[0].play) == play


def test_every_legal_play_is_listed_once_and_best_first():
    for number, board in enumerate(in_play(4, 24)):
        dice = (1 + number % 6, 1 + number // 4)
        plays = drain(rank_plays(Position(board, dice), 1))
        assert sorted(each.board for each in plays) == sorted(legal_plays(board, dice))
        assert all(after_play(board, each.play) == each.board for each in plays)
        assert plays == sorted(plays, key=lambda each: -each.equity)


def test_there_are_no_plays_without_dice_or_against_a_closed_board():
    assert drain(rank_plays(Position(), DEEPEST)) == []
    assert ranked({25: 1, 6: 14}, CLOSED_BOARD, (6, 5)) == []


def test_only_close_plays_and_those_asked_for_get_look_ahead():
    position = Position(dice=(3, 1))
    plays = drain(rank_plays(position, DEEPEST))
    assert {each.depth for each in plays} == {0}
    asked = drain(rank_plays(position, DEEPEST, [plays[-1].board]))
    assert {each.board for each in asked if each.depth == DEEPEST} == {plays[0].board, plays[-1].board}
    close = drain(rank_plays(Position(dice=(4, 3)), 1))
    assert (close[0].depth, close[1].depth, close[-1].depth) == (1, 1, 0)


def test_the_cache_saves_work_and_changes_nothing(monkeypatch):
    judged, judging = [], Judge._judged
    monkeypatch.setattr(Judge, "_judged", lambda self, slots: judged.append(slots) or judging(self, slots))
    position = Position(dice=(6, 4))
    loading.unload()
    first = drain(rank_plays(position, 1))
    count = len(judged)
    assert drain(rank_plays(position, 1)) == first
    assert len(judged) == count > 0
    monkeypatch.setattr("game.backgammon.engine.judge._REMEMBERED", 3)
    loading.unload()
    assert drain(rank_plays(position, 1)) == first


def test_thought_pauses_after_every_few_judgements(monkeypatch):
    batches, judging = [0], Judge._judged

    def counted(self, slots):
        batches[-1] += 1
        return judging(self, slots)

    monkeypatch.setattr(Judge, "_judged", counted)
    loading.unload()
    for _ in rank_plays(Position(dice=(6, 4)), DEEPEST):
        batches.append(0)
    assert sum(batches) > 500
    assert max(batches) <= 12


@pytest.mark.parametrize("terms", [{}, {"jacoby": True}, away(1, 1)], ids=["money", "Jacoby", "last point"])
class TestWhenTheGameIsDecided:
    def test_the_winner_takes_checkers_off(self, terms):
        assert best({6: 2, 5: 2, 2: 1}, {6: 7, 13: 7}, (6, 2), **terms) == "6/off 2/off"

    def test_the_loser_takes_checkers_off(self, terms):
        assert best({6: 5, 5: 5, 3: 2, 2: 2}, {1: 2}, (3, 2), **terms) == "3/off 2/off"

    def test_the_loser_brings_checkers_home(self, terms):
        assert best({10: 1, 9: 1, 6: 7, 5: 6}, {1: 4}, (4, 3), **terms) == "10/6 9/6"

    def test_the_loser_runs_from_a_backgammon(self, terms):
        assert rear_checker(ranked({22: 1, 13: 4, 6: 10}, {1: 2}, (3, 1), **terms)[0].board) == 18


def test_a_gammon_is_saved_when_it_can_be():
    assert borne_off(ranked({8: 1, 6: 6, 5: 6, 3: 2}, {1: 2}, (3, 2))[0].board) == 1


def test_when_every_play_leads_to_a_drop_it_still_picks_the_best():
    plays = ranked(
        {24: 2, 13: 3, 8: 3, 6: 5, 4: 2}, dict.fromkeys(range(2, 8), 2) | {8: 3}, (3, 1), 0, jacoby=True
    )
    assert plays[0].equity == pytest.approx(plays[3].equity, abs=1e-4) == pytest.approx(-1, abs=1e-4)
    assert plays[0].chances.cubeless == max(each.chances.cubeless for each in plays)


def test_it_leaves_no_shot_that_it_need_not():
    result = ranked({6: 2, 5: 3, 4: 4, 3: 3, 2: 3}, {24: 2, 6: 3, 5: 3, 4: 3, 3: 2, 2: 2}, (6, 1))[0].board
    assert 1 not in result


def test_a_prime_is_rolled_forward_and_never_broken():
    mine, theirs = dict.fromkeys(range(4, 10), 2) | {13: 3}, {25: 1, 1: 5, 2: 5}
    for dice in [(6, 4), (5, 3), (2, 1), (6, 1)]:
        assert min(ranked(mine, theirs, dice)[0].board[4:10]) >= 2


def test_a_prime_is_brought_home():
    rng, wins = random.Random(1), 0
    for _ in range(12):
        position = Position(sides(dict.fromkeys(range(5, 11), 2) | {13: 3}, {25: 1, 1: 7, 2: 7}), max_cube=1)
        while rear_checker(flip(position.board)):
            plays = drain(rank_plays(replace(position, dice=(rng.randint(1, 6), rng.randint(1, 6))), 0))
            position = position.passed(plays[0].board if plays else position.board)
        wins += position.mover
    assert wins >= 10


def test_against_a_back_game_it_comes_home_without_blots_in_front_of_both_anchors():
    mine = {9: 2, 8: 3, 7: 2, 6: 3, 5: 3, 4: 2}
    theirs = {24: 2, 22: 2, 8: 1, 7: 2, 6: 2, 5: 2, 4: 2, 3: 2}
    for dice in [(4, 3), (2, 1), (5, 4), (3, 2)]:
        assert 1 not in ranked(mine, theirs, dice, max_cube=1)[0].board[4:]


def test_the_score_changes_the_play():
    def gammons(terms):
        boards = [flip(next(iter(legal_plays(OPENING, first)))) for first in [(2, 1), (4, 1), (6, 2)]]
        plays = [
            drain(rank_plays(Position(board, dice, **terms), 0))[0].chances
            for board in boards
            for dice in [(4, 3), (6, 4), (3, 2), (5, 4), (2, 2)]
        ]
        return sum(each.win_gammon for each in plays), sum(each.lose_gammon for each in plays)

    trailing, leading = gammons(away(2, 1, crawford=True)), gammons(away(1, 2, crawford=True))
    assert trailing[0] > leading[0]
    assert trailing[1] > leading[1]


def test_owning_the_cube_is_worth_something():
    def equity(owner):
        return drain(rank_plays(Position(dice=(6, 5), cube=2, owner=owner), 0))[0].equity

    assert equity(Owner.MOVER) > equity(Owner.CENTRE) + 0.1 > equity(Owner.OPPONENT) + 0.2


def test_the_seat_makes_no_difference():
    board = sides({24: 2, 13: 5, 8: 3, 6: 5}, {24: 1, 20: 1, 13: 5, 8: 3, 6: 5})
    first, second = (drain(rank_plays(Position(board, (3, 1), mover=seat), 1)) for seat in (0, 1))
    assert first == second


def test_a_play_that_keeps_a_full_prime_is_looked_at_as_deeply_as_the_best():
    mine, theirs = dict.fromkeys(range(13, 19), 2) | {20: 1, 21: 1, 22: 1}, {24: 1, 2: 7, 1: 7}
    for dice in [(2, 1), (4, 3), (3, 1)]:
        plays = ranked(mine, theirs, dice, DEEPEST)
        assert max(each.depth for each in plays if min(each.board[13:19]) > 1) == plays[0].depth
    assert min(ranked(mine, theirs, (2, 1), DEEPEST)[0].board[13:19]) > 1


def test_more_plays_get_look_ahead_where_it_surprises_the_net(monkeypatch):
    def looked_at():
        return sum(each.depth for each in drain(rank_plays(Position(dice=(2, 2)), 1)))

    usual = looked_at()
    monkeypatch.setattr("game.backgammon.engine.ranking._SURPRISE", 0)
    assert 1 < usual < looked_at() == 14

from random import Random
from statistics import fmean, stdev

import pytest

from game.backgammon.engine import DEEPEST, judge_cube, rank_plays, trials
from game.backgammon.engine.estimate import Estimate
from game.backgammon.engine.loading import prepare
from game.backgammon.engine.look_ahead import WIDE, after_cube, best_result
from game.backgammon.engine.rollout import Rollout
from game.backgammon.engine.slots import slots_of
from game.backgammon.engine.trials import Roller, TrialResult
from game.backgammon.rules.board import ROLLS
from game.backgammon.rules.position import Owner, Position
from game.core.errors import BadInput
from game.core.thinking import drain
from tests.backgammon.engine.support import CLOSED_BOARD, away, sides

# A race whose trials are short. It is not solved, since nobody is home yet.
NEARLY_OFF = sides({1: 2, 2: 2, 10: 1}, {1: 2, 2: 2, 10: 1})


def rolled(position, **options):
    rollout = Rollout(position, **options)
    drain(rollout.run())
    return rollout


def scripted(worth_of):
    """Stands in for the games, and keeps the trials that it was asked for."""

    def player(asked):
        player.asked += asked
        yield
        return [TrialResult((0.5, 0, 0, 0, 0), [worth_of(each)] * len(each.positions), 10) for each in asked]

    player.asked = []
    return player


def noise(trial):
    return (int(trial.dice.split(":")[0]) * 7 % 12 - 5.5) / 20


def test_an_estimate_is_the_textbooks():
    values, estimate = [0.3, -1, 2, 0.25], Estimate()
    for value in values:
        estimate.add(value)
    assert (estimate.mean, estimate.error) == pytest.approx((fmean(values), stdev(values) / 2))


@pytest.mark.parametrize("terms", [{}, away(3, 5), away(5, 4, cube=2, owner=Owner.MOVER)])
def test_with_no_solver_to_end_them_trials_still_find_the_exact_equities(terms, monkeypatch):
    position = Position(sides({2: 1, 3: 1, 4: 2}, {1: 1, 3: 2, 5: 1}), **terms)
    exact = drain(judge_cube(position, DEEPEST))
    monkeypatch.setattr("game.backgammon.engine.look_ahead.is_ending", lambda slots, most: False)
    monkeypatch.setattr(trials, "is_solvable", lambda slots: False)
    cube = rolled(position, trials=72).cube
    assert 0 < cube.no_double_error < 0.02
    assert cube.verdict.no_double == pytest.approx(exact.no_double, abs=3 * cube.no_double_error + 0.003)
    assert cube.verdict.take == pytest.approx(exact.take, abs=3 * cube.take_error + 0.003)
    assert cube.verdict.chances.win == pytest.approx(exact.chances.win, abs=0.002)


def test_a_bear_off_that_can_be_solved_has_no_error():
    cube = rolled(Position(sides({1: 3, 2: 3}, {1: 4, 2: 2}))).cube
    assert (cube.no_double_error, cube.take_error, cube.trials) == (0, 0, 36)


def test_the_error_is_the_spread_from_seed_to_seed():
    cubes = [rolled(Position(NEARLY_OFF), trials=12, seed=str(seed)).cube for seed in range(24)]
    claimed = fmean(cube.no_double_error**2 for cube in cubes) ** 0.5
    assert 0.65 < stdev(cube.verdict.no_double for cube in cubes) / claimed < 1.45


def test_luck_is_taken_out_of_a_game_with_contact():
    cube = rolled(Position(), trials=6).cube
    assert cube.verdict.no_double == pytest.approx(drain(judge_cube(Position(), 1)).no_double, abs=0.1)
    assert 0 < cube.no_double_error < 0.06


def test_the_seed_decides_the_answer_whatever_was_remembered(monkeypatch):
    position = Position(NEARLY_OFF, (2, 1))
    first = rolled(position, trials=6, seed="a").plays
    monkeypatch.setattr(trials, "_REMEMBERED", 0)
    assert rolled(position, trials=6, seed="a").plays == first != rolled(position, trials=6, seed="b").plays


def test_every_play_gets_the_same_dice_so_shared_luck_leaves_no_error_between_them():
    rollout, player = Rollout(Position(dice=(4, 3)), trials=24), scripted(noise)
    drain(rollout.run(player))
    dice = {each.positions: [] for each in player.asked}
    for each in player.asked:
        dice[each.positions].append(each.dice)
    assert len(dice) > 1
    assert all(each == dice[player.asked[0].positions] and len(set(each)) == 24 for each in dice.values())
    assert (rollout.plays[1].error > 0.03, rollout.plays[1].loss_error) == (True, 0)


def test_a_beaten_play_drops_out_and_close_ones_go_on():
    position = Position(dice=(4, 3))
    ranked = drain(rank_plays(position, DEEPEST))
    first, second = (position.passed(each.board).board for each in ranked[:2])

    def worth(trial):
        return {first: noise(trial), second: -noise(trial)}.get(trial.positions[0].board, 0.5)

    rollout = Rollout(position, trials=72, include=[ranked[-1].board])
    drain(rollout.run(scripted(worth)))
    counts = {each.board: each.trials for each in rollout.plays}
    assert [counts[ranked[place].board] for place in (0, 1, -1)] == [72, 72, 36]
    assert not rollout.clear


def test_the_error_of_a_loss_is_its_spread_from_seed_to_seed_though_the_play_dropped_out(monkeypatch):
    monkeypatch.setattr("game.backgammon.engine.rollout.DEEPEST", 0)
    position = Position(dice=(4, 3))
    ranked = drain(rank_plays(position, 0))
    first, beaten = (position.passed(ranked[place].board) for place in (0, -1))

    def worth(trial):
        if trial.positions == (beaten,):
            return 2 + Random(trial.dice).random()
        # The others stay too close to call.
        return Random(trial.dice).random() + (noise(trial) / 10 if trial.positions == (first,) else 0)

    losses, errors = [], []
    for seed in range(40):
        rollout = Rollout(position, trials=144, seed=str(seed), include=[ranked[-1].board])
        drain(rollout.run(scripted(worth)))
        best, *_, last = rollout.plays
        assert (best.trials, last.trials) == (144, 36)
        losses.append(best.equity - last.equity)
        errors.append(last.loss_error)
    assert 0.7 < stdev(losses) / fmean(errors) < 1.4


def test_a_trial_makes_the_play_that_look_ahead_prefers_and_its_luck_is_the_quick_plays():
    back_game = sides({24: 2, 22: 2, 13: 3, 8: 3, 6: 5}, {13: 3, 9: 1, 8: 3, 7: 2, 6: 4, 5: 2})
    position = Position(back_game, max_cube=1)
    judge, stakes = drain(prepare(position))
    start, gains = slots_of(position.board), []

    def equity(slots, depth):
        return -drain(after_cube(judge, slots, [stakes], depth, WIDE))[1][0]

    for number in range(36):
        dice = Random(str(number)).random()
        roll = trials._ROLL_NUMBERS[int(36 * dice)]
        quick = best_result(judge, list(judge.scout.results(start))[roll][1], stakes)
        careful = max(equity(each, 1) for each in trials._rivals(judge, start, ROLLS[roll][0], stakes))
        result = drain(Roller().play(trials.Trial((position,), str(number), 1, may_double=False)))
        assert result.worths[0] == pytest.approx(-equity(start, 1) + careful - equity(quick, 0))
        gains.append(careful - equity(quick, 1))
    assert max(gains) > 0.005


def test_it_stops_once_the_order_is_clear():
    position = Position(dice=(3, 1))
    best = position.passed(drain(rank_plays(position, 0))[0].board)
    rollout = Rollout(position)
    drain(rollout.run(scripted(lambda trial: noise(trial) if trial.positions == (best,) else 0.5)))
    assert ([each.trials for each in rollout.plays], rollout.clear, rollout.progress) == ([36, 36], True, 1)


def test_it_runs_in_slices_with_results_on_the_way():
    rollout = Rollout(Position(NEARLY_OFF), trials=24)
    seen = [(rollout.progress, rollout.cube and rollout.cube.trials) for _ in rollout.run()]
    assert len(seen) > 100
    assert list(dict.fromkeys(seen)) == [(0, None), (0.5, 12)]
    assert (rollout.progress, rollout.cube.trials) == (1, 24)


def test_a_last_play_a_forced_play_and_no_play():
    (last,) = rolled(Position(sides({1: 2}, {6: 15}), (2, 1))).plays
    assert (last.equity, last.error, last.chances.win_gammon) == pytest.approx((2, 0, 1))
    assert rolled(Position(sides({25: 1, 6: 14}, CLOSED_BOARD), (6, 5))).plays == []


def test_a_dropped_double_still_has_its_chances_played_out():
    position = Position(sides({1: 3, 2: 3}, {7: 1, 4: 3, 5: 1, 1: 3}))
    result = drain(Roller().play(trials.Trial((position,), "", 8, may_double=True)))
    assert (result.worths, result.work > 0) == ([1], True)
    assert result.odds[0] == pytest.approx(1, abs=0.05)


def test_a_free_redouble_is_cashed_though_waiting_looks_as_good():
    stakes = drain(prepare(Position(**away(7, 4, cube=4, owner=Owner.MOVER))))[1]
    account = trials._Account(stakes)
    account.settle(stakes.wins[0], 0.9)
    assert (account.open, account.worth) == (False, stakes.wins[0])


@pytest.mark.parametrize("number", [1, 0, -5, 10**9, 2.0, "9"])
def test_a_number_of_trials_that_gives_no_error_or_no_end_is_refused(number):
    with pytest.raises(BadInput, match="from 2 to 1,000,000 trials"):
        Rollout(Position(), trials=number)

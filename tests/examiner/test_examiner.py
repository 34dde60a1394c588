import itertools
import random
import statistics

import pytest

from game.backgammon.computer.levels import level_named
from game.backgammon.formats.ids import xgid
from game.backgammon.formats.mat import write_mat
from game.backgammon.rules.board import OPENING, flip, rear_checker
from game.backgammon.rules.position import Position
from game.backgammon.rules.possible import why_board_impossible
from tests.backgammon.engine.support import CLOSE, CLOSED_BOARD, RACE, sides
from tools.examiner import gnubg, hunt, layouts, paper, seeds, speed, stopwatch, strength, verdict
from tools.examiner.kinds import kind_of

needs_gnubg = pytest.mark.skipif(not gnubg.program(), reason="GNU Backgammon is not installed.")
EXPERT = level_named("expert")


def lost(position, **answers):
    return [round(mark.lost, 4) for mark in strength.marks({"xgid": xgid(position), **answers}, EXPERT)]


def test_a_play_costs_what_the_paper_says_and_a_tie_is_no_decision():
    assert lost(Position(dice=(3, 1)), plays={"24/20": 0, "6/5 8/5": 0.25}) == [0.25]
    assert lost(Position(dice=(3, 1)), plays={"24/20": 0, "6/5 8/5": 0.0002}) == []


def test_a_cube_is_marked_for_both_sides_unless_it_is_obvious():
    assert lost(Position(), no_double=0.1, take=-0.3, drop=1) == []
    assert lost(Position(), no_double=0.9, take=1.3, drop=1) == [0.1, 0.3]
    assert lost(Position(sides(RACE, CLOSE)), no_double=0.5, take=0.2, drop=1) == [0.3]


@pytest.mark.parametrize(
    ("board", "kind"),
    [
        (OPENING, "opening"),
        (sides(RACE, CLOSE), "race"),
        (sides(CLOSED_BOARD, {6: 3}), "bear-off"),
        (sides(CLOSED_BOARD, {25: 1, 6: 14}), "bear-off with contact"),
        (sides({24: 2, 22: 2, 13: 5, 6: 6}, {8: 5, 7: 5, 6: 5}), "back game"),
    ],
)
def test_kinds(board, kind):
    assert kind_of(board) == kind


def test_the_stopwatchs_digest_tells_answers_apart():
    first, again, other = (stopwatch.decide(xgid(Position(dice=(high, 1))), 0)[0] for high in (3, 3, 6))
    assert first == again != other


def test_repeating_only_the_slowest_decisions_finds_the_99th_percentile_of_all(capsys):
    positions = [Position(score=(number, 0)) for number in range(400)]
    before = random.Random(1).sample(range(400), 400)
    slowed = {xgid(position): 4 * taken for position, taken in zip(positions, before, strict=True)}
    run = speed.time_slowest(lambda name, text, *_: ("", [slowed.get(text)]), positions, before)
    of_all = statistics.quantiles(slowed.values(), n=100, method="inclusive")[-1]
    assert run.figures["99th percentile, ms"] == pytest.approx(1000 * of_all)
    assert "slowed: 22 decisions" in capsys.readouterr().err


@needs_gnubg
def test_a_paper_has_plays_and_cubes_that_can_be_marked():
    with gnubg.running() as examiner:
        questions = list(itertools.islice(paper.questions(examiner, Position(), random.Random(1)), 4))
    assert ["plays" in question for question in questions] == [True, False, True, False]
    assert len([mark for each in questions for mark in strength.marks(each, level_named("advanced"))]) == 2


@needs_gnubg
def test_the_verdict_tells_a_beginner_from_an_advanced_player(tmp_path):
    ratings = []
    with gnubg.running() as examiner:
        examiner.do(*(f"set analysis {kind} evaluation plies 0" for kind in ("chequerplay", "cubedecision")))
        for level in ("beginner", "advanced"):
            (file := tmp_path / f"{level}.mat").write_text(
                write_mat(next(verdict.played(level, 0, 1, "test")))
            )
            ratings.append(sum(verdict.analysed(examiner, file), verdict.Tally()).pr)
    assert ratings[0] > 18
    assert 1 < ratings[1] < 12


@pytest.mark.parametrize("name", layouts.CLASSES)
def test_a_class_is_of_many_boards_on_which_a_game_could_be_going_on(name):
    rng = random.Random(1)
    boards = {layouts.laid_out(name, rng) for _ in range(60)}
    assert len(boards) > 40
    for board in boards:
        assert why_board_impossible(board) is None
        assert rear_checker(board) and rear_checker(flip(board))


@needs_gnubg
def test_the_hunt_finds_a_difference_and_settles_it(monkeypatch):
    position = Position(sides({6: 1}, {6: 1}))
    with gnubg.running() as examiner:
        assert hunt.cube_difference(examiner, "ending", "money", position).size < 0.001
        judge_cube = hunt.judge_cube
        monkeypatch.setattr(hunt, "judge_cube", lambda at, depth: judge_cube(at.passed(OPENING), 0))
        wrong = hunt.cube_difference(examiner, "ending", "money", position)
        same = hunt.play_difference(examiner, "opening", "money", Position(dice=(3, 1)))
    assert (wrong.size > 0.4, same.size) == (True, 0)
    assert hunt.settled(wrong, 2).endswith("+1.000 ± 0.000: it is nearer")


def test_another_seed_moves_each_figure_of_a_rollout():
    race = Position(sides({1: 2, 2: 2, 10: 1}, {1: 2, 2: 2, 10: 1}))
    first, second = (list(seeds.figures(race, 4, seed)) for seed in "ab")
    assert [name for name, _, _ in first] == ["no double", "double, take", "wins"]
    assert first[0][1] != second[0][1]

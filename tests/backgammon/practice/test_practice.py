import time
from dataclasses import replace

import pytest

from game.backgammon import routes
from game.backgammon.board.places import Place
from game.backgammon.practice.graded import graded_puzzles, puzzle_of_the_day
from game.backgammon.practice.page import PracticePage
from game.backgammon.review.page import ReviewPage
from game.backgammon.rules.notation import action_play, is_play
from game.backgammon.rules.plays import after_play
from game.backgammon.tutor.advice import cube_actions
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.settings import BLUNDER
from game.core.thinking import drain
from tests.backgammon.tutor.cases import (
    BLUNDER_31,
    CLEAR_DOUBLE,
    CLEAR_DROP,
    CLEAR_TAKE,
    THREE_ONE,
    lose_the_engine,
    match_from,
)
from tools.driver import SIZES, Driver
from tools.puzzles import confirmed, lead


def practising(*blunders):
    driver = Driver(SIZES["phone"])
    drain(Puzzles(driver.app.library.notes).adding(blunders, int(time.time()) - 1))
    driver.open(PracticePage(driver.app, driver.app.library))
    if blunders:
        driver.tap("start")
    return driver


def test_a_puzzle_is_played_on_the_board_and_then_rests():
    driver = practising((THREE_ONE, BLUNDER_31))
    for point in (8, 6):
        driver.tap(driver.top.board.geometry.slot(Place(0, point), 0))
    driver.tap("done")
    assert "Right! In the game you chose 6/5 6/3. It comes back tomorrow." in driver.words
    driver.tap("next")
    assert "0 Ready 1 For later 0 Learnt" in driver.words
    assert driver.app.library.recent() == []


def test_a_puzzle_can_be_heard_and_played_by_keyboard():
    driver = practising((THREE_ONE, BLUNDER_31))
    driver.key("r")
    assert driver.host.announced[-1].startswith("To choose: 2 on 24, 5 on 13, 3 on 8, 5 on 6")
    for name in ("point-8", "point-6", "done"):
        for _ in driver.controls:
            if driver.app.focused != name:
                driver.key("tab")
        driver.key("return")
    assert "Right!" in driver.words


def test_a_missed_puzzle_comes_back_at_the_end_and_again_soon():
    driver = practising((CLEAR_TAKE, "drop"), (CLEAR_DOUBLE, "throw"))
    titles = []
    for answer in ("drop", "double", "take"):
        titles.append(driver.top.title)
        driver.tap(answer)
        driver.key("return")
    assert titles == ["Puzzle 1 of 2", "Puzzle 2 of 2", "Once more"]
    assert "1 of 2 right at the first go." in driver.host.announced
    (missed,) = Puzzles(driver.app.library.notes).due(int(time.time()) + 3600)
    assert (missed.position, missed.misses, missed.streak) == (CLEAR_TAKE, 1, 0)


def test_asking_for_the_answer_is_a_miss():
    driver = practising((CLEAR_DROP, "take"))
    driver.tap("show-the-answer")
    assert "Taking loses" in driver.words
    assert Puzzles(driver.app.library.notes).all[0].misses == 1


def test_a_puzzle_can_be_removed():
    driver = practising((CLEAR_TAKE, "drop"), (CLEAR_DOUBLE, "throw"))
    driver.tap("remove-this-puzzle")
    driver.tap("confirm")
    assert (driver.top.title, driver.top.position) == ("Puzzle 1 of 1", CLEAR_DOUBLE)
    assert len(Puzzles(driver.app.library.notes).all) == 1


def test_with_no_puzzles_it_leads_to_a_review_that_makes_some():
    driver = Driver(SIZES["phone"])
    driver.app.library.save(match_from(CLEAR_TAKE, "drop"))
    driver.open(PracticePage(driver.app, driver.app.library))
    driver.tap("tab:yours")
    assert "None of your own yet" in driver.words
    driver.tap("review-the-last-match")
    assert isinstance(driver.top, ReviewPage)
    driver.key("escape")
    assert "1 Ready" in driver.words


def test_with_no_engine_an_answer_is_not_marked(monkeypatch, tmp_path):
    driver = practising((CLEAR_TAKE, "drop"))
    lose_the_engine(monkeypatch, tmp_path)
    driver.tap("drop")
    assert "is missing" in driver.words
    assert Puzzles(driver.app.library.notes).all[0].misses == 0


def test_ones_own_blunders_come_worst_first_and_all_can_be_reached():
    cubes = [(replace(CLEAR_TAKE, score=(0, n), length=25), "drop", 0.1 + n / 100) for n in range(12)]
    driver = practising(*cubes)
    assert driver.top.position == cubes[-1][0]
    driver.tap("back")
    driver.tap("puzzle-12")
    assert driver.top.position == cubes[0][0]


def answer(driver, action):
    if not is_play(action):
        driver.tap(action)
        return
    board = driver.top.board
    for step in action_play(action):
        driver.drag(*(board.geometry.slot(Place(board.side, point), 0) for point in (step.start, step.end)))
    driver.tap("done")


def test_a_newcomer_finds_graded_puzzles_and_a_solved_one_looks_solved():
    driver = practising()
    driver.tap("start")
    answer(driver, graded_puzzles()[0].answer)
    assert "Right!" in driver.words
    driver.tap("next")
    driver.tap("show-the-answer")
    driver.tap("back")
    assert driver.words.count("1 of ") == 1
    names = [driver.controls[f"easy-{number}"].offer.name for number in (1, 2, 3)]
    assert names == ["Puzzle 1, solved", "Puzzle 2, missed", "Puzzle 3"]
    driver.tap("tab:hard")
    driver.tap(f"hard-{graded_puzzles()[-1].number}")
    assert driver.top.position == graded_puzzles()[-1].position


def test_it_can_be_opened_for_one_kind_of_decision():
    driver = practising()
    routes.practice(driver.app, driver.app.library, lambda position: position.doubled, "Takes")
    driver.settle()
    driver.tap("start")
    assert driver.top.position.doubled
    routes.practice(driver.app, driver.app.library, lambda position: False, "Nothing")
    driver.settle()
    assert driver.can("easy-1")


def test_the_days_puzzle_reports_its_one_go():
    driver, told = practising(), []
    routes.daily_puzzle(driver.app, driver.app.library.notes, 2000, told.append)
    driver.settle()
    driver.tap("show-the-answer")
    driver.tap("next")
    assert told == [False]
    assert isinstance(driver.top, PracticePage)


def test_every_puzzle_has_a_day_and_a_legal_answer():
    puzzles = graded_puzzles()
    assert len({puzzle_of_the_day(day).key for day in range(len(puzzles))}) == len(puzzles) > 250
    for puzzle in puzzles:
        position, action = puzzle.position, puzzle.answer
        if position.dice:
            assert after_play(position.board, action_play(action)) in position.plays()
        else:
            assert action in cube_actions(position)


@pytest.mark.parametrize("day", range(4))
def test_the_engine_confirms_a_sample(day):
    """`python -m tools.puzzles --check` tries them all."""
    puzzle = puzzle_of_the_day(day)
    advice = confirmed(puzzle.position)
    assert advice.choice(puzzle.answer) is advice.best
    assert lead(advice) >= BLUNDER

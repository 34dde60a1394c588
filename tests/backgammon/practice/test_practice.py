import time

from game.backgammon.board.places import Place
from game.backgammon.practice.page import PracticePage
from game.backgammon.review.page import ReviewPage
from game.backgammon.tutor.puzzles import Puzzles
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
    assert "No puzzles yet" in driver.words
    driver.key("return")
    assert isinstance(driver.top, ReviewPage)
    driver.key("escape")
    assert "1 Ready" in driver.words


def test_with_no_engine_an_answer_is_not_marked(monkeypatch, tmp_path):
    driver = practising((CLEAR_TAKE, "drop"))
    lose_the_engine(monkeypatch, tmp_path)
    driver.tap("drop")
    assert "is missing" in driver.words
    assert Puzzles(driver.app.library.notes).all[0].misses == 0

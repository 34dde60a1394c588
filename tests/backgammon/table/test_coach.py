from dataclasses import replace

import pytest

from game.backgammon.board.look import Look
from game.backgammon.board.places import Place
from game.backgammon.engine import DEEPEST
from game.backgammon.formats.xgid import find_xgid
from game.backgammon.hint import coaching
from game.backgammon.hint.page import HintPage
from game.backgammon.hint.tutor_dialog import TutorDialog
from game.backgammon.rules.notation import action_play
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import advise
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.settings import BLUNDER, TUTOR
from game.backgammon.tutor.verdict import verdict
from game.core.aids import Aid, AidKind
from game.core.state import THROW
from game.core.thinking import drain
from tests.backgammon.tutor.brute_force import board
from tests.backgammon.tutor.cases import (
    ANN,
    BLUNDER_31,
    BOB,
    CLEAR_DOUBLE,
    CLEAR_DROP,
    CLEAR_TAKE,
    POINT,
    THREE_ONE,
    UNDERDOG,
    lose_the_engine,
)
from tools.driver import SIZES, Driver

# Bearing both checkers off wins; 6/4 and 4/off leaves one, and loses.
LAST_TURN = Position(board({6: 1, 2: 1}, {1: 1}), (6, 2), max_cube=1)


def seated(position, tutor="blunders"):
    driver = Driver(SIZES["phone"])
    driver.app.settings[TUTOR] = tutor
    driver.play(setup_from(position, (ANN, BOB)))
    return driver


def move(driver, *points):
    """Taps on checkers, which play the higher die first, and then on Done."""
    for point in points:
        driver.tap(driver.view.board.geometry.slot(Place(0, point), 0))
    driver.tap("done")


def test_a_hint_gives_words_first_then_numbers_and_is_recorded():
    driver = seated(THREE_ONE, "off")
    driver.key("h")
    assert "makes the 5 point" in driver.words
    assert "+0." not in driver.words
    assert any("8 to 5; 6 to 5" in said for said in driver.host.announced)
    driver.tap("numbers")
    assert "+0." in driver.words
    assert "Gammon" in driver.words
    driver.tap("back")
    assert driver.view.board.arrows == action_play(POINT)
    assert (driver.referee.record.actions, driver.referee.record.aids) == ((), (Aid(0, AidKind.HINT),))


def test_the_play_picked_in_a_hint_is_made_with_no_word_from_the_tutor():
    driver = seated(THREE_ONE)
    driver.tap("hint")
    driver.tap("more-plays")
    driver.tap("play-7")
    picked = driver.top.analysis.shown.action
    driver.tap("play-it")
    assert driver.referee.record.actions == (picked,) != (POINT,)


def test_a_cube_hint_gives_all_three_equities_and_can_be_acted_on():
    driver = seated(CLEAR_DOUBLE, "off")
    driver.tap("hint")
    driver.key("n")
    assert "No double +0.278 Double, take +0.556 Double, drop +1.000" in driver.words
    driver.key("return")
    assert driver.referee.record.actions == ("double",)


def test_a_hint_for_dice_that_cannot_be_played_says_so():
    driver = Driver(SIZES["phone"])
    driver.app.open(HintPage(driver.app, Position(board({25: 1}, {6: 2}), (6, 6)), Look()).thinking())
    driver.settle()
    assert "No legal move" in driver.words


def test_a_good_play_goes_through_in_the_same_frame():
    driver = seated(THREE_ONE, "errors")
    driver.view.choose(POINT)
    assert driver.referee.ask().action == POINT
    assert driver.referee.record.aids == ()


def test_a_blunder_is_stopped_recorded_and_may_be_tried_again():
    driver = seated(THREE_ONE)
    move(driver, 6, 6)
    assert "The best play makes the 5 point." in driver.words
    assert (driver.referee.record.actions, driver.referee.record.aids) == (
        (),
        (Aid(0, AidKind.RETRY, BLUNDER_31),),
    )
    assert [puzzle.played for puzzle in Puzzles(driver.app.library.notes).all] == [BLUNDER_31]
    driver.tap("try-again")
    move(driver, 8, 6)
    assert driver.referee.record.actions == (POINT,)


@pytest.mark.parametrize(
    ("taps", "made"),
    [(["keep-it"], "f2d6"), (["show-me", "play-it"], "f6b2"), (["show-me", "play-2", "play-it"], "f2d6")],
)
def test_a_blunder_may_be_kept_or_put_right(taps, made):
    driver = seated(LAST_TURN)
    driver.view.choose("f2d6")
    driver.settle()
    for name in taps:
        driver.tap(name)
    assert driver.referee.record.actions == (made,)


@pytest.mark.parametrize(
    ("position", "button", "title"),
    [
        (CLEAR_DOUBLE, "throw", "A missed double"),
        (UNDERDOG, "double", "Not good enough to double"),
        (CLEAR_TAKE, "drop", "This is a take"),
        (CLEAR_DROP, "take", "This is a drop"),
    ],
)
def test_every_wrong_cube_action_is_stopped_before_any_dice_are_seen(position, button, title):
    driver = seated(position)
    driver.tap(button)
    assert driver.top.title == title
    driver.key("escape")
    assert driver.referee.record.actions == ()
    driver.tap(button)
    driver.key("k")
    assert len(driver.referee.record.actions) >= 1


def test_a_cube_action_can_still_be_kept_after_seeing_the_better_one():
    driver = seated(UNDERDOG)
    for name in ("double", "show-me", "play-2", "play-it"):
        driver.tap(name)
    assert driver.referee.record.actions == ("double",)


@pytest.mark.parametrize(("level", "speaks"), [("off", False), ("huge", False), ("blunders", True)])
def test_the_threshold_is_a_setting(level, speaks):
    # The doubler wins with 26 rolls in 36, so a take loses 32/36, and a drop 0.11 more.
    driver = seated(Position(board({2: 2}, {1: 1}), doubled=True), level)
    driver.tap("drop")
    assert isinstance(driver.top, TutorDialog) == speaks


def test_the_second_half_of_a_double_tap_does_not_answer_the_tutor():
    driver = seated(CLEAR_TAKE)
    driver.tap("drop", settle=False)
    driver.until(lambda: isinstance(driver.top, TutorDialog))
    driver.tap("keep-it")
    assert isinstance(driver.top, TutorDialog)


def test_a_play_undone_while_the_tutor_thinks_is_not_made():
    driver = seated(THREE_ONE, "off")
    driver.app.settings[TUTOR] = "blunders"
    for point in (8, 6):
        driver.view.board.hand.move(point)
    driver.view.board.hand.confirm()
    driver.view.board.hand.undo()
    driver.settle()
    assert driver.referee.record.actions == ()


def test_with_no_engine_the_game_goes_on_and_says_why(monkeypatch, tmp_path):
    lose_the_engine(monkeypatch, tmp_path)
    driver = seated(replace(THREE_ONE, max_cube=1))
    driver.tap("hint")
    assert "is missing" in driver.words
    driver.tap("back")
    assert driver.referee.record.aids == ()
    move(driver, 6, 6)
    assert "is missing" in driver.words
    driver.tap("ok")
    assert driver.referee.record.actions == (BLUNDER_31,)


def test_the_tutor_leaves_the_board_and_its_own_reason_in_view():
    driver = seated(THREE_ONE)
    move(driver, 24, 24)
    assert isinstance(driver.top, TutorDialog)
    for size in ((360, 640), (667, 331), (1024, 768)):
        driver.resize(size)
        c, case = driver.app.window.canvas, driver.view.board.geometry.case
        covered = driver.top.room(c).overlap(case)
        assert covered.w * covered.h == 0
        assert all(line.clip.contains(line.box.centre) and not line.lost for line in c.written)


def test_a_prompt_choice_is_stopped_only_by_the_last_look(monkeypatch):
    real = coaching.advise

    def misleading(position, depth, include=()):
        advice = yield from real(position, depth, include)
        upside_down = tuple(replace(choice, equity=-choice.equity) for choice in reversed(advice.choices))
        return advice if depth == DEEPEST else replace(advice, choices=upside_down)

    monkeypatch.setattr(coaching, "advise", misleading)
    driver = seated(CLEAR_TAKE, "off")
    driver.app.settings[TUTOR] = "errors"
    driver.tap("take")
    assert driver.referee.record.actions == ("take",) and driver.referee.record.aids == ()
    assert Puzzles(driver.app.library.notes).all == []


def test_the_tutor_the_hint_and_the_review_agree_where_depths_do_not():
    position = find_xgid("XGID=-BbB-BD-B---bC---a-bbb-bb-:0:0:1:00:0:0:1:0:10")
    hint, review = drain(advise(position, DEEPEST)), drain(verdict(position, THROW))
    assert hint == review
    driver = seated(position, "off")
    driver.app.settings[TUTOR] = "blunders"
    driver.tap("throw")
    assert isinstance(driver.top, TutorDialog) == (hint.cost(hint.choice(THROW)) >= BLUNDER)

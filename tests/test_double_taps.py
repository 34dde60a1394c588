"""The double taps that would cost the most, on the sizes of screen where they do."""

import pytest

from game.backgammon.rules.board import OPENING
from game.core.referee import new_match
from game.core.state import Setup
from game.scenes.scorecard import ScorecardScene
from tests.backgammon.positions import board
from tests.backgammon.practice.test_practice import practising
from tests.backgammon.table.sitting import AGAINST_COMPUTER, at, sit, sit_at
from tests.backgammon.tutor.cases import CLEAR_DOUBLE, CLEAR_TAKE
from tests.cricket.screens import seated
from tools.driver import Driver

pytestmark = pytest.mark.parametrize("gap", [0.12, 0.26])


def calm(size):
    d = Driver(size, 0.5)
    d.host.prefers_reduced_motion = True
    return d


def with_a_match(size):
    d = sit(calm(size), actions=("31",), mode="match")
    d.tap(at(d, 8))
    d.tap(at(d, 6))
    d.tap("done")
    return d


def worst_spot(first, second):
    """The part of the first box that is nearest to the middle of the second."""
    (x, y), first = second.centre, first.inset(2)
    return min(max(x, first.x), first.right), min(max(y, first.y), first.bottom)


def test_delete_everything_is_not_confirmed(gap):
    d = with_a_match((768, 1024))
    d.app.leave_table()
    d.tap("settings")
    d.tap("back-up-or-restore")
    d.tap("delete-everything")
    delete = d.controls["confirm"].box
    d.tap("cancel")
    d.double_tap(worst_spot(d.controls["delete-everything"].box, delete), gap)
    assert d.can("cancel") and d.app.library.recent()


def test_resign_gives_nothing_up(gap):
    d = with_a_match((844, 390))
    d.tap("more")
    d.tap("resign")
    gammon = d.controls["resign-a-gammon"].box
    d.tap("close")
    d.tap("more")
    d.reveal("resign")
    d.double_tap(worst_spot(d.controls["resign"].reach, gammon), gap)
    assert d.can("resign-a-gammon") and not d.referee.state.resignation


def test_done_does_not_answer_the_computers_double(gap):
    d = sit_at(board({6: 6}, {22: 3, 23: 3}), d=calm((390, 664)), seats=AGAINST_COMPUTER)
    d.tap("throw")
    while d.view.draft.movable:
        d.tap(at(d, d.view.draft.movable[0]))
    done = d.controls["done"].box.at(0.9, 0.5)
    d.tap(done, settle=False)
    for _ in range(30):
        d.wait(gap, gap / 6)
        shown = d.can("take")
        d.tap_blindly(done)
        if shown:
            break
    assert d.can("take") and d.controls["take"].box.contains(done)


def test_continue_does_not_turn_the_cube(gap):
    d = with_a_match((1024, 768))
    double = d.controls["double"].box
    d.app.leave_table()
    d.double_tap(worst_spot(d.controls["continue:backgammon"].box, double), gap)
    assert d.can("double")


def test_closing_the_menu_does_not_turn_the_cube(gap):
    d = with_a_match((390, 664))
    double = d.controls["double"].box
    d.tap("more")
    d.double_tap(worst_spot(d.controls["close"].box, double), gap)
    assert d.can("double")


def test_tapping_in_real_dice_moves_no_checker(gap):
    d = calm((390, 664))
    d.app.play(new_match(Setup("backgammon", AGAINST_COMPUTER, {"touch_move": True}), real_dice=True))
    d.settle()
    d.tap("throw")
    d.tap("die-1:3")
    d.double_tap("die-2:1", gap, settle=False)
    while d.top.floats:
        d.frame(0.05)
    d.tap_blindly(at(d, 8))
    d.settle()
    assert d.view.draft.board == OPENING


def test_next_does_not_answer_the_next_puzzle(gap):
    d = practising((CLEAR_TAKE, "drop"), (CLEAR_DOUBLE, "throw"))
    d.tap("show-the-answer")
    d.double_tap("next", gap)
    assert d.top.title == "Puzzle 2 of 2" and d.can("show-the-answer")


def test_a_finger_that_drums_on_throw_does_not_sweep_the_result_away(gap):
    d = seated(plays=2, players=1)
    throw, match = d.controls["throw"].box.at(0.8, 0.5), d.referee
    while not isinstance(d.top, ScorecardScene):
        d.wait(gap, gap / 3)
        d.tap_blindly(throw)
    for _ in range(round(1 / gap)):
        d.wait(gap, gap / 3)
        d.tap_blindly(throw)
    assert d.referee is match and d.controls["rematch"].box.contains(throw)

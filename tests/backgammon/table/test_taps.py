"""One-tap moves, and a tap on a checker followed by one on its destination, side by side."""

import pytest

from game.backgammon.board import marks
from game.backgammon.board.places import Place
from game.backgammon.rules.board import BAR, OFF, OPENING
from game.backgammon.rules.notation import describe
from game.backgammon.settings import ASK, DESTINATION, NEXT_CHECKER, SECOND_TAP, SHOW_MOVES
from game.host.base import Cancelled
from tests.backgammon.positions import board
from tests.backgammon.table.sitting import AGAINST_COMPUTER, at, dice, driver, sit, sit_at, steps


@pytest.fixture
def d():
    quick = driver("phone")
    quick.host.prefers_reduced_motion = True
    return quick


def dot(d, point):
    return d.view.board.geometry.slot(Place(d.view.board.side, point), max(0, d.view.draft.board[point]))


def tap(d, *points):
    for point in points:
        d.tap(at(d, point))
    return describe(d.view.draft.before, d.view.draft.steps)


def test_a_dot_on_ones_own_point_brings_a_checker_there(d):
    sit_at(OPENING, (5, 1), d)
    d.tap(dot(d, 8))
    assert steps(d) == [(13, 8)]


def test_with_no_dots_shown_the_whole_of_ones_own_point_moves_its_checker(d):
    d.app.settings[SHOW_MOVES] = False
    sit_at(OPENING, (5, 1), d)
    d.tap(dot(d, 8))
    assert steps(d) == [(8, 3)]


@pytest.mark.parametrize(
    ("throw", "points", "play"),
    [
        ((5, 3), (13, 10), "13/10"),
        ((5, 3), (13, 8), "13/8"),
        ((5, 3), (13, 5), "13/5"),
        ((4, 2), (8, 6), "8/6"),
        ((5, 3), (13, 10, 13, 8), "13/10 13/8"),
        ((6, 1), (13, 7, 8, 7), "13/7 8/7"),
        ((6, 5), (24, 18, 18, 13), "24/13"),
        ((3, 3), (8, 5, 8, 5, 6, 3, 6, 3), "8/5(2) 6/3(2)"),
    ],
)
@pytest.mark.parametrize("touch_move", [False, True])
def test_a_checker_and_then_its_destination(d, throw, points, play, touch_move):
    d.app.settings[SECOND_TAP] = DESTINATION
    assert tap(sit_at(OPENING, throw, d, options={"touch_move": touch_move}), *points) == play
    assert "cannot" not in d.words


@pytest.mark.parametrize(
    ("throw", "points", "play"),
    [
        ((5, 3), (13, 13), "13/10 13/8"),
        ((4, 2), (8, 6), "8/4 6/4"),
        ((3, 1), (5,), "8/5 6/5"),
        ((2, 2), (13, 13, 11, 9), "13/11 13/7"),
    ],
)
def test_one_tap_moves(d, throw, points, play):
    d.app.settings[SECOND_TAP] = NEXT_CHECKER
    assert tap(sit_at(OPENING, throw, d), *points) == play


@pytest.mark.parametrize(("points", "play"), [((13, 10), "13/10"), ((13, 13), "13/10 13/8")])
def test_taps_with_one_meaning_need_no_question(d, points, play):
    assert tap(sit_at(OPENING, (5, 3), d), *points) == play
    assert not d.top.floats


@pytest.mark.parametrize(
    ("throw", "points", "answer", "play"),
    [
        ((4, 2), (8, 6), "to-there", "8/6"),
        ((4, 2), (8, 6), "from-there", "8/4 6/4"),
        ((6, 5), (24, 18), "to-there", "24/18"),
        ((6, 5), (24, 18), "from-there", "24/13"),
    ],
)
def test_a_tap_with_two_meanings_is_asked_about_once(d, throw, points, answer, play):
    tap(sit_at(OPENING, throw, d), *points)
    d.tap(answer)
    assert tap(d) == play
    assert tap(sit_at(OPENING, throw, d), *points) == play
    assert not d.top.floats


def test_players_who_tap_differently_can_be_asked_each_time(d):
    tap(sit_at(OPENING, (4, 2), d), 8, 6)
    d.tap("remember")
    d.tap("to-there")
    assert (tap(d), d.app.settings[SECOND_TAP]) == ("8/6", ASK)


def test_entering_and_bearing_off_take_a_destination_too(d):
    tap(sit_at(board({BAR: 1, 6: 2}), (5, 3), d), BAR, 22)
    assert steps(d) == [(BAR, 22)]
    tap(sit_at(board({4: 3}), (4, 4), d), 4, OFF)
    assert steps(d) == [(4, OFF)]


def test_a_hit_is_taken_back_when_the_checker_is_sent_elsewhere(d):
    sit_at(board({13: 2, 6: 2}, {9: 1, 24: 2}), (4, 2), d)
    assert tap(d, 13) == "13/9*"
    assert tap(d, 11) == "13/11"
    assert d.host.announced[-1].startswith("13 to 11")


def test_under_touch_move_a_destination_takes_nothing_back_and_moves_no_other_checker(d):
    sit_at(OPENING, (5, 3), d, options={"touch_move": True})
    assert tap(d, 13, 10) == "13/8"
    assert "Touch-move" in d.words
    assert tap(sit_at(OPENING, (5, 3), d, options={"touch_move": True}), 13, 5) == "13/5"


def test_quick_taps_on_a_stack_each_move_a_checker(d):
    sit_at(OPENING, (2, 2), d).double_tap(at(d, 13), 0.12, taps=4)
    assert steps(d) == [(13, 11)] * 4


def test_a_double_tap_moves_no_checker_that_the_first_tap_was_not_aimed_at(d):
    sit_at(OPENING, (1, 1), d).double_tap(at(d, 5))
    assert steps(d) == [(6, 5)] * 2
    sit_at(board({8: 1, 7: 2}), (4, 2), d).double_tap(at(d, 8))
    assert steps(d) == [(8, 4)]


def test_a_double_tap_on_the_dice_swaps_them_back(d):
    sit_at(OPENING, (5, 3), d).double_tap(dice(d))
    assert d.view.draft.dice == (5, 3)


@pytest.mark.parametrize("start", [8, 7])
def test_a_cancelled_drag_moves_nothing_even_if_it_began_over_a_landing_place(d, start):
    sit_at(OPENING, (3, 1), d)
    d.press(at(d, start))
    d.move(at(d, 5))
    assert d.view.board.hand.held
    d.send(Cancelled())
    assert steps(d) == []
    assert not d.view.board.hand.held


@pytest.mark.parametrize("size", ["phone", "phone-sideways", "tablet-upright", "laptop"])
def test_the_tip_shows_at_every_size(size):
    assert "Tap or drag a checker" in sit_at(OPENING, (5, 3), driver(size)).words


def test_the_last_play_s_marks_make_way_for_the_rings_and_dots(d, monkeypatch):
    sit(d, AGAINST_COMPUTER, actions=("13",))
    drawn, mark = set(), marks._mark
    monkeypatch.setattr(marks, "_mark", lambda c, name, *rest: drawn.add(name) or mark(c, name, *rest))

    def showing():
        drawn.clear()
        d.app.refresh()
        d.frame()
        return drawn

    assert showing() == {"ghost", "star"}
    d.tap("throw")
    assert showing() == {"ring", "dot"}

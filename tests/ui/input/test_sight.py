"""A tap acts only on what the player has seen, on a page made for the purpose."""

from functools import partial

import pytest

from game.ui.input.controls import Offer
from game.ui.input.sight import DOUBLE_TAP, GLANCE, INSISTING
from game.ui.screens.page import Page
from tests.toy import BOARD_GAMES
from tools.driver import Driver


class Changing(Page):
    """Ask turns into Agree. The rest stay."""

    def __init__(self, shell):
        super().__init__(shell)
        self.log = []
        self.first = "Ask"

    def content(self, column):
        for label in (self.first, "Count", *map(str, range(20))):
            column.buttons(Offer(label, partial(self.take, label), id=label.lower()))

    def take(self, label):
        self.log.append(label)
        self.first = "Agree" if label == "Ask" else self.first


@pytest.fixture
def d():
    d = Driver((360, 640), board_games=BOARD_GAMES)
    d.open(Changing(d.app))
    return d


@pytest.mark.parametrize("gap", [0, 0.12, 0.26, 0.3])
def test_a_second_tap_does_not_take_what_the_first_brought(d, gap):
    d.double_tap("ask", gap)
    assert d.top.log == ["Ask"]


def test_a_second_tap_after_a_pause_does(d):
    d.double_tap("ask", DOUBLE_TAP)
    assert d.top.log == ["Ask", "Agree"]


def test_a_control_that_stays_takes_every_tap_however_quick(d):
    d.double_tap("count", 0, taps=5)
    assert d.top.log == ["Count"] * 5


def test_a_quick_tap_on_something_that_was_already_there_is_taken(d):
    d.tap("ask", settle=False)
    d.tap_blindly(d.controls["count"].box.centre)
    assert d.top.log == ["Ask", "Count"]


def test_a_drumming_finger_is_held_back_but_not_for_ever(d):
    d.double_tap("ask", 0.2, taps=6)
    assert d.top.log == ["Ask"]
    for _ in range(round(INSISTING / 0.2)):
        d.wait(0.2, 0.1)
        d.tap_blindly(d.controls["agree"].box.centre)
    assert "Agree" in d.top.log


@pytest.mark.parametrize(("shown_for", "taken"), [(0.1, []), (GLANCE, ["Agree"])])
def test_what_appears_by_itself_under_a_falling_finger_is_not_taken(d, shown_for, taken):
    d.wait(1, 0.1)
    d.top.first = "Agree"
    d.app.refresh()
    d.frame()
    d.wait(shown_for, 0.05)
    d.tap_blindly(d.controls["agree"].box.centre)
    assert d.top.log == taken


def test_a_slow_frame_is_no_time_in_which_the_player_could_look(d):
    point = d.controls["ask"].box.centre
    d.press(point)
    d.host.present = lambda areas: setattr(d.host, "time", d.host.time + 1)
    d.release(point)
    d.tap_blindly(point)
    assert d.top.log == ["Ask"]


def test_a_second_tap_that_waited_for_a_slow_frame_is_still_a_second_tap(d):
    point = d.controls["ask"].box.centre
    d.tap(point, settle=False)
    d.host.present = lambda areas: setattr(d.host, "time", d.host.time + 1)
    d.app.refresh()
    d.frame()
    d.tap_blindly(point)
    assert d.top.log == ["Ask"]


def test_a_button_of_the_same_name_on_another_page_is_another_button(d):
    first = d.top
    d.open(Changing(d.app))
    d.double_tap("back")
    assert d.top is first


def test_a_page_scrolls_from_its_first_moment(d):
    d.app.open(Changing(d.app))
    d.press_blindly((180, 500))
    d.move((180, 300))
    assert d.top.scroll.offset == pytest.approx(200)

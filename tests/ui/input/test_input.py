"""Taps, drags, scrolling and the keyboard's focus, on a page made for the purpose."""

from functools import partial

import pygame
import pytest

from game.host.base import Cancelled
from game.ui.input.controls import Offer, Pad, Role
from game.ui.screens.page import Page
from tests.toy import BOARD_GAMES
from tools.driver import Driver

BUTTONS = 30


class Buttons(Page, Pad):
    def __init__(self, shell):
        super().__init__(shell)
        self.log = []
        self.grabs = False

    def content(self, column):
        self.pad = column.take(100)
        column.canvas.pad(self.pad, self)
        for n in range(BUTTONS):
            column.buttons(
                Offer(f"B{n}", partial(self.log.append, n), key=str(n), enabled=n != 2, id=f"b{n}")
            )

    def tap(self, point):
        self.log.append("tap")

    def grab(self, point):
        return self.grabs

    def drop(self, point):
        self.log.append("drop")

    def release(self):
        self.log.append("release")


@pytest.fixture
def d():
    d = Driver((360, 640), board_games=BOARD_GAMES)
    d.open(Buttons(d.app))
    return d


def test_a_finger_may_wobble_on_a_button(d):
    x, y = d.controls["b0"].box.centre
    d.drag((x, y), (x + 5, y + 5))
    assert d.top.log == [0]


def test_dragging_over_buttons_scrolls_and_takes_none(d):
    x, y = d.controls["b5"].box.centre
    d.drag((x, y), (x, y - 200))
    assert d.top.scroll.offset >= 200 and not d.top.log


def test_a_disabled_button_takes_neither_taps_nor_its_key(d):
    d.tap(d.controls["b2"].box.centre)
    d.key("2")
    d.key("3")
    assert d.top.log == [3]


def test_a_pad_gets_a_tap_or_a_drag_but_not_both(d):
    x, y = d.top.pad.centre
    d.top.grabs = True
    d.tap((x, y))
    d.drag((x, y), (x + 60, y))
    assert d.top.log == ["tap", "release", "drop", "release"]


def test_what_is_held_is_put_back_when_a_page_opens(d):
    page, (x, y) = d.top, d.top.pad.centre
    page.grabs = True
    d.press((x, y))
    d.move((x + 60, y))
    d.key("f1", settle=False)
    d.release((x + 60, y))
    assert page.log == ["release"]


def test_a_cancelled_touch_is_neither_a_tap_nor_a_drop(d):
    d.top.grabs = True
    for (x, y), travel in ((d.controls["b0"].box.centre, 0), (d.top.pad.centre, 0), (d.top.pad.centre, 60)):
        d.press((x, y))
        d.move((x + travel, y))
        d.send(Cancelled())
        d.release((x + travel, y))
    assert d.top.log == ["release", "release"]


def test_tab_reaches_every_control_in_view_and_speaks_it(d):
    enabled = [name for name in d.controls if d.can(name)]
    for name in enabled:
        d.key("tab", settle=False)
        focused = d.app.window.focus.control(d.app.window.targets)
        assert (focused.id, d.host.announced[-1]) == (name, name.capitalize())
        assert focused.reach.h == pytest.approx(focused.box.h)
    d.key("tab", pygame.KMOD_LSHIFT)
    d.key("space")
    assert d.top.log == [BUTTONS - 2]


def test_the_focus_is_visible_until_a_pointer_is_used(d):
    def picture():
        return pygame.image.tobytes(d.host.surface, "RGB")

    plain = picture()
    d.key("tab")
    assert picture() != plain
    d.tap((180, 2))
    assert picture() == plain


def test_the_wheel_and_the_page_keys_scroll(d):
    d.send(pygame.event.Event(pygame.MOUSEWHEEL, y=-1))
    assert d.top.scroll.offset > 0
    d.key("end")
    assert d.top.scroll.offset == d.top.scroll.limit


@pytest.mark.parametrize(
    ("facts", "heard"),
    [
        ({}, "Sound"),
        ({"role": Role.SWITCH, "chosen": True}, "Sound: on"),
        ({"role": Role.SWITCH, "chosen": False}, "Sound: off"),
        ({"role": Role.RADIO, "chosen": True, "group": "Page"}, "Page: Sound, chosen"),
        ({"role": Role.TAB, "chosen": False}, "Sound"),
    ],
)
def test_a_listener_hears_a_controls_set_and_state(facts, heard):
    assert Offer("Sound", print, id="sound", **facts).in_words() == heard

"""What must hold on every screen, at the two sizes with the least room. tools.legibility tries more."""

import os
import re

import pytest

from game.ui import preferences
from game.ui.theme import TOUCH
from tools.driver import SIZES, Driver
from tools.pictures import legibility
from tools.pictures.matches import LONG_NAMES
from tools.pictures.tour import tour
from tools.repaint import stale_area
from tools.trials import double_taps


def faults(d):
    window = d.app.window.canvas.box
    tapped = [control for control in d.app.window.targets.enabled() if control.reach.w and control.reach.h]
    for control in tapped:
        box = control.box
        if min(box.w, box.h) < TOUCH - 0.01:
            yield f"{control.id} is {box.w:.0f} by {box.h:.0f}"
        if (
            box.x < -0.5
            or box.right > window.right + 0.5
            or (not control.scroll and control.reach.h < box.h - 0.5)
        ):
            yield f"{control.id} is cut off"
    yield from legibility.faults(d.app.window.canvas, LONG_NAMES)
    for control in d.app.window.targets.enabled():
        if not (control.offer.spoken or control.offer.label):
            yield f"{control.id} has nothing for a screen reader"
    keys = [control.offer.key for control in d.app.window.targets.enabled() if control.offer.key]
    if len(keys) != len(set(keys)):
        yield f"two controls share a key: {keys}"
    drawn = d.host.presented
    d.wait(0.2)
    if d.host.presented != drawn and not d.app.window.toast:
        yield "it is drawn though nothing changes"


def untried(d, tried):
    """Controls that differ by a number, or by a second visit to their screen, are of one kind."""
    for name in double_taps.tappable(d):
        if (kind := (type(d.top), d.top.floats and d.top.title, re.sub(r"\d+", "", name))) not in tried:
            tried.add(kind)
            yield name


@pytest.fixture(scope="module")
def toured():
    """The tour is slow, so one serves both tests."""
    d, found, tapped, tried = Driver(SIZES["phone"]), {}, double_taps.Findings(), set()
    double_taps.prepare(d)
    for number, name in enumerate(tour(d, LONG_NAMES, brief=True)):
        assert stale_area(d) is None, f"{name} is not what a full repaint gives"
        if hasattr(os, "fork"):
            d.resize(SIZES["tablet" if number % 2 else "phone"], double_taps.COARSE)
            d.settle()
            tapped.add(double_taps.double_tap_each(d, name, untried(d, tried), 0.2))
        for size, larger_text in (((667, 331), False), (SIZES["phone"], True)):
            d.app.settings[preferences.LARGER_TEXT] = larger_text
            d.resize(size)
            d.settle()
            found[name, size] = list(faults(d))
    return found, tapped


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each control is tried in a fork")
def test_a_second_tap_repeats_the_first_or_does_nothing(toured):
    _, tapped = toured
    assert tapped.tried > 200
    assert tapped.faults == []


def test_words_are_whole_controls_are_large_apart_and_named_and_a_still_screen_is_not_drawn(toured):
    found, _ = toured
    assert len(found) > 80
    assert {name: wrong for name, wrong in found.items() if wrong} == {}

"""What must hold on every screen, at the two sizes with the least room. tools.legibility tries more."""

from game.ui import preferences
from game.ui.theme import TOUCH
from tools.driver import SIZES, Driver
from tools.pictures import legibility
from tools.pictures.matches import LONG_NAMES
from tools.pictures.tour import tour
from tools.repaint import stale_area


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


def test_words_are_whole_controls_are_large_apart_and_named_and_a_still_screen_is_not_drawn():
    d, found = Driver(SIZES["phone"]), {}
    for name in tour(d, LONG_NAMES):
        assert stale_area(d) is None, f"{name} is not what a full repaint gives"
        for size, larger_text in (((667, 331), False), (SIZES["phone"], True)):
            d.app.settings[preferences.LARGER_TEXT] = larger_text
            d.resize(size)
            d.settle()
            found[name, size] = list(faults(d))
    assert len(found) > 80
    assert {name: wrong for name, wrong in found.items() if wrong} == {}

"""In play, each frame is patched. It must be what painting it whole would give."""

import random

import pytest
from pygame import Surface

from game.ui.draw.stage import changed_sprites
from game.ui.theme import WHITE
from tests.backgammon.table.sitting import at
from tools.driver import SIZES, Driver
from tools.pictures.matches import SETUPS
from tools.repaint import stale_area

BUTTONS = {"throw", "hint", "done", "undo", "take", "play-it", *(f"play-{face}" for face in range(1, 7))}


def places(d):
    draft = getattr(d.view, "draft", None)
    checkers = [at(d, point) for point in draft.movable] if draft and not d.app.window.stack[1:] else []
    return checkers + [d.controls[name].box.centre for name in sorted(BUTTONS) if d.can(name)]


@pytest.mark.parametrize(
    ("setup", "size", "frames"),
    [("captains", "phone", 110), ("crowd", "phone-sideways", 70), ("backgammon", "phone-sideways", 150)],
)
def test_a_patched_frame_equals_a_full_repaint(setup, size, frames):
    d, chance = Driver(SIZES[size]), random.Random(3)
    d.play(SETUPS[setup], "3")
    for frame in range(frames):
        if chance.random() < 0.5 and (found := places(d)):
            d.tap(chance.choice(found), settle=False)
        d.frame(0.1)
        assert stale_area(d) is None, f"frame {frame}, after {d.referee.record.actions[-3:]}"
    assert len(d.referee.record.actions) > 6


def test_sprites_that_only_change_places_in_the_pile_are_drawn_again():
    under, over, apart, new = ((Surface((4, 4)), (x, 0)) for x in (0, 2, 20, 40))
    assert changed_sprites([under, over, apart], [over, under, apart, new]) == {under, over, new}


def test_one_stray_pixel_is_found():
    d = Driver(SIZES["phone"])
    d.host.surface.set_at((5, 7), WHITE)
    assert stale_area(d) == (5, 7, 1, 1)

from functools import partial

import pygame
import pytest

from game.ui.draw.canvas import Canvas
from game.ui.draw.layer import Layer
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.theme import THEMES
from tools.driver import SIZES, Driver
from tools.probe import Probe
from tools.repaint import stale_area

BOX = Box(10, 10, 60, 60)


def painted(layer, key, colour, sprites=None):
    c = Canvas(pygame.Surface((80, 80)), 1, THEMES["pavilion"])

    def ground():
        c.fill(BOX, colour)
        c.control(BOX, Offer("Fill", print, id=str(colour)))

    layer.paint(c, BOX, key, ground, sprites, controls=True)
    return c


def test_the_picture_is_kept_until_its_key_changes_but_the_controls_are_fresh():
    layer = Layer()
    painted(layer, 1, (255, 0, 0))
    c = painted(layer, 1, (0, 255, 0))
    assert c.surface.get_at((40, 40))[:3] == (255, 0, 0) and c.targets.at((40, 40)).id == "(0, 255, 0)"
    assert painted(layer, 2, (0, 255, 0)).surface.get_at((40, 40))[:3] == (0, 255, 0)


def test_a_kept_button_does_what_its_latest_offer_does():
    layer, taken = Layer(), []
    for turn in ("first", "second"):
        c = Canvas(pygame.Surface((80, 80)), 1, THEMES["pavilion"])
        offer = Offer("Throw", partial(taken.append, turn), id="throw")
        layer.paint(c, BOX, "same", partial(c.control, BOX, offer), offers=[offer])
        c.targets.at((40, 40)).offer.action()
    assert taken == ["first", "second"]


def test_moving_a_sprite_gives_the_same_picture_as_painting_afresh():
    dot = pygame.Surface((20, 20), pygame.SRCALPHA)
    dot.fill((0, 0, 255, 128))
    layer, after = Layer(), [(dot, (20, 20)), (dot, (40, 15))]
    painted(layer, 1, (255, 0, 0), [(dot, (20, 20)), (dot, (30, 30))])
    pictures = [painted(each, 1, (255, 0, 0), after).surface for each in (layer, Layer())]
    assert pygame.image.tobytes(pictures[0], "RGB") == pygame.image.tobytes(pictures[1], "RGB")


@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.parametrize("game", ["cricket", "backgammon"])
def test_a_table_that_is_shown_patch_by_patch_never_goes_stale(game, size):
    d = Driver(SIZES[size])
    probe = Probe(d.app)
    probe.hurry()
    probe.sit_down(game, {"mode": "money"} if game == "backgammon" else {"plays": 6}, "casual")
    for count in range(14):
        d.settle()
        if probe.over:
            break
        assert stale_area(d) is None, f"after {count} gestures"
        points = probe.gesture(drag=count % 2 == 1)
        d.drag(*points) if points[1:] else d.tap(points[0])
    assert count > 5


def test_a_bar_across_the_top_leaves_no_neighbours_shadow_in_a_part_that_stays_put():
    layer = Layer()
    for bar, under in ((0, (255, 0, 0)), (8, (0, 255, 0))):
        c = Canvas(pygame.Surface((80, 80)), 1, THEMES["pavilion"])
        c.box = c.box.cut_top(bar)[1]
        c.surface.fill(under)
        layer.paint(c, BOX, "same", partial(c.fill, BOX, (0, 0, 255)), shadow=6)
        assert c.surface.get_at((40, 7))[:3] == under

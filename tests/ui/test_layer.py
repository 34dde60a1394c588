import pygame

from game.ui.canvas import Canvas
from game.ui.controls import Offer
from game.ui.layer import Layer
from game.ui.layout import Box
from game.ui.theme import THEMES

BOX = Box(10, 10, 60, 60)


def painted(layer, key, colour, sprites=None):
    c = Canvas(pygame.Surface((80, 80)), 1, THEMES["pavilion"])

    def ground():
        c.fill(BOX, colour)
        c.control(BOX, Offer(str(colour), print))

    layer.paint(c, BOX, key, ground, sprites, controls=True)
    return c


def test_the_picture_is_kept_until_its_key_changes_but_the_controls_are_fresh():
    layer = Layer()
    painted(layer, 1, (255, 0, 0))
    c = painted(layer, 1, (0, 255, 0))
    assert c.surface.get_at((40, 40))[:3] == (255, 0, 0) and c.targets.at((40, 40)).id == "(0, 255, 0)"
    assert painted(layer, 2, (0, 255, 0)).surface.get_at((40, 40))[:3] == (0, 255, 0)


def test_moving_a_sprite_gives_the_same_picture_as_painting_afresh():
    dot = pygame.Surface((20, 20), pygame.SRCALPHA)
    dot.fill((0, 0, 255, 128))
    layer, after = Layer(), [(dot, (20, 20)), (dot, (40, 15))]
    painted(layer, 1, (255, 0, 0), [(dot, (20, 20)), (dot, (30, 30))])
    pictures = [painted(each, 1, (255, 0, 0), after).surface for each in (layer, Layer())]
    assert pygame.image.tobytes(pictures[0], "RGB") == pygame.image.tobytes(pictures[1], "RGB")

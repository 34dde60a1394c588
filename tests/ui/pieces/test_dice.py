import math
from itertools import pairwise

import pygame
import pytest
from pygame import Vector3

from game.ui.pieces.checkers import PAINTS
from game.ui.pieces.dice import FLAT, Tumble, die
from game.ui.pieces.solid_die import solid_die

FACES = range(1, 7)


def pips(picture, colour):
    """How many separate spots of the pips' colour lie on a die, clear of its outline."""
    ground = pygame.Surface(picture.size)
    ground.fill("#00ff00")
    ground.blit(picture)
    spots = pygame.mask.from_threshold(ground, PAINTS[colour].pip, (45, 45, 45, 255))
    return len(spots.connected_components(picture.width**2 // 250))


@pytest.mark.parametrize("colour", PAINTS)
@pytest.mark.parametrize("px", [32, 57, 160])
def test_a_resting_die_shows_its_number(colour, px):
    assert [pips(die(face, px, colour), colour) for face in range(7)] == list(range(7))


def test_a_used_die_is_fainter():
    assert die(4, 60, dim=True).get_at((30, 30)).a < die(4, 60).get_at((30, 30)).a * 0.65


@pytest.mark.parametrize("top", FACES)
def test_a_die_in_the_air_is_a_real_one_with_opposite_faces_making_seven(top):
    def showing(angle, axle):
        axes = [Vector3(axis).rotate(angle, axle) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
        return pips(solid_die(top, axes, 60, PAINTS["ivory"]), "ivory")

    turns = [(0, 180, (1, 0, 0)), (90, -90, (1, 0, 0)), (90, -90, (0, 1, 0))]
    pairs = [(showing(one, axle), showing(other, axle)) for one, other, axle in turns]
    assert pairs[0][0] == top
    assert sorted(map(sorted, pairs)) == [[1, 6], [2, 5], [3, 4]]


@pytest.mark.parametrize("face", FACES)
def test_a_throw_falls_on_its_face_and_ends_exactly_on_the_resting_dice(face):
    throw = Tumble([face, 3], [(0, 0), (0, 40)], [(300, 200), (400, 200)], 80, ["ivory", "red"])
    assert pips(throw.sprites(FLAT - 0.005)[-2][0], "ivory") == face
    assert throw.sprites(1) == [(die(face, 80), (260, 160)), (die(3, 80, "red"), (360, 160))]


@pytest.mark.parametrize("start", [(0, 0), (300, 200), (300, 500)])
def test_a_thrown_die_never_jumps(start):
    throw = Tumble([5], [start], [(300, 200)], 60)
    frames = [throw.sprites(frame / 120)[-1] for frame in range(121)]
    path = [picture.get_rect(topleft=corner).center for picture, corner in frames]
    assert max(math.dist(*step) for step in pairwise(path)) < 12

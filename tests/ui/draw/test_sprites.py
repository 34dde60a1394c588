import tempfile
from itertools import combinations

import pygame
import pytest

from game.core.assets import ASSETS
from game.ui.draw.sprites import SurfaceCache, icon, sprite
from game.ui.pieces.checkers import PAINTS, checker, checker_edge

DRAWINGS = sorted(path.relative_to(ASSETS).with_suffix("").as_posix() for path in ASSETS.rglob("*.svg"))


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_drawing_shows_at_exactly_the_size_asked_for(name):
    picture = sprite(name, (61, 47))
    assert picture.size == (61, 47)
    assert pygame.mask.from_surface(picture, 0).count() > 40


def test_no_drawing_uses_what_the_loader_would_silently_leave_out():
    for name in DRAWINGS:
        text = (ASSETS / f"{name}.svg").read_text(encoding="utf-8")
        assert not [tag for tag in ("text", "use", "filter", "mask", "clipPath") if f"<{tag}" in text], name


def test_a_drawing_keeps_its_shape_and_is_centred():
    drawn = sprite("pieces/checker", (200, 50)).get_bounding_rect()
    assert drawn.width <= 50
    assert drawn.centerx == 100


@pytest.mark.parametrize("size", [(90, 11), (11, 90), (40, 30)])
def test_a_checkers_edge_stretches_to_fill_its_place(size):
    assert checker_edge(size, "red").get_bounding_rect().size == size


def test_an_icon_takes_the_colour_asked_for():
    assert icon("plus", 48, "#c08020").get_at((24, 24)) == pygame.Color("#c08020")


def test_recolouring_changes_the_picture_and_leaves_no_file_behind(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    ivory, ebony, red = (checker(83, colour).get_at((41, 41)) for colour in PAINTS)
    assert min(ivory[:3]) > 180
    assert max(ebony[:3]) < 80
    assert red.r > 3 * red.g
    assert list(tmp_path.iterdir()) == []


def test_coins_can_be_told_apart_by_their_marks_alone():
    def mark(name):
        face = pygame.transform.grayscale(sprite(name, (100, 100)).subsurface(25, 22, 50, 50))
        return pygame.mask.from_threshold(face, face.get_at((25, 25)), (6, 6, 6, 255))

    marks = [mark(name) for name in DRAWINGS if name.startswith("pieces/coin-")]
    assert len(marks) == 6
    for one, other in combinations(marks, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.8


def test_the_cache_forgets_what_was_used_longest_ago():
    cache, made = SurfaceCache(pixels=200), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((10, 10)))
    assert made == list("abcb")

import numpy as np
import pygame
import pytest

from game.core.assets import ASSETS
from game.ui.draw.materials import FINISHES, backdrop, material


@pytest.mark.parametrize("theme", FINISHES)
def test_every_theme_has_every_material_opaque_textured_and_of_its_stated_colour(theme):
    for name in FINISHES["pavilion"]:
        surface = material(name, (700, 300), 1, theme)
        assert surface.size == (700, 300)
        assert not surface.get_flags() & pygame.SRCALPHA
        stated = pygame.Color(FINISHES[theme][name].colour)[:3]
        assert pygame.transform.average_color(surface)[:3] == pytest.approx(stated, abs=4)
        assert pygame.surfarray.array_green(surface).std() > 1


@pytest.mark.parametrize("path", sorted((ASSETS / "textures").iterdir()), ids=lambda path: path.stem)
def test_a_textures_edges_meet_as_smoothly_as_its_inside(path):
    grey = pygame.surfarray.array3d(pygame.image.load(path))[..., 0].astype(float)
    for lines in grey, grey.T:
        assert np.abs(lines[0] - lines[-1]).mean() < 1.1 * np.abs(np.diff(lines, axis=0)).mean(axis=1).max()


def test_the_table_is_darker_in_the_corners():
    table = backdrop((400, 300), 1, "pavilion")
    corner, middle = (
        pygame.transform.average_color(table, (x, y, 30, 30))[1] for x, y in ((0, 0), (185, 120))
    )
    assert corner < 0.75 * middle

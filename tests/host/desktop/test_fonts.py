import pygame
import pytest

from game.core.assets import ASSETS
from game.host.desktop import fonts as desktop_fonts


@pytest.fixture(autouse=True)
def one_installed_font(monkeypatch):
    pygame.font.init()
    fonts = [str(ASSETS / "icon.png"), str(ASSETS / "fonts/regular.ttf")]
    monkeypatch.setattr(desktop_fonts, "_installed", lambda script, bold: iter(fonts))
    yield
    desktop_fonts._font_with.cache_clear()


def test_letters_stand_on_the_baseline_and_a_damaged_font_is_passed_over():
    picture, baseline = desktop_fonts.letters("ΠΠ", 40, False)
    assert abs(picture.get_bounding_rect(200).bottom - baseline) <= 1


def test_a_letter_that_no_font_has_is_not_drawn_as_a_box():
    assert desktop_fonts.letters("Πக", 40, False) is None


def test_a_name_that_runs_leftwards_is_laid_out_from_its_end_and_its_number_rightwards():
    runs = desktop_fonts._runs("דוד ٤٥ علي…", False)
    seen = [(part.strip(), run.level) for run, part in runs if part.strip()]
    assert seen == [("…", 1), ("علي", 1), ("٤٥", 2), ("דוד", 1)]

import pytest

from game.ui import widgets
from game.ui.draw.materials import material
from game.ui.theme import BLACK, CREAM, INK, THEMES, WHITE, contrast
from tests.toy import BOARD_GAMES
from tools.driver import Driver

READABLE = 4.5


def extremes(name, theme):
    """The darkest and the lightest of a material's threads, less the last half per cent of specks."""
    Driver((64, 64), board_games=BOARD_GAMES)
    sample = material(name, (120, 120), 1, theme.key)
    colours = sorted((tuple(sample.get_at((x, y)))[:3] for x in range(120) for y in range(120)), key=sum)
    return colours[len(colours) // 200], colours[-len(colours) // 200]


def test_contrast_is_the_wcag_ratio():
    assert contrast(BLACK, WHITE) == pytest.approx(21)
    assert contrast((118, 118, 118), WHITE) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_ink_is_readable_on_every_ground(theme):
    grounds = {
        theme.cloth: [theme.panel, *extremes("baize", theme)],
        theme.paper: extremes("paper", theme),
    }
    for inks, more in grounds.items():
        for ink in (inks.text, inks.soft, inks.accent, inks.good, inks.bad):
            for ground in (inks.ground, inks.raised, *more):
                assert contrast(ink, ground) >= READABLE, (ink, ground)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_brass_and_chosen_buttons_are_readable(theme):
    pairs = [(INK, face) for face in (*widgets.buttons.BRASS_FACE, theme.cloth.accent, theme.cloth.bad)]
    pairs += [(CREAM, theme.paper.accent), (CREAM, theme.paper.bad)]
    assert min(contrast(*pair) for pair in pairs) >= READABLE

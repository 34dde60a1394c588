"""Words are made to fit, and the check that says so notices when they do not."""

import pygame
import pytest

from game.pages.dice import charts
from game.store.summary import DiceCount
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.dialogs import nothing
from game.ui.theme import SMALL, STRONG, THEMES, TITLE
from game.ui.widgets.column import Column
from game.ui.widgets.overlays import Toast
from tools.pictures.legibility import faults

NAMES = "Venkatasubramanian", "Venkatalakshmi", "Computer", "Computer 2"
OK = Offer("OK", nothing, id="ok")


@pytest.fixture
def c():
    pygame.font.init()
    return Canvas(pygame.Surface((360, 640)), 1, THEMES["pavilion"])


def shown(c):
    return [line.words for line in c.written]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("width", [130, 172, 260])
def test_the_name_gives_way_and_the_verdict_stays(c, name, width):
    with c.naming(NAMES):
        c.text(f"{name} wins a gammon", Box(0, 0, width, 26), TITLE.sized(22))
    assert shown(c)[0].startswith(name[0]) and " ".join(shown(c)).endswith(" wins a gammon")


@pytest.mark.parametrize("width", range(30, 130, 10))
def test_names_are_told_apart_in_any_width(c, width):
    with c.naming(NAMES):
        for name in NAMES:
            c.text(name, Box(0, 0, width, 20), STRONG)
    assert len(set(shown(c))) == len(NAMES)


def test_a_shortened_name_shares_the_ellipsis_that_follows_it(c):
    with c.naming(NAMES[:1]):
        c.text(f"Waiting for {NAMES[0]}…", Box(0, 0, 150, 20), STRONG)
    assert NAMES[0] not in shown(c)[0] and shown(c)[0].count("…") == 1


def test_a_long_word_shrinks_rather_than_breaks(c):
    c.paragraph("Backgammon", Box(0, 0, 76, 44), SMALL.sized(15))
    Column(c, Box(0, 50, 76, 200)).text("A Backgammon")
    assert shown(c) == ["Backgammon", "A", "Backgammon"]
    assert not list(faults(c))


def test_a_list_drops_whole_details_and_then_whole_names(c):
    with c.naming(NAMES):
        c.text("Match to 7 · Crawford rule · Casual", Box(0, 0, 90, 18), SMALL)
        c.text(", ".join(NAMES), Box(0, 0, 160, 18), SMALL)
    assert shown(c)[0] == "Match to 7" and shown(c)[1].endswith(" +2")


@pytest.mark.parametrize("count", [888, 8888, 88_888, 888_888])
@pytest.mark.parametrize("width", [320, 452])
def test_counts_of_faces_stay_apart(c, count, width):
    wide = Canvas(pygame.Surface((width, 640)), 1, c.theme, 1.2)
    charts.paint(Column(wide, wide.box), [(name, DiceCount((count,) * 6)) for name in NAMES[:2]])
    assert not list(faults(wide))


def test_a_toast_finds_the_gap_between_controls(c):
    for box in (Box(0, 0, 360, 400), Box(0, 470, 360, 170)):
        c.control(box, Offer("Wall", nothing, id="wall"))
    (toast := Toast("Saved")).sprite(c)
    assert 400 <= toast.box.y < toast.box.bottom <= 470


@pytest.mark.parametrize(
    ("paint", "fault"),
    [
        (lambda c: c.text("Computer wins a gammon", Box(0, 0, 60, 14)), "loses"),
        (lambda c: Column(c, Box(0, 0, 40, 99)).text("Backgammon"), "loses 'Backgammon'"),
        (lambda c: c.text(NAMES[0], Box(0, 0, 50, 14)), "could be"),
        (lambda c: c.text("Plays", Box(c.text("Runs", Box(0, 0, 99, 20)), 0, 99, 20)), "runs into"),
        (lambda c: c.text("Runs", Box(340, 0, 99, 20)), "out of view"),
        (lambda c: c.text("Runs", Box(0, 0, 99, 5)), "pixels high"),
        (lambda c: (c.text("Runs", Box(0, 0, 99, 20)), c.control(Box(20, 0, 44, 44), OK)), "crosses"),
        (lambda c: [c.control(Box(x, 0, 44, 44), OK) for x in (0, 40)], "overlaps"),
        (lambda c: c.control(c.box, OK), "toast covers"),
    ],
)
def test_the_check_notices(c, paint, fault):
    paint(c)
    assert fault in " ".join(faults(c, NAMES))

"""Long words where the tour of the screens does not look."""

import io
from unittest.mock import patch

import pytest
from PIL import Image

from game.cricket.help.prints import board_png
from game.cricket.rules.options import Format
from game.store.room import Room
from game.ui.preferences import LARGER_TEXT
from tests.household import ANN, BOB, cricket
from tools.driver import Driver
from tools.pictures.legibility import faults
from tools.pictures.matches import LONG_NAMES, part_way, renamed, resigned_early


@pytest.mark.parametrize("chosen", [Format.CLASSIC, Format.FAMILY])
def test_a_printed_board_keeps_long_words_off_its_crest_and_inside_its_margin(chosen):
    pages = []
    for language in ("en", "long"):
        Driver(ratio=0.2, language=language)
        pages.append(Image.open(io.BytesIO(board_png(chosen))))
    english, long = pages
    crest, foot = (1132, 96, 1492, 216), (0, long.height - 90, long.width, long.height)
    assert long.crop(crest).tobytes() == english.crop(crest).tobytes()
    assert len(long.crop(foot).getcolors(1 << 20)) == 1


@pytest.mark.parametrize(("language", "backup_due"), [("ta", True), ("tr", True), ("long", False)])
def test_the_menus_bar_keeps_its_labels_on_a_small_phone(language, backup_due):
    with patch.object(Room, "backup_due", backup_due):
        d = Driver((360, 640), language=language)
    canvas = d.app.window.canvas
    names = "practice", "analyse", "join", "records", "history", "back-up"
    bar = [d.controls[name] for name in names[: 5 + backup_due]]
    assert {control.offer.label for control in bar} <= {line.words for line in canvas.written}
    assert min(control.box.w for control in bar) >= 44 and not list(faults(canvas))


def test_a_formats_name_is_not_broken_on_a_narrow_card():
    assert not list(faults(Driver((640, 640), language="long").app.window.canvas))


def test_a_narrow_honours_board_gives_the_wins_as_a_figure():
    d = Driver((740, 360), language="tr")
    d.app.library.save(cricket(1, ANN, BOB))
    d.until(lambda: "Ann" in d.words or "Bob" in d.words)
    assert not list(faults(d.app.window.canvas))


def test_the_scoreboards_heads_stay_apart():
    d = Driver((660, 900), language="long")
    d.app.settings[LARGER_TEXT] = True
    d.app.play(part_way("cricket", 0))
    d.settle()
    assert not list(faults(d.app.window.canvas))


def test_a_narrow_list_of_moves_leaves_out_names_that_have_no_room():
    d = Driver((820, 620), language="long")
    d.app.play(renamed(resigned_early(), LONG_NAMES))
    d.settle()
    d.tap("scorecard")
    d.tap("review")
    assert not list(faults(d.app.window.canvas, LONG_NAMES))

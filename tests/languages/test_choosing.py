"""The device's language, the switch in the menu, and Tamil's letters."""

import subprocess
import sys

import pygame
import pytest

from game.host.desktop import fonts, languages
from game.host.languages import best_code
from game.ui.draw import text
from tests.household import ANN, BOB, cricket
from tests.languages.samples import write_samples
from tools.driver import Driver
from tools.web import ROOT


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    write_samples(tmp_path)
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    return tmp_path


def label(d):
    return d.controls["settings"].offer.label


def choose(d, code):
    d.tap("language")
    d.tap(f"language:{code}")


@pytest.mark.parametrize(
    ("preferred", "code"),
    [
        (["ta-IN", "en"], "ta"),
        (["de", "tr_TR.UTF-8"], "tr"),
        (["en-US", "ta"], "en"),
        (["pt-br"], "pt_BR"),
        (["C", ""], "en"),
    ],
)
def test_the_devices_first_known_language_is_taken(preferred, code):
    assert best_code(preferred, ["ta", "tr", "pt_BR"]) == code


def test_the_game_starts_in_the_devices_language_and_a_choice_outranks_it_for_good():
    d = Driver(language="tr-TR")
    assert label(d) == "Ayarlar"
    choose(d, "ta")
    assert label(d) == "அமைப்புகள்"
    assert label(Driver(storage=d.host.storage, language="tr")) == "அமைப்புகள்"
    choose(d, "en")
    assert label(Driver(storage=d.host.storage, language="tr")) == "Settings"


def test_each_language_is_offered_in_its_own_words():
    d = Driver()
    d.tap("language")
    assert [control.offer.label for control in d.controls.values()][:3] == ["English", "தமிழ்", "Türkçe"]


def test_a_damaged_catalogue_is_reported_and_can_be_chosen_again(folder):
    (folder / "tr.po").write_bytes(b'msgid "Settings"\nnonsense\n')
    d = Driver()
    choose(d, "tr")
    assert label(d) == "Settings"
    assert d.host.announced[-1].startswith("Türkçe could not be loaded")
    write_samples(folder)
    choose(d, "tr")
    assert label(d) == "Ayarlar"


def test_english_loads_nothing_of_any_other_language():
    code = "import sys, tools.driver as d; d.Driver(); print({'babel', 'gettext'} & set(sys.modules))"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.endswith("set()\n"), done.stderr


def ink(letters):
    picture, _ = fonts.shipped_letters(letters, 60, False)
    return pygame.mask.from_surface(picture)


def test_tamil_is_shaped_from_our_own_font():
    """The vowel of கொ stands on both sides of its consonant, and that of டு melts into it."""
    pygame.font.init()
    consonant, whole = ink("க"), ink("கொ")
    width = whole.get_size()[0]
    place = max(range(width), key=lambda x: whole.overlap_area(consonant, (x, 0)))
    assert whole.overlap_area(consonant, (place, 0)) > 0.85 * consonant.count()
    assert width / 4 < place < width / 2
    assert ink("டு").overlap_area(ink("ட"), (0, 0)) < 0.8 * ink("ட").count()


@pytest.mark.parametrize("width", [30, 70, 200])
def test_tamil_lines_break_between_words_or_else_between_letters(width):
    Driver()
    words = "டைஸ் கொண்டு விளையாடும் கிரிக்கெட்"
    lines = text.wrap(words, "regular", 17, width)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert all(line[0].isalpha() for line in lines), "a line starts with a vowel sign"
    assert (width < 100) == any(isinstance(line, text.Fragment) for line in lines)


def test_a_language_that_arrives_late_reaches_the_result_once_no_page_is_over_it():
    d = Driver((390, 844), 0.5, language="nonsense")
    d.app.play(cricket(1, ANN, BOB))
    d.settle()
    d.tap("check-the-dice")
    page, line = d.top, d.referee.state.result().line
    d.app.language.choose("en")
    d.settle()
    assert d.top is page
    d.tap("back")
    assert d.can("rematch") and line not in d.words and d.referee.state.result().line in d.words

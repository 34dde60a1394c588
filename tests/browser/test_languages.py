"""A language is fetched only when it is wanted, is drawn by the page, and then works offline."""

import pytest

from game.host.desktop import languages as catalogues
from tests.languages.samples import WORDS, write_samples
from tools.web import languages, self_contained
from tools.web.server import serving

SETTINGS = "game.controls['settings'].offer.label"
# The consonant's place in கொ, as a share of the whole: shaped, its vowel stands on both sides of it.
CONSONANT = """
import pygame
one, whole = (pygame.mask.from_surface(game.app.host.letters(each, 60, False)[0]) for each in ("க", "கொ"))
width = whole.get_size()[0]
[max(range(width), key=lambda x: whole.overlap_area(one, (x, 0))) / width, width]
"""


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translated")
    write_samples(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogues, "FOLDER", folder)
        languages.gather.cache_clear()
        self_contained.build(folder / "site")
    languages.gather.cache_clear()
    return folder / "site"


def test_a_chosen_language_is_fetched_then_shaped_and_kept_for_offline(new_tab, translated):
    tab, asked = new_tab(locale="tr-TR"), []
    tab.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    with serving(translated) as address:
        tab.open(address)
        tab.wait(f"{SETTINGS} == 'Ayarlar'")
        assert [name[:2] for name in asked if name.endswith((".mo", ".ttf"))] == ["tr"]
        tab.run("game.app.language.choose('ta')")
        tab.wait(f"{SETTINGS} == {WORDS['ta']['Settings']!r}")
        assert tab.page.evaluate("document.documentElement.lang") == "ta"
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        tab.page.wait_for_function("navigator.serviceWorker.controller")
    tab.context.set_offline(True)
    tab.page.reload()
    assert tab.page.evaluate("gamePage.say('Downloading…')") == WORDS["ta"]["Downloading…"]
    tab.wait_for_start()
    tab.wait(f"{SETTINGS} == {WORDS['ta']['Settings']!r}")
    assert tab.page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded", "loaded"]
    assert 0.25 < tab.run(CONSONANT)[0] < 0.5

import os
import zipfile
from pathlib import Path

import pytest

from tools.web import harness, self_contained
from tools.web.game_tab import GameTab
from tools.web.stand_in import stand_in


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright is open, no other test could run an event loop."""
    with harness.chromium() as opened:
        yield opened


@pytest.fixture(scope="session")
def the_zip(tmp_path_factory):
    """CI names the very file that it publishes."""
    if given := os.environ.get("DICE_PAVILION_UPLOAD"):
        return Path(given)
    folder = tmp_path_factory.mktemp("build")
    self_contained.build(folder / "site")
    self_contained.write_zip(folder / "site", folder / "self-contained.zip")
    return folder / "self-contained.zip"


@pytest.fixture(scope="session")
def site(the_zip, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "site"
    with zipfile.ZipFile(the_zip) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture(scope="session")
def itch():
    with stand_in() as opened:
        yield opened


@pytest.fixture(scope="session")
def upload(itch, the_zip):
    return itch.upload(the_zip)


@pytest.fixture(scope="session")
def address(upload):
    """The upload with no frame round it, where even a private window has storage."""
    return upload.game


@pytest.fixture
def new_tab(browser):
    """Opens tabs, and fails the test if any of them leaves something in its console."""
    tabs = []

    def opened(size=(800, 600), **options):
        tabs.append(GameTab(browser, viewport={"width": size[0], "height": size[1]}, **options))
        return tabs[-1]

    yield opened
    for tab in tabs:
        tab.close()
    assert [problem for tab in tabs for problem in tab.problems] == []


@pytest.fixture
def framed_tab(new_tab, tmp_path):
    """Opens browsers, one after another, that keep a frame's storage in the same profile."""
    return lambda *args, **options: new_tab(*args, profile=tmp_path / "profile", **options)

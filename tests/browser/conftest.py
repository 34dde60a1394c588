import pytest

from tools.web import harness, self_contained
from tools.web.game_tab import GameTab
from tools.web.server import serving


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright is open, no other test could run an event loop."""
    with harness.chromium() as opened:
        yield opened


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "site"
    self_contained.build(folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    with serving(site) as served:
        yield served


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

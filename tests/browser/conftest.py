import pytest

from tools.web import harness, self_contained
from tools.web.server import serving


@pytest.fixture(scope="session")
def browser():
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

    def opened(kind=harness.Tab, **options):
        tabs.append(kind(browser, **options))
        return tabs[-1]

    yield opened
    for tab in tabs:
        tab.close()
    assert [problem for tab in tabs for problem in tab.problems] == []

import tomllib

from game import __version__
from game.pages.about import runtime_parts
from tools.driver import Driver
from tools.web import ROOT


def test_about_gives_the_version_and_both_licences_in_full():
    driver = Driver()
    driver.tap("more")
    driver.tap("about")
    assert f"Version {__version__}" in driver.words
    driver.tap("own-licence")
    assert "Permission is hereby granted" in driver.words
    driver.tap("back")
    driver.tap("typeface-licence")
    assert "OTHER DEALINGS IN THE FONT SOFTWARE." in driver.words


def test_every_dependency_is_credited():
    credited = {part.name.split()[0].lower() for part in runtime_parts(in_browser=False)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert {need.partition(">")[0] for need in project["dependencies"]} <= credited

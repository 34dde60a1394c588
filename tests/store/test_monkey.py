import random

import pytest

from game.core.referee import Referee
from game.scenes.menu.scene import MenuScene
from game.scenes.roll import RollScene
from game.ui.screens.page import Page
from tests.store.support import app_with
from tools.trials.games import CLASSIC
from tools.trials.monkey import checks
from tools.trials.monkey.session import Report, Session, every_screen


def test_a_short_run_finds_nothing_wrong():
    report = Report()
    for number in (1, 2, 3):
        report.add(Session(number).run(150))
    assert not report.failures, "\n".join(report.examples.values())
    assert len(report.screens.keys() & every_screen()) >= 8


def test_it_goes_on_after_an_exception_and_names_its_place(monkeypatch):
    monkeypatch.setattr(MenuScene, "key", lambda *_: 1 / 0)
    monkeypatch.setattr("game.ui.screens.window.Window.open", lambda *_: None)
    monkeypatch.setattr("game.app.App.play", lambda *_: None)
    report = Session(1).run(15)
    (cause,) = report.failures
    assert cause.startswith("ZeroDivisionError at tests")
    assert report.failures[cause] > 1
    assert report.counted == 15


def test_it_notices_a_page_with_no_way_out():
    class Trap(Page):
        def content(self, column):
            column.text("No way out")

        def back(self):
            pass

    driver = app_with()
    driver.open(Trap(driver.app))
    with pytest.raises(checks.DeadEnd):
        checks.check_way_out(driver)


def test_it_notices_a_game_that_cannot_go_on(monkeypatch):
    driver = app_with()
    driver.play(CLASSIC)
    monkeypatch.setattr(checks, "_ATTEMPTS", 6)
    monkeypatch.setattr(RollScene, "take", lambda *_: None)
    with pytest.raises(checks.DeadEnd):
        checks.check_play_goes_on(driver, random.Random(1))


def test_it_notices_a_wrong_throw_and_a_missing_save():
    driver = app_with()
    driver.play(CLASSIC)
    match = driver.referee.match
    for throw, fault in ((driver.referee.next_chance(), "save"), ("66", "seed")):
        referee = Referee(driver.referee.rules, match)
        referee.act(throw)
        driver.app.sitting.referee = referee
        with pytest.raises(checks.IllegalState, match=fault):
            checks.Umpire().check(driver)

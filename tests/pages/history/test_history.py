from dataclasses import replace

from game.store.backup import read_matches
from tests.store.support import Faulty, app_with, history, opened
from tools.trials.benchmark import fill
from tools.trials.games import CLASSIC, CRICKET, MATCH, moments, played


def listed(driver):
    return [name.removeprefix("more:") for name in driver.controls if name.startswith("more:")]


def test_an_empty_history_says_what_will_appear():
    driver = app_with()
    driver.tap("history")
    assert "The scorebook is empty" in driver.words


def test_a_match_opens_its_scorecard_and_an_unfinished_one_goes_on():
    done, unfinished = played(CRICKET, 1), list(moments(MATCH, 2))[8]
    driver = app_with(done, unfinished)
    driver.tap("history")
    assert listed(driver) == [unfinished.id, done.id]
    driver.tap(done.id)
    assert type(driver.top) is type(
        driver.app.board_games["cricket"].scorecard(driver.app, driver.app.library, done)
    )
    driver.key("escape")
    driver.tap(unfinished.id)
    driver.tap("continue", settle=False)
    assert driver.referee.match == unfinished


def test_a_match_is_exported_and_is_deleted_only_after_a_question():
    kept, gone = played(CRICKET, 1), played(CRICKET, 2)
    driver = app_with(kept, gone)
    driver.tap("history")
    driver.tap(f"more:{gone.id}")
    driver.tap("export")
    assert [read_matches(data) for data in driver.host.files.values()] == [[gone]]
    for answer, left in (("cancel", [gone.id, kept.id]), ("confirm", [kept.id])):
        driver.tap(f"more:{gone.id}")
        driver.tap("delete")
        driver.tap(answer)
        assert listed(driver) == [summary.id for summary in history(driver.app.library)] == left


def test_two_versions_of_a_match_can_be_told_apart():
    first = played(CRICKET, 1)
    driver = app_with(first, replace(played(CRICKET, 2), id=first.id, started=first.started))
    driver.tap("history")
    assert "Version 1" in driver.words and "Version 2" in driver.words


def test_filters_narrow_the_list():
    cricket, backgammon = played(CRICKET, 1), played(CLASSIC, 2)
    older = replace(played(CRICKET, 3), started=1_700_000_000)
    driver = app_with(cricket, backgammon, older)
    driver.tap("history")
    driver.tap("game")
    driver.tap("game:cricket")
    assert listed(driver) == [cricket.id, older.id]
    driver.tap("month")
    driver.tap("month:2023-11")
    assert listed(driver) == [older.id]


def test_a_long_history_shows_at_once_and_paints_only_what_is_in_sight():
    fill(opened(storage := Faulty()), [played(replace(CRICKET, options={"plays": 1}), 0)], 400)
    driver = app_with(storage=storage)
    storage.calls = 0
    driver.app.routes.history()
    assert listed(driver)[0] == f"{399:016x}"
    assert storage.calls < 8
    driver.settle()
    driver.key("end")
    assert listed(driver)[-1] == f"{0:016x}"
    assert len(listed(driver)) < 12
    assert "400 matches" in driver.words


def test_the_keyboard_reaches_rows_that_were_out_of_sight():
    fill(opened(storage := Faulty()), [played(replace(CRICKET, options={"plays": 1}), 0)], 15)
    driver = app_with(storage=storage)
    driver.app.routes.history()
    driver.settle()
    focused = set()
    for _ in range(40):
        driver.key("tab", settle=False)
        focused.add(driver.app.window.focus.wanted)
    assert focused >= {f"{number:016x}" for number in range(15)}

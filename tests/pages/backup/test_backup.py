from dataclasses import replace

import pytest

from game.catalog import RULES
from game.core.state import Seat
from game.host.base import FileOpened
from game.host.files import safe_name
from game.store.backup import export_match, read_matches
from game.ui.draw.text import printable
from tests.store.support import Faulty, app_with, everything, history, opened
from tools.trials.benchmark import fill
from tools.trials.games import AWKWARD_NAMES, BOB, CLASSIC, CRICKET, moments, played


def backup_page(driver):
    driver.app.routes.backup()
    driver.settle()
    return driver


def drop(driver, name, data):
    driver.send(FileOpened(name, data))
    driver.settle()


def test_a_backup_moves_everything_and_a_second_import_adds_nothing():
    laptop = backup_page(app_with(played(CRICKET, 1), list(moments(CLASSIC, 2))[6]))
    laptop.tap("back-up")
    (file,) = laptop.host.files.items()
    tablet = backup_page(app_with())
    tablet.tap("restore")
    assert tablet.host.picks == 1
    for said in ("2 matches added", "2 matches already here"):
        drop(tablet, *file)
        assert said in tablet.words
        tablet.tap("ok")
    assert everything(tablet.app.library) == everything(laptop.app.library)
    assert "2 matches on this computer" in tablet.words


def test_in_a_browser_the_download_follows_a_tap_of_its_own():
    driver = app_with(played(CRICKET, 1), storage=Faulty(10**6))
    driver.host.is_browser = True
    backup_page(driver).tap("back-up")
    assert not driver.host.files
    driver.tap("save-the-file", settle=False)
    assert driver.host.files
    assert driver.app.library.room.games_since_backup == 0


def test_an_imported_game_can_be_continued_at_once():
    match, driver = list(moments(CLASSIC, 2))[6], app_with()
    drop(driver, "game.json", export_match(match, RULES["backgammon"]))
    driver.tap("continue-it", settle=False)
    assert driver.referee.match == match


def test_a_bad_file_gets_one_message():
    driver = app_with(played(CRICKET, 1))
    before = dict(driver.host.storage.values)
    drop(driver, "cut.json", b'{"format": "dice-pavilion", "vers')
    assert "it is cut off" in driver.words
    assert len(driver.app.window.stack) == 2
    assert driver.host.storage.values == before


def test_without_storage_the_notice_leads_to_a_backup_of_the_game_in_play():
    driver = app_with(storage=(storage := Faulty()))
    storage.refusing = ("write",)
    driver.play(CRICKET)
    driver.tap("throw")
    driver.tap("export")
    assert "Cannot write." in driver.words
    driver.tap("back-up")
    assert [read_matches(data) for data in driver.host.files.values()] == [[driver.referee.match]]


def test_making_room_offers_a_backup_and_then_deletes_the_older_half():
    fill(opened(storage := Faulty(10**6)), [played(replace(CRICKET, options={"plays": 1}), 0)], 90)
    driver = backup_page(app_with(storage=storage))
    before = history(driver.app.library)
    driver.tap("make-room")
    driver.tap("back-up-first")
    assert [len(read_matches(data)) for data in driver.host.files.values()] == [90]
    driver.tap("confirm")
    assert history(opened(storage)) == before[:45]


def test_enter_does_not_delete_everything_but_the_button_does():
    driver = backup_page(app_with(played(CRICKET, 1), list(moments(CLASSIC, 2))[6]))
    driver.tap("delete-everything")
    driver.key("return")
    assert len(history(driver.app.library)) == 2
    driver.tap("delete-everything")
    driver.tap("confirm")
    assert not history(driver.app.library)
    assert not driver.can("continue:backgammon")


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text_on_screen_in_files_and_in_file_names(name):
    match = played(replace(CRICKET, seats=(Seat(name, "red"), BOB)), 1)
    driver = app_with(match, size="laptop")
    driver.tap("history")
    assert printable(name) in printable(driver.words)
    driver.tap(f"more:{match.id}")
    driver.tap("export")
    ((file_name, data),) = driver.host.files.items()
    assert read_matches(data) == [match]
    assert safe_name(file_name).endswith(".json")
    assert safe_name(file_name).isprintable()
    assert not set(safe_name(file_name)) & set('/\\:*?"<>|')
    driver.tap("records")
    driver.tap("player:1")
    assert name in driver.words

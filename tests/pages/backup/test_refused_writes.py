"""What the player is told follows from what storage did."""

import time

import pygame
import pytest

from game.backgammon.formats.mat import write_mat
from game.host.base import FileOpened
from game.store.backup import export_all
from tests.backgammon.formats.samples import MATCH
from tests.store.support import Faulty, app_with, everything, history, opened
from tools.trials.games import CLASSIC, CRICKET, SERIES, moments, played


def give(driver, name, data):
    driver.send(FileOpened(name, data))
    driver.settle()


def backup_page(driver):
    driver.app.routes.backup()
    driver.settle()
    return driver


def backup_of(*matches):
    library = opened()
    for match in matches:
        library.save(match)
    return export_all(library)


def test_a_restore_that_storage_refuses_says_so_each_time_and_is_tried_again():
    data, driver = backup_of(played(CRICKET, 1), played(CRICKET, 2)), app_with(storage=(storage := Faulty()))
    storage.refusing = ("write",)
    for _ in range(2):
        give(driver, "backup.json", data)
        assert "Not saved 2 matches could not be saved. Cannot write." in driver.words
        assert "added" not in driver.words and "already" not in driver.words
        driver.tap("ok")
    storage.refusing = ()
    give(driver, "backup.json", data)
    assert "2 matches already here" in driver.words
    assert len(history(opened(storage))) == 2


def test_closing_asks_first_until_storage_has_taken_everything():
    driver = app_with(storage=(storage := Faulty()))
    storage.refusing = ("write",)
    give(driver, "backup.json", backup_of(played(CRICKET, 1)))
    driver.send(pygame.event.Event(pygame.QUIT))
    assert driver.app.running and driver.host.warns and "Close without saving?" in driver.words
    storage.refusing = ()
    driver.wait(3.5, 0.1)
    assert not driver.host.warns
    assert len(history(opened(storage))) == 1


def test_closing_twice_closes():
    driver = app_with(storage=(storage := Faulty()))
    storage.refusing = ("write",)
    driver.app.library.save(played(CRICKET, 1))
    for running in (True, False):
        driver.send(pygame.event.Event(pygame.QUIT))
        assert driver.app.running is running


def test_an_import_that_storage_refuses_is_not_called_kept():
    driver = app_with(storage=(storage := Faulty()))
    storage.refusing = ("write",)
    for _ in range(2):
        give(driver, "final.mat", MATCH.encode())
        assert "Not saved, so keep the file" in driver.words and "in History" not in driver.words
    storage.refusing = ()
    give(driver, "final.mat", MATCH.encode())
    assert "in History" in driver.words
    assert len(history(opened(storage))) == 1


@pytest.mark.parametrize("refusing", [("write", "delete"), ("keys",)])
def test_a_deletion_that_storage_refuses_is_not_called_done(refusing):
    driver = backup_page(app_with(match := played(CRICKET, 1), storage=(storage := Faulty())))
    storage.refusing = refusing
    driver.tap("delete-everything")
    driver.tap("confirm")
    assert "Nothing was deleted. Cannot" in driver.words
    storage.refusing = ()
    assert everything(opened(storage)) == {match.id: match}


def test_a_match_that_cannot_be_deleted_stays_in_the_list():
    driver = app_with(match := played(CRICKET, 1), storage=(storage := Faulty()))
    driver.tap("history")
    storage.refusing = ("write", "delete")
    for name in (f"more:{match.id}", "delete", "confirm"):
        driver.tap(name)
    assert "Nothing was deleted" in driver.words
    driver.tap("ok")
    assert driver.can(match.id) and not driver.can("undo-delete")


def test_a_rename_that_storage_refuses_is_not_called_done():
    driver = app_with(played(CRICKET, 1), storage=(storage := Faulty()))
    for name in ("history", "records", "player:1", "rename"):
        driver.tap(name)
    storage.refusing = ("write",)
    driver.type("Anne")
    driver.tap("done")
    assert "Not saved" in driver.words


def test_deleting_everything_is_undone_without_harm_to_what_came_since():
    driver = backup_page(
        app_with(played(SERIES, 1), list(moments(CLASSIC, 2))[6], storage=(storage := Faulty()))
    )
    library = driver.app.library
    library.notes.write("puzzles", {"a": 1})
    library.setups.remember(SERIES)
    before = everything(library)
    driver.tap("delete-everything")
    driver.tap("confirm")
    assert not history(opened(storage))
    library.save(since := played(CRICKET, 3))
    library.notes.write("puzzles", {"b": 2})
    driver.tap("history")
    driver.tap("undo-delete")
    assert not driver.can("undo-delete")
    again = opened(storage)
    assert len(again.unfinished()) == 1
    assert everything(again) == before | {since.id: since}
    assert (again.notes.read("puzzles"), again.setups.last("cricket")) == ({"a": 1, "b": 2}, SERIES)
    assert not again.take_messages()


def test_deletions_are_undone_one_by_one_for_ten_minutes(monkeypatch):
    matches = [played(CRICKET, seed) for seed in range(2)]
    driver = app_with(*matches)
    driver.tap("history")
    for match in matches:
        for name in (f"more:{match.id}", "delete", "confirm"):
            driver.tap(name)
    driver.tap("undo-delete")
    assert driver.can(matches[1].id) and not driver.can(matches[0].id) and driver.can("undo-delete")
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert driver.app.library.wastebasket.latest is None


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_a_backup_is_restored_whatever_its_name_and_encoding(encoding):
    driver = app_with()
    give(driver, "backup.txt", backup_of(played(CRICKET, 1)).decode().encode(encoding))
    assert "1 match added" in driver.words


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("IMG_1.png", b"\x89PNG\r\n\x1a\n4HPwATDgc/ABMA", "it is a picture"),
        ("IMG_2.HEIC", b"\0\0\0\x18ftypheic", "it is a picture"),
        ("letter.pdf", b"%PDF-1.7 4HPwATDgc/ABMA", "Cannot import letter.pdf"),
        ("mine.mat", write_mat(played(CLASSIC, 1)).encode(), "Kept in History"),
    ],
    ids=["png", "heic", "pdf", "mat"],
)
def test_restore_refuses_what_is_no_backup_and_passes_on_a_match_file(name, data, said):
    driver = backup_page(app_with())
    driver.tap("restore")
    give(driver, name, data)
    assert said in driver.words

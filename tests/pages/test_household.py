"""Players, honours, today's match and the unseen win: in two windows, with no room, and through a backup."""

from dataclasses import replace

import pygame
import pytest

from game.core.thinking import drain
from game.core.today import today
from game.host.base import FileOpened, Typed
from game.pages.today.match import match_of
from game.pages.today.results import note_puzzle
from game.scenes.menu.scene import MenuScene
from game.store.backup import export_all
from game.store.people import pick_face, picked_faces
from game.store.renaming import renaming
from tests.household import ANN, BOB, cricket, played_out
from tests.scenes.test_occasion import finish
from tests.store.support import Faulty
from tools.driver import Driver

CY = replace(BOB, name="Cy")


def window(storage=None, *taps):
    d = Driver((390, 844), 0.5, storage or Faulty())
    d.settle()
    for control in taps:
        d.tap(control)
    return d


def come_back_to(d):
    d.send(pygame.event.Event(pygame.WINDOWFOCUSGAINED))
    d.settle()


def todays(d, name):
    return played_out(match_of(d.app.board_games["cricket"], today(), name))


@pytest.mark.parametrize(
    "way_there", ["honours", "today", "history", "history records", "change:cricket name:1"]
)
def test_a_page_that_is_come_back_to_shows_who_has_played_in_another_window(way_there):
    other = window()
    other.app.library.save(cricket(1, ANN, BOB))
    d = window(other.host.storage, *way_there.split())
    other.app.library.save(cricket(2, ANN, CY))
    other.app.library.save(todays(other, "Cy"))
    assert "Cy" not in d.words
    come_back_to(d)
    assert "Cy" in d.words


def test_todays_batter_follows_a_rename_in_another_window():
    other = window()
    other.app.library.save(todays(other, "Ann"))
    d = window(other.host.storage, "today")
    drain(renaming(other.app.library, "Ann", "Zoe"))
    come_back_to(d)
    assert "Batting: Zoe" in d.words and "Ann" not in d.words and "Play again" in d.words


def test_faces_picked_in_two_windows_both_stand():
    other = window()
    d = window(other.host.storage, "change:cricket", "name:1")
    d.send(Typed("Meena", entered=True))
    pick_face(other.app.library.notes, "Ann", "moon")
    d.tap("face:lotus")
    assert picked_faces(other.app.library.notes) == {"Meena": "lotus", "Ann": "moon"}


def test_with_no_room_a_newcomer_a_win_and_todays_score_are_shown_and_then_stored_when_there_is():
    d = window()
    d.host.storage.refusing = ("write",)
    d.tap("change:cricket")
    d.tap("name:1")
    d.send(Typed("Meena", entered=True))
    for control in ("face:lotus", "done", "back"):
        d.tap(control)
    assert d.host.warns and d.can("export")
    finish(d, todays(d, "Meena"))
    d.tap("today")
    d.tap("copy")
    assert "Meena" in d.host.copied
    finish(d, cricket(1, ANN, BOB))
    assert "wins!" in d.words
    d.app.routes.honours()
    d.settle()
    assert "Highest score" in d.words
    d.host.storage.refusing = ()
    d.wait(4, 0.1)
    later = window(d.host.storage)
    assert "wins!" in later.words and picked_faces(later.app.library.notes) == {"Meena": "lotus"}
    assert not d.host.warns


def test_a_win_whose_last_ball_was_never_stored_is_not_shown_as_one():
    d, match = window(), cricket(1, ANN, BOB)
    d.app.library.save(
        replace(match, records=(replace(match.records[0], actions=match.records[0].actions[:9]),))
    )
    d.host.storage.refusing = ("write",)
    finish(d, match)
    later = window(d.host.storage)
    assert isinstance(later.top, MenuScene) and later.can("continue:cricket")


@pytest.mark.parametrize("room", [True, False])
def test_a_backup_brings_the_faces_the_honours_and_the_day_to_an_open_menu(room):
    old = window()
    for match in (cricket(1, ANN, BOB), todays(old, "Ann")):
        old.app.library.save(match)
    pick_face(old.app.library.notes, "Ann", "lotus")
    note_puzzle(old.app.library.notes, today(), True)
    d = window()
    d.host.storage.refusing = () if room else ("write",)
    d.send(FileOpened("backup.json", export_all(old.app.library)))
    d.settle()
    while d.app.window.stack[1:]:
        d.key("escape")
    assert "1 win Bob" in d.words and picked_faces(d.app.library.notes) == {"Ann": "lotus"}
    for each in (old, d):
        each.tap("today")
        each.tap("copy")
    assert d.host.copied == old.host.copied and "solved" in d.host.copied

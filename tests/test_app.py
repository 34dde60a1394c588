import asyncio

import pygame
import pytest

import game.host
from game import app, catalog
from game.core.storage import MemoryStorage, StorageError
from game.host.base import FileOpened, Notice
from tests.toy import ANN, BOARD_GAMES, RaceView, race
from tools.driver import Driver, ScriptedHost


@pytest.fixture
def d():
    return Driver((640, 360), board_games=BOARD_GAMES)


def test_nothing_is_drawn_while_nothing_changes(d):
    d.play(race(ANN))
    drawn = d.host.presented
    d.move((100, 100))
    d.wait(2)
    assert d.host.presented == drawn and d.app.idle


def test_a_press_shows_in_the_same_frame(d):
    d.settle()
    drawn = d.host.presented
    d.press(d.controls["settings"].box.centre)
    assert d.host.presented == drawn + 1


def test_the_picture_follows_a_rotation(d):
    d.resize((360, 640), 2)
    assert d.app.window.canvas.surface.size == (720, 1280)
    assert all(control.box.right <= 360 for control in d.controls.values())


def test_a_notice_shows_for_a_while_and_is_announced(d):
    d.send(Notice("Copied"))
    assert d.app.window.toast and d.host.announced[-1] == "Copied"
    d.wait(4, 0.1)
    assert d.app.idle


def test_a_dropped_file_that_nothing_can_open_gets_a_message(d):
    d.send(FileOpened("cat.png", b"\x89PNG"))
    assert "not a saved game" in d.host.announced[-1]


def test_play_goes_on_under_a_notice_when_storage_is_full():
    class Full(MemoryStorage):
        def write(self, key, text):
            raise StorageError("The disk is full.")

    d = Driver(storage=Full(), board_games=BOARD_GAMES)
    d.play(race(ANN))
    d.tap("throw")
    assert "The disk is full." in d.words and d.can("export") and d.can("throw")


def test_an_unexpected_error_saves_the_game_and_offers_its_details(d, monkeypatch):
    d.play(race(ANN))
    monkeypatch.setattr(RaceView, "show", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError) as caught:
        d.tap("throw")
    d.app.recover(caught.value)
    assert "Your game is saved" in d.words
    d.tap("copy-details")
    assert "ZeroDivisionError" in d.host.copied
    d.tap("menu")
    monkeypatch.undo()
    d.tap("continue:race")
    assert d.referee.state.totals[0] > 0


def test_the_loop_outlives_an_error(monkeypatch, capsys):
    class Faulty(ScriptedHost):
        frames = 0

        def events(self):
            self.frames += 1
            if self.frames == 2:
                raise RuntimeError("a fault")
            return [pygame.event.Event(pygame.QUIT)] * (self.frames == 4)

    host = Faulty((640, 360), 1, MemoryStorage())
    monkeypatch.setattr(game.host, "start", lambda: host)
    monkeypatch.setattr(catalog, "board_games", lambda: BOARD_GAMES)
    asyncio.run(app.run())
    assert "Sorry, something went wrong" in host.announced and "a fault" in capsys.readouterr().err

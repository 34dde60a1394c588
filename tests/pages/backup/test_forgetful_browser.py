"""A browser that forgets its storage: the warning, the offer after a match, and the ways out for a backup."""

import pytest

from game.app import App
from game.core.state import Seat, Setup
from game.core.storage import MemoryStorage
from game.host.base import Delivered, Notice, Surroundings, Typed
from game.pages.backup import forgetful_browser
from tools.driver import Driver

SAFARI = Surroundings(forgets=True, can_share=True, own_site="https://dice.example/play/")
REMINDER = "will forget this match"


def visit(surroundings=SAFARI, storage=None):
    d = Driver((640, 480), storage=storage or MemoryStorage(2_000_000))
    d.host.is_browser, d.host.surroundings = True, surroundings
    d.app = App(d.host)
    d.settle()
    return d


def finish_a_match(d):
    colours = list(d.app.board_games["backgammon"].colours)
    seats = Seat("Ann", colours[0]), Seat("Bob", colours[1])
    d.play(Setup("backgammon", seats, {"board": (0, 1, *[0] * 22, -1, 0)}))
    while not d.can("rematch"):
        d.key("return")


def test_it_warns_once_and_links_to_the_publishers_site():
    d = visit()
    assert forgetful_browser.WORDS() in d.words
    assert "dice.example" in d.words
    d.tap("play-where-saves-last")
    assert d.host.opened == [SAFARI.own_site]
    d.tap("ok")
    assert visit(storage=d.host.storage).can("play:backgammon")


def test_with_no_site_named_there_is_no_link():
    d = visit(Surroundings(forgets=True))
    assert list(d.controls) == ["restore-a-backup", "ok"]


def test_a_browser_that_remembers_is_not_warned_or_reminded():
    d = visit(Surroundings())
    assert d.can("play:backgammon")
    finish_a_match(d)
    assert REMINDER not in d.words


@pytest.mark.parametrize("way", ["share", "copy-as-text"])
def test_each_match_brings_the_offer_until_a_backup_has_really_left(way):
    d = visit()
    d.tap("ok")
    finish_a_match(d)
    assert REMINDER in d.words
    d.tap("back-up")
    d.tap(way)
    d.send(Notice("This browser would not let the game do that."))
    d.tap("cancel")
    assert REMINDER in d.words

    d.tap("back-up")
    d.tap(way)
    d.send(Delivered())
    d.settle()
    assert d.can("rematch")
    assert REMINDER not in d.words
    finish_a_match(d)
    assert REMINDER in d.words


def test_a_backup_that_was_copied_into_a_note_is_restored_by_pasting():
    d = visit()
    d.tap("ok")
    finish_a_match(d)
    d.tap("back-up")
    d.tap("copy-as-text")

    later = visit()
    later.tap("restore-a-backup")
    later.tap("paste-a-backup")
    later.send(Typed("My games", entered=True))
    assert "not a whole backup" in later.words
    later.send(Typed(f"My games\n{d.host.copied}\nSent from a tablet", entered=True))
    later.settle()
    assert "1 match added" in later.words
    assert later.app.library.match_ids() == [d.referee.match.id]


def test_the_share_sheet_is_offered_only_where_there_is_one():
    d = visit(Surroundings())
    d.app.routes.save_backup()
    d.settle()
    assert d.can("copy-as-text")
    assert not d.can("share")

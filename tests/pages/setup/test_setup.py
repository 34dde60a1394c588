import pygame
import pytest

from game.host.base import Typed
from tests.toy import BOARD_GAMES
from tools.driver import Driver


@pytest.fixture
def d():
    d = Driver((360, 640), board_games=BOARD_GAMES)
    d.tap("change:race")
    return d


def seats(d):
    return d.top.setup.seats


def test_the_last_choices_are_remembered(d):
    d.tap("how-many:more")
    d.tap("seat-2:computer")
    d.tap("level-2:expert")
    again = Driver(storage=d.host.storage, board_games=BOARD_GAMES)
    again.tap("play:race")
    assert [seat.level for seat in again.referee.match.setup.seats] == [None, "expert", None]


def test_no_two_seats_share_a_colour_or_a_default_name(d):
    d.tap("how-many:more")
    for control in ("colour:1", "colour:3", "seat-3:computer", "seat-3:person", "colour:1"):
        d.tap(control)
        assert len({seat.colour for seat in seats(d)}) == len({seat.name for seat in seats(d)}) == 3


def test_how_many_brings_back_those_that_it_took_away(d):
    d.tap("how-many:more")
    d.tap("name:3")
    d.send(Typed("Meena", entered=True))
    d.tap("seat-2:computer")
    before = seats(d)
    d.double_tap("how-many:less")
    assert len(seats(d)) == 1
    d.double_tap("how-many:more")
    assert seats(d) == before


def test_a_player_who_comes_back_shares_no_name_or_colour(d):
    d.tap("how-many:less")
    d.tap("colour:1")
    d.tap("name:1")
    d.send(Typed("Bob", entered=True))
    d.tap("how-many:more")
    assert len({seat.colour for seat in seats(d)}) == len({seat.name for seat in seats(d)}) == 2


def test_a_tap_outside_the_name_dialog_closes_it_only_if_nothing_was_typed(d):
    d.tap("name:1")
    d.tap((180, 630))
    assert not d.top.floats
    d.tap("name:1")
    d.send(Typed("Meena"))
    d.tap((180, 630))
    d.tap("done")
    assert seats(d)[0].name == "Meena"


def test_escape_throws_typing_away(d):
    d.tap("name:1")
    d.type("Zoë")
    d.key("escape")
    assert seats(d)[0].name == "Ann"


def test_typing_replaces_the_old_name(d):
    d.tap("name:1")
    d.type("Zoë")
    d.type("y")
    d.key("backspace")
    d.key("return")
    assert seats(d)[0].name == "Zoë"


def test_a_name_comes_from_the_hosts_own_field(d):
    d.tap("name:1")
    assert d.host.field.text == "Ann"
    d.send(Typed("<b>அன்பு</b>\n😀", entered=True))
    assert seats(d)[0].name == "<b>அன்பு</b> 😀" and d.host.field is None


def test_a_name_can_be_pasted_with_the_keyboard(d):
    d.host.copied = "Priya"
    d.tap("name:1")
    d.key("v", pygame.KMOD_LCTRL)
    d.tap("done")
    assert seats(d)[0].name == "Priya"


def test_a_name_in_use_is_refused_and_the_text_is_kept(d):
    d.tap("name:1")
    d.send(Typed("Bob", entered=True))
    assert "Bob is already playing" in d.words and d.top.text == "Bob"


def test_an_empty_name_keeps_the_old_one(d):
    d.tap("name:1")
    d.send(Typed("  ", entered=True))
    assert seats(d)[0].name == "Ann"


@pytest.mark.parametrize(("answer", "is_person"), [("a-person", True), ("the-computer", False)])
def test_naming_the_computers_seat_asks_who_will_play(d, answer, is_person):
    d.tap("seat-2:computer")
    d.tap("name:2")
    d.send(Typed("Arjun", True, False))
    d.settle()
    d.tap(answer)
    assert (seats(d)[1].name, seats(d)[1].is_person) == ("Arjun", is_person)

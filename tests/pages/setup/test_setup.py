import pygame
import pytest

from game.host.base import Typed
from game.ui.screens.typing_dialog import TypingDialog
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


def new_player(d, seat):
    d.tap(f"name:{seat}")
    d.tap("new-player")


def name(d, seat, text):
    new_player(d, seat)
    d.send(Typed(text, entered=True))
    d.tap("done")


def test_how_many_brings_back_those_that_it_took_away(d):
    d.tap("how-many:more")
    name(d, 3, "Meena")
    d.tap("seat-2:computer")
    before = seats(d)
    d.double_tap("how-many:less")
    assert len(seats(d)) == 1
    d.double_tap("how-many:more")
    assert seats(d) == before


def test_a_player_who_comes_back_shares_no_name_or_colour(d):
    d.tap("how-many:less")
    d.tap("colour:1")
    name(d, 1, "Bob")
    d.tap("how-many:more")
    assert len({seat.colour for seat in seats(d)}) == len({seat.name for seat in seats(d)}) == 2


def test_a_tap_outside_the_name_dialog_closes_it_only_if_nothing_was_typed(d):
    new_player(d, 1)
    d.tap((180, 630))
    d.tap("new-player")
    d.send(Typed("Meena"))
    d.tap((180, 630))
    d.tap("done")
    d.tap("done")
    assert seats(d)[0].name == "Meena"


def test_escape_throws_typing_away(d):
    new_player(d, 1)
    d.type("Zoë")
    d.key("escape")
    d.key("escape")
    assert seats(d)[0].name == "Ann"


def test_typing_replaces_the_text_that_a_dialog_opens_with(d):
    typed = []
    d.open(TypingDialog(d.app, "Name", typed.append, text="Ann"))
    assert d.host.field.text == "Ann"
    d.type("Zoë")
    d.type("y")
    d.key("backspace")
    d.key("return")
    assert typed == ["Zoë"]


def test_a_name_comes_from_the_hosts_own_field(d):
    name(d, 1, "<b>அன்பு</b>\n😀")
    assert seats(d)[0].name == "<b>அன்பு</b> 😀" and d.host.field is None


def test_a_name_can_be_pasted_with_the_keyboard(d):
    d.host.copied = "Priya"
    new_player(d, 1)
    d.key("v", pygame.KMOD_LCTRL)
    d.tap("done")
    d.tap("done")
    assert seats(d)[0].name == "Priya"


def test_the_name_of_a_seated_regular_is_refused_and_the_text_is_kept(d):
    d.tap("seat-2:computer")
    new_player(d, 1)
    d.send(Typed("Biscuit", entered=True))
    assert "Biscuit is already playing" in d.words and d.top.text == "Biscuit"


def test_choosing_somebody_who_is_seated_changes_their_places(d):
    colours = [seat.colour for seat in seats(d)]
    d.tap("name:1")
    d.tap("person:2")
    assert [(seat.name, seat.colour) for seat in seats(d)] == list(zip(("Bob", "Ann"), colours, strict=True))


def test_an_empty_name_is_refused(d):
    new_player(d, 1)
    d.send(Typed("  ", entered=True))
    assert "Type a name first." in d.words


def test_naming_the_computers_seat_gives_it_to_that_person(d):
    d.tap("seat-2:computer")
    name(d, 2, "Arjun")
    assert (seats(d)[1].name, seats(d)[1].is_person) == ("Arjun", True)


def test_a_person_who_made_way_for_the_computer_gets_the_seat_back(d):
    d.tap("seat-2:computer")
    d.tap("seat-2:person")
    assert seats(d)[1].name == "Bob"

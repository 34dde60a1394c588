"""The names that the game gives are stored in English, and shown in the language chosen."""

from dataclasses import replace

import pytest

from game.core.message import speaking
from game.core.names import alphabetical, shown_name, stored
from game.core.state import Seat
from game.core.thinking import drain
from game.host.desktop.languages import FolderLanguages
from game.store.people import pick_face
from tests.household import cricket
from tools.driver import Driver


@pytest.fixture(scope="module")
def turkish():
    return FolderLanguages(()).catalogue("tr")


def speak(d, code):
    d.app.language.choose(code)
    d.settle()


def name_a_newcomer(d, name):
    d.tap("change:cricket")
    d.tap("name:1")
    if d.can("new-player"):
        d.tap("new-player")
    d.type(name)
    d.key("return")


def test_player_1_is_one_person_in_every_language():
    d = Driver(ratio=0.4)
    for number, code in enumerate(("en", "tr", "ta"), 1):
        speak(d, code)
        d.app.library.save(cricket(number, *d.app.board_games["cricket"].default_setup().seats))
    assert {summary.seats[0].name for summary in drain(d.app.library.history())} == {"Player 1"}
    d.tap("records")
    d.until(lambda: d.can("player:1"))
    assert d.controls["player:1"].offer.label == "1-ஆம் வீரர்" and not d.can("player:2")
    d.tap("back")
    d.tap("history")
    d.until(lambda: "பிஸ்கட்" in d.words)
    assert "Player" not in d.words and "Biscuit" not in d.words


def test_a_match_begun_in_one_language_goes_on_in_another():
    d = Driver(ratio=0.4, language="tr")
    d.play(d.app.board_games["backgammon"].default_setup(), actions=("31",))
    assert "1. Oyuncu" in d.words and "Bisküvi" in d.words
    speak(d, "en")
    assert "Player 1" in d.words and "Biscuit" in d.words and "Oyuncu" not in d.words


@pytest.mark.parametrize(
    ("side", "names"), [("side-1", ["Player 1", "Biscuit"]), ("two-people", ["Player 1", "Player 2"])]
)
def test_a_game_played_on_from_a_position_stores_no_translated_name(side, names):
    d = Driver(ratio=0.4, language="tr")
    seats = Seat("Player 1", "ivory"), Seat("Player 2", "ebony")
    d.app.routes.play_on(replace(d.app.board_games["backgammon"].default_setup(), seats=seats))
    d.tap(side)
    assert [seat.name for seat in d.referee.match.setup.seats] == names


def test_only_the_games_own_names_are_translated(turkish):
    seats = Seat("Biscuit", "", "casual"), Seat("Biscuit", ""), Seat("Computer 2", ""), Seat("Player One", "")
    with speaking(turkish):
        assert [shown_name(seat) for seat in seats] == ["Bisküvi", "Biscuit", "2. Bilgisayar", "Player One"]
        assert [stored(name) for name in ("2. Oyuncu", "Oyuncu", "Ali 2")] == ["Player 2", "Player", "Ali 2"]


def test_nobody_takes_the_name_that_their_opponent_is_shown_by():
    d = Driver(ratio=0.4, language="tr")
    name_a_newcomer(d, "Bisküvi")
    assert d.host.field and d.app.library.setups.last("cricket") is None


@pytest.mark.parametrize(("known", "typed"), [("Ali", "ALİ"), ("Işık", "ışık")])
def test_a_turkish_name_in_other_capitals_is_the_same_person(known, typed):
    d = Driver(ratio=0.4, language="tr")
    pick_face(d.app.library.notes, known, "cap")
    name_a_newcomer(d, typed)
    assert d.app.library.setups.last("cricket").seats[0].name == known


def test_names_with_accents_are_listed_among_the_rest():
    names = ["Can", "Çağla", "Deniz", "ılgaz", "İpek", "Ömer", "Zeynep"]
    assert sorted({*names}, key=alphabetical) == names

import pytest

from game.core.regulars import LADDER, regular_in
from game.core.state import Seat, Setup
from game.host.base import Typed
from game.pages.people.portraits import Portraits
from game.ui.pieces.faces import CRESTS, FACES, portrait
from tests.household import ANN, BOB, resigned
from tools.driver import Driver


@pytest.fixture
def d():
    return Driver((390, 844), 0.5)


def listed(d):
    return [control.offer.label for name, control in d.controls.items() if name.startswith("person:")]


def test_a_name_is_typed_once_and_then_chosen_with_its_face_in_the_other_game(d):
    d.tap("change:cricket")
    d.tap("name:1")
    d.send(Typed("Meena", entered=True))
    for control in ("face:curls", "tone:4", "done"):
        d.tap(control)
    d = Driver((390, 844), 0.5, d.host.storage)
    for control in ("change:backgammon", "name:1", "person:1"):
        d.tap(control)
    seat = d.top.setup.seats[0]
    assert (seat.name, Portraits(d.app.library.notes).of(seat)) == ("Meena", "curls:4")


def test_those_in_history_are_listed_until_they_are_taken_off(d):
    d.app.library.save(resigned(1, ANN, BOB))
    d.tap("change:cricket")
    d.tap("name:1")
    assert listed(d) == ["Ann", "Bob"]
    d.tap("face:1")
    d.tap("take-off-the-list")
    assert listed(d) == ["Bob"] and d.app.library.peek("m1")


def test_a_known_name_in_other_capitals_is_the_same_person(d):
    d.app.library.save(resigned(1, ANN, BOB))
    for control in ("change:cricket", "name:1", "new-player"):
        d.tap(control)
    d.send(Typed("aNN", entered=True))
    assert d.top.setup.seats[0].name == "Ann"


@pytest.mark.parametrize("note", [7, {"Ann": 7}, {"Ann": "../pavilion"}, {"Ann": "dragon:9"}])
def test_a_face_that_is_not_known_shows_as_a_crest(d, note):
    d.app.library.notes.write("people", note)
    assert Portraits(d.app.library.notes).of(ANN) in CRESTS


def test_every_portrait_fills_its_circle(d):
    for face in (*CRESTS, *(f"{face}:0" for face in FACES), *(regular.face for regular in LADDER)):
        picture = portrait(face, 20)
        assert (picture.get_at((10, 10)).a, picture.get_at((0, 0)).a) == (255, 0), face


@pytest.mark.parametrize(
    ("game", "levels"),
    [
        ("backgammon", ["beginner", "casual", "intermediate", "advanced", "expert"]),
        ("cricket", ["beginner", "casual", "casual", "expert", "expert"]),
    ],
)
def test_any_regular_can_be_chosen_and_the_seat_holds_the_games_own_level(d, game, levels):
    d.tap(f"change:{game}")
    for regular, level in zip(LADDER, levels, strict=True):
        d.tap(f"level-2:{regular.level}")
        seat = d.top.setup.seats[1]
        assert (seat.name, seat.level, regular_in(seat)) == (regular.name, level, regular)


def test_remembered_computers_become_regulars_of_their_level_and_no_two_are_alike(d):
    colours = d.app.board_games["cricket"].colours
    seats = (Seat(f"Computer {number}", colour, "expert") for number, colour in enumerate(colours, 2))
    d.app.library.setups.remember(Setup("cricket", tuple(seats), {}))
    d.tap("change:cricket")
    names = [seat.name for seat in d.top.setup.seats]
    assert names[:2] == ["Tawny", "Russet"] and len(set(names)) == 6
    assert {seat.level for seat in d.top.setup.seats} == {"expert"}


def test_a_rung_of_the_ladder_sets_up_a_match_against_its_regular(d):
    for control in ("honours", "game:backgammon", "challenge:tawny", "play"):
        d.tap(control)
    assert [(seat.name, seat.level) for seat in d.referee.match.setup.seats] == [
        ("Player 1", None),
        ("Tawny", "expert"),
    ]


def test_newcomers_who_pick_nothing_get_different_crests(d):
    d.tap("change:cricket")
    for name in ("Amy", "May"):
        d.tap("name:1")
        if d.can("new-player"):
            d.tap("new-player")
        d.send(Typed(name, entered=True))
        d.tap("done")
    portraits = Portraits(d.app.library.notes)
    assert portraits.of_person("Amy") != portraits.of_person("May")


@pytest.mark.parametrize("where", [("change:cricket", "name:1"), ("today", "who-plays")])
def test_the_first_name_given_takes_the_place_of_player_1_in_both_games(d, where):
    for control in where:
        d.tap(control)
    d.send(Typed("Meena", entered=True))
    for control in ("done", "back"):
        d.tap(control)
    assert d.words.count("Meena v Biscuit") == 2


def test_a_crest_that_was_never_picked_stays_through_a_rename(d):
    d.app.library.save(resigned(1, ANN, BOB))
    crest = Portraits(d.app.library.notes).of_person("Ann")
    for control in ("records", "player:1", "rename"):
        d.tap(control)
    d.send(Typed("Annie", entered=True))
    d.settle()
    assert d.top.title == "Annie" and Portraits(d.app.library.notes).of_person("Annie") == crest

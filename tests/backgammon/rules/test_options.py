import pytest

from game.backgammon.definition import RULES
from game.backgammon.rules.board import OPENING, flip
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.position import Owner, Position
from game.core.errors import BadInput
from game.core.state import Setup
from tests.backgammon.positions import SEATS, board, game

LOPSIDED = board({25: 1, 6: 3}, {20: 4, 3: 1})


def test_the_default_is_the_classic_game():
    assert game().position == Position(max_cube=1)


def test_options_of_another_mode_have_no_effect():
    assert game(mode="classic", length=7, jacoby=True, beavers=True).position == game().position
    assert game(mode="match", length=7, jacoby=True, beavers=True).position == Position(length=7)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"colour": "red"}, "no option called 'colour'"),
        ({"mode": "nardy"}, "classic, match, money or tavla"),
        ({"length": True}, "wrong kind"),
        ({"jacoby": 1}, "wrong kind"),
        ({"score": (0, "1")}, "wrong kind"),
        ({"score": (0,)}, "two numbers"),
        ({"score": (0, -1)}, "two numbers"),
        ({"mode": "match", "length": 0}, "between 1 and"),
        ({"mode": "match", "length": 3, "score": (3, 0)}, "already won"),
        ({"mode": "match", "length": 3, "crawford": True}, "Crawford"),
        ({"max_cube": 2048}, "limit"),
        ({"dice": (3, 1)}, "needs its board"),
        ({"board": board({})}, "the game is over"),
        ({"board": OPENING, "on_roll": 2}, "on roll"),
        ({"board": OPENING, "dice": (7, 1)}, "dice"),
        ({"board": OPENING, "cube": 2}, "no cube"),
        ({"board": OPENING, "mode": "money", "cube": 3}, "power of two"),
        ({"board": OPENING, "mode": "money", "cube_owner": 2}, "owner"),
        ({"board": OPENING, "mode": "money", "doubled": True, "dice": (3, 1)}, "waits for its answer"),
        ({"board": OPENING, "doubled": True}, "cannot have doubled"),
    ],
)
def test_options_that_make_no_game_are_refused_with_the_cause(options, cause):
    with pytest.raises(BadInput, match=cause):
        game(**options)


def test_a_stored_crawford_game_that_began_with_a_turned_cube_still_opens():
    state = game(mode="match", length=3, score=(2, 0), crawford=True, board=OPENING, cube=2, cube_owner=1)
    assert (state.position.crawford, state.position.cube) == (True, 2)


def test_backgammon_is_for_two():
    with pytest.raises(BadInput, match="two players"):
        RULES.start(Setup("backgammon", SEATS[:1], {}))


@pytest.mark.parametrize("mover", [0, 1])
@pytest.mark.parametrize(
    "details",
    [
        {"max_cube": 1, "dice": (2, 5)},
        {"cube": 4, "owner": Owner.MOVER, "jacoby": True, "beavers": True, "doubled": True, "max_cube": 256},
        {"cube": 2, "owner": Owner.OPPONENT, "length": 9, "score": (2, 5)},
        {"length": 5, "score": (4, 1), "crawford": True},
    ],
)
def test_a_game_plays_on_from_any_position(mover, details):
    position = Position(LOPSIDED, mover=mover, **details)
    assert RULES.start(setup_from(position, SEATS)).position == position


def test_a_starting_position_is_stored_as_seat_0_sees_it():
    position = Position(LOPSIDED, (2, 5), 2, Owner.MOVER, (1, 3), 7, mover=1)
    assert setup_from(position, SEATS).options == {
        "mode": "match",
        "length": 7,
        "score": (3, 1),
        "crawford": False,
        "max_cube": 1024,
        "board": flip(LOPSIDED),
        "on_roll": 1,
        "dice": (2, 5),
        "cube": 2,
        "cube_owner": 1,
    }

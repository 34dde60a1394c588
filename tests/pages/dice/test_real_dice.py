from itertools import combinations_with_replacement

import pytest

from game.core.record import Match, Record
from game.core.state import Seat, Setup
from game.ui.theme import TOUCH
from tools.driver import Driver

ANN, ROBOT = Seat("Ann", "ivory"), Seat("Computer", "ebony", "casual")


def asked(seats=(ANN, ROBOT), actions=(), size=(360, 640)):
    d = Driver(size)
    d.app.play(Match((Record(Setup("backgammon", seats, {}), actions),)))
    d.settle()
    d.tap("throw")
    return d


@pytest.mark.parametrize("seats", [(ANN, ROBOT), (ROBOT, ANN)])
def test_each_opening_die_goes_to_the_player_whose_name_it_is_under(seats):
    d = asked(seats)
    assert "Throw for" not in d.words
    for seat, face in ((ANN, 5), (ROBOT, 2)):
        die = f"die-{seats.index(seat) + 1}:{face}"
        assert seat.name in d.controls[die].offer.label
        d.tap(die)
    assert d.referee.seat == ANN and sorted(d.referee.state.position.dice) == [2, 5]


@pytest.mark.parametrize("size", [(360, 640), (667, 331)])
def test_every_throw_is_in_view_and_takes_one_more_tap(size):
    d = asked(actions=("31", "h3f1"), size=size)
    for low, high in combinations_with_replacement(range(1, 7), 2):
        reach = d.controls[f"pair:{high}-{low}"].reach
        assert min(reach.w, reach.h) >= TOUCH - 0.01
    d.tap("pair:6-4")
    assert d.referee.record.actions[2] == "64"


def test_a_slip_can_be_put_right_or_cancelled_while_the_throw_shows():
    d = asked(actions=("31", "h3f1"))
    d.tap("pair:6-4", settle=False)
    d.wait(0.4)
    d.tap("cancel")
    assert len(d.referee.record.actions) == 2
    d.tap("throw")
    d.tap("pair:6-4", settle=False)
    d.wait(0.4)
    d.tap("pair:6-3")
    assert d.referee.record.actions[2] == "63"


def test_digits_are_the_dice_in_turn():
    d = asked()
    d.key("4")
    d.key("2")
    assert d.referee.record.actions == ("42",)

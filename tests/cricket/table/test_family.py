"""Family at the table."""

import pytest

from game.core.record import Match, Record
from game.cricket.board.field import reach
from game.cricket.settings import CHANCES
from tests.cricket.matches import setup
from tests.cricket.screens import driver, ground_of, seated
from tools.driver import Driver
from tools.repaint import stale_area


def test_a_whole_match_is_played_by_tapping_throw_and_a_lit_square():
    made = seated(players=1, format="family")
    while not made.referee.finished:
        made.tap("throw")
        square = max(reach(made.referee.state).values())
        made.tap(ground_of(made).square(square).centre)
        assert made.referee.state.coins == (square,)
    assert len(made.referee.state.cards[0]) == 18


def test_on_a_free_hit_the_dice_pick_nothing_and_any_of_six_squares_does():
    made = seated("33", format="family")
    assert "Free hit!" in made.words
    for die in ground_of(made).dice(2):
        made.tap(die)
    made.tap(ground_of(made).square(61).centre)
    assert made.referee.state.dice == (3, 3)
    made.tap(ground_of(made).square(57).centre)
    assert made.referee.state.runs == (6, 0) and stale_area(made) is None
    assert made.host.announced[-1].startswith("Ann played 4, to square 57: 6 runs.")


def test_a_free_hit_is_read_out_and_played_by_keyboard():
    made = seated(format="family")
    made.referee.act("33")
    made.settle()
    assert any(said.count("to square") == 6 for said in made.host.announced)
    made.key("6")
    assert made.referee.state.coins[0] == 59


def test_a_hint_on_a_free_hit_names_a_square():
    made = seated("33", format="family")
    made.tap("hint")
    assert "Go to square" in made.words and stale_area(made) is None


@pytest.mark.parametrize(("actions", "told"), [("41 p4", True), ("", False)])
def test_only_the_last_player_is_told_that_a_six_is_a_free_hit(actions, told):
    assert ("A six is a free hit" in seated(actions, format="family").words) == told


def test_real_dice_can_bring_a_free_hit():
    made = driver()
    made.app.play(Match((Record(setup(format="family")),)))
    made.settle()
    for control in ("throw", "pair:2-2"):
        made.tap(control)
    assert len(made.referee.state.actions()) == 6


def test_chances_are_off_until_they_are_asked_for():
    made = Driver()
    made.play(setup(format="family"), actions=("41", "p4"))
    assert "%" not in made.words
    made.app.settings[CHANCES] = True
    made.app.play(made.referee.match)
    made.settle()
    assert made.words.count("%") == 2

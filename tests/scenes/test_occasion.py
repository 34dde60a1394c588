import re
from dataclasses import replace

import pytest

from game.backgammon.turning_point import turning_point as deciding_throw
from game.catalog import RULES
from game.core.dice import Seal
from game.core.record import Match, Record
from game.core.state import Seat, Setup
from game.core.thinking import drain
from game.cricket.rules.options import CricketOptions
from game.cricket.scorebook.turning_point import turning_point as deciding_ball
from game.scenes.menu.scene import MenuScene
from game.store.backup import export_all
from game.store.restore import import_file
from tests.distant.screens import Friends
from tests.household import ANN, BOB, cricket, end_of, played_out, resigned
from tools.driver import Driver

PUDDLE = Seat("Puddle", "ebony", "beginner")


@pytest.fixture
def d():
    return Driver((390, 844), 0.5)


def finish(d, match, *, settle=True):
    """Its last action is taken at the table."""
    *most, last = match.records[0].actions
    d.app.play(replace(match, records=(replace(match.records[0], actions=tuple(most)),)))
    d.referee.act(last)
    if settle:
        d.settle()


def reloaded(d):
    d = Driver((390, 844), 0.5, d.host.storage)
    d.settle()
    return d


def test_a_first_win_over_a_regular_is_announced_and_the_regular_has_a_word(d):
    finish(d, resigned(1, replace(ANN, colour="ivory"), PUDDLE))
    assert "Ann wins!" in d.words and "“" in d.words and d.can("rematch") and d.can("review")
    assert "Ann has beaten Puddle" in d.words and any(
        "Ann has beaten Puddle" in line for line in d.host.announced
    )


def test_a_new_record_is_announced(d):
    low, high = sorted((cricket(number, ANN) for number in (1, 2)), key=lambda match: end_of(match).runs)
    d.app.library.save(replace(low, started=1))
    finish(d, high)
    assert f"New record · Highest score · Family Ann: {end_of(high).runs[0]}" in d.words


@pytest.mark.parametrize("way_on", ["menu", "scorecard", "rematch"])
def test_it_stays_through_reloads_until_a_way_on_is_taken(d, way_on):
    finish(d, cricket(1, ANN, BOB), settle=False)
    d = reloaded(reloaded(d))
    assert "wins!" in d.words
    d.tap(way_on)
    assert isinstance(reloaded(d).top, MenuScene)


def test_leaving_during_the_last_move_goes_to_the_result(d):
    finish(d, cricket(1, ANN, BOB), settle=False)
    d.key("escape")
    assert "wins!" in d.words


def test_a_result_whose_match_has_gone_is_passed_over(d):
    finish(d, cricket(1, ANN, BOB))
    d.host.storage.delete("game.m1.1")
    assert isinstance(reloaded(d).top, MenuScene)


def test_after_the_deciding_ball_the_winner_is_always_ahead_and_just_before_it_is_not(d):
    checked = 0
    for match in (cricket(number, ANN, BOB) for number in range(12)):
        if found := re.match(r"Over (\d), ball (\d): (\w+)", drain(deciding_ball(match)).words):
            seat, plays = int(found[3] == "Bob"), 6 * int(found[1]) - 6 + int(found[2])
            states = list(match.records[0].states(RULES["cricket"]))
            at = next(n for n, state in enumerate(states) if len(state.cards[seat]) == plays)
            assert states[at - 1].leaders != (seat,) and {state.leaders for state in states[at:]} == {(seat,)}
            checked += 1
    assert checked > 3


def test_the_deciding_throw_raised_the_winners_chances(d):
    setup = Setup("backgammon", (replace(ANN, colour="ivory"), PUDDLE), {})
    match = played_out(Match((Record(setup, seal=Seal("1" * 64)),)))
    winner = setup.seats[end_of(match).outcome.winner].name
    found = re.search(rf"for {winner} went from (\d+)% to (\d+)%", drain(deciding_throw(match)).words)
    assert int(found[2]) > int(found[1]) + 10


def test_a_backup_made_at_the_result_does_not_bring_it_up_on_another_device(d):
    finish(d, cricket(1, ANN, BOB))
    other = Driver((390, 844), 0.5)
    assert import_file(other.app.library, export_all(d.app.library)).added == 1
    assert isinstance(reloaded(other).top, MenuScene)


def test_family_is_suggested_after_classic_at_this_screen_and_not_at_a_table_of_friends(d):
    classic = CricketOptions().stored()
    friends = Friends().seat(Setup("cricket", (ANN, BOB), classic))
    host = friends.drivers[0]
    assert host.app.sitting.board_game.suggestion(host.app, host.referee.match) is None
    finish(d, cricket(1, ANN, BOB, options=classic))
    d.tap("try-family")
    assert d.referee.state.options.is_family

"""What the roll and move scenes do for any game."""

import pygame
import pytest

from game.core.errors import BadInput
from game.core.state import faces_of
from game.scenes.machine import LEADS_TO
from game.scenes.scene import SceneName
from game.ui import preferences
from tests.toy import ANN, BOARD_GAMES, BOB, ROBOT, RaceRules, race
from tools.driver import Driver


@pytest.fixture
def d():
    return Driver((640, 360), board_games=BOARD_GAMES)


def throws(d):
    return [action for action in d.referee.record.actions if faces_of(action)]


def finish(d):
    while d.top.name is not SceneName.SCORECARD:
        d.tap("throw")


def test_the_first_throw_is_two_taps_from_launch(d):
    d.tap("play:race")
    d.tap("throw")
    assert len(throws(d)) == 1


def test_the_phase_picks_the_scene(d):
    seen = [d.top.name]
    d.tap("play:race")
    seen.append(d.top.name)
    d.tap("throw", settle=False)
    seen.append(d.top.name)
    d.settle()
    finish(d)
    assert [*seen, d.top.name] == list(SceneName)


@pytest.mark.parametrize("gap", [0, 0.1, 0.3])
def test_a_double_tap_throws_once(d, gap):
    d.play(race(ANN, BOB))
    button = d.controls["throw"].box.centre
    d.tap(button, settle=False)
    d.wait(gap)
    d.tap(button)
    assert len(throws(d)) == 1


def test_a_tap_just_as_the_turn_passes_does_not_throw_for_the_next_player(d):
    d.play(race(ANN, BOB))
    button = d.controls["throw"].box.centre
    d.tap(button, settle=False)
    d.until(lambda: d.referee.state.turn == 1 and not d.view.busy)
    d.tap(button)
    assert len(throws(d)) == 1
    d.tap(button)
    assert len(throws(d)) == 2


def test_a_throw_tapped_during_ones_own_animation_is_not_lost(d):
    d.play(race(ANN))
    d.tap("throw", settle=False)
    d.until(lambda: d.referee.record.actions[-1] == "add")
    assert d.view.busy
    d.tap("throw")
    assert len(throws(d)) == 2


def test_a_tap_on_the_cloth_skips_the_animation(d):
    d.play(race(ANN))
    d.tap("throw", settle=False)
    d.wait(0.4)
    d.tap((20, 180), settle=False)
    assert d.referee.record.actions[-1] == "add"


def test_the_computer_takes_its_turn_unprompted(d):
    d.play(race(ANN, ROBOT))
    d.tap("throw")
    assert len(throws(d)) == 2 and d.referee.state.turn == 0


def test_a_computer_that_throws_first_waits_so_that_a_word_can_be_added(d):
    d.play(race(ROBOT, ANN))
    assert not throws(d) and d.referee.record.seal.fingerprint[:6] in d.controls["seal"].offer.name
    d.tap("throw")
    assert len(throws(d)) == 1 and not d.can("seal")


def test_a_computer_that_cannot_think_says_why_and_keeps_the_game(d, monkeypatch):
    def decide(self, state, level):
        yield
        raise BadInput("The weights are damaged.")

    monkeypatch.setattr(RaceRules, "decide", decide)
    d.play(race(ANN, ROBOT))
    d.tap("throw")
    assert "The weights are damaged." in d.words
    d.tap("ok")
    assert d.can("continue:race")


def test_leaving_asks_first_and_continue_returns_to_the_same_moment(d):
    d.tap("play:race")
    d.tap("throw")
    record = d.referee.record
    d.tap("leave")
    d.tap("keep-playing")
    assert d.top.name is SceneName.ROLL
    d.key("escape")
    d.tap("leave")
    again = Driver(storage=d.host.storage, board_games=BOARD_GAMES)
    again.tap("continue:race")
    assert again.referee.record == record


def test_a_new_game_does_not_discard_an_unfinished_one(d):
    for start in ("play:race", "new:race"):
        d.tap(start)
        d.tap("throw")
        d.app.leave_table()
    assert len(d.app.library.unfinished("race")) == 2
    d.tap("continue:race")
    d.tap(d.app.library.unfinished("race")[1].id)
    assert len(throws(d)) == 1


def test_help_opens_during_play_and_the_game_waits(d):
    d.play(race(ANN, ROBOT))
    d.tap("throw", settle=False)
    d.tap("how-to-play")
    d.wait(3, 0.1)
    assert d.top.title == "How to race" and len(throws(d)) == 1
    d.key("escape")
    assert len(throws(d)) == 2


def test_the_computer_goes_on_thinking_under_a_page(d, monkeypatch):
    thought = []

    def decide(self, state, level):
        for batch in range(400):
            thought.append(batch)
            yield
        return "add" if state.face else "throw"

    monkeypatch.setattr(RaceRules, "decide", decide)
    d.play(race(ANN, ROBOT))
    d.tap("throw", settle=False)
    d.until(lambda: thought)
    d.app.open(d.app.sitting.board_game.help_page(d.app, d.referee.record.setup))
    assert len(thought) < 400
    d.until(lambda: d.app.idle)
    assert len(thought) == 400 and len(throws(d)) == 1


def test_background_work_outlives_the_table(d):
    done = []
    d.play(race(ANN))
    d.app.scheduler.background.start((None for _ in range(400)), done.append)
    d.app.leave_table()
    d.until(lambda: d.app.idle)
    assert done == [None]


@pytest.mark.parametrize("scene", SceneName)
def test_every_scene_leads_to_each_of_the_others(scene):
    assert set(LEADS_TO[scene].values()) == set(SceneName) - {scene}


def test_real_dice_are_tapped_in_for_the_computer_too(d):
    d.app.settings[preferences.REAL_DICE] = True
    d.app.library.setups.remember(race(ANN, ROBOT))
    d.app.leave_table()
    d.tap("play:race")
    for face in "42":
        d.tap("throw")
        d.tap(f"die-1:{face}")
    assert throws(d) == ["4", "2"] and d.referee.record.seal is None


def test_a_rematch_has_the_same_players_and_a_new_seed(d):
    d.play(race(ANN, BOB))
    finish(d)
    before = d.referee.record
    d.tap("rematch")
    after = d.referee.record
    assert (after.setup, after.actions) == (before.setup, ()) and after.seal.seed != before.seal.seed


def test_a_late_tap_does_not_sweep_the_result_away(d):
    d.play(race(ANN), actions=("6", "add", "3", "add"))
    d.tap("throw", settle=False)
    d.until(lambda: d.top.name is SceneName.SCORECARD)
    d.tap(d.controls["rematch"].box.centre)
    assert d.top.name is SceneName.SCORECARD


def test_a_whole_game_by_keyboard_alone(d):
    for _ in range(30):
        if d.top.name is SceneName.SCORECARD:
            break
        d.key("return")
    assert d.referee.finished


def test_mute_is_remembered(d):
    d.play(race(ANN))
    d.key("m")
    assert Driver(storage=d.host.storage, board_games=BOARD_GAMES).app.settings[preferences.MUTED]


def test_closing_the_window_stops_the_loop(d):
    d.send(pygame.event.Event(pygame.QUIT))
    assert not d.app.running

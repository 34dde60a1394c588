"""The table, through the real frame loop."""

import itertools
import math
from dataclasses import replace

import pygame
import pytest

from game.core.aids import Aid, AidKind
from game.core.dice import Seal
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import Phase, faces_of
from game.cricket.board import turf
from game.cricket.board.field import reach
from game.cricket.board.geometry import Ground
from game.cricket.definition import RULES
from game.cricket.duel import play_out
from game.cricket.rules.board import CLASSIC
from game.cricket.settings import CELEBRATIONS
from game.cricket.table.picture import places
from game.ui import preferences
from game.ui.layout import Box
from game.ui.theme import THEMES, WHITE, contrast
from tests.cricket.matches import at, setup
from tests.cricket.screens import driver, finished, ground_of, heard, long_named, seated
from tools.driver import SIZES

PICK = "61 p 25"
"""Captain's choice: Ann is on square 1, with a 2 (a wicket) or a 5 (no run) to pick."""


def throws(made):
    return sum(map(bool, map(faces_of, made.referee.record.actions)))


def test_two_taps_from_the_menu_make_the_first_throw_even_during_the_toss():
    made = driver()
    made.tap("play:cricket", settle=False)
    made.wait(0.4)
    assert "Who will throw first?" in made.words and "wins the toss" not in made.words
    made.tap("throw", settle=False)
    assert throws(made) == 1


def test_a_match_is_played_to_the_scorebook_by_tapping_and_then_played_again():
    made = seated(plays=2)
    while not made.can("rematch"):
        made.tap("throw")
    made.tap("scorecard")
    assert made.referee.state.result().line in made.words and "Total Runs" in made.words
    made.tap("rematch")
    assert made.referee.record.actions == () and made.can("throw")


def test_captains_choice_against_the_computer_needs_only_the_space_bar():
    made, game = driver(), setup(plays=2, captains_choice=True)
    made.play(replace(game, seats=(game.seats[0], replace(game.seats[1], level="expert"))))
    for _ in range(400):
        if made.referee.finished:
            break
        made.key("space", settle=False)
        made.frame(0.1)
        assert len(made.app.window.stack) == 1
    assert made.referee.finished


def test_the_six_squares_in_reach_are_marked_and_wrap_past_64():
    assert reach(at(61, 0)) == {1: 62, 2: 63, 3: 64, 4: 1, 5: 2, 6: 3}
    assert reach(at(0, 5)) == {6: 1}
    assert reach(at(10, 0, captains_choice=True).after("25")) == {2: 12, 5: 15}


def test_nothing_is_given_away_before_the_coin_gets_there():
    made = seated("6 p", chances=True)
    before, said = made.words, len(made.host.announced)
    made.referee.act("1")
    made.until(lambda: made.referee.state.runs == (4, 0))
    for _ in range(10):
        made.frame(0.1)
        assert "4/0" not in made.words and made.view.prompt().seat == 0
        assert all(word in before for word in made.words.split() if word.endswith("%"))
    assert len(made.host.announced) == said
    made.settle()
    assert "4/0" in made.words and made.view.prompt().seat == 1
    assert made.host.announced[-1].startswith("Ann threw 1, to square 2: 4 runs.")
    assert made.host.announced[-1].endswith("4 for 0. Ann leads by 4 runs. Bob to throw.")


@pytest.mark.parametrize(
    ("actions", "face", "sound", "pose"),
    [("6 p", "1", "four", "four"), ("6 p 6 p", "1", "six", "six"), ("6 p", "2", "wicket", "out")],
)
def test_a_four_a_six_and_a_wicket_each_have_a_sound_and_a_signal_that_a_tap_skips(
    actions, face, sound, pose
):
    made = seated(actions)
    sounds = heard(made)
    made.referee.act(face)
    made.until(lambda: sound in sounds)
    assert made.view.staging.moment.umpire == pose
    made.tap(ground_of(made).grid.centre, settle=False)
    assert not made.view.busy and made.view.staging.moment.state is made.referee.state


def test_without_signals_a_four_keeps_its_sound():
    made = seated("6 p")
    made.app.settings[CELEBRATIONS] = False
    sounds = heard(made)
    made.referee.act("1")
    made.until(lambda: "four" in sounds)
    assert made.view.staging.moment.umpire == "idle"


def test_a_double_tap_throws_once():
    made = seated("6 p")
    made.tap("throw", settle=False)
    made.tap(made.controls["throw"].box.centre)
    assert throws(made) == 2


def test_impatient_taps_never_throw_for_the_next_person():
    made = seated("6 p")
    button = made.controls["throw"].box.centre
    made.tap(button, settle=False)
    assert made.referee.state.dice != (6,)
    while made.view.busy:
        made.wait(0.2, 0.1)
        made.tap(button, settle=False)
    made.tap(button)
    assert throws(made) == 2
    made.tap(button)
    assert throws(made) == 3


def test_a_tap_on_throw_during_your_own_animation_is_not_lost():
    made = seated("6 p", players=1)
    made.tap("throw", settle=False)
    made.until(lambda: made.referee.state.phase is Phase.ROLL)
    assert made.view.busy
    made.tap("throw")
    assert throws(made) == 3


@pytest.mark.parametrize("way", ["die", "square", "beside the square", "key"])
def test_a_die_is_picked_by(way):
    made = seated(PICK, captains_choice=True)
    square = ground_of(made).square(6)
    if way == "key":
        made.key("5")
    else:
        made.tap({"die": "play-5", "square": square.centre, "beside the square": square.at(1.2, 0.5)}[way])
    assert made.referee.state.coins[0] == 6


@pytest.mark.parametrize("size", ["phone", "phone-sideways", "tablet"])
def test_a_tap_in_the_middle_of_an_unringed_square_picks_neither_die(size):
    made = seated(PICK, captains_choice=True)
    made.resize(SIZES[size])
    for square in set(range(1, 65)) - {3, 6}:
        made.tap(ground_of(made).square(square).centre, settle=False)
    assert made.referee.state.dice == (2, 5)


def test_a_double_tap_that_skips_the_throw_picks_no_square():
    made = seated("61 p", captains_choice=True)
    made.referee.act("25")
    made.double_tap(ground_of(made).square(6).centre)
    assert made.referee.state.dice == (2, 5)


def test_a_hint_names_a_die_and_is_noted():
    made = seated("61 p 12", captains_choice=True)
    made.tap("hint")
    assert "Hint: take the 1" in made.words and "it scores 4 runs" in made.host.announced[-1]
    assert made.referee.record.aids == (Aid(3, AidKind.HINT),)


def test_automatic_throws_run_until_they_are_stopped():
    made = seated("6 p")
    made.tap("pace")
    made.tap("auto", settle=False)
    made.until(lambda: throws(made) == 4)
    made.tap("stop")
    assert throws(made) == 4


def test_automatic_throws_leave_the_pick_to_the_player():
    made = seated("61 p", captains_choice=True)
    made.key("a")
    assert len(made.referee.state.actions()) == 2


def longest_wait():
    """The seed, of the first 300, that is slowest to bring a six."""

    def first_six(seed):
        seal = Seal(seed.zfill(64))
        return next(number for number in itertools.count(1) if seal.throw(number, 1) == (6,))

    return max(map(str, range(300)), key=first_six)


@pytest.mark.parametrize("levels", [[None], [None, "casual"]])
def test_one_tap_and_a_few_seconds_bring_a_six_however_many_throws_it_takes(levels):
    made, game = driver(), setup(len(levels))
    seats = tuple(replace(seat, level=level) for seat, level in zip(game.seats, levels, strict=True))
    made.play(replace(game, seats=seats), longest_wait())
    made.tap("throw", settle=False)
    said, frames = len(made.host.announced), 0
    while not any(made.view.staging.moment.state.coins):
        made.frame(1 / 30)
        frames += 1
    assert throws(made) > 25 and frames / 30 < 4.5
    assert len(made.host.announced) - said <= 3


def test_each_person_taps_once_for_a_six_and_throws_again_once_they_are_in():
    made = driver()
    made.play(setup(3), longest_wait())
    for count in (1, 2):
        made.tap("throw")
        assert throws(made) == count and made.view.prompt().seat == count
    made.tap("throw")
    state = made.referee.state
    assert state.coins[state.turn] == 1 and not any(state.cards) and made.can("throw")


def test_a_failed_try_leaves_the_last_play_in_the_commentary():
    made = seated("6 p 1 p 2 p 3 p")
    line = made.view.staging.moment.line
    made.referee.act("4")
    made.settle()
    assert made.referee.state.last.square == 0 and made.view.staging.moment.line == line


def test_playing_out_asks_first_and_uses_the_dice_that_would_have_come():
    made = seated("6 p", plays=6)
    expected = Referee(made.referee.rules, made.referee.match)
    play_out(expected)
    made.tap("pace")
    made.tap("play-out-the-rest")
    assert throws(made) == 1
    made.tap("confirm")
    assert made.referee.record.actions == expected.record.actions and made.can("rematch")


def test_playing_out_can_be_stopped():
    made = seated("6 p", plays=100)
    made.tap("pace")
    made.tap("play-out-the-rest")
    made.tap("confirm", settle=False)
    made.tap("stop")
    assert throws(made) > 1 and not made.referee.finished and made.can("throw")


def test_it_says_when_nobody_can_catch_the_leader_and_offers_to_finish():
    made = seated("6 p 6 p 1 p 6 p 5 p", plays=2)
    assert "Nobody can catch Ann." in made.words
    made.tap("finish")
    assert made.can("rematch")


def test_it_says_when_no_runs_are_left():
    record = finished(setup(plays="all"), "8").records[0]
    bare = next(n for n, state in enumerate(record.states(RULES)) if not state.runs_on_board)
    made = driver()
    made.play(record.setup, "8", record.actions[:bare])
    assert "No runs are left on the board." in made.words and made.can("finish")


def test_real_dice_are_tapped_in_and_nothing_throws_by_itself():
    made = driver()
    made.app.play(Match((Record(setup()),)))
    made.settle()
    for control in ("throw", "die-1:2", "throw", "die-1:3"):
        made.tap(control)
    assert made.referee.record.actions == ("2", "p", "3", "p") and made.can("throw")
    made.tap("pace")
    assert not made.can("play-out-the-rest") and not made.can("auto")


def test_with_reduced_motion_nothing_travels():
    made = seated("6 p")
    made.app.settings[preferences.REDUCED_MOTION] = True
    made.referee.act("3")
    pictures = set()
    while made.view.busy:
        made.frame()
        pictures.add(tuple(place for _, place in made.view.sprites(made.app.window.canvas)))
    assert len(pictures) <= 3 and made.referee.state.coins[0] == 4


def test_the_toss_the_shuffle_and_the_roller_survive_a_rotation():
    made = driver()
    record = finished(setup(plays=30, toss=True, fresh_pitch=True)).records[0]
    made.app.play(Match((replace(record, actions=()),)))
    for size in ("phone-sideways", "phone", "phone-sideways"):
        made.wait(0.8, 0.1)
        made.resize(SIZES[size])
    made.settle()
    assert made.view.staging.moment.state.pitch != CLASSIC
    states = record.states(made.referee.rules)
    wipe = next(n for n, state in enumerate(states) if state.last and state.last.wiped)
    made.play(record.setup, "1", record.actions[: wipe - 1])
    assert made.view.staging.moment.state.crossed == frozenset()


def test_a_continued_match_shows_what_it_showed():
    made = seated(chances=True)
    for _ in range(4):
        made.tap("throw")
    shown = made.words
    made.app.play(made.referee.match)
    made.settle()
    assert made.words == shown and "%" in shown


@pytest.mark.parametrize("count", range(1, 7))
def test_coins_on_one_square_all_stay_visible(count):
    ground = Ground(Box(0, 0, 300, 330))
    places = [ground.coin([9] * count, seat) for seat in range(count)]
    assert all(ground.square(9).contains(centre) for centre, _ in places)
    assert all(math.dist(a, b) > 0.75 * size for (a, size), (b, _) in itertools.combinations(places, 2))


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_has_its_own_grass_on_which_the_figures_have_contrast(theme):
    lawn, made = turf.LAWNS[theme], seated()
    assert min(contrast(WHITE, lawn.light), contrast(WHITE, lawn.dark)) >= 4.5
    made.app.settings[preferences.THEME] = theme
    made.app.refresh()
    made.frame()
    bare = ground_of(made).square(10).cut_bottom(6)[0].inset(4, 1)
    shown = pygame.transform.average_color(made.host.surface, made.app.window.canvas.rect(bare))[:3]
    assert min(turf.LAWNS, key=lambda key: math.dist(shown, turf.LAWNS[key].light)) == theme


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_six_long_names_and_100_plays_fit_with_buttons_big_enough(size):
    made = driver(size)
    made.app.settings[preferences.LARGER_TEXT] = True
    made.play(long_named(plays=100, captains_choice=True), actions=tuple(PICK.split()))
    window = made.app.window.canvas.box
    picture = places(window, made.referee.state)
    assert all(seat.name in made.words for seat in made.referee.record.setup.seats)
    assert picture.ground.unit >= 30 and picture.status.sheet.h >= 28
    for control in made.controls.values():
        assert min(control.box.w, control.box.h) >= 43.9 and window.contains(control.box.centre), control.id

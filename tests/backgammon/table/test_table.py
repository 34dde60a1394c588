"""The backgammon table, played through the real loop."""

from dataclasses import replace

import pygame
import pytest

from game.backgammon import settings
from game.backgammon.board.places import FAR, NEAR, Place
from game.backgammon.rules.board import BAR, OFF, OPENING
from game.backgammon.rules.state import How
from game.backgammon.table.staging import READING
from game.core.aids import Aid, AidKind
from game.core.referee import new_match
from game.core.state import Seat, Setup, faces_of
from game.core.storage import MemoryStorage
from game.ui import preferences
from game.ui.draw import text
from game.ui.theme import TOUCH
from tests.backgammon.positions import SEATS, board
from tests.backgammon.table.sitting import (
    AGAINST_COMPUTER,
    at,
    dice,
    drag,
    driver,
    sit,
    sit_at,
    steps,
    take_a_turn,
)
from tools.driver import SIZES, Driver

BLOT_ON_THE_WAY = board({13: 2, 6: 2}, {9: 1, 24: 2})
SHUT_OUT = board({BAR: 1, 6: 2}, {19: 2, 20: 2, 21: 2, 22: 2, 23: 2, 24: 2})
RACE = board({8: 1, 5: 2, 2: 1}, {20: 6, 19: 6})


def throws(d):
    return [action for action in d.referee.record.actions if faces_of(action)]


def pixels(d):
    return pygame.image.tobytes(d.host.surface, "RGB")


def test_the_first_throw_is_two_taps_from_the_menu():
    d = driver()
    d.tap("play:backgammon")
    d.tap("throw", settle=False)
    assert len(throws(d)) == 1


def test_a_tied_opening_throw_is_thrown_again_without_a_tap():
    d = sit(actions=("44",))
    first = faces_of(throws(d)[-1])
    assert first[0] != first[1]
    assert d.view.draft.dice == (max(first), min(first))


def test_a_tap_plays_the_left_die_and_a_tap_on_the_dice_swaps_them():
    d = sit(actions=("53",))
    d.tap(at(d, 13))
    d.tap("undo")
    assert steps(d) == []
    d.tap(dice(d))
    d.tap(at(d, 13))
    d.tap(at(d, 13))
    assert steps(d) == [(13, 10), (13, 8)]


def test_a_tap_on_the_dice_confirms_only_a_finished_turn():
    d = sit(actions=("31",))
    d.tap(at(d, 8))
    d.tap(dice(d))
    assert d.referee.record.actions == ("31",)
    d.tap(at(d, 6))
    d.tap(dice(d))
    assert d.referee.record.actions == ("31", "h3f1")


def test_a_drag_plays_several_dice_and_undo_takes_back_one():
    d = sit_at(OPENING, (2, 2))
    drag(d, 13, 5)
    assert steps(d) == [(13, 11), (11, 9), (9, 7), (7, 5)]
    d.tap("undo")
    assert steps(d)[-1] == (9, 7)


@pytest.mark.parametrize(("answer", "on_the_bar"), [("hit-on-9", -1), ("dont-hit", 0)])
def test_the_player_chooses_between_two_ways_that_differ_by_a_hit(answer, on_the_bar):
    d = sit_at(BLOT_ON_THE_WAY, (4, 2))
    drag(d, 13, 7)
    assert steps(d) == []
    d.tap(answer)
    assert (d.view.draft.board[7], d.view.draft.board[0]) == (1, on_the_bar)


def test_an_illegal_drop_slides_back_and_a_line_says_why():
    d = sit(actions=("51",))
    drag(d, 24, 19, settle=False)
    assert d.view.board.animating
    d.settle()
    assert steps(d) == []
    assert "blocked" in d.words
    assert "blocked" in d.host.announced[-1]
    d.tap(at(d, 13))
    assert "blocked" not in d.words


def test_a_tap_just_beside_a_narrow_point_goes_to_it():
    d = sit(driver("phone"), actions=("53",))
    x, y = at(d, 8)
    d.tap((x - d.view.board.geometry.column * 0.8, y))
    assert steps(d) == [(8, 3)]


def test_an_unsteady_tap_is_a_tap_but_a_checker_carried_off_and_put_back_stays():
    d = sit(driver("laptop"), actions=("53",))
    x, y = at(d, 13)
    d.press((x, y))
    d.move((x, y + 80))
    d.release((x, y + 12))
    assert steps(d) == []
    d.drag((x, y), (x, y + 12))
    assert steps(d) == [(13, 8)]


def test_under_touch_move_nothing_is_taken_back_even_by_offering_to_resign():
    d = sit(actions=("53",), touch_move=True)
    d.tap(at(d, 13))
    assert "undo" not in d.controls
    drag(d, 8, 13)
    for label in ("more", "resign", "resign-a-single-game", "play-on"):
        d.tap(label)
    assert steps(d) == [(13, 8)]


def test_under_touch_move_a_hinted_play_must_keep_what_was_moved():
    d = sit(actions=("31",), touch_move=True)
    d.tap(at(d, 8))
    d.view.choose("x3x1")
    d.settle()
    assert steps(d) == [(8, 5)]
    d.view.choose("f1h3")
    d.settle()
    assert d.referee.record.actions == ("31", "f1h3")


def test_a_half_made_turn_survives_a_reload():
    storage = MemoryStorage()
    d = sit(driver(storage=storage), actions=("53",))
    d.tap(at(d, 13))
    d = driver(storage=storage)
    d.tap("continue:backgammon")
    assert steps(d) == [(13, 8)]


def test_a_drag_follows_a_rotation():
    d = sit(actions=("53",))
    d.press(at(d, 13))
    d.move(at(d, 9))
    d.resize(SIZES["phone"], 2)
    d.move(at(d, 5))
    d.release(at(d, 5))
    assert d.view.draft.board[5] == 1


def test_a_tap_on_a_checker_while_the_dice_tumble_is_played_once():
    d = sit(actions=("31", "h3f1"))
    d.tap("throw", settle=False)
    assert d.view.busy
    d.tap(at(d, 8))
    assert [start for start, _ in steps(d)] == [8]


def test_a_double_tap_to_throw_neither_swaps_the_dice_nor_throws_twice():
    d = sit(actions=("31", "h3f1"), seed="2")
    d.tap(dice(d), settle=False)
    d.tap(dice(d))
    assert len(throws(d)) == 2
    assert d.view.draft.dice[0] > d.view.draft.dice[1]


def test_a_double_tap_on_done_never_throws_for_the_next_person():
    d = sit(actions=("31",))
    d.tap(at(d, 8))
    d.tap(at(d, 6))
    place = d.controls["done"].box.centre
    d.tap(place, settle=False)
    d.wait(0.3)
    d.tap(place)
    assert throws(d) == ["31"]
    assert d.view.prompt().seat == 1
    assert d.can("throw")


def test_a_throw_asked_for_while_the_computer_moves_is_not_lost():
    d = sit(seats=AGAINST_COMPUTER, actions=("31",))
    d.tap(at(d, 8))
    d.tap(at(d, 6))
    d.tap("done", settle=False)
    d.until(lambda: len(d.referee.record.actions) == 4, 200)
    assert d.view.busy
    d.tap("throw")
    assert len(throws(d)) == 3
    assert d.view.board.last_play.seat == 1


def test_no_legal_move_stays_to_be_read_at_any_speed_and_then_passes_the_turn():
    d = sit_at(SHUT_OUT)  # With a cube to turn, the throw waits for a tap.
    d.app.settings[preferences.SPEED] = max(preferences.SPEED.allowed)
    d.tap("throw", settle=False)
    d.until(lambda: d.view.board.notice)
    d.wait(READING / 2)
    d.tap(at(d, 10), settle=False)
    d.wait(READING / 4)
    assert "No legal move" in d.words
    d.settle()
    assert d.referee.record.actions[-1] == "-"
    assert "Ann has no legal move." in d.host.announced


@pytest.mark.parametrize("automatic", [False, True])
def test_a_forced_play_is_automatic_only_if_asked(automatic):
    d = driver()
    d.app.settings[settings.AUTO_FORCED] = automatic
    sit_at(board({BAR: 1}), (6, 5), d)
    assert bool(d.referee.record.actions) == automatic


def test_auto_finishes_a_race_and_the_record_says_so():
    d = sit_at(RACE, seats=AGAINST_COMPUTER, max_cube=1)
    d.tap("throw")
    d.tap("auto")
    if d.can("accept"):
        d.tap("accept")
    assert d.referee.state.outcome.winner == 0
    assert Aid(1, AidKind.AUTO) in d.referee.record.aids


def test_auto_is_not_offered_while_a_hit_is_possible_and_leaves_the_cube_to_the_player():
    assert "auto" not in sit(actions=("31",)).controls
    d = driver()
    d.app.settings[settings.AUTO_RACE] = d.app.settings[settings.AUTO_THROW] = True
    sit_at(RACE, None, d)
    assert d.referee.record.actions == ()
    assert d.can("double")
    assert d.can("stop")


def test_a_double_is_taken_and_the_cube_changes_hands():
    d = sit(actions=("31", "h3f1"), mode="match")
    d.tap("double")
    assert d.view.prompt().seat == 0
    assert "beaver" not in d.controls
    d.tap("take")
    assert d.referee.state.position.cube == 2
    assert d.can("throw")
    assert "double" not in d.controls


def test_a_tap_on_the_cube_asks_before_it_doubles():
    d = sit(actions=("31", "h3f1"), mode="match")
    d.tap(d.view.board.geometry.cube(None).centre)
    assert "Double to 2?" in d.words
    d.tap("confirm")
    assert d.referee.state.position.doubled


def test_a_beaver_is_offered_in_a_session_that_has_them():
    d = sit(actions=("31", "h3f1", "double"), mode="money", beavers=True)
    d.tap("beaver")
    assert d.referee.state.position.cube == 4


def test_a_double_cannot_be_answered_before_it_has_been_seen():
    d = sit_at(board({6: 6}, {22: 3, 23: 3}), seats=AGAINST_COMPUTER)
    d.tap("throw")
    while d.view.draft.movable:
        d.tap(at(d, d.view.draft.movable[0]))
    d.tap("done", settle=False)
    d.until(lambda: d.referee.state.position.doubled, 200)
    assert not d.can("take")
    d.settle()
    assert d.can("take")


def test_a_dropped_game_leads_to_the_scorecard_and_the_crawford_game():
    d = sit(actions=("31", "h3f1", "double"), mode="match", length=2)
    d.tap("drop")
    assert "Bob wins" in d.words
    assert "Double dropped" in d.words
    assert "0–1" in d.words
    d.tap("next-game")
    d.resize(SIZES["laptop"])
    assert "Crawford game" in d.words


def test_the_computer_refuses_too_small_a_resignation_and_accepts_enough():
    d = sit_at(board({24: 15}, {21: 2}), seats=AGAINST_COMPUTER, max_cube=1)
    for label in ("more", "resign", "resign-a-single-game"):
        d.tap(label)
    assert d.referee.record.actions == ("resign:1", "reject")
    for label in ("more", "resign", "resign-a-backgammon"):
        d.tap(label)
    assert d.referee.state.outcome == (1, 3, How.RESIGNED)
    d.tap("scorecard")
    assert "Backgammon, by resignation" in d.words


def test_a_money_session_ends_from_its_scorecard():
    d = sit(actions=("31", "h3f1", "double", "drop"), mode="money")
    d.tap("end-session")
    d.tap("scorecard")
    assert "Session over" in d.words
    assert "Bob won 1–0" in d.words


def test_real_dice_are_tapped_in_for_the_computer_too():
    d = driver()
    d.app.play(new_match(Setup("backgammon", AGAINST_COMPUTER, {}), real_dice=True))
    d.settle()
    for label in ("throw", "die-1:3", "die-2:1"):
        d.tap(label)
    take_a_turn(d)
    for label in ("throw", "pair:6-6"):
        d.tap(label)
    assert throws(d) == ["31", "66"]
    assert d.view.board.last_play.dice == (6, 6)


def test_the_board_asks_for_real_dice_even_when_throws_are_automatic():
    d = driver()
    d.app.settings[settings.AUTO_THROW] = True
    d.app.play(new_match(Setup("backgammon", AGAINST_COMPUTER, {}), real_dice=True))
    d.settle()
    for control in ("throw", "die-1:3", "die-2:3"):
        d.tap(control)
    assert d.view.board.notice_shown.words == "Throw"
    for control in ("throw", "die-1:1", "die-2:3"):
        d.tap(control)
    assert d.view.board.notice_shown.words == "Throw"


def test_a_whole_game_is_played_by_taps_and_the_picture_keeps_up():
    d = driver()
    d.app.settings[preferences.SPEED] = max(preferences.SPEED.allowed)
    sit(d, AGAINST_COMPUTER, seed="5")
    while not d.referee.state.outcome:
        assert d.view.staging.shown is d.referee.state
        take_a_turn(d)
    assert d.can("rematch")
    d.tap("scorecard")
    assert d.can("review")
    assert d.can("export-match")


def test_enter_alone_throws_moves_and_confirms():
    d = sit(actions=("31", "h3f1"))
    for _ in range(7):
        if len(d.referee.record.actions) < 4:
            d.key("return")
    assert len(d.referee.record.actions) == 4


def test_a_screen_reader_hears_each_throw_and_move_and_can_ask_for_the_position():
    d = sit_at(BLOT_ON_THE_WAY, (4, 2))
    d.tap(at(d, 13))
    d.tap(at(d, 6))
    d.tap("done")
    d.tap("throw")
    d.key("r")
    heard = " ".join(d.host.announced)
    assert "Ann plays 13 to 9, hitting on 9; 6 to 4." in heard
    assert f"Bob throws {max(throws(d)[0])} and {min(throws(d)[0])}." in heard
    assert "Bob: 1 on bar, 2 on 1, 12 off; 27 pips." in heard


def test_with_reduced_motion_nothing_travels():
    d = driver()
    d.host.prefers_reduced_motion = True
    sit(d, AGAINST_COMPUTER, ("31",))
    d.tap(at(d, 8), settle=False)
    d.tap(at(d, 6), settle=False)
    d.tap("done", settle=False)
    while d.app.window.animating:
        assert d.view.sprites(d.app.window.canvas) == []
        d.frame(0.05)
    assert len(d.referee.record.actions) == 4


def test_pips_follow_the_turn_so_far_and_can_be_hidden():
    d = sit(actions=("53",))
    d.tap(at(d, 13))
    assert "162 pips, 5 ahead" in d.words
    d.app.settings[settings.PIP_COUNTS] = False
    d.app.refresh()
    assert "pips" not in d.words


@pytest.mark.parametrize("side", ["left", "right"])
def test_the_person_sits_at_the_bottom_with_home_on_the_chosen_side(side):
    d = driver()
    d.app.settings[settings.HOME_SIDE] = side
    sit(d, AGAINST_COMPUTER[::-1], ("13",))
    (x, y), (middle_x, middle_y) = at(d, 1), d.view.board.geometry.playing.centre
    assert (x < middle_x) == (side == "left")
    assert y > middle_y


def test_the_kept_picture_is_what_a_fresh_painting_gives():
    d = sit(driver("tablet"), actions=("31", "h3f1", "64"), mode="match")
    for _ in range(4):
        take_a_turn(d)
    d.tap(at(d, d.view.draft.movable[0]))
    d.app.window.toast = None
    d.frame()
    kept = pixels(d)
    d.resize(SIZES["phone"])
    d.resize(SIZES["tablet"])
    assert pixels(d) == kept


def test_a_drag_paints_the_still_picture_only_as_it_begins():
    d = sit(actions=("53",))
    d.press(at(d, 13))
    d.move(at(d, 14))
    canvas, shown = d.app.window.canvas, d.host.presented
    for point in (15, 9, 8):
        d.move(at(d, point))
    assert d.app.window.canvas is canvas
    assert d.host.presented == shown + 3


@pytest.mark.parametrize("size", SIZES)
def test_the_busiest_panel_keeps_its_buttons_large_enough_and_on_the_screen(size):
    d = driver(size)
    d.app.settings[preferences.LARGER_TEXT] = True
    seats = (Seat("W" * 24, "red"), replace(SEATS[1], name="<b>é</b>\n"))
    sit(d, seats, ("31", "h3f1", "double"), mode="money", beavers=True, score=(120, 99))
    window = d.app.window.canvas.box
    for control in d.controls.values():
        assert min(control.box.w, control.box.h) >= TOUCH - 0.01
        assert control.box.overlap(window).w == pytest.approx(control.box.w)
        assert control.box.overlap(window).h == pytest.approx(control.box.h)


@pytest.mark.parametrize("size", SIZES)
def test_every_place_is_found_where_its_checkers_are_drawn(size):
    g = sit(driver(size)).view.board.geometry
    for side in (NEAR, FAR):
        for place in (Place(side, point) for point in range(OFF, BAR + 1)):
            assert {g.place_at(g.slot(place, n), side) for n in range(15)} == {place}


def test_a_call_on_the_board_shortens_a_long_name_and_keeps_its_verb(monkeypatch):
    d, drawn, render = Driver(SIZES["phone"]), [], text.render
    monkeypatch.setattr(text, "render", lambda words, *how: drawn.append(words) or render(words, *how))
    seats = Seat("Wilhelmina Woolloomooloo", "ivory"), Seat("Bob", "ebony")
    d.play(Setup("backgammon", seats, {}), actions=("31", "resign:1"))
    assert any(words.startswith("Wil") and words.endswith("… resigns") for words in drawn)

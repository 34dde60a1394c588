from dataclasses import replace
from random import Random

import pytest

from game.backgammon.board.marks import GLOW
from game.backgammon.board.places import FAR
from game.backgammon.formats.mat import read_mat, write_mat
from game.backgammon.hint.advice_cards import MISTAKE_ARROWS
from game.backgammon.hint.board import arrow_ink
from game.backgammon.practice.page import PracticePage
from game.backgammon.review.graph import Graph
from game.backgammon.review.page import ReviewPage
from game.backgammon.rules.notation import action_play
from game.backgammon.rules.position import Position
from game.backgammon.rules.transcript import rows, transcript
from game.backgammon.tutor.moments import Moment, moments_of
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.review import ReviewStage
from game.backgammon.tutor.words import dice_name
from game.core.record import Match, Record
from game.ui.preferences import LARGER_TEXT
from tests.backgammon.tutor.brute_force import board
from tests.backgammon.tutor.cases import (
    ANN,
    CLEAR_DOUBLE,
    CLEAR_DROP,
    CLEAR_TAKE,
    COMPUTER,
    UNDERDOG,
    lose_the_engine,
    match_from,
    short_match,
)
from tools.driver import SIZES, Driver
from tools.fuzz.matches import TERMS, random_match
from tools.pictures.legibility import faults
from tools.repaint import stale_area

BEARING_OFF = Position(board({6: 1, 5: 1, 2: 1, 1: 1}, {6: 3}), (2, 1))


def reviewing(match, size="phone"):
    driver = Driver(SIZES[size])
    driver.app.library.save(match)
    driver.open(ReviewPage(driver.app, driver.app.library, match))
    return driver


def test_a_review_rates_both_players_and_keeps_what_it_found():
    driver = reviewing(short_match((ANN, COMPUTER)))
    prs = [rating.overall.pr for rating in driver.top.work.report.ratings]
    assert f"{prs[0]:.1f} PR Learning" in driver.words
    assert "Blunders" in driver.words
    assert driver.host.announced[-1].startswith("The review is done. Ann: PR")
    assert driver.app.library.recent()[0].ratings == pytest.approx(prs, abs=0.06)
    assert len(Puzzles(driver.app.library.notes).all) == 2


def test_an_unfinished_match_is_reviewed_but_its_pr_is_not_kept():
    driver = reviewing(match_from(CLEAR_DROP, "take"))
    assert driver.can("mistake-1")
    assert driver.app.library.recent()[0].ratings == ()


def test_it_can_be_cancelled_with_the_results_so_far_and_go_on():
    driver = Driver(SIZES["phone"])
    driver.app.open(ReviewPage(driver.app, driver.app.library, short_match()))
    review = driver.top.work.review
    driver.until(lambda: review.stage is ReviewStage.DEEPER)
    driver.tap("cancel")
    assert review.stage is ReviewStage.DEEPER
    assert "are estimates" in driver.words and driver.can("mistake-2")
    driver.tap("go-on")
    assert "are estimates" not in driver.words
    assert review.stage is ReviewStage.DONE
    assert not driver.can("cancel")


def test_a_mark_on_the_graph_leads_to_its_move_and_on_to_a_new_game():
    driver = reviewing(short_match((ANN, COMPUTER)), "laptop")
    pads = (driver.app.window.targets.at((640, y)) for y in range(0, 720, 20))
    marks = next(pad for pad in pads if isinstance(pad, Graph)).marks
    moment, mark = max(marks.items(), key=lambda found: found[1])
    driver.tap(mark)
    assert "Ann threw 6-2" in driver.words
    assert "8/2   6/4 played" in driver.words
    driver.tap("play-on-from-here")
    driver.tap("side-1")
    assert driver.referee.state.position == moment.position
    assert (driver.referee.record.setup.seats, driver.referee.record.actions) == (
        (ANN, replace(COMPUTER, name="Puddle")),
        (),
    )


def test_the_keyboard_steps_through_moves_and_mistakes():
    driver = reviewing(short_match((ANN, COMPUTER)))
    throws = []
    for key in ("return", "right", "left", "return", "right", "right", "b"):
        driver.key(key)
        throws.append(dice_name(driver.top.moment.position))
    assert throws == ["3-1", "6-1", "3-1", "6-2", "6-5", "6-5", "6-2"]
    driver.key("left")
    assert "makes the 7 point" in driver.words


def test_one_screen_holds_the_board_the_moves_the_candidates_and_the_graph():
    driver = reviewing(match_from(BEARING_OFF, "e2c1", "21"))
    driver.tap("next-move")
    for size in ("laptop", "tablet", "tablet-upright"):
        driver.resize(SIZES[size])
        assert all(map(driver.can, ("point-6", "move-1", "play-1", "play-2", "roll-out")))
        assert "chance to win the game" in driver.words and len(driver.app.window.stack) == 2


def test_the_arrows_are_those_of_the_play_that_was_made_until_another_is_picked():
    driver = reviewing(match_from(BEARING_OFF, "e2c1"))
    driver.tap("next-move")
    assert driver.top.board.arrows == action_play("e2c1") != driver.top.analysis.advice.best.play
    driver.tap("play-1")
    assert driver.top.board.arrows == driver.top.analysis.advice.best.play


def test_the_board_can_be_seen_from_the_other_side():
    driver = reviewing(match_from(BEARING_OFF, "e2c1"), "tablet")
    driver.tap("next-move")
    driver.tap("flip")
    assert driver.top.board.hand.side == FAR and "Bob: chance to win the game" in driver.words


@pytest.mark.parametrize("size", ["laptop", "tablet", "tablet-upright"])
def test_a_step_leaves_no_stale_picture(size):
    driver = reviewing(match_from(BEARING_OFF, "e2c1", "21", "f2f1"), size)
    for name in ("next-move", "next-move", "tab:summary", "mistakes-by:2", "previous-move"):
        driver.tap(name)
        assert stale_area(driver) is None, name


def test_a_rollout_is_still_there_after_a_look_at_another_move():
    driver = reviewing(match_from(CLEAR_DOUBLE, "double", "take"))
    for name in ("next-move", "roll-out", "next-move"):
        driver.tap(name)
    assert "Rollout" not in driver.words
    driver.tap("previous-move")
    assert "Clear after" in driver.words


def test_not_doubling_is_listed_only_when_it_was_a_mistake_but_can_be_looked_at():
    routine = reviewing(match_from(UNDERDOG, "21", "f2f1"), "laptop")
    assert "No double" not in routine.words
    for name in ("next-move", "cube-before"):
        routine.tap(name)
    assert "Ann may double" in routine.words
    missed = reviewing(match_from(CLEAR_DOUBLE, "21", "e2c1"), "laptop")
    assert "No double" in missed.controls["move-1"].offer.label and missed.can("move-2")


@pytest.mark.parametrize("terms", TERMS)
def test_turns_have_the_numbers_of_the_scorecards_rows(terms):
    record = random_match(Random(2), TERMS[terms], haste=0.5).records[0]
    numbered = enumerate(rows(transcript(record)), 1)
    expected = [(number, entry.seat) for number, row in numbered for entry in row if entry and entry.dice]
    moments = [each for each in moments_of(0, record) if isinstance(each, Moment) and each.position.dice]
    assert [(moment.row, moment.seat) for moment in moments] == expected != []


def test_one_game_or_one_player_can_be_picked_out():
    driver = reviewing(Match(match_from(CLEAR_TAKE, "drop").records + match_from(CLEAR_DROP, "drop").records))
    seen = []
    for names in (
        ["scope:game"],
        ["tab:moves", "next-game", "tab:summary"],
        ["scope:all"],
        ["mistakes-by:1"],
        ["mistakes-by:2"],
    ):
        for name in names:
            driver.tap(name)
        seen.append(driver.can("mistake-1"))
    assert seen == [True, False, True, False, True]


def test_another_programs_match_gives_puzzles_only_for_the_side_chosen():
    driver = reviewing(read_mat(write_mat(short_match()).encode()).match)
    assert Puzzles(driver.app.library.notes).all == []
    driver.tap("practise")
    driver.tap("blunders-by:1")
    assert isinstance(driver.top, PracticePage)
    assert len(Puzzles(driver.app.library.notes).all) == 2


def test_a_game_with_no_moves_says_so():
    assert "Nothing to review yet" in reviewing(Match((Record(short_match().setup),))).words


def test_a_missing_engine_is_named(monkeypatch, tmp_path):
    lose_the_engine(monkeypatch, tmp_path)
    driver = reviewing(short_match())
    assert "is missing" in driver.words
    assert not driver.can("tab:moves")


def test_every_control_fits_the_window_and_a_finger_at_every_size():
    long_names = replace(ANN, name="W" * 24), replace(COMPUTER, name="<b>&amp;")
    driver = reviewing(short_match(long_names, mode="match", length=3))
    driver.app.settings[LARGER_TEXT] = True
    for taps in ((), ("next-mistake",), ("numbers",), ("tab:moves",)):
        driver.resize(SIZES["phone"])
        for name in taps:
            driver.tap(name)
        for size in SIZES.values():
            driver.resize(size)
            for name, control in driver.controls.items():
                box = control.box
                assert not control.reach.w or min(box.w, box.h) >= 43.9, (name, size)
                assert 0 <= box.x < box.right <= size[0], (name, size)
                assert control.scroll or 0 <= box.y < box.bottom <= size[1], (name, size)


def test_the_list_of_moves_opens_any_of_them():
    driver = reviewing(short_match((ANN, COMPUTER)))
    second = driver.top.work.report.moments[1]
    driver.tap("tab:moves")
    driver.tap("move-2")
    assert driver.top.moment is second


def test_a_game_played_on_from_a_position_is_saved_before_its_first_action():
    driver = reviewing(short_match((ANN, COMPUTER)), "laptop")
    for control in ("next-mistake", "play-on-from-here", "side-1"):
        driver.tap(control)
    assert driver.referee.record.actions == ()
    assert Driver(storage=driver.host.storage).app.library.unfinished()[0].id == driver.referee.match.id


def test_the_move_on_show_is_judged_before_the_review_goes_on_and_is_red_only_then():
    driver = Driver(SIZES["phone"], 0.4)
    driver.app.open(page := ReviewPage(driver.app, driver.app.library, short_match((ANN, COMPUTER))))
    driver.until(lambda: page.work.report.moments)
    review, blunder = page.work.review, page.work.report.moments[0]
    page.go(blunder)
    standing, inks = (review.stage, review.progress), {}
    while page.analysis.thinking:
        assert page.work.running and (review.stage, review.progress) == standing
        driver.frame()
        if page.analysis.advice:
            inks[page.analysis.advice.depth] = arrow_ink(page.analysis)
    assert inks == {1: GLOW, 2: MISTAKE_ARROWS}


def test_a_pr_of_three_digits_leaves_room_for_its_name():
    driver = reviewing(match_from(CLEAR_TAKE, "drop"), "phone-sideways")
    driver.app.settings[LARGER_TEXT] = True
    driver.app.refresh()
    driver.frame()
    assert driver.top.work.report.ratings[1].overall.pr > 100
    assert list(faults(driver.app.window.canvas, ())) == []

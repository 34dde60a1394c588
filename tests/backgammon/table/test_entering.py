"""Every legal play can be entered, and no illegal one: by pointer and key events, through the real loop."""

import random

import pygame
import pytest

from game.backgammon.board.hand import control_id
from game.backgammon.board.places import Place
from game.backgammon.rules.board import BAR, OFF
from game.backgammon.rules.notation import action_play, describe
from game.backgammon.rules.plays import after_play, legal_plays
from game.backgammon.settings import DESTINATION, HOME_SIDE, NEXT_CHECKER, SECOND_TAP
from game.ui.input.sight import Sight
from tests.backgammon.positions import CASES, diagram, generated, results_by_the_book
from tests.backgammon.table.sitting import at, dice, driver, sit_at
from tools.driver import SIZES


def pointer(d, *events):
    """Straight to the window, with no frames between, so that thousands of gestures are quick."""
    d.app.window.sight = Sight()
    for kind, point in events:
        d.app.window.handle(pygame.event.Event(kind, pos=point, button=1))


def tap(d, point):
    pointer(d, (pygame.MOUSEBUTTONDOWN, point), (pygame.MOUSEBUTTONUP, point))


def drag(d, start, end):
    pointer(d, (pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEBUTTONUP, end))


def by_taps(d, step):
    d.app.settings[SECOND_TAP] = NEXT_CHECKER
    if d.view.draft.left[0] != step.die:
        tap(d, dice(d))
    tap(d, at(d, step.start))


def by_two_taps(d, step):
    d.app.settings[SECOND_TAP] = DESTINATION
    if step.end == OFF and d.view.draft.left[0] != step.die:
        tap(d, dice(d))
    tap(d, at(d, step.start))
    tap(d, at(d, step.end))


def by_drags(d, step):
    # Where either die would bear the checker off, a drag spends the left one.
    if step.end == OFF and d.view.draft.left[0] != step.die:
        tap(d, dice(d))
    drag(d, at(d, step.start), at(d, step.end))


def by_keys(d, step):
    def press(key, letter=""):
        d.app.window.handle(pygame.event.Event(pygame.KEYDOWN, key=key, mod=0, unicode=letter))

    if d.view.draft.left[0] != step.die:
        press(pygame.K_s, "s")
    for _ in range(len(d.controls) + 1):
        if d.app.focused == control_id(step.start):
            break
        press(pygame.K_TAB)
    press(pygame.K_RETURN)


def results_entered(d, plays, enter):
    """What each play leaves when it is entered. Only the last is confirmed; the others are undone."""
    results = set()
    for number, play in enumerate(plays):
        while number and d.view.draft.steps:
            tap(d, d.controls["undo"].box.centre)
        for step in play:
            enter(d, step)
        assert d.can("done")
        results.add(d.view.draft.board)
    tap(d, dice(d))
    d.frame()
    assert action_play(d.referee.record.actions[0]) == plays[-1]
    return results


@pytest.fixture(scope="module")
def d():
    quick = driver()
    quick.host.prefers_reduced_motion = True
    return quick


@pytest.mark.parametrize("enter", [by_taps, by_two_taps, by_drags, by_keys])
@pytest.mark.parametrize("case", CASES)
def test_a_case_that_other_programs_got_wrong_is_entered_through_the_screen(d, case, enter):
    text, throw, right = CASES[case]
    board = diagram(text)
    plays = list(legal_plays(board, throw).values())
    results = results_entered(sit_at(board, throw, d), plays, enter)
    assert results == results_by_the_book(board, throw)
    assert right in (len(results), {describe(board, play) for play in plays})


@pytest.mark.parametrize(
    ("case", "points"),
    [
        ("a single game", 1),
        ("a gammon", 2),
        ("a backgammon from the home board", 3),
        ("a backgammon from the bar", 3),
    ],
)
def test_the_last_checker_off_wins_its_points_on_the_scorecard(d, case, points):
    sit_at(diagram(CASES[case][0]), CASES[case][1], d)
    d.tap(at(d, 1))
    d.tap("done")
    assert d.referee.state.score == (points, 0)
    assert f"{points} point" in d.words


@pytest.mark.parametrize(("enter", "seed"), [(by_taps, 1), (by_drags, 2), (by_two_taps, 5)])
def test_every_legal_play_can_be_entered_on_generated_positions(enter, seed):
    d, entered = driver(), 0
    for number, (board, throw) in enumerate(generated(seed, 36)):
        plays = list(legal_plays(board, throw).values())
        if not 0 < len(plays) <= 16:
            continue
        d.resize(SIZES["phone" if number > 17 else "phone-sideways"])
        d.app.settings[HOME_SIDE] = "left" if number % 4 > 1 else "right"
        sit_at(board, throw, d, mover=number % 2)
        assert results_entered(d, plays, enter) == results_by_the_book(board, throw)
        entered += len(plays)
    assert entered > 60


def test_no_gesture_enters_an_illegal_play(d):
    rng, confirmed = random.Random(3), 0
    boards = [*generated(4, 20), *((diagram(text), throw) for text, throw, _ in CASES.values())]
    for board, throw in boards:
        if not legal_plays(board, throw):
            continue
        sit_at(board, throw, d)
        g, legal = d.view.board.geometry, results_by_the_book(board, throw)
        for _ in range(20):
            own = [point for point in range(1, BAR + 1) if d.view.draft.board[point] > 0] or [1]
            start = rng.choice(own)
            near = max(OFF, start - rng.choice((*throw, sum(throw), rng.randint(-6, 12))))
            end = g.zone(Place(d.view.board.side, min(near, BAR))).at(rng.random(), rng.random())
            if rng.random() < 0.7:
                drag(d, at(d, start), end)
            else:
                tap(d, g.case.at(rng.random(), rng.random()))
            if d.top.floats:
                d.tap(rng.choice([name for name in d.controls if "it" in name]))
            d.frame(0)
            if d.referee.record.actions:
                assert after_play(board, action_play(d.referee.record.actions[0])) in legal
                break
            if d.can("done"):
                assert d.view.draft.board in legal
                confirmed += 1
                tap(d, d.controls["undo"].box.centre)
    assert confirmed > 50

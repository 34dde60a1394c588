from dataclasses import replace

import pytest

from game.core.state import faces_of
from game.core.thinking import drain
from game.core.today import code_of, today
from game.host.base import Typed
from game.pages.today.match import match_of, opponent_on
from game.pages.today.results import note_puzzle
from game.store.careers import careers, tallies
from game.ui.preferences import REAL_DICE
from tests.household import end_of, played_out
from tools.driver import Driver


@pytest.fixture
def d():
    return Driver((390, 844), 0.5)


def finished(d, name, day=0):
    return played_out(match_of(d.app.board_games["cricket"], day or today(), name))


def throws(match):
    return [action for action in match.records[0].actions if faces_of(action)]


def test_everybody_gets_the_same_throws_whatever_they_pick_and_even_with_real_dice_on(d):
    d.app.settings[REAL_DICE] = True
    d.tap("today")
    assert "known in advance" in d.words
    d.tap("play")
    referee = d.referee
    assert not referee.may_add_word and "seal" not in d.controls
    while referee.in_play:
        referee.act(referee.state.actions()[-1] if referee.state.actions() else referee.next_chance())
    assert throws(referee.match) == throws(finished(d, "Bob")) != throws(finished(d, "Bob", today() - 1))


def test_it_is_in_history_but_in_no_record_and_no_count_of_the_dice(d):
    library = d.app.library
    library.save(finished(d, "Ann"))
    history, honours = drain(library.history()), drain(library.honours.reading())
    assert len(history) == 1
    assert not (
        drain(careers(history, library.rules))
        or drain(tallies(history, library.rules))
        or honours.table
        or honours.records
    )


def test_the_shared_text_has_the_first_go_and_takes_a_friend_to_the_same_dice(d):
    day = today() - 3
    first = finished(d, "Ann", day)
    d.app.library.save(first)
    d.app.library.save(replace(first, id="second"))
    d.app.routes.today(day)
    d.settle()
    d.tap("copy")
    text = d.host.copied
    assert (
        text.count("Ann") == 1 and "{}–{}".format(*end_of(first).runs) in text and text.endswith(code_of(day))
    )
    friend = Driver((390, 844), 0.5)
    friend.tap("today")
    friend.tap("enter-a-code")
    friend.send(Typed(text, entered=True))
    friend.tap("play")
    assert friend.referee.record.seal == first.records[0].seal


def test_a_match_that_was_left_is_continued(d):
    for control in ("today", "play", "throw"):
        d.tap(control)
    begun = d.referee.match
    d = Driver((390, 844), 0.5, d.host.storage)
    d.tap("today")
    d.tap("play")
    assert d.referee.match.id == begun.id


def test_its_rematch_has_secret_dice_and_counts(d):
    match = finished(d, "Ann")
    d.app.play(match)
    d.settle()
    d.tap("rematch")
    assert d.referee.state.options.is_family and not d.referee.state.options.day
    assert d.referee.record.seal != match.records[0].seal


def test_whoever_played_last_is_offered_the_next_days_match(d):
    d.app.library.save(finished(d, "Meena", today() - 1))
    d.tap("today")
    d.tap("play")
    assert d.referee.match.setup.seats[0].name == "Meena"


def test_the_puzzles_first_answer_is_kept_and_shared(d):
    for control in ("today", "puzzle", "show-the-answer", "back"):
        d.tap(control)
    note_puzzle(d.app.library.notes, today(), True)
    d = Driver((390, 844), 0.5, d.host.storage)
    d.tap("today")
    d.tap("copy")
    assert "Backgammon puzzle: missed" in d.host.copied


def test_fair_dice_does_not_promise_a_secret_for_it(d):
    d.app.play(finished(d, "Ann"))
    d.settle()
    d.tap("check-the-dice")
    assert "known in advance" in d.words and "Sealed before you start" not in d.words


def test_nobody_bats_under_the_name_of_the_days_opponent(d):
    d.tap("today")
    d.tap("who-plays")
    d.send(Typed(opponent_on(today()).name, entered=True))
    assert "is already playing" in d.words

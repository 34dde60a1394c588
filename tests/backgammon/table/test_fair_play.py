"""Auto, the tutor and End session change the record only as they say."""

from game.backgammon.rules.options import setup_from
from game.backgammon.rules.position import Position
from game.backgammon.settings import AUTO_RACE
from game.backgammon.tutor.settings import TUTOR
from tests.backgammon.table.sitting import SEATS, driver, sit
from tests.backgammon.tutor.brute_force import board
from tests.backgammon.tutor.cases import BLUNDER_31, POINT, THREE_ONE, match_from
from tests.backgammon.tutor.test_review import reviewed, short_match

ONE_GAME = "31", "h3f1", "double", "drop"


def test_plays_that_auto_made_are_no_hints_and_cost_no_pr():
    rating = reviewed(short_match(aids=((1, "auto"),))).ratings[0]
    assert (rating.hints, rating.automatic, rating.checkers.decisions) == (0, 1, 1)
    assert rating.pr_for_records is not None


def test_a_poor_play_by_auto_is_not_the_players_mistake():
    assert reviewed(match_from(THREE_ONE, BLUNDER_31)).mistakes
    assert not reviewed(match_from(THREE_ONE, BLUNDER_31, aids=((0, "auto"),))).mistakes


def test_stop_ends_the_race_for_both_people_at_one_tap():
    d = driver()
    d.play(setup_from(Position(board({6: 15}, {6: 15}), max_cube=1), SEATS))
    d.app.settings[AUTO_RACE] = True
    d.tap("throw", settle=False)
    d.until(lambda: len(d.referee.record.actions) > 3)
    d.tap("stop")
    assert not d.referee.state.outcome and len(d.referee.record.actions) < 8


def blundered_under_touch_move():
    d = driver()
    d.app.settings[TUTOR] = "blunders"
    sit(d, actions=("31",), touch_move=True)
    d.referee.keep_draft(BLUNDER_31)
    d.app.play(d.referee.match)
    d.settle()
    d.tap("done")
    assert d.can("show-me") and "try-again" not in d.controls
    return d


def test_under_touch_move_the_tutor_speaks_but_the_play_stands():
    d = blundered_under_touch_move()
    d.key("escape")
    assert (d.referee.record.actions, d.referee.record.aids) == (("31", BLUNDER_31), ())


def test_under_touch_move_the_better_way_is_shown_but_cannot_be_played():
    d = blundered_under_touch_move()
    d.tap("show-me")
    assert d.top.analysis.advice.best.action == POINT and "play-it" not in d.controls
    d.tap("close")
    assert d.referee.record.actions == ("31", BLUNDER_31)


def test_a_session_can_be_ended_after_next_game():
    d = sit(actions=ONE_GAME, mode="money")
    for label in ("next-game", "end-session", "confirm", "scorecard"):
        d.tap(label)
    assert d.referee.finished and d.app.library.unfinished() == []
    assert "Bob won 1–0" in d.words and "In play" not in d.words
    d.tap("review")
    assert "PR" in d.words


def test_a_session_ended_in_mid_game_says_that_the_game_does_not_count():
    d = sit(actions=ONE_GAME, mode="money")
    for label in ("next-game", "throw", "more", "end-session"):
        d.tap(label)
    assert "will not count" in d.words
    d.tap("confirm")
    d.tap("scorecard")
    assert "Bob won 1–0" in d.words and "Not played out" in d.words


def test_a_session_ended_while_the_last_move_is_shown_says_nothing_of_a_game_that_does_not_count():
    d = sit(actions=ONE_GAME, mode="money")
    d.tap("next-game")
    for action in ONE_GAME[:-1]:
        d.referee.act(action)
    d.settle()
    d.tap("drop", settle=False)
    d.tap("more", settle=False)
    d.tap("end-session")
    assert "Bob leads 2–0" in d.words and "will not count" not in d.words
    d.tap("confirm")
    d.tap("scorecard")
    assert "Bob won 2–0" in d.words


def test_a_match_has_no_end_session():
    d = sit(actions=ONE_GAME, mode="match")
    d.tap("next-game")
    d.tap("more")
    assert "end-session" not in d.controls

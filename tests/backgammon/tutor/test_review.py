from dataclasses import replace

import pytest

from game.backgammon.rules.board import ROLLS
from game.backgammon.rules.notation import play_action
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Position
from game.backgammon.tutor.rating import CLASSES, Tally, class_of
from game.backgammon.tutor.report import report_on
from game.backgammon.tutor.review import Review, ReviewStage
from game.core.record import Match
from game.core.thinking import drain

from .brute_force import board
from .cases import (
    BLUNDER_31,
    CLEAR_DOUBLE,
    CLEAR_DROP,
    CLEAR_TAKE,
    POINT,
    THREE_ONE,
    UNDERDOG,
    match_from,
    short_match,
)


def reviewed(match, game=None):
    review = Review(match)
    drain(review.run())
    return drain(report_on(review, game))


def test_pr_is_500_times_the_loss_of_each_decision():
    tally = Tally()
    for cost in (0, 0.019, 0.02, 0.081):
        tally.count(cost)
    assert (tally.pr, tally.errors, tally.blunders) == (pytest.approx(15), 1, 1)
    assert Tally().pr is None


def test_the_classes_end_where_they_should():
    ends = 2.5, 5, 7.5, 12.5, 17.5, 22.5, 30
    assert [class_of(end) for end in ends] == [name() for name in CLASSES[:-1]]
    assert [class_of(end + 0.1) for end in ends] == [name() for name in CLASSES[1:]]


def test_mistakes_go_to_the_player_who_made_them():
    report = reviewed(short_match())
    ann, bob = report.ratings
    assert (ann.checkers.decisions, ann.checkers.blunders, ann.cube.decisions) == (2, 2, 0)
    assert (bob.checkers.decisions, bob.checkers.blunders) == (2, 0)
    assert report.blunders(0)[0][:2] == (replace(THREE_ONE, max_cube=1), BLUNDER_31)
    assert all(moment.advice.depth == 2 for moment in report.mistakes)


@pytest.mark.parametrize(
    ("position", "action", "seat", "thirty_sixths"),
    [
        (CLEAR_DOUBLE, "21", 0, 10),
        (UNDERDOG, "double", 0, 28),
        (CLEAR_TAKE, "drop", 1, 16),
        (CLEAR_DROP, "take", 1, 28),
    ],
)
def test_each_wrong_cube_action_costs_what_counting_the_rolls_says(position, action, seat, thirty_sixths):
    cube = reviewed(match_from(position, action)).ratings[seat].cube
    assert (cube.decisions, cube.lost) == (1, pytest.approx(thirty_sixths / 36, abs=0.003))


def test_forced_plays_and_obvious_cubes_are_no_decisions():
    assert reviewed(match_from(UNDERDOG, "66", "f6f6")).ratings[0].overall.pr is None


def test_a_hinted_choice_is_left_out_and_keeps_the_pr_from_the_records():
    rating = reviewed(short_match(aids=((1, "hint"),))).ratings[0]
    assert (rating.hints, rating.checkers.decisions, rating.pr_for_records) == (1, 1, None)


def test_the_first_try_counts_when_the_tutor_allowed_another():
    aids = (0, f"retry {BLUNDER_31}"), (0, "hint")
    rating = reviewed(match_from(THREE_ONE, POINT, aids=aids)).ratings[0]
    assert (rating.retries, rating.hints, rating.checkers.blunders) == (1, 0, 1)


def test_an_offer_to_resign_does_not_shake_off_a_hint():
    match = match_from(THREE_ONE, "resign:1", "reject", POINT, aids=((0, "hint"),))
    assert reviewed(match).ratings[0].hints == 1


def test_a_mistake_that_was_kept_is_no_second_try():
    rating = reviewed(match_from(THREE_ONE, BLUNDER_31, aids=((0, f"retry {BLUNDER_31}"),))).ratings[0]
    assert (rating.retries, rating.checkers.blunders) == (0, 1)


@pytest.mark.parametrize("aid", ["retry", "retry a1", "retry double", "retry -", "whisper"])
def test_an_aid_that_makes_no_sense_counts_as_a_hint(aid):
    assert reviewed(match_from(THREE_ONE, POINT, aids=((0, aid),))).ratings[0].hints == 1


def test_luck_averages_nothing_over_all_the_throws():
    start, luck = board({6: 2, 4: 2, 2: 1}, {5: 3, 3: 2}), {}
    for dice, _ in ROLLS:
        play = play_action(next(iter(legal_plays(start, dice).values())))
        luck[dice] = reviewed(match_from(Position(start, dice), play)).ratings[0].luck
    assert luck[6, 6] > 0.3 > 0 > luck[2, 1]
    assert sum(ways * luck[dice] for dice, ways in ROLLS) / 36 == pytest.approx(0, abs=0.01)


def test_the_graph_follows_the_match_or_one_game():
    drop = match_from(replace(CLEAR_DROP, length=3, score=(1, 2)), "drop")
    whole, one = reviewed(drop), reviewed(drop, game=0)
    assert (whole.of_match, whole.chances) == (True, [pytest.approx(0.5, abs=0.001)])
    assert (one.of_match, one.chances) == (False, [1.0])


def test_a_report_can_be_on_one_game_of_several():
    match = Match(match_from(CLEAR_TAKE, "drop").records + match_from(CLEAR_DROP, "drop").records)
    assert [len(reviewed(match, game).mistakes) for game in (None, 0, 1)] == [1, 1, 0]


def test_results_can_be_read_at_every_stage_and_progress_only_rises():
    review, seen, rated = Review(short_match()), [], set()
    for count, _ in enumerate(review.run()):
        seen.append((list(ReviewStage).index(review.stage), review.progress))
        if review.stage is ReviewStage.FIRST or count % 200 == 0:
            rated.add(sum(rating.overall.decisions for rating in drain(report_on(review)).ratings))
    assert seen == sorted(seen)
    assert rated == {0, 1, 2, 3, 4}

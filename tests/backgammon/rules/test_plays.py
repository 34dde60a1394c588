import pytest

from game.backgammon.rules.board import OPENING, has_contact, pip_count
from game.backgammon.rules.notation import describe
from game.backgammon.rules.plays import Step, after_play, is_legal, legal_plays
from game.backgammon.rules.possible import why_board_impossible
from tests.backgammon.positions import CASES, board, diagram, generated, results_by_the_book


def plays(start, dice):
    return {describe(start, play) for play in legal_plays(start, dice).values()}


def test_each_side_starts_with_two_on_24_five_on_13_three_on_8_and_five_on_6():
    assert board({24: 2, 13: 5, 8: 3, 6: 5}, {1: 2, 12: 5, 17: 3, 19: 5}) == OPENING
    assert pip_count(OPENING) == 167


def test_each_die_moves_one_checker_exactly_that_far_in_either_order():
    assert plays(board({13: 1, 10: 1}), (2, 1)) == {"13/10", "10/7", "13/11 10/9", "13/12 10/8"}


def test_doubles_are_played_four_times():
    assert plays(board({20: 1}), (3, 3)) == {"20/8"}


def test_no_move_may_land_on_two_opposing_checkers():
    assert plays(board({13: 1, 20: 1}, {11: 2, 10: 2}), (2, 1)) == {"20/17", "20/18 13/12"}


def test_no_move_may_pause_on_two_opposing_checkers():
    assert plays(board({13: 1}, {11: 2, 12: 2}), (2, 1)) == set()


def test_a_lone_checker_is_hit_and_goes_to_the_bar():
    assert after_play(board({13: 1}, {11: 1}), (Step(13, 2),)) == board({11: 1}, {0: 1})


def test_a_checker_on_the_bar_enters_before_anything_else_moves():
    assert plays(board({25: 1, 8: 1}, {19: 2}), (6, 2)) == {"bar/17", "bar/23 8/2"}


def test_nothing_moves_while_a_checker_cannot_enter():
    assert plays(board({25: 1, 8: 1}, {19: 2, 23: 2}), (6, 2)) == set()


def test_as_many_dice_as_possible_must_be_played():
    assert plays(board({20: 1}, {8: 2}), (4, 4)) == {"20/12"}


def test_if_either_die_can_be_played_but_not_both_the_higher_must():
    assert plays(board({20: 1}, {13: 2}), (3, 4)) == {"20/16"}


def test_the_lower_die_is_played_when_it_alone_can_be():
    assert plays(board({20: 1}, {16: 2, 13: 2}), (4, 3)) == {"20/17"}


def test_bearing_off_needs_every_checker_home():
    assert plays(board({12: 1, 2: 2}), (2, 2)) == {"12/4", "12/6 2/off"}


def test_a_die_bears_off_from_its_point_or_moves_inside_the_board():
    assert plays(board({6: 1, 2: 2}), (6, 2)) == {"6/off 2/off", "6/off"}


def test_a_die_higher_than_the_highest_point_bears_off_from_that_point():
    assert plays(board({4: 1, 3: 1, 1: 2}), (6, 5)) == {"4/off 3/off"}


def test_a_high_die_bears_nothing_off_while_a_checker_stands_further_back():
    assert plays(board({6: 1, 3: 1}, {1: 2}), (5, 5)) == set()


@pytest.mark.parametrize("case", CASES)
def test_a_case_that_other_programs_got_wrong(case):
    text, dice, expected = CASES[case]
    found = plays(diagram(text), dice)
    assert (len(found) if isinstance(expected, int) else found) == expected


def test_one_checker_may_run_all_the_way_from_the_bar():
    assert "bar/5" in plays(diagram(CASES["from the bar with doubles"][0]), (5, 5))


def test_the_last_checker_may_not_skip_a_hit_that_plays_both_dice():
    assert not is_legal(diagram(CASES["a hit on the way off"][0]), (6, 1), (Step(6, 6),))


def test_the_last_checker_may_come_off_at_once_when_that_changes_nothing():
    assert is_legal(board({6: 1}), (6, 1), (Step(6, 6),))


@pytest.mark.parametrize(
    "steps", [(), ((8, 3),), ((8, 3), (8, 3)), ((8, 3), (13, 1)), ((7, 3), (6, 1)), ((8, 3), (6, 1), (6, 1))]
)
def test_too_few_too_many_blocked_and_phantom_steps_are_illegal(steps):
    assert not is_legal(OPENING, (3, 1), tuple(Step(*step) for step in steps))


def test_the_plays_are_those_of_a_plain_search_on_generated_positions():
    for start, dice in generated(1, 900):
        found = legal_plays(start, dice)
        assert (set(found) or {start}) == results_by_the_book(start, dice)
        assert all(is_legal(start, dice, play) for play in found.values())
        assert len(plays(start, dice)) == len(found)


def test_contact_ends_when_the_sides_have_passed():
    assert has_contact(board({12: 1}, {11: 1}))
    assert has_contact(board({1: 1}, {0: 1}))
    assert not has_contact(board({11: 1}, {12: 1}))


@pytest.mark.parametrize(
    ("impossible", "cause"),
    [
        (OPENING[1:], "24 points"),
        (board({6: 16}), "has only 15"),
        (board({0: 1}), "other player's bar"),
        (
            board({25: 1} | dict.fromkeys(range(1, 7), 2), {0: 1} | dict.fromkeys(range(19, 25), 2)),
            "neither could ever move",
        ),
    ],
)
def test_an_impossible_board_is_refused_with_its_reason(impossible, cause):
    assert cause in why_board_impossible(impossible)

from dataclasses import replace

import pytest

from game.core.errors import BadInput
from game.core.state import THROW
from game.core.thinking import drain
from game.cricket.computer.chances import percentages, winning_chances
from game.cricket.computer.hint import hint
from game.cricket.computer.player import decide
from game.cricket.definition import RULES
from game.cricket.duel import duel
from game.cricket.rules.certainties import no_runs_left, uncatchable
from game.cricket.rules.figures import situation
from game.cricket.rules.options import LEVELS
from game.cricket.rules.state import PLAY
from tests.cricket.matches import at, start


def picks(state, level):
    """What the level picks in many states that differ only in how long the match has taken."""
    return {drain(decide(replace(state, throws=throws), level)) for throws in range(20)}


@pytest.mark.parametrize("level", LEVELS)
def test_in_the_classic_game_every_level_just_throws_and_plays(level):
    assert drain(decide(start(), level)) == THROW
    assert drain(decide(start().after("3"), level)) == PLAY


def test_an_unknown_level_is_refused():
    with pytest.raises(BadInput, match="wizard"):
        drain(decide(start(), "wizard"))


def test_beginner_picks_at_random():
    assert picks(at(1, 1, captains_choice=True).after("12"), "beginner") == {"p1", "p2"}


def test_casual_takes_the_most_runs_now_and_either_die_on_a_tie():
    state = at(1, 1, captains_choice=True)
    assert picks(state.after("14"), "casual") == {"p1"}
    assert picks(state.after("25"), "casual") == {"p2", "p5"}


def test_expert_gives_up_a_run_to_get_ahead_of_its_rival():
    state = at(36, 40, crossed={40}, cards=[[0] * 8] * 2, captains_choice=True).after("16")
    assert picks(state, "casual") == {"p1"}
    assert picks(state, "expert") == {"p6"}


def test_expert_takes_the_runs_that_win_off_the_last_ball():
    state = at(1, 30, cards=[[0], [1, 2]], plays=2, captains_choice=True).after("61")
    assert drain(hint(state)) == ("p1", "Take the 1: it scores 4 runs, and the 6 scores 1.")


def test_a_duel_follows_from_its_seed_and_alternates_the_first_throw():
    def played(seed):
        return [(match.records, winner) for match, winner in duel(("expert", "beginner"), 2, seed)]

    first = played("a")
    assert first == played("a") != played("b")
    for number, ((record,), winner) in enumerate(first):
        assert RULES.start(record.setup).turn == number
        assert record.replay(RULES).winners == ((0, 1) if winner is None else (winner,))


def test_the_chance_of_winning_off_the_last_ball_is_the_share_of_good_faces():
    # From square 1 the faces score 4, W, 1, 2, 0, 1. Against 2 runs: one wins, one ties.
    chances = drain(winning_chances(at(1, 30, cards=[[], [2]], plays=1)))
    assert chances == pytest.approx((0.25, 0.75), abs=0.04)


def test_a_chance_is_shown_as_certain_only_if_it_is():
    open_match = at(1, 30, cards=[[0], [6, 6, 6, 6]], plays=20)
    assert percentages(open_match, (0.0, 1.0)) == ["<1%", ">99%"]
    assert percentages(open_match, (0.327, 0.0655, 0.6075)) == ["33%", "6%", "61%"]
    decided = at(1, 30, cards=[[], [5]], plays=1)
    assert uncatchable(decided) == 1
    assert percentages(decided, drain(winning_chances(decided))) == ["0%", "100%"]


def test_a_board_of_wickets_and_zeros_has_no_runs_left():
    assert no_runs_left(at(1, 1, crossed=set(range(1, 65)) - {3, 6}))
    assert not no_runs_left(at(1, 1, crossed=set(range(1, 65)) - {3, 4}))


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ([[6, 4, 0, 0, 0], [4, 0]], "Bob needs 7 from 3"),
        ([[6, 4, 0, 0, 0], [4, 6]], "Bob needs 1 from 3"),
        ([[6, 4, 0, 0], [4, 0]], "Ann leads by 6 runs"),
        ([[6, 4, 0, 0, 0], [4, 0], [1]], "Ann leads by 6 runs"),
        ([[6, 4, 0, 0, 0], [6, 0, 0, 0]], "Ann leads by 4 runs"),
        ([[1, 0, 0, 0, 0], [4, 0]], "Bob leads by 3 runs"),
    ],
)
def test_the_scoreboard_says_what_is_needed_only_of_a_target_that_is_final_and_in_reach(cards, line):
    assert situation(at(*[1] * len(cards), cards=cards, plays=5)) == line


def test_on_a_free_hit_casual_takes_the_best_of_six_and_the_hint_names_a_square():
    state = at(2, 30, cards=[[0] * 17, [1] * 18], format="family").after("11")
    assert picks(state, "casual") == {"p6"}
    assert picks(state, "beginner") == {f"p{face}" for face in range(1, 7)}
    assert drain(hint(state)) == ("p6", "Go to square 8: nothing in reach scores more.")


def test_at_family_expert_gives_up_runs_to_get_ahead_of_its_rival():
    state = at(36, 40, crossed={40}, cards=[[2] * 2] * 2, format="family").after("16")
    assert state.in_reach(0)[0] == state.in_reach(0)[5] + 1
    assert drain(decide(state, "casual")) == "p1" and drain(decide(state, "expert")) == "p6"


def test_a_family_duel_alternates_the_first_throw():
    records = [match.records[0] for match, _ in duel(("casual", "beginner"), 2, "1", family=True)]
    assert [RULES.start(record.setup).coins for record in records] == [(53, 55), (55, 53)]

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.backgammon.definition import RULES
from game.backgammon.rules.board import OPENING, borne_off, flip, pip_count
from game.backgammon.rules.notation import (
    ACCEPT,
    BEAVER,
    DOUBLE,
    DROP,
    NO_MOVE,
    RACCOON,
    REJECT,
    TAKE,
    action_play,
    declare,
    is_play,
    place,
    resign,
)
from game.backgammon.rules.position import Owner
from game.backgammon.rules.state import How
from game.core.errors import IllegalAction
from game.core.record import Record
from game.core.state import Phase
from tests.backgammon.positions import CASES, after, board, diagram, game, game_at

# Ann has made her 5 point, and Bob is on roll.
OPENED = ("31", "h3f1")
GAMMON = diagram(CASES["a gammon"][0])
LAST_CHECKER = ("21", "a2")


def refuses(state, action):
    with pytest.raises(IllegalAction):
        state.after(action)


def test_the_higher_opening_die_starts_and_plays_both_numbers():
    for throw, starter in (("52", 0), ("25", 1)):
        state = game(throw)
        assert (state.turn, state.phase, sorted(state.position.dice)) == (starter, Phase.MOVE, [2, 5])


def test_a_tied_opening_throw_is_thrown_again():
    assert game("44") == game()


def test_the_players_then_take_turns_with_two_dice():
    state = game(*OPENED)
    assert (state.turn, state.phase, state.chance.dice) == (1, Phase.ROLL, 2)
    for action in ("6", "612", "h3f1"):
        refuses(state, action)
    refuses(state.after("31"), "31")


def test_the_turn_passes_only_when_no_move_is_legal():
    stuck = game_at("66", board=board({25: 1}, {19: 2}))
    assert stuck.actions() == [NO_MOVE]
    assert stuck.after(NO_MOVE).turn == 1
    refuses(game("31"), NO_MOVE)


@pytest.mark.parametrize(
    ("case", "points", "how"),
    [
        ("a single game", 1, How.SINGLE),
        ("a gammon", 2, How.GAMMON),
        ("a backgammon from the home board", 3, How.BACKGAMMON),
        ("a backgammon from the bar", 3, How.BACKGAMMON),
    ],
)
def test_the_first_to_bear_off_wins_1_2_or_3_points(case, points, how):
    state = game_at(*LAST_CHECKER, board=diagram(CASES[case][0]), mover=1)
    assert (state.outcome, state.score, state.phase) == ((1, points, how), (0, points), Phase.OVER)
    refuses(state, "31")


def test_the_classic_game_has_no_cube_and_is_one_game():
    refuses(game(*OPENED), DOUBLE)
    won = game_at(*LAST_CHECKER, board=GAMMON, max_cube=1)
    assert won.next_setup() is None
    assert (won.result().finished, won.result().winners, won.result().line) == (
        True,
        (0,),
        "Ann won a gammon",
    )


def test_a_taker_owns_the_cube_at_twice_its_value():
    offered = game(*OPENED, DOUBLE, mode="money")
    assert (offered.turn, offered.chance, offered.actions()) == (0, None, [TAKE, DROP])
    taken = offered.after(TAKE)
    assert (taken.turn, taken.position.cube, taken.position.owner) == (1, 2, Owner.OPPONENT)


def test_a_dropper_loses_the_cubes_present_value():
    assert game_at(DOUBLE, DROP, cube=4, owner=Owner.MOVER).outcome == (0, 4, How.DROPPED)


def test_only_the_cubes_owner_may_redouble():
    refuses(game_at(cube=2, owner=Owner.OPPONENT), DOUBLE)
    assert game_at(cube=2, owner=Owner.MOVER).actions() == [DOUBLE]


def test_a_double_comes_before_the_throw():
    refuses(game_at("31"), DOUBLE)


def test_points_are_multiplied_by_the_cube():
    assert game_at(*LAST_CHECKER, board=GAMMON, cube=4, owner=Owner.MOVER).outcome.points == 8


def test_a_match_runs_to_its_length():
    assert game_at(*LAST_CHECKER, board=GAMMON, length=5, score=(1, 2)).result().line == "Ann leads 3–2"
    won = game_at(*LAST_CHECKER, board=GAMMON, length=5, score=(3, 2))
    assert (won.next_setup(), won.result().finished, won.result().line) == (None, True, "Ann won 5–2")


def test_the_game_after_a_side_first_reaches_match_point_is_the_crawford_game():
    crawford = RULES.start(game_at(*LAST_CHECKER, board=GAMMON, length=5, score=(2, 0)).next_setup())
    assert crawford.position.crawford and crawford.opening
    refuses(after(crawford, *OPENED), DOUBLE)


def test_there_is_only_one_crawford_game():
    lost = game_at(*LAST_CHECKER, board=GAMMON, length=5, score=(2, 4), crawford=True)
    assert not RULES.start(lost.next_setup()).position.crawford


def test_the_trailer_may_double_after_the_crawford_game():
    assert game(*OPENED, mode="match", length=5, score=(4, 1)).actions() == [DOUBLE]


def test_under_the_jacoby_rule_gammons_count_only_once_the_cube_is_turned():
    assert game_at(*LAST_CHECKER, board=GAMMON, jacoby=True).outcome == (0, 1, How.GAMMON)
    assert game_at(DOUBLE, TAKE, *LAST_CHECKER, board=GAMMON, jacoby=True).outcome.points == 4


def test_the_jacoby_rule_covers_resigned_gammons():
    assert game_at(resign(2), ACCEPT, jacoby=True).outcome.points == 1


def test_a_beaver_doubles_again_and_keeps_the_cube():
    state = game_at(DOUBLE, BEAVER, beavers=True)
    assert (state.position.cube, state.position.owner, state.turn) == (4, Owner.OPPONENT, 0)
    assert state.chance is not None


def test_beavers_are_an_option():
    refuses(game_at(DOUBLE), BEAVER)


def test_there_are_no_raccoons_but_an_imported_one_is_read():
    refuses(game_at(DOUBLE, BEAVER, beavers=True), RACCOON)
    state = game(*OPENED, DOUBLE, BEAVER, RACCOON, mode="money", imported=True)
    assert (state.position.cube, state.position.owner) == (8, Owner.OPPONENT)
    refuses(game(*OPENED, DOUBLE, TAKE, mode="money", imported=True), RACCOON)


@pytest.mark.parametrize("value", [1, 2, 3])
def test_a_player_may_resign_a_single_game_a_gammon_or_a_backgammon(value):
    offered = game_at(resign(value), cube=2, owner=Owner.MOVER)
    assert (offered.turn, offered.actions()) == (1, [ACCEPT, REJECT])
    assert offered.after(ACCEPT).outcome == (1, 2 * value, How.RESIGNED)


def test_a_refused_resignation_leaves_the_dice_as_they_were():
    offered = game("31", resign(1))
    refuses(offered, "h3f1")
    assert offered.after(REJECT) == game("31")


def test_a_double_is_answered_and_not_resigned_to():
    refuses(game_at(DOUBLE), resign(1))


def test_nobody_doubles_before_the_opening_throw():
    refuses(game(mode="money"), DOUBLE)
    refuses(game(mode="money", imported=True), DOUBLE)


def test_nobody_doubles_or_beavers_past_1024():
    refuses(game_at(cube=1024, owner=Owner.MOVER), DOUBLE)
    refuses(game_at(DOUBLE, cube=512, owner=Owner.MOVER, beavers=True), BEAVER)


def test_nobody_doubles_a_dead_cube():
    refuses(game_at(cube=2, owner=Owner.MOVER, length=5, score=(3, 0)), DOUBLE)
    assert game_at(cube=2, owner=Owner.MOVER, length=5, score=(2, 4)).actions() == [DOUBLE]


def test_nobody_doubles_in_a_1_point_match():
    refuses(game(*OPENED, mode="match", length=1), DOUBLE)


def test_an_imported_game_may_turn_a_dead_cube_and_pass_1024():
    assert game(*OPENED, DOUBLE, TAKE, mode="match", length=1, imported=True).position.cube == 2
    high = game(DOUBLE, TAKE, mode="money", imported=True, board=OPENING, cube=1024, cube_owner=0)
    assert high.position.cube == 2048


def test_a_money_session_ends_only_when_the_players_say_so():
    won = game_at(*LAST_CHECKER, board=GAMMON, score=(90, 0), jacoby=True)
    following = RULES.start(won.next_setup())
    assert not won.result().finished
    assert (following.score, following.position.board, following.position.jacoby) == ((91, 0), OPENING, True)


def test_either_seat_may_resign_an_imported_game():
    assert game("31", resign(2, 1), ACCEPT, imported=True).outcome == (0, 2, How.RESIGNED)


def test_an_imported_game_may_hold_an_illegal_move_and_declare_its_result():
    moved = board({6: 15}, {19: 15})
    state = game("31", place(moved), imported=True)
    assert (state.position.board, state.turn) == (flip(moved), 1)
    assert state.after(declare(1, 4)).outcome == (1, 4, How.DECLARED)
    for action in (place(board({6: 16})), place(board({6: 1}, {})), declare(2, 1), declare(0, 0)):
        refuses(game("31", imported=True), action)


@pytest.mark.parametrize("action", [resign(1, 1), place(OPENING), declare(0, 1)])
def test_our_own_games_allow_none_of_that(action):
    refuses(game("31"), action)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text(max_size=8) | st.from_regex(r"(resign|place|declare)(:[-0-9,]{0,5})?", fullmatch=True))
def test_any_text_is_either_an_action_or_refused(text):
    state = game("31", imported=True)
    try:
        assert state.after(text) != state
    except IllegalAction as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("seed", range(9))
def test_random_games_conserve_checkers_end_and_replay(seed):
    rng = random.Random(seed)
    state = game(mode=("classic", "match", "money")[seed % 3], beavers=True)
    actions = []
    while not state.outcome and len(actions) < 5000:
        choices = [action for action in state.actions() if action != DROP]
        throws = state.chance and (not choices or rng.random() < 0.95)
        action = f"{rng.randint(1, 6)}{rng.randint(1, 6)}" if throws else rng.choice(choices)
        before, state = state.position.board, state.after(action)
        actions.append(action)
        if is_play(action):
            steps = action_play(action)
            now = state.position.board if state.outcome else flip(state.position.board)
            assert borne_off(now) - borne_off(before) == sum(step.end == 0 for step in steps)
            assert borne_off(flip(now)) == borne_off(flip(before))
            assert pip_count(before) - pip_count(now) == sum(step.start - step.end for step in steps)
    assert state.outcome
    assert Record(state.setup, tuple(actions)).replay(RULES) == state

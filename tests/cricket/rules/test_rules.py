import pytest

from game.core.errors import BadInput, IllegalAction
from game.core.state import Lots, Phase, Seat, Setup
from game.cricket.definition import RULES
from game.cricket.rules.board import CLASSIC, column_and_row, mark, runs_in
from game.cricket.rules.figures import Innings
from game.cricket.rules.state import PLAY
from tests.cricket.matches import W, at, play, setup, start

ALL_BUT_4 = set(range(1, 65)) - {4}


def test_the_board_is_as_printed_and_winds_upward_from_the_bottom_left():
    rows = [[""] * 8 for _ in range(8)]
    for square, score in enumerate(CLASSIC, 1):
        column, row = column_and_row(square)
        rows[row][column] = mark(score)
    assert ["".join(row) for row in rows] == [
        "612143W6",
        "23151212",
        "WW421523",
        "21W13231",
        "0204106W",
        "430102W0",
        "214W5304",
        "64W12016",
    ]
    assert (runs_in(CLASSIC), CLASSIC.count(W), CLASSIC.count(0)) == (132, 8, 8)


def test_players_take_turns_in_seat_order():
    assert [play(start(3), "1 " * throws).turn for throws in range(5)] == [0, 1, 2, 0, 1]


def test_coins_may_share_a_square():
    assert play(at(1, 1), "3 3").coins == (4, 4)


@pytest.mark.parametrize("face", "12345")
def test_a_failed_start_passes_the_turn_and_is_not_a_play(face):
    state = play(start(), face)
    assert (state.turn, state.coins, state.cards) == (1, (0, 0), ((), ()))


def test_the_starting_six_enters_square_1_scores_nothing_crosses_nothing_and_throws_again():
    state = play(start(), "6")
    assert (state.turn, state.coins, state.cards, state.crossed) == (0, (1, 0), ((), ()), set())


def test_a_play_moves_the_coin_and_writes_the_square_on_the_card():
    state = play(at(1, 1), "1 2")
    assert (state.coins, state.cards, state.runs) == ((2, 3), ((4,), (W,)), (4, 0))


def test_a_crossed_square_is_a_plain_0_for_everybody():
    assert play(at(1, 1), "1 1").cards == ((4,), (0,))


def test_a_crossed_wicket_is_a_plain_0_and_does_not_stop_a_six():
    state = play(at(7, 1, crossed={13}), "6")
    assert (state.cards[0], state.turn) == ((0,), 0)


def test_a_six_on_the_die_earns_another_throw_which_is_a_play_of_its_own():
    state = play(at(1, 1), "6 2")
    assert (state.cards, state.turn) == (((1, 4), ()), 1)


def test_a_square_worth_six_earns_no_throw():
    state = play(at(7, 1), "1")
    assert (state.cards[0], state.turn) == ((6,), 1)


def test_a_wicket_ends_the_turn_even_after_a_six():
    state = play(at(7, 1), "6")
    assert (state.cards[0], state.turn) == ((W,), 1)


def test_a_wicket_costs_no_runs_and_the_player_stays_in():
    state = play(at(1, 30), "1 1 1 1 1")
    assert (state.cards[0], state.runs[0]) == ((4, W, 1), 5)


def test_after_square_64_comes_square_1():
    state = play(at(63, 63), "1 2")
    assert (state.coins, state.cards) == ((64, 1), ((6,), (6,)))


def test_a_full_card_is_skipped_even_after_a_six():
    state = play(at(1, 1, cards=[[0], []], plays=2), "6")
    assert state.turn == 1
    assert play(state, "1").turn == 1


def test_a_fixed_match_ends_when_every_card_is_full():
    assert play(at(1, 1, plays=1), "1").phase is Phase.ROLL
    assert play(at(1, 1, plays=1), "1 3").phase is Phase.OVER


@pytest.mark.parametrize("plays", [20, "all"])
def test_any_match_ends_as_soon_as_all_64_squares_are_crossed(plays):
    state = at(1, 1, crossed=ALL_BUT_4, plays=plays)
    assert play(state, "1").phase is Phase.ROLL
    assert play(state, "3").phase is Phase.OVER


def test_the_most_runs_wins():
    result = play(at(1, 1, plays=1), "3 1").result()
    assert (result.finished, result.winners, result.scores) == (True, (1,), (1, 4))
    assert result.line == "Bob won by 3 runs"


def test_equal_top_scores_share_the_win():
    result = play(at(1, 8, 1, plays=1), "1 1 3").result()
    assert (result.winners, result.line) == ((0, 1), "Match tied between Ann and Bob")


def test_practice_alone_is_not_a_win():
    result = play(at(1, plays=1), "1").result()
    assert (result.finished, result.winners, result.line) == (True, (), "Ann made 4 runs from 1 play")


def test_house_rule_the_starting_six_scores():
    state = play(start(starting_six_scores=True), "6")
    assert (state.cards[0], state.coins[0], state.crossed, state.turn) == ((6,), 1, {1}, 0)


def test_the_starting_six_is_a_play_of_0_if_square_1_is_already_crossed():
    assert play(start(starting_six_scores=True), "6 1 6").cards == ((6, 4), (0,))


def test_house_rule_failed_starts_use_up_plays():
    state = play(start(plays=2, failed_starts_count=True), "1 6 1 2 3")
    assert (state.cards, state.phase, state.crossed) == (((0, 0), (4, 2)), Phase.OVER, {2, 5})


def test_house_rule_a_wicket_also_costs_the_next_turn():
    state = play(at(1, 30, wicket_costs_turn=True), "2 1")
    assert (state.turn, state.last.skipped) == (1, (0,))
    assert play(state, "1").turn == 0


def test_when_everybody_has_lost_a_turn_play_goes_on_in_order():
    state = play(at(1, 12, wicket_costs_turn=True), "2 1")
    assert (state.turn, state.benched) == (0, set())


def test_a_wicket_skips_nothing_if_nobody_else_has_plays_left():
    state = play(at(1, 30, cards=[[], [0, 0]], plays=2, wicket_costs_turn=True), "2")
    assert (state.turn, state.last.skipped, state.phase) == (0, (), Phase.ROLL)


def test_the_toss_picks_the_first_player_and_seat_order_follows():
    state = start(3, toss=True)
    assert state.chance == Lots((3,))
    assert [play(state.after("#3"), "1 " * throws).turn for throws in range(4)] == [2, 0, 1, 2]


def test_fours_and_sixes_are_squares_not_die_faces():
    innings = Innings(play(at(1), "6 1 1 4").cards[0])
    assert (innings.card, innings.fours, innings.sixes) == ((1, 6, 4, W), 1, 1)


def test_an_over_is_six_plays():
    innings = Innings((1, 0, 0, 0, W, 2, 4, 6))
    assert (innings.overs, innings.best_over, innings.run_rate, innings.strike_rate) == (
        "1.2",
        10,
        "9.8",
        "162",
    )


@pytest.mark.parametrize("plays", [0, 501, -1, True, "20", "ALL", (20,), 2.0, None])
def test_a_match_is_1_to_500_plays(plays):
    assert (start(plays=1).plays, start(plays=500).plays) == (1, 500)
    with pytest.raises(BadInput, match="1 to 500"):
        start(plays=plays)


def test_the_example_in_the_rules():
    state = play(start(plays=3), "3 6 1 6 6 2 1 6 6")
    assert (state.cards, state.winners) == (((1, 4, 1), (4, W, 0)), (0,))


@pytest.mark.parametrize(
    "options",
    [
        {"colour": 1},
        {"toss": 1},
        {"series": 2},
        {"series": True},
        {"match": 2},
        {"first": 2},
        {"first": -1},
        {"series": 3, "match": 2, "wins": (1,)},
        {"series": 3, "match": 2, "wins": (1, 1)},
        {"series": 3, "match": 2, "wins": (True, False)},
        {"series": 3, "match": 2, "toss": True},
        {"tied": (0, 1)},
        {"super_over": True, "tied": (0, 0)},
        {"super_over": True, "tied": (0, 5)},
        {"super_over": True, "tied": [0, 1]},
    ],
)
def test_options_that_make_no_match_are_refused(options):
    with pytest.raises(BadInput):
        RULES.start(setup(**options))


@pytest.mark.parametrize("seats", [(), (Seat("A", "red"),) * 7, (Seat("A", "red", "wizard"),)])
def test_seats_that_make_no_match_are_refused(seats):
    with pytest.raises(BadInput):
        RULES.start(Setup("cricket", seats, {}))


@pytest.mark.parametrize("action", ["", "0", "7", "66", PLAY, "p6", "#1", " 6", "６"])
def test_only_one_die_may_follow_a_play(action):
    with pytest.raises(IllegalAction):
        start().after(action)


@pytest.mark.parametrize("action", ["", "#", "#0", "#3", "#01", "#1,1", "6", PLAY])
def test_only_a_seat_can_win_the_toss(action):
    with pytest.raises(IllegalAction):
        start(toss=True).after(action)


def test_a_throw_must_be_played_before_the_next_and_nothing_follows_the_end():
    thrown = at(1, plays=1).after("3")
    assert (thrown.phase, thrown.actions()) == (Phase.MOVE, (PLAY,))
    for state, action in ((thrown, "3"), (thrown, "p3"), (thrown.after(PLAY), "3")):
        with pytest.raises(IllegalAction):
            state.after(action)

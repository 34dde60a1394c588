import pytest

from game.core.errors import IllegalAction
from game.core.state import Lots, Phase, Throw, lots_action
from game.cricket.rules.board import CLASSIC, SHUFFLE_LOTS
from game.cricket.rules.state import PLAY, CricketState
from tests.cricket.matches import at, play, start


def test_captains_choice_throws_two_dice_and_plays_the_one_picked():
    state = at(1, 1, captains_choice=True)
    assert state.chance == Throw(2)
    assert state.after("14").actions() == ("p1", "p4")
    assert state.after("14").after("p4").coins == (5, 1)
    with pytest.raises(IllegalAction):
        state.after("14").after("p5")


def test_captains_choice_offers_a_double_once():
    assert at(1, 1, captains_choice=True).after("33").actions() == ("p3",)


@pytest.mark.parametrize(("dice", "coin", "turn"), [("61", 1, 0), ("16", 1, 0), ("66", 1, 0), ("51", 0, 1)])
def test_captains_choice_starts_with_a_six_on_either_die(dice, coin, turn):
    state = start(captains_choice=True).after(dice).after(PLAY)
    assert (state.coins[0], state.turn) == (coin, turn)


def test_captains_choice_gives_another_throw_only_for_a_picked_six():
    thrown = at(1, 1, captains_choice=True).after("61")
    assert (thrown.after("p6").turn, thrown.after("p1").turn) == (0, 1)


def test_fresh_pitch_shuffles_the_64_values_after_the_toss():
    state = start(toss=True, fresh_pitch=True).after("#2")
    assert state.chance == Lots(SHUFFLE_LOTS)
    assert state.after(lots_action(SHUFFLE_LOTS)).pitch == CLASSIC[::-1]
    assert state.after(lots_action([2] * 63)).pitch == (*CLASSIC[1:], CLASSIC[0])


def test_fresh_pitch_wipes_the_crosses_whenever_half_the_board_is_crossed():
    state = play(at(1, 1, crossed=range(30, 60), fresh_pitch=True), "1")
    assert len(state.crossed) == 31
    state = play(state, "4")
    assert (state.crossed, state.cards, state.last.wiped) == (set(), ((4,), (2,)), True)


def test_fresh_pitch_never_wipes_when_playing_the_whole_board():
    assert len(play(at(1, 1, crossed=range(30, 61), fresh_pitch=True, plays="all"), "1").crossed) == 32


def test_a_super_over_is_six_plays_for_the_tied_on_a_new_board_with_no_six_to_start():
    tied = play(at(1, 1, 8, plays=1, super_over=True), "1 3 1")
    assert not tied.result().finished
    over = CricketState.start(tied.next_setup())
    assert (over.order, over.coins, over.crossed, over.plays) == ((2, 0), (1, 0, 1), set(), 6)
    result = play(over, "1 " * 12).result()
    assert (result.finished, result.winners, result.line) == (True, (2,), "Cy won the super over by 8 runs")


def test_a_tied_super_over_is_followed_by_another():
    state = play(at(1, 1, cards=[[0] * 5, [0] * 5], super_over=True, tied=(0, 1)), "2 5")
    assert state.result().line == "Super over tied"
    assert CricketState.start(state.next_setup()).order == (1, 0)


def test_without_the_option_a_tie_stands():
    assert play(at(1, 8, plays=1), "1 1").next_setup() is None


def test_the_first_throw_passes_round_a_series_from_the_winner_of_the_toss():
    state, openers = start(3, plays=1, series=5, toss=True).after("#2"), []
    while True:
        openers.append(state.turn)
        state = play(state, "6 1 6 1 6 1")
        if not state.next_setup():
            break
        state = CricketState.start(state.next_setup())
    assert openers == [1, 2, 0, 1, 2]
    result = state.result()
    assert (result.finished, result.winners, result.line) == (True, (1, 2), "Series drawn 2–2–1")


def test_a_tied_match_counts_for_nobody_in_a_series():
    state = play(at(1, 8, plays=1, series=3, match=2, wins=(1, 0)), "1 1")
    assert state.next_setup().options["wins"] == (1, 0)
    assert state.result().line == "Ann leads the series 1–0"


def test_a_super_over_settles_its_match_of_the_series_and_does_not_disturb_the_order():
    tied = play(at(1, 8, plays=1, series=3, super_over=True), "1 1")
    over = play(CricketState.start(tied.next_setup()), "1 " * 12)
    following = CricketState.start(over.next_setup())
    assert (following.options.match, following.options.wins, following.turn) == (2, (0, 1), 1)
    assert (following.plays, following.coins, following.phase) == (1, (0, 0), Phase.ROLL)

"""Turns that pass by themselves, and a game that is played on from a position."""

from game.backgammon.rules.position import Owner
from tests.backgammon.positions import board
from tests.backgammon.table.sitting import AGAINST_COMPUTER, drag, sit, sit_at

CLOSED = board({25: 1, 6: 14}, {**dict.fromkeys(range(19, 25), 2), 2: 3})


def opponent_moves(d):
    d.tap("throw")
    while d.view.draft.movable:
        d.view.board.hand.move(d.view.draft.movable[0])
    d.tap("done", settle=False)


def test_with_no_cube_to_turn_a_shut_out_turn_passes_by_itself():
    d = sit_at(CLOSED, max_cube=1)
    assert d.referee.record.actions[1:] == ("-",) and d.referee.state.turn == 1


def test_with_a_cube_to_turn_the_player_can_let_those_turns_pass_and_stop_again():
    d = sit_at(CLOSED, cube=2, owner=Owner.MOVER)
    assert d.referee.record.actions == () and d.can("double")
    d.tap("auto")
    assert d.referee.record.actions[1:] == ("-",)
    opponent_moves(d)
    d.until(lambda: d.can("stop"))
    d.tap("stop")
    assert d.referee.record.actions[5:] == ("-",)
    opponent_moves(d)
    d.settle()
    assert d.can("auto") and len(d.referee.record.actions) == 8


def test_passing_ends_when_a_point_opens():
    d = sit_at(board({25: 1, 6: 14}, dict.fromkeys(range(19, 25), 2)), cube=2, owner=Owner.MOVER)
    d.tap("auto")
    opponent_moves(d)
    d.settle()
    assert len(d.referee.record.actions) == 4 and d.can("double") and not d.can("stop")


def test_the_computer_plays_on_from_a_position_without_being_started():
    d = sit_at(board({6: 5}, {19: 5}), seats=AGAINST_COMPUTER, mover=1, max_cube=1)
    assert len(d.referee.record.actions) == 2


def test_the_latest_play_is_retold_in_the_numbers_that_the_board_shows():
    d = sit(actions=("31",))
    d.resize((1280, 720))
    drag(d, 8, 5)
    drag(d, 6, 5)
    d.tap("done")
    assert "8/5 6/5" in d.words and "In your numbers: 17/20 19/20" in d.words


def test_the_retelling_keeps_hits_and_counts_and_a_log_of_one_line_has_it():
    d = sit(actions=("21", "x1m2", "22", "f2f2d2d2"))
    logs = set()
    for height in range(300, 600, 20):
        d.resize((900, height))
        logs.add(("6/2*(2)" in d.words, "In your numbers: 19/23*(2)" in d.words))
    assert logs - {(False, False)} == {(True, True), (False, True)}

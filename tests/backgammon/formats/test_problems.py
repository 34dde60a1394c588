"""What is wrong in a match file is named with its line, and the rest is kept."""

from random import Random

import pytest

from game.backgammon.formats.mat import LARGEST_FILE, read_mat, reading_mat
from game.core.errors import BadInput
from game.core.thinking import drain
from tests.backgammon.formats.samples import MATCH, OPENING_ROWS, game, lines, read, results
from tools.fuzz.matches import states


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("24/18 13/11*", "24/18 13/11* 6/5", 7, "is illegal"),
        ("24/18 13/11*", "24/19 13/11*", 7, "is illegal"),
        ("24/18 13/11*", "7/1 13/11*", 7, "is illegal"),
        ("25/21 13/11", "13/9 13/11", 7, "is illegal"),
        ("25/21 13/11", "Cannot Move", 7, "a move was legal"),
        ("25/21 13/11", "", 7, "a move was legal"),
        ("25/21 13/11", "???", 7, "does not give"),
        ("25/21 13/11", "25/2I 13/11", 7, "cannot be read"),
        ("42: 25/21", "72: 25/21", 7, "No dice"),
        ("42: 25/21 13/11", "", 8, "turn"),
        ("Doubles => 2", "Doubles => 4", 8, "cube goes to 2"),
        ("Doubles => 2 ", "Takes        ", 8, "does not follow a double"),
        ("; A comment", "A remark", 5, "cannot be read"),
        ("Drops\n      Wins 1", "Drops\n      Wins 2", 9, "worth 1"),
        ("Zoë : 1 ", "Zed : 1 ", 12, "names differ"),
    ],
)
def test_a_fault_is_named_with_its_line_and_every_game_keeps_its_winner(right, wrong, line, words):
    imported = read(MATCH.replace(right, wrong))
    assert imported.problems[0].line == line and words in imported.problems[0].message
    assert [winner for winner, _ in results(imported)] == [0, 1]
    assert imported.match.records[1].actions == read(MATCH).match.records[1].actions


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_lines_are_counted_whatever_ends_them(ending):
    text = MATCH.replace("24/14", "24/15").replace("\n", ending)
    assert lines(read_mat(text.encode("utf-16")))[0] == 6


def test_an_illegal_move_stands_so_that_the_later_moves_are_kept():
    imported = read(game("  1) 31: 8/4 6/4                 64: 24/14\n  2) 21: 4/2 4/3"))
    *_, end = states(imported.match.records[0])
    assert lines(imported) == [4] and end.position.board[22:24] == (-1, -1)


def test_snowies_record_of_an_illegal_play_sets_the_board():
    board = "0;-2;0;0;0;0;5;0;3;0;0;0;-5;5;0;0;0;-2;0;-4;0;-2;0;0;2;0"
    rows = f"  1) 31: Illegal play (3;0;0;1;1;Ann;Bob;0;0;0;1;0;{board};0;0;)  64: 24/14\n  2) 21: 4/2 4/3"
    assert lines(read(game(rows))) == [4]


def test_absurd_points_are_cut_to_what_the_cube_allows():
    imported = read(game(OPENING_ROWS + "  2) 62: ????                     Wins 4016 point"))
    assert (results(imported), lines(imported)) == ([(1, 3)], [5])


def test_a_result_in_the_losers_column_is_not_believed_against_the_board():
    imported = read(game(f"  1) 21: 1/0{' ' * 22}Wins 1 point", position=f"-A{'-' * 17}a------/0"))
    assert (results(imported), lines(imported)) == ([(0, 1)], [5])


def test_a_wrong_score_is_reported():
    assert (
        "make it 1–0"
        in read(MATCH.replace("1                        Bob : 0", "1    Bob : 1")).problems[0].message
    )


def test_a_double_in_the_crawford_game_is_reported():
    text = MATCH.replace("3 point", "2 point").replace(
        "65: 24/18 18/13             11: 8/7 8/7 6/5 6/5", "Doubles => 2"
    )
    assert "Crawford" in read(text).problems[0].message


def test_a_second_match_in_the_file_is_never_dropped_silently():
    assert len(drain(reading_mat((MATCH * 2).encode()))) == 2
    assert "Another match" in read(MATCH * 2).problems[0].message


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"", "empty"),
        (b" " * (LARGEST_FILE + 1), "over 2 MB"),
        (b"\n<!DOCTYPE html><pre>" + MATCH.encode(), "web page"),
        (b"PK\x03\x04", "Unpack"),
        (b"%PDF-1.7", "plain text"),
        (Random(1).randbytes(5000), "not a text file"),
        (b"A game: of chess", "No backgammon games"),
        (b"game:" + b"[" * 100_000, "No backgammon games"),
        (b'; [Variation "HyperGammon"]\n' + MATCH.encode(), "Only backgammon"),
        (MATCH.replace("3 point", "999999 point").encode(), "cannot be to"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_refused_with_what_to_do(data, advice):
    with pytest.raises(BadInput, match=advice):
        read_mat(data)


def slices(data):
    return sum(1 for _ in reading_mat(data))


@pytest.mark.parametrize("junk", ["x\n", "Game 9\n", "Game 9\na:0 b:0\n", "1) 31: 8/5 6/5\n", "Wins\n"])
def test_reading_stops_where_a_file_has_long_stopped_being_a_match(junk):
    imported = read(MATCH.replace("3 point", "0 point") + junk * (2_000_000 // len(junk)))
    assert results(imported)[:2] == [(0, 1), (1, 1)]
    assert any("the rest is left out" in problem.message for problem in imported.problems)


def test_the_work_is_sliced_in_step_with_the_size():
    header, _, games = MATCH.replace("3 point", "0 point").replace(": 1 ", ": 0 ").partition("\n")
    small, large = (slices((header + games * count).encode()) for count in (10, 100))
    assert small > 100 and 9 < large / small < 11

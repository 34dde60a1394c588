"""One small file for each thing that other programs, and their users, do to a match."""

import re
from random import Random

import pytest

from game.backgammon.formats.mat import read_mat
from game.backgammon.rules.notation import is_play
from tests.backgammon.formats.samples import MATCH, OPENING_ROWS, game, lines, read, results
from tools.fuzz.dialects import DIALECTS, written
from tools.fuzz.matches import TERMS, outcomes, random_match, states

SAVED_AS = {
    "CRLF": MATCH.replace("\n", "\r\n").encode(),
    "CR": MATCH.replace("\n", "\r").encode(),
    "converted twice": MATCH.replace("\n", "\r\r\n").encode(),
    "no last line end": MATCH.rstrip().encode(),
    "blank lines": MATCH.replace("\n", "\n \n\n").encode(),
    "tabs of eight": MATCH.replace(" " * 8, "\t").encode(),
    "tabs of four": MATCH.replace(" " * 4, "\t").encode(),
    "hard spaces": MATCH.replace(" ", "\xa0").encode(),
    "byte-order mark": MATCH.encode("utf-8-sig"),
    "UTF-16": MATCH.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + MATCH).encode("utf-16-be"),
    "UTF-16 unmarked": MATCH.encode("utf-16-le"),
    "Latin-1": MATCH.encode("latin-1"),
    "Windows-1252": ("“The final” – 2024\n" + MATCH).encode("cp1252"),
    "a title": ("Club final, a 9 point match\nGame 1\n=====\n" + MATCH).encode(),
    "an unquoted tag": (";[matchtitle Club final]\n" + MATCH).encode(),
    "a signature": (MATCH + "\nSent from my tablet\n\x1a").encode(),
    "ratings": MATCH.replace("Zoë :", "Zoë,1811 :").replace("Bob :", "Bob,1500 :").encode(),
    "no space before the score": MATCH.replace(" : ", ": ").encode(),
    "no indentation": re.sub(r"(?m)^ {1,2}(?! )", "", MATCH).encode(),
    "wide columns": re.sub(r"( {10,})", r"\1              ", MATCH).encode(),
    "words": MATCH.replace("25/", "Bar/")
    .replace("8/7 8/7", "8/7(2)")
    .replace("point\n", "points\n")
    .encode(),
    "no stars": MATCH.replace("*", "").encode(),
    "one checker all the way": MATCH.replace("24/18 18/13", "24/18/13").encode(),
    "cells that touch": MATCH.replace("13/11*            42", "13/1142").encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_how_a_file_was_saved_changes_nothing(way):
    imported = read_mat(SAVED_AS[way])
    assert imported.problems == ()
    assert results(imported) == [(0, 1), (1, 1)]
    assert imported.match.records == read(MATCH).match.records
    assert imported.match.setup.seats[0].name == "Zoë"


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_changes_nothing(case):
    assert [r.actions for r in read(case(MATCH)).match.records] == [
        r.actions for r in read(MATCH).match.records
    ]


def test_windows_letters_in_a_name_are_kept():
    assert (
        read_mat(MATCH.replace("Zoë", "Šárka O’Neil").encode("cp1252")).match.setup.seats[0].name
        == "Šárka O’Neil"
    )


@pytest.mark.parametrize("name", ["Mary O'Hara 2", "Wins", "Takes 31", "a:1", "#1", "செஸ்", "😀"])
def test_a_name_is_only_a_name(name):
    imported = read_mat(MATCH.replace("Zoë", name).encode("utf-16"))
    assert (imported.match.setup.seats[0].name, imported.problems) == (name, ())


RIGHT = " " * 34
ENDINGS = {
    "???": ("  2) 62: ???                      Wins 2 point", (1, 2)),
    "???? with no result": ("  2) 62: ????", (1, 1)),
    "a roll that is not played": (f"  2) 62:\n{RIGHT}Wins 1 point", (1, 1)),
    "no dice": ("  2) 00:                          Wins 1 point", (1, 1)),
    "Losses": (f"  2)  Losses 1 point{RIGHT}Wins 1 point", (1, 1)),
    "Resign, then an empty row": (
        "  2) 62: 24/18 13/11*             Resign\n  3)\n  4)  Wins 1 points",
        (0, 1),
    ),
    "Resigns alone": ("  2)  Resigns", (1, 1)),
    "resigning out of turn": ("      Wins 1 point", (0, 1)),
    "capped points": (f"  2)  Doubles => 2                Takes\n{RIGHT}Wins 3 points and the match", (1, 4)),
    "points past the length": (f"  2)  Doubles => 2                Takes\n{RIGHT}Wins 6 points", (1, 6)),
    "a drop with no result": ("  2)  Doubles => 2                Passes", (0, 1)),
    "a double with no answer": ("  2)  Doubles => 2\n      Wins 1 point", (0, 1)),
    "unfinished": ("  2) 62: 24/18 13/11*", None),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_game_may_end_early_with_no_problem(ending):
    rows, result = ENDINGS[ending]
    imported = read(game(OPENING_ROWS + rows))
    assert (results(imported), imported.problems) == ([result], ())


def test_a_beaver_and_a_raccoon_turn_the_cube():
    rows = "  2)  Doubles => 2                Beavers => 4\n"
    rows += "  3)  Raccoons => 8               Takes\n      Wins 16 points"
    imported = read(game(OPENING_ROWS + rows, length=0))
    assert (results(imported), imported.problems) == ([(0, 16)], ())


@pytest.mark.parametrize(("tag", "points"), [('; [Jacoby "On"]\n', 1), ('; [Jacoby "Off"]\n', 2), ("", 2)])
def test_the_jacoby_rule_follows_the_tag_or_else_the_results(tag, points):
    text = game(
        f"  1) 21: 1/0 0/0\n      Wins {points} points", length=0, top=tag, position=f"-A{'-' * 17}o------/0"
    )
    assert (results(read(text)), read(text).problems) == ([(0, points)], ())


def test_gnu_backgammon_writes_a_gammon_that_the_jacoby_rule_cancels():
    imported = read(
        MATCH.replace("3 point", "0 point")
        .replace("Doubles => 2                Drops", "")
        .replace("Wins 1", "Wins 2")
    )
    assert (results(imported), imported.problems) == ([(0, 1), (1, 1)], ())


def test_the_crawford_game_is_worked_out_from_the_scores():
    imported = read(MATCH.replace("3 point", "2 point"))
    assert [record.setup.options.get("crawford", False) for record in imported.match.records] == [False, True]


@pytest.mark.parametrize(
    ("move", "hit"), [("24/14", 0), ("24/18*/14", 1), ("24/18 18/14", 1), ("24/20/14", 0)]
)
def test_an_unmarked_stop_on_the_way_is_not_a_hit(move, hit):
    imported = read(game(f"  1) 64: {move}", position="------E-----------a-----A-/0"))
    *_, end = states(imported.match.records[0])
    assert (end.position.board[25], imported.problems) == (hit, ())


@pytest.mark.parametrize("dance", ["", "00:", "65:", "65: Cannot Move"])
def test_a_player_who_is_shut_out_need_not_throw(dance):
    rows = f"  1) 21: 20/17{' ' * 20}{dance}\n  2) 21: 17/14\n      Wins 1 point"
    imported = read(game(rows, position="aBBBBBB-------------A--b--/0"))
    assert (results(imported), imported.problems) == ([(0, 1)], ())


def test_nackgammon_has_its_own_start():
    imported = read(game("  1) 31: 23/20 24/23", top='; [Variation "NackGammon"]\n'))
    assert imported.problems == ()


def test_squeezed_spaces_hide_a_column_and_that_is_said():
    imported = read(re.sub(" +", " ", MATCH))
    assert results(imported)[0] == (0, 1)
    assert lines(imported) == [15] and "does not show whose" in imported.problems[0].message


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("terms", ["match", "money"])
def test_each_dialect_gives_back_the_games_that_were_played(dialect, terms):
    def boards(record):
        return [
            s.position.board
            for s, action in zip(states(record), record.actions, strict=False)
            if is_play(action)
        ]

    rng = Random(dialect + terms)
    match = random_match(rng, TERMS[terms], games=2)
    imported = read(written(match, DIALECTS[dialect], rng))
    assert imported.problems == ()
    assert [outcome.winner for outcome in imported.outcomes] == [
        outcome.winner for outcome in outcomes(match)
    ]
    for played, found in zip(match.records, imported.match.records, strict=True):
        assert boards(found)[: len(boards(played))] == boards(played)

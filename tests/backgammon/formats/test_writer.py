from dataclasses import replace
from random import Random

import pytest

from game.backgammon.formats.ids import read_id
from game.backgammon.formats.mat import write_mat
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.state import GameState
from game.core.record import Match, Record
from tests.backgammon.formats.samples import MATCH, read, results
from tests.backgammon.positions import SEATS
from tools.fuzz.matches import TERMS, outcomes, random_game, random_match

AWKWARD = [
    *("a : 3", "Game 1", 'O"Neil', "<b>x</b>", "a/b\\c", "😀" * 10, "செஸ் போர்டு வடிவத்தில்", "; x", "Zoë"),
    *("Wins 2 points", "31: 8/5", "a,1811", "%s%n", "7 point match", 'a"]; [Variation "Nackgammon'),
]


def test_the_layout_is_gnu_backgammons():
    text = write_mat(replace(read(MATCH).match, started=0))
    assert '; [EventDate "1970.01.01"]' in text
    assert [line.rstrip() for line in text.splitlines()[8:16]] == [
        " 3 point match",
        "",
        " Game 1",
        " Zoë : 0                         Bob : 0",
        "  1) 31: 8/5 6/5                 64: 24/18 18/14",
        "  2) 62: 24/18 13/11*            42: 25/21 13/11",
        "  3)  Doubles => 2                Drops",
        "      Wins 1 point",
    ]


@pytest.mark.parametrize("terms", TERMS)
@pytest.mark.parametrize("haste", [0.01, 0.3])
def test_a_match_comes_back_with_its_results_and_its_rules(terms, haste):
    match = random_match(Random(terms), TERMS[terms], haste=haste)
    imported = read(write_mat(match))
    assert (results(imported), imported.problems) == ([outcome[:2] for outcome in outcomes(match)], ())
    for ours, theirs in zip(match.records, imported.match.records, strict=True):
        assert GameState.start(ours.setup).position == GameState.start(theirs.setup).position


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_name_comes_back_whole(name):
    imported = read(write_mat(random_match(Random(1), TERMS["classic"], (name, name + "2"), haste=0.5)))
    assert [seat.name for seat in imported.match.setup.seats] == [name, name + "2"]
    assert imported.problems == ()


def test_a_line_break_in_a_name_cannot_start_a_line():
    imported = read(write_mat(random_match(Random(1), TERMS["classic"], ("a\n Game 2", "b"), haste=0.5)))
    assert (imported.match.setup.seats[0].name, len(imported.outcomes)) == ("a Game 2", 1)


@pytest.mark.parametrize(
    "position",
    [
        "-a-B--E-B-a-dDB--b-bcb----:1:1:-1:00:0:0:0:3:10",
        "-a-B--E-B-a-dDB--b-bcb----:0:0:1:00:2:0:1:3:10",
        "-a-B--E-B-a-dDB--b-bcb----:0:0:-1:00:2:0:0:3:10",
    ],
)
def test_a_game_from_a_position_keeps_its_start(position):
    record, _ = random_game(Random(2), setup_from(read_id(position), SEATS), 0.2)
    imported = read(write_mat(Match((record,))))
    assert (GameState.start(imported.match.setup).position, imported.problems) == (read_id(position), ())


def test_a_game_after_the_crawford_game_is_not_taken_for_it():
    match = random_match(Random(1), {**TERMS["match"], "score": (4, 0)}, haste=0.9)
    assert not read(write_mat(match)).match.setup.options.get("crawford")


def test_a_game_that_has_not_begun_is_left_out():
    match = read(MATCH).match
    waiting = replace(match, records=(match.records[0], Record(match.records[1].setup)))
    assert "Game 2" not in write_mat(waiting)


def test_an_imported_illegal_move_is_still_one_when_exported():
    match = read(MATCH.replace("8/5 6/5", "8/2 6/2", 1)).match
    assert read(write_mat(match)).match.records == match.records

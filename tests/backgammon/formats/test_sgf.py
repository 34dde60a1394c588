from dataclasses import replace
from random import Random

import pytest

from game.backgammon.formats.ids import holds_id, read_id, xgid
from game.backgammon.formats.mat import read_mat, write_mat
from game.backgammon.rules.state import GameState, How
from game.core.errors import BadInput
from tests.backgammon.formats.files import XGIDS, contents, course, played_on, sgf
from tests.backgammon.formats.samples import MATCH, lines, results
from tools.fuzz.matches import TERMS, random_match

# The same match as samples.MATCH.
SGF = """\
(;FF[4]GM[6]CA[UTF-8]MI[length:3][game:0][ws:0][bs:0]PW[Zoë]PB[Bob]DT[2021-03-04]RU[Crawford]RE[W+1]
;W[31hefe]A[0][hefe E ver 3]MR[]C[a (comment; with \\] in it]
;B[64aggk]
;W[62xrmk]
;B[42ydln]
;W[double]
;B[drop])
(
;GM[6]RE[B+1R]PB[Bob]PW[Zoë] MI[length:3] [game:1][bs:0][ws:1]RU[Crawford]
;B[42qusu]
;W[56rmxr]
(;B[11qrqrstst])(;B[66agag]))
"""


def game(nodes, root="MI[length:5]"):
    return f"(;FF[4]GM[6]PW[Ann]PB[Bob]{root}\n{nodes})"


@pytest.mark.parametrize(
    "data",
    [
        SGF.encode(),
        SGF.encode("utf-8-sig"),
        SGF.encode("utf-16"),
        SGF.encode("latin-1"),
        SGF.replace("\n", "\r\n").encode(),
        SGF.replace("\n", "").encode(),
        ("Ann wrote:\n> " + SGF.replace("\n", "\n> ") + "\nThanks (again)").encode(),
    ],
)
def test_a_match_is_the_same_as_its_mat(data):
    (imported,) = contents(data)
    assert course(imported.match) == course(read_mat(MATCH.encode()).match)
    assert [seat.name for seat in imported.match.setup.seats] == ["Zoë", "Bob"]
    assert (imported.problems, imported.match.started) == ((), 1614859200)


@pytest.mark.parametrize("terms", TERMS)
def test_what_we_write_reads_back(terms):
    match = random_match(Random(terms), TERMS[terms], ("A]n\\n", "கவிதா"), haste=0.1)
    for part in (match, replace(match, records=match.records[-1:])):
        (imported,) = contents(sgf(part))
        assert (course(imported.match), imported.problems) == (course(part), ())
        assert [seat.name for seat in imported.match.setup.seats] == ["A]n\\n", "கவிதா"]


@pytest.mark.parametrize("text", XGIDS)
def test_a_file_with_no_play_is_a_position(text):
    ours = read_id(text)
    assert contents(sgf(played_on(text))) == replace(ours, mover=1 - ours.mover)


def test_a_position_may_be_set_up_in_any_order():
    nodes = ";PL[B]DI[21];CP[w];CV[2];PL[B]AE[a:y]AW[a][a][y]AB[x][t:u];B[21]"
    position = contents(game(nodes, "MI[length:7][ws:6][bs:3]RU[Crawford]"))
    assert xgid(position) == "XGID=aA--AA------------------b-:1:-1:1:21:3:6:0:7:10"


def test_two_matches_in_one_file_stay_two():
    assert [results(imported) for imported in contents(SGF * 2)] == [[(0, 1), (1, 1)]] * 2


def test_an_illegal_move_is_named_by_its_line():
    (imported,) = contents(SGF.replace("64aggk", "64aggj"))
    assert (
        lines(imported)[0] == 3 and "Bob's move “64: 24/18 18/15” is illegal" in imported.problems[0].message
    )


@pytest.mark.parametrize(
    ("nodes", "result"),
    [
        (";W[31hefe];B[resign:2];W[accept]", (0, 2, How.RESIGNED)),
        (";W[31hefe];B[resign:1];W[reject];B[42qusu]", None),
        (";W[31hefe];B[double];W[double];B[take];B[42qusu];W[double];B[drop]", (0, 4, How.DROPPED)),
    ],
)
def test_the_nodes_give_the_result_where_the_root_does_not(nodes, result):
    (imported,) = contents(game(nodes, "MI[length:0]"))
    assert (imported.outcomes, imported.problems) == ((result,), ())


@pytest.mark.parametrize(("rules", "crawford"), [("Crawford:CrawfordGame", True), ("Crawford", False)])
def test_the_file_says_whether_its_first_game_is_the_crawford_game(rules, crawford):
    (imported,) = contents(game(";W[31hefe]", f"MI[length:5][ws:4][bs:1]RU[{rules}]"))
    assert GameState.start(imported.match.setup).position.crawford == crawford


def test_nackgammon_is_read():
    (imported,) = contents(game(";B[43belp];W[21wuwv]", "MI[length:1]RU[Nackgammon]"))
    assert imported.problems == () and len(imported.match.records[0].actions) == 4


def test_a_name_that_looks_like_a_tree_does_not_make_a_mat_one():
    match = random_match(Random(1), TERMS["one point"], ("(;W[31hefe])", "Bob"), haste=0.5)
    assert course(contents(write_mat(match))[0].match) == course(match)


def test_a_match_that_mentions_an_id_is_no_position():
    assert not holds_id(SGF.replace("a (comment", XGIDS[0]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(;FF[4]GM[1]SZ[19];B[pd];W[dp])", "game of Go"),
        ("(;SZ[19];B[pd];W[dp])", "game of Go"),
        ("(;GM[3];W[e2e4])", "some other game"),
        (game(";W[31xu]", "RU[Hypergammon3]"), "Hypergammon”, a variant"),
        (game(";W[71hefe]"), "damaged on line 2"),
        (game(";W[31hefe]\n\n\0"), "damaged on line 4"),
        (game(";W[31hefe]", "MI[length:seven]"), "damaged on line 1"),
        (game(";AE[a:y]AW[a]"), "no checkers"),
        ("(;GM[6]" + "(" * 200_000, "far more than one match"),
        ("(;GM[6]" + " " * 9_000_000, "over 8 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        contents(text)


def test_a_file_that_is_cut_off_inside_a_game_says_so():
    whole = (SGF.index("drop])") + 6, SGF.index("drop])") + 7)
    for end in set(range(5, len(SGF) - 1)) - set(whole):
        with pytest.raises(BadInput, match="cut off"):
            contents(SGF[:end])

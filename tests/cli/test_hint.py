import io
import json

import pytest

from game import cli
from game.backgammon.formats.ids import xgid
from game.backgammon.rules.position import Owner, Position
from tests.backgammon.engine.support import CLOSE, CLOSED_BOARD, FAR, RACE, SHUT_OUT, sides

THREE_ONE = xgid(Position(dice=(3, 1)))
SHUT_IN = xgid(Position(sides({25: 1, 6: 14}, CLOSED_BOARD), (6, 5)))


@pytest.fixture
def hint(capsys):
    def run(*words):
        assert cli.main(["hint", *words]) == 0
        out = capsys.readouterr().out
        return [json.loads(line) for line in out.splitlines()] if "--json" in words else out

    return run


def test_plays_come_best_first(hint):
    plays = hint("--json", THREE_ONE)[0]["plays"]
    equities = [play["equity"] for play in plays]
    assert (len(plays), plays[0]["play"]) == (16, "8/5 6/5")
    assert equities == sorted(equities, reverse=True)
    assert 0.15 < equities[0] < 0.27
    assert " 1. 8/5 6/5" in hint(THREE_ONE)


def test_no_legal_move(hint):
    assert hint("--json", SHUT_IN) == [{"plays": []}]
    assert "No move is legal." in hint(SHUT_IN)


def test_a_weaker_level_puts_its_own_choice_first(hint):
    ids = [xgid(Position(dice=(4, 3), score=(score, 0))) for score in range(8)]
    answers = [hint("--json", "--level", "beginner", text)[0]["plays"] for text in ids]
    assert any(plays[0]["equity"] < plays[1]["equity"] for plays in answers)


@pytest.mark.parametrize(
    ("position", "double", "take", "words"),
    [
        (Position(), False, True, "No double, take."),
        (Position(beavers=True), False, True, "No double, beaver."),
        (Position(sides(RACE, CLOSE)), True, True, "Double, take."),
        (Position(sides(RACE, FAR), doubled=True), True, False, "Double, drop."),
        (Position(sides(*SHUT_OUT)), False, False, "Too good to double, drop."),
        (Position(cube=2, owner=Owner.OPPONENT), False, True, "cannot double"),
    ],
)
def test_cube_actions(hint, position, double, take, words):
    cube = hint("--json", xgid(position))[0]["cube"]
    assert (cube["double"], cube["take"]) == (double, take)
    assert words in hint(xgid(position))


def test_a_bad_line_in_a_stream_stops_nothing(hint, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{THREE_ONE}\nnonsense\n{xgid(Position())}\n"))
    assert [list(answer) for answer in hint("--json", "-")] == [["plays"], ["error"], ["cube"]]


@pytest.mark.parametrize(
    ("words", "cause"), [(["nonsense"], "ID"), (["--level", "master", THREE_ONE], "master")]
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert cli.main(["hint", *words]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err

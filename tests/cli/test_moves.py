import json

import pytest

from game import cli
from tests.backgammon.positions import CASES


@pytest.mark.parametrize("case", CASES)
def test_a_bare_xgid_gets_one_play_for_each_result(capsys, case):
    board, dice, expected = CASES[case]
    assert cli.main(["moves", f"{board}:0:0:1:{dice[0]}{dice[1]}:0:0:0:0:10", "--json"]) == 0
    plays = [each["play"] for each in json.loads(capsys.readouterr().out)["plays"]]
    assert len(plays) == len(set(plays))
    assert (len(plays) if isinstance(expected, int) else set(plays)) == expected


def test_without_dice_it_gives_both_ids_and_no_plays(capsys):
    assert (
        cli.main(["moves", "--json", "Position", "ID:", "4HPwATDgc/ABMA", "Match", "ID:", "cAkAAAAAAAAA"])
        == 0
    )
    assert json.loads(capsys.readouterr().out) == {
        "xgid": "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:1:0:10",
        "gnubgid": "4HPwATDgc/ABMA:cAkAAAAAAAAA",
        "plays": [],
    }

import json

import pytest

from game import cli
from game.backgammon.formats.mat import write_mat
from game.catalog import RULES
from game.store.backup import export_matches
from tests.backgammon.tutor.cases import CLEAR_TAKE, lose_the_engine, match_from, short_match


@pytest.fixture
def analyse(tmp_path, capsys):
    def run(data, *flags):
        path = tmp_path / "match.txt"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return cli.main(["analyse", str(path), *flags]), *capsys.readouterr()

    return run


def test_the_json_rates_both_players_and_lists_the_mistakes(analyse):
    status, out, _ = analyse(write_mat(short_match(mode="match", length=1)), "--json")
    (ann, bob), mistakes = json.loads(out)["players"], json.loads(out)["mistakes"]
    assert (status, ann["name"], ann["class"], bob["name"], bob["blunders"]) == (
        0,
        "Ann",
        "Learning",
        "Bob",
        0,
    )
    assert ann["pr"] == pytest.approx(250 * sum(m["cost"] for m in mistakes if m["player"] == 0), abs=0.1)
    assert (mistakes[0]["played"], mistakes[0]["best"]) == ("6/5 6/3", "8/5 6/5")


def test_people_are_told_why_and_our_own_records_are_read(analyse):
    status, out, _ = analyse(export_matches([match_from(CLEAR_TAKE, "drop")], RULES))
    assert status == 0
    assert "Game 1, turn 1, Bob: Drop\n  Blunder (0.444). Best: Take." in out


def test_a_player_with_no_decision_has_no_pr(analyse):
    _, out, _ = analyse(export_matches([match_from(CLEAR_TAKE, "take")], RULES), "--json")
    assert [player["pr"] for player in json.loads(out)["players"]] == [None, 0]


def test_another_kind_of_file_gets_one_line(analyse):
    status, out, err = analyse("<html></html>")
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_a_missing_engine_gets_one_line(analyse, monkeypatch, tmp_path):
    lose_the_engine(monkeypatch, tmp_path)
    status, out, err = analyse(write_mat(short_match()))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "missing" in err

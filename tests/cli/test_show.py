import json

from game import cli
from tests.backgammon.formats.samples import MATCH


def show(tmp_path, capsys, text, *flags):
    (tmp_path / "match.mat").write_text(text, encoding="utf-8")
    assert cli.main(["show", str(tmp_path / "match.mat"), *flags]) == 0
    return capsys.readouterr().out


def test_it_lists_winners_and_problems_and_an_unfinished_game(tmp_path, capsys):
    text = MATCH.replace("24/14", "24/15").rpartition("Wins")[0]
    said = json.loads(show(tmp_path, capsys, text, "--json"))
    assert [(game["winner"], game["points"]) for game in said["games"]] == [(0, 1), (None, 0)]
    assert said["problems"][0]["line"] == 6 and "24/15" in said["problems"][0]["message"]


def test_a_name_cannot_steer_the_terminal(tmp_path, capsys):
    out = show(tmp_path, capsys, MATCH.replace("Bob", "B\x1b[2J\u202eob"))
    assert "[2J" in out and "\x1b" not in out and "\u202e" not in out

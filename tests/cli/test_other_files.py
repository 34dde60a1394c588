"""`show` and `analyse` on .sgf, .xg and .xgp files, and `analyse` on many at once."""

import json

import pytest

from game import cli
from game.backgammon.formats.ids import read_id
from game.backgammon.formats.mat import write_mat
from tests.backgammon.formats.files import played_on, sgf
from tools.fuzz.xg_maker import match_records, position_records, xg_file

RACE = "XGID=-AA---A-----------------d-:0:0:1:21:0:0:0:1:10"
MATCH = played_on(RACE, "f2d1", "resign:1", "accept")


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.cli.progress._QUIET_SECONDS", float("inf"))  # or a busy machine adds a line
    files = {
        "club/a.xg": xg_file(match_records(MATCH)),
        "club/b.sgf": sgf(MATCH).encode(),
        "club/cut.xg": b"RGMH",
        "club/late/c.mat": write_mat(MATCH).replace("Bob", "Cy").encode(),
        "club/photo.jpg": b"\xff\xd8\xff",
        "club/._a.xg": b"\0",
        "no name": xg_file(position_records(read_id(RACE))),
    }
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    return lambda *words: (cli.main(words), *capsys.readouterr())


def test_every_kind_of_file_shows_the_same_match(run):
    assert run("show", "club/a.xg") == run("show", "club/b.sgf")
    assert json.loads(run("show", "--json", "club/a.xg")[1])["players"] == ["Ann", "Bob"]


def test_one_position_is_shown_and_analysed(run):
    assert json.loads(run("show", "--json", "no name")[1])["position"] == RACE
    assert RACE in run("show", "no name")[1]
    assert run("analyse", "no name") == run("hint", RACE)


def test_a_folder_gets_a_line_for_each_file_and_a_row_for_each_player(run):
    status, out, _ = run("analyse", "club", "club/a.xg", "--jobs", "2")
    files, table = (part.splitlines() for part in out.split("\n\n"))
    assert (status, len(files)) == (0, 4)
    assert "counted once" in files[1] and "cut off" in files[2]
    ann = json.loads(run("analyse", "--json", "club/a.xg")[1])["players"][0]
    assert [row.split()[:2] for row in table[1:]] == [["Ann", "2"], ["Bob", "1"], ["Cy", "1"]]
    assert table[1].split()[2] == f"{ann['pr']:.1f}" and table[1].split()[-4] == str(2 * ann["decisions"])


def test_json_has_one_line_for_each_file(run):
    _, out, _ = run("analyse", "--json", "--jobs", "1", "missing.mat", "club/a.xg")
    missing, found = map(json.loads, out.splitlines())
    assert "Cannot read" in missing["error"]
    assert found == {"file": "club/a.xg", **json.loads(run("analyse", "--json", "club/a.xg")[1])}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["club/cut.xg", "club/photo.jpg"], "None of the files"),
        (["club", "--jobs", "0"], "--jobs"),
        (["club", "-"], "on its own"),
    ],
)
def test_what_cannot_be_done_gets_one_line(run, words, cause):
    status, _, err = run("analyse", *words)
    assert (status, err.count("\n")) == (2, 1) and cause in err


def test_a_duel_is_written_as_sgf(run):
    duel = [
        "duel",
        "--levels",
        "beginner,beginner",
        "--games",
        "1",
        "--seed",
        "1",
        "--out",
        "d.sgf",
        "--json",
    ]
    points = json.loads(run(*duel)[1])["points"]
    (game,) = json.loads(run("show", "--json", "d.sgf")[1])["games"]
    assert points[game["winner"]] == game["points"] > 0

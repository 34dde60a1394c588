import json

import pytest

from game import cli


@pytest.fixture
def run(capsys):
    def run(*words):
        assert cli.main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_session_is_the_same_for_a_seed_and_both_of_its_files_give_its_points(run, tmp_path):
    totals = []
    for path in (tmp_path / "duel.mat", tmp_path / "duel.json"):
        totals.append(
            run("duel", "--levels", "beginner,casual", "--games", 2, "--seed", 1, "--out", path)["points"]
        )
        shown = run("show", path)
        assert len(shown["games"]) == 2 and shown["problems"] == []
        assert [sum(g["points"] for g in shown["games"] if g["winner"] == seat) for seat in (0, 1)] == totals[
            0
        ]
    assert totals[0] == totals[1] and run("verify", path)["fair"]


def test_matches_are_counted_as_wins_and_each_is_written(run, tmp_path):
    path = tmp_path / "duel.mat"
    points = run("duel", "--levels", "casual,casual", "--games", 2, "--match", 1, "--seed", 1, "--out", path)[
        "points"
    ]
    winners = [game["winner"] for game in run("show", path)["games"]]
    assert [winners.count(0), winners.count(1)] == points and sum(points) == 2


def test_a_cricket_duel_passes_verify(run, tmp_path):
    path = tmp_path / "duel.json"
    points = run(
        "duel", "--game", "cricket", "--levels", "casual,casual", "--games", 3, "--seed", 1, "--out", path
    )
    assert 0 < sum(points["points"]) <= 3 and run("verify", path)["games"] == 3

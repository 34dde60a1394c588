import io
import json
import multiprocessing
import os
import signal
import sys

import pytest

from game import api, cli
from game.backgammon.formats.ids import xgid
from game.backgammon.rules.position import Position
from game.cli.workers import workers
from tests.backgammon.engine.support import CLOSED_BOARD, sides
from tests.backgammon.engine.test_rollout import NEARLY_OFF
from tests.cli.running import run_bare

PLAY, CUBE = xgid(Position(NEARLY_OFF, (2, 1))), xgid(Position(NEARLY_OFF))


@pytest.fixture
def said(capsys):
    def run(*words):
        assert cli.main(words) == 0
        out = capsys.readouterr().out
        return [json.loads(line) for line in out.splitlines()] if "--json" in words else out

    return run


def test_it_answers_with_the_keys_of_hint_and_the_errors(said):
    play, cube = (said("rollout", "--json", "--trials", "4", text)[0] for text in (PLAY, CUBE))
    errors = {"chance_errors", "trials"}
    assert set(play["plays"][0]) == {
        *said("hint", "--json", PLAY)[0]["plays"][0],
        "error",
        "loss_error",
        *errors,
    }
    assert set(cube["cube"]) == {*said("hint", "--json", CUBE)[0]["cube"], "errors", *errors}


def test_people_are_told_the_errors_and_whether_it_is_settled(said):
    few = said("rollout", "--trials", "4", PLAY)
    assert all(words in few for words in (" 1. ", " ± ", "It takes 36 trials to tell"))
    assert "That is clear." in said("rollout", xgid(Position(sides({6: 1}, {2: 2}))))
    assert "No move is legal." in said("rollout", xgid(Position(sides({25: 1, 6: 14}, CLOSED_BOARD), (6, 5))))


def test_several_processes_give_the_same_answer(said):
    words = "rollout", "--json", "--trials", "6", "--seed", "tea", PLAY
    assert [json.loads(run_bare(*words, "--jobs", "2").stdout)] == said(*words)


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signal to send.")
def test_ctrl_c_is_left_to_the_command_even_while_its_processes_start(capfd):
    usual, others = signal.getsignal(signal.SIGINT), set(multiprocessing.active_children())
    with workers(1) as pool:
        (worker,) = set(multiprocessing.active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert pool.apply(os.getpid) == worker.pid
    assert (signal.getsignal(signal.SIGINT), capfd.readouterr().err) == (usual, "")


def test_a_seed_that_starts_with_a_dash_is_the_same_seed_as_in_the_api(said):
    (answer,) = said("rollout", "--json", "--trials", "4", "--seed", "-5", CUBE)
    win = api.rollout(CUBE, trials=4, seed=-5).cube.win
    assert (answer["seed"], answer["cube"]["chances"]["win"]) == ("-5", round(win, 4))


def test_a_bad_line_in_a_stream_stops_nothing(said, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"nonsense\n{CUBE}\n"))
    assert [next(iter(each)) for each in said("rollout", "--json", "--trials", "2", "-")] == ["error", "cube"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--trials", "1"], "from 2"), (["--trials", "many"], "many"), (["--jobs", "0"], "--jobs")],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert cli.main(["rollout", *words, "-"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), cause in err) == ("", 1, True)

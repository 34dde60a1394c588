"""The C trainer, built and run for a moment, and the tools that make the tables."""

import os
import random
import shutil
import subprocess
import zlib
from itertools import accumulate

import numpy as np
import pytest

from game.backgammon.engine import bear_off, files, load, net
from game.backgammon.engine.judge import Judge
from game.backgammon.engine.slots import slots_of
from game.backgammon.engine.stakes import Stakes
from game.backgammon.engine.traits import Traits
from game.backgammon.rules.board import OPENING, flip
from game.backgammon.rules.position import Position
from game.core.thinking import drain
from tests.backgammon.engine.support import away, in_play
from tools.training import match_equity
from tools.training.bear_off import distributions, homes, table
from tools.training.compiler import build_trainer
from tools.training.export import net_file, starting_weights

POSITIONS = "15360"


@pytest.fixture(scope="module")
def trainer(tmp_path_factory):
    if not shutil.which(os.environ.get("CC", "cc")):
        pytest.skip("The trainer needs a C compiler.")
    return build_trainer(tmp_path_factory.mktemp("trainer"))


@pytest.fixture(scope="module")
def checkpoint(trainer):
    path = trainer.with_name("checkpoint")
    said = subprocess.run([trainer, path, POSITIONS, "7"], capture_output=True, text=True, check=True)
    assert "100.0%" in said.stdout
    return path


@pytest.fixture(scope="module")
def judged(trainer, checkpoint):
    """Boards, each with the trainer's chances and the rungs that it reached."""
    boards = in_play(6, 1500)
    text = "\n".join(" ".join(map(str, board)) for board in boards)
    lines = subprocess.run(
        [trainer, checkpoint], input=text, capture_output=True, text=True
    ).stdout.splitlines()
    return [
        (board, [*map(float, words[:5])], [*map(int, words[5:])])
        for board, words in zip(boards, map(str.split, lines), strict=True)
    ]


def test_the_game_and_the_trainer_describe_a_board_alike(judged):
    traits = Traits()
    drain(traits.prepare())
    firsts = [0, *accumulate(ladder.top for ladder in net.LADDERS)]
    used = set()
    for board, _, rungs in judged:
        values = [*board[1:], *flip(board)[1:], *traits.of(slots_of(board))]
        reached = {n: min(value, net.LADDERS[n].top) for n, value in enumerate(values) if value > 0}
        assert [firsts[n] + value - 1 for n, value in reached.items()] == rungs, board
        used |= set(reached)
    assert len(used) == len(net.LADDERS)


def test_an_exported_net_judges_as_the_trainer_did(judged, checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "FOLDER", shutil.copytree(files.FOLDER, tmp_path / "engine"))
    (files.FOLDER / files.NET).write_bytes(net_file(checkpoint))
    judge = Judge()
    drain(judge.load())
    wins = [chances[0] for _, chances, _ in judged]
    assert max(wins) - min(wins) > 0.05
    assert [judge.net.chances(slots_of(board))[0] for board, _, _ in judged] == pytest.approx(wins, abs=0.008)


def test_an_interrupted_run_resumes_to_the_same_net(trainer, checkpoint, tmp_path):
    command = [trainer, tmp_path / "checkpoint", POSITIONS, "7"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
        assert first.stdout.readline().startswith("Starting at 0 ")
        first.terminate()
        first.stdout.read()
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert not said.startswith("Starting at 0 ")
    assert (tmp_path / "checkpoint").read_bytes() == checkpoint.read_bytes()


def test_a_run_can_go_on_from_the_shipped_net(trainer, tmp_path):
    shipped = (files.FOLDER / files.NET).read_bytes()
    (weights := tmp_path / "weights").write_bytes(starting_weights(shipped))
    # One batch: the rate of learning has fallen to zero by a run's end.
    subprocess.run([trainer, tmp_path / "checkpoint", "512", "7", weights], capture_output=True, check=True)
    assert zlib.decompress(net_file(tmp_path / "checkpoint")) == zlib.decompress(shipped)


@pytest.mark.parametrize("data", [b"", b"notes", zlib.compress(b"short"), zlib.compress(bytes(5_000_000))])
def test_a_run_cannot_go_on_from_a_file_that_is_no_net(data):
    with pytest.raises(ValueError, match="not a net"):
        starting_weights(data)


def test_a_file_that_is_no_checkpoint_is_left_alone(trainer, tmp_path):
    (path := tmp_path / "notes").write_text("mine")
    said = subprocess.run([trainer, path, POSITIONS, "7"], capture_output=True, text=True)
    assert (said.returncode, path.read_text()) == (2, "mine")
    assert "is not a checkpoint" in said.stderr


def test_the_bear_off_table_is_the_tools():
    shipped = np.frombuffer(drain(files.read(files.BEAR_OFF, bear_off.SIZE)), np.uint8).reshape(
        -1, bear_off.HOMES
    )
    made = np.frombuffer(table(distributions(4)), np.uint8).reshape(len(shipped), len(homes(4)))
    assert (shipped[:, : made.shape[1]] == made).all()


def test_the_match_equity_table_is_near_what_look_ahead_makes_of_it():
    judge, shipped = drain(load())
    made = match_equity.compute(judge, longest=3, rounds=0)
    for score in [(2, 1, True), (2, 1, False), (3, 1, True), (3, 1, False), (3, 2, False)]:
        assert made.chance(*score) == pytest.approx(shipped.chance(*score), abs=0.01)


def test_a_game_played_out_has_its_luck_taken_away():
    judge, shipped = drain(load())
    stakes, slots = Stakes(Position(**away(5, 5)), shipped), slots_of(OPENING)
    worths = {match_equity.played_out(judge, slots, stakes, random.Random(seed)) for seed in range(4)}
    assert len(worths) == 4
    assert max(map(abs, worths)) < stakes.wins[0] / 2

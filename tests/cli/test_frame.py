"""What every command promises: one line and status 2 for bad input, and calm when a stream breaks."""

import os
import subprocess
import sys

import pytest

from game import cli
from game.cli.progress import ProgressBar
from tests.backgammon.formats.samples import MATCH
from tests.cli.running import BARE_PYTHON, run_bare

XGID = "-b----E-C---eE---c-e----B-:0:0:1:21:0:0:0:7:10"
DUEL = ["duel", "--levels", "beginner,casual", "--games"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chess"], "no command 'chess'"),
        (["moves"], "required: ID"),
        (["moves", "--jsn", XGID], "--jsn"),
        (["moves", "-b----E-C"], "No XGID"),
        (["hint", XGID.replace("21", "27")], "dice"),
        (["hint", "--level", "god", XGID], "god"),
        (["cricket", "--players", "0"], "--players"),
        ([*DUEL, "0"], "--games"),
        ([*DUEL, "x"], "--games"),
        ([*DUEL, "1", "--match", "0"], "--match"),
        ([*DUEL, "1", "--out", "a.txt"], ".mat, .sgf or .json"),
        ([*DUEL, "1", "--out", "no/such/folder/a.mat"], "folder is missing"),
        (["duel", "--levels", "casual", "--games", "1"], "two levels"),
        (["duel", "--levels", "casual,god", "--games", "1"], "no backgammon level 'god'"),
        (["show", "no\nsuch\x1b.mat"], "no such file"),
        (["show", "."], "Cannot read"),
        (["verify", "a\0"], "Cannot read"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, words, cause):
    assert cli.main([*words, "--json"]) == 2
    out, err = capsys.readouterr()
    assert out == "" and cause in err and err[:-1].isprintable()


@pytest.mark.parametrize("command", ["show", "analyse", "verify"])
@pytest.mark.parametrize(
    "data", [b"", b'{"format": "dice-', b"[" * 100_000, b'{"a":' * 100_000, bytes(range(256)) * 20], ids=len
)
def test_a_useless_file_gets_one_line(capsys, tmp_path, command, data):
    (tmp_path / "file").write_bytes(data)
    assert cli.main([command, str(tmp_path / "file")]) == 2
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_each_command_has_help(capsys, command):
    assert cli.main([command, "--help"]) == cli.main(["--help"]) == 0
    assert capsys.readouterr().out.count(cli.COMMANDS[command][:30]) == 2


def test_a_reader_that_goes_away_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*BARE_PYTHON, "moves", XGID], stdout=writer, stderr=subprocess.PIPE, timeout=300)
    os.close(writer)
    assert (done.returncode, done.stderr) == (cli.PIPE_CLOSED, b"")


def test_closed_streams_are_no_error(monkeypatch):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert [cli.main(["moves", word]) for word in (XGID, "-", "x")] == [0, 0, 2]


def test_a_terminal_without_a_letter_gets_the_nearest():
    script = [word for word in BARE_PYTHON if word != "-E"]
    ascii_only = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*script, "show", "-"], input=MATCH.encode(), capture_output=True, env=ascii_only)
    assert b"Zoe v Bob" in done.stdout and b"1-1" in done.stdout


def test_a_stream_of_ids_goes_on_after_bad_lines():
    lines = [XGID.encode(), b"\xff\xfe nonsense", b"x" * 200_000, b"", b"4HPwATDgc/ABMA\r", b" ", b""]
    done = run_bare("moves", "--json", "-", input=b"\n".join(lines))
    assert [line[:7] for line in done.stdout.splitlines()] == [b'{"xgid"', *[b'{"error'] * 3, b'{"xgid"']
    assert (done.returncode, done.stderr) == (0, b"")


def test_progress_shows_only_for_long_work_and_once_for_each_tenth(capsys):
    times = iter([0, 1, *range(3, 200)])
    bar = ProgressBar(100, "games", lambda: next(times))
    for done in range(1, 101):
        bar.show(done)
    lines = capsys.readouterr().err.splitlines()
    assert len(lines) == 11 and "2/100 games" in lines[0] and "left" in lines[1]

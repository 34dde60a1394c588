"""GNU Backgammon, running on one thread beside us."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from game.backgammon.formats.ids import xgid
from game.backgammon.rules.position import Position

_SETTINGS = (
    "display off", "confirm new off", "automatic game off", "automatic roll off", "threads 1",
    "player 0 human", "player 1 human", "jacoby off", "beavers 0",
)  # fmt: skip


def program() -> str | None:
    """Debian puts it among the games, which are often not on the path."""
    return shutil.which(os.environ.get("GNUBG", "gnubg")) or shutil.which("gnubg", path="/usr/games")


def context(plies: int) -> dict[str, float]:
    """How it is to evaluate. Its plies are our rolls of look-ahead."""
    return {"plies": plies, "cubeful": 1, "prune": 1, "deterministic": 1, "noise": 0.0}


class Gnubg:
    def __init__(self, questions: IO[str], answers: IO[str]) -> None:
        self._questions, self._answers = questions, answers

    def ask(self, expression: str) -> Any:
        """The value of an expression among the names of its `gnubg` module."""
        print(expression, file=self._questions, flush=True)
        if not (answer := self._answers.readline()):
            raise SystemExit(f"GNU Backgammon stopped when asked for {expression}.")
        return json.loads(answer)

    def do(self, *commands: str) -> None:
        for command in commands:
            self.ask(f"command({command!r})")

    def seconds_spent(self) -> float:
        """Its processor time so far."""
        return float(self.ask("__import__('time').process_time()"))

    def show(self, position: Position) -> None:
        """The mover must be seat 0."""
        self.do(f"set xgid {xgid(position)}")


@contextlib.contextmanager
def running() -> Iterator[Gnubg]:
    reading, writing = os.pipe()
    with (
        tempfile.TemporaryDirectory() as home,
        open(reading) as answers,
        subprocess.Popen(
            [*_command(), "--python", Path(__file__).with_name("inside_gnubg.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            text=True,
            pass_fds=[writing],
            env=os.environ | {"ANSWERS": str(writing), "HOME": home},
        ) as process,
    ):
        os.close(writing)
        assert process.stdin
        gnubg = Gnubg(process.stdin, answers)
        gnubg.do(*(f"set {setting}" for setting in _SETTINGS), "new session")
        yield gnubg


def evaluations_a_second() -> float:
    """Of its net, by its own `calibrate`."""
    with tempfile.TemporaryDirectory() as home:
        script, settings = "set threads 1\ncalibrate 300\n", os.environ | {"HOME": home, "LC_ALL": "C"}
        said = subprocess.run(_command(), input=script, capture_output=True, text=True, env=settings).stdout
    return float(re.findall(r"([0-9]+) static evaluations/second", said)[-1])


def _command() -> list[str]:
    if not (path := program()):
        raise SystemExit("This needs GNU Backgammon: apt-get install gnubg, or set GNUBG to its path.")
    return [path, "--tty", "--quiet", "--no-rc"]

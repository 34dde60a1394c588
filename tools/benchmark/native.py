"""The targets that are measured on the desktop game, in a real window. Linux only."""

import os
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark import Row
from tools.virtual_screen import VirtualScreen, until
from tools.web import ROOT

LAUNCHES = 5
REST_SECONDS = 10

# main.py, noting when its first picture is on the screen.
_TIMED_LAUNCH = """
import pathlib, runpy, sys, time
from game.host.desktop.host import DesktopHost

def first_present(*arguments):
    DesktopHost.present = present
    present(*arguments)
    pathlib.Path(note).write_text(str(time.monotonic()))

note, main = sys.argv.pop(), sys.argv.pop()
present, DesktopHost.present = DesktopHost.present, first_present
runpy.run_path(main, run_name="__main__")
"""
_ENV = {"PYTHONPATH": str(ROOT)}


def launch_and_rest() -> Iterator[Row]:
    times = []
    with VirtualScreen() as screen:
        for number in range(LAUNCHES):
            note, began = screen.home / f"launch-{number}", time.monotonic()
            game = screen.start(sys.executable, "-c", _TIMED_LAUNCH, ROOT / "main.py", note, env=_ENV)
            times.append(float(_when_written(note)) - began)
            if number < LAUNCHES - 1:
                game.terminate()
                game.wait()
        yield Row("From native launch to the menu", statistics.median(times), 1, "s", f"median of {LAUNCHES}")
        time.sleep(2)
        before = _cpu_seconds(game.pid)
        time.sleep(REST_SECONDS)
        share = 100 * (_cpu_seconds(game.pid) - before) / REST_SECONDS
        yield Row("Natively, while nothing changes", share, 2, "% of a core", f"over {REST_SECONDS} s")


def memory(games: int) -> Iterator[Row]:
    with VirtualScreen() as screen:
        note = screen.home / "memory"
        if screen.start(sys.executable, "-m", "tools.benchmark.long_sitting", games, note, env=_ENV).wait():
            raise SystemExit(screen.errors)
        *resident, peak = map(float, note.read_text().split())
    yield Row(f"Memory, natively, at its peak over {games} games", peak, 150, "MB", "a 1280x800 window")
    fifth = max(1, games // 5)
    early, late = statistics.mean(resident[fifth : 2 * fifth]), statistics.mean(resident[-fifth:])
    detail = f"{early:.0f} MB in the second fifth of the games, {late:.0f} MB in the last"
    yield Row("Memory's growth over those games", 100 * (late / early - 1), 5, "%", detail)


def _when_written(path: Path) -> str:
    return until(lambda: path.read_text() if path.exists() else "", "the menu")


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

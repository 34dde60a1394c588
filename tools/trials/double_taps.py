"""Double-taps every control of every screen. The second tap may repeat the first, and do nothing else.

Each control is tried in a fork of the process, so that all of them meet the screen as the tour left it.
"""

import argparse
import importlib
import json
import os
import pkgutil
import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

import game
from game.scenes.table import TableScene
from game.ui.input.controls import Control
from tools.driver import Driver
from tools.pictures.tour import tour

SIZES = ("390x664", "844x390", "768x1024", "1024x768")
COARSE = 0.25
"""Pixels to a CSS pixel: nobody looks at the pictures."""


@dataclass
class Findings:
    tried: int = 0
    faults: list[str] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        self.tried += other.tried
        self.faults += other.faults


def prepare(d: Driver) -> None:
    """Before the tour."""
    d.app.sounds.play = lambda name: None  # type: ignore[method-assign]  # A fork has no mixer thread.
    # Or each fork would import them again.
    for module in pkgutil.walk_packages(game.__path__, "game."):
        if ".pages." in module.name:
            importlib.import_module(module.name)


def double_tap_each(d: Driver, where: str, names: Iterable[str], gap: float) -> Findings:
    found = Findings()
    d.wait(0.3, 0.1)
    for name in list(names):
        found.add(_forked(partial(_double_tap, d, where, name, gap)))
    return found


def tappable(d: Driver) -> list[str]:
    """Places on a board are controls for the keyboard alone, and have no width for a finger."""
    return [control.id for control in d.app.window.targets.enabled() if control.reach.w]


def _inside(d: Driver, where: str, name: str, gap: float) -> Findings:
    """The controls of any dialog that the control opens."""
    before = list(d.app.window.stack)
    d.tap(name, settle=False)
    if not d.top.floats or d.top in before:
        return Findings()
    d.settle()
    return double_tap_each(d, f"{where}, {name}", tappable(d), gap)


def _double_tap(d: Driver, where: str, name: str, gap: float) -> Findings:
    d.host.prefers_reduced_motion = True  # The next screen is there soonest.
    point, screen = d.reveal(name), _screen(d)
    d.tap(point, settle=False)
    d.wait(gap, gap / 2)
    now = d.controls.get(name)
    stayed = now if now and _screen(d) is screen and now.reach.contains(point) else None
    d.press_blindly(point)
    held = d.app.window.pointer.held
    if stayed and stayed.offer.enabled:
        wrong = "" if isinstance(held, Control) and held.id == name else "is lost"
    else:
        met = held.id if isinstance(held, Control) else type(held).__name__
        wrong = "" if held is None or stayed else f"meets {met} on {type(d.top).__name__}"
    return Findings(1, [f"{where}: after {gap} s, the second tap on {name} {wrong}"] if wrong else [])


def _screen(d: Driver) -> object:
    """To the player, the roll and move scenes are one."""
    return d.app.sitting if isinstance(d.top, TableScene) else d.top


def _forked(work: Callable[[], Findings]) -> Findings:
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            found = work()
        except Exception:
            found = Findings(1, [traceback.format_exc()])
        with os.fdopen(writing, "w") as pipe:
            json.dump(vars(found), pipe)
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return Findings(**json.loads(answer))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument("--gap", type=float, default=0.26, help="seconds between the taps")
    asked = parser.parse_args()
    d, found = Driver(ratio=COARSE), Findings()
    prepare(d)
    for stop in tour(d):
        for size in asked.sizes:
            width, height = map(int, size.split("x"))
            d.resize((width, height), COARSE)
            d.settle()
            where = f"{stop} at {size}"
            found.add(double_tap_each(d, where, tappable(d), asked.gap))
            for name in tappable(d):
                found.add(_forked(partial(_inside, d, where, name, asked.gap)))
    print(*found.faults, f"{found.tried} double taps, {len(found.faults)} faults", sep="\n")
    return bool(found.faults)


if __name__ == "__main__":
    sys.exit(main())

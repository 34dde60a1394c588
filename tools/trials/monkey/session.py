"""One sitting of the monkey, from starting the game to finding the way back to the menu."""

import importlib
import pkgutil
import random
import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

import game
from game.ui.screens.screen import Screen
from tools.driver import Driver
from tools.trials.monkey import checks, stock
from tools.trials.monkey.hands import Hands, window

GESTURES = 500
"""In a session. Only taps, drags, keys and resizes count."""
COUNTED = ("tap", "drag", "key", "resize")

_ROOT = Path(game.__file__).resolve().parents[1]


@dataclass
class Report:
    gestures: Counter[str] = field(default_factory=Counter)
    screens: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)
    """The first of each cause, with the way to it."""

    @property
    def counted(self) -> int:
        return sum(self.gestures[kind] for kind in COUNTED)

    def add(self, other: "Report") -> None:
        self.gestures += other.gestures
        self.screens += other.screens
        self.failures += other.failures
        self.examples = other.examples | self.examples


def screen_name(kind: type) -> str:
    return f"{kind.__module__.removeprefix('game.')}.{kind.__qualname__}"


def every_screen() -> set[str]:
    """The screens that a player can meet: those that no other is built on."""

    def leaves(kind: type[Screen]) -> Iterator[type]:
        below = [other for other in kind.__subclasses__() if other.__module__.startswith("game.")]
        yield from (leaf for other in below for leaf in leaves(other)) if below else [kind]

    for module in pkgutil.walk_packages(game.__path__, "game."):
        if not module.name.startswith(("game.host", "game.cli")):
            importlib.import_module(module.name)
    return set(map(screen_name, leaves(Screen)))


class Session:
    def __init__(self, number: int, trace: Callable[[str], object] = lambda _: None) -> None:
        self._number, self._trace = number, trace
        self._chance = random.Random(number)
        self._storage = stock.storage(self._chance)
        self._trail: deque[str] = deque(maxlen=8)
        self._report = Report()
        self._hands: Hands | None = None

    def run(self, gestures: int = GESTURES) -> Report:
        secret = random.Random(-self._number)
        with mock.patch("secrets.token_hex", lambda size: secret.randbytes(size).hex()):
            while self._report.counted < gestures and self._report.failures.total() < 20:
                self._guarded(self._step)
            self._guarded(lambda hands: checks.check_way_out(hands.driver))
        return self._report

    def _guarded(self, step: Callable[[Hands], None]) -> None:
        try:
            step(self._hands or self._start())
        except Exception as error:
            self._note(error)
            self._hands = None

    def _start(self) -> Hands:
        """As after a kill or a reload: only storage is left."""
        driver = Driver(*window(self._chance), self._storage)
        driver.host.is_browser = self._storage.budget is not None
        driver.host.prefers_reduced_motion = self._chance.random() < 0.3
        self._umpire, self._hands = checks.Umpire(), Hands(driver, self._chance)
        return self._hands

    def _step(self, hands: Hands) -> None:
        driver, chance = hands.driver, self._chance
        screen = screen_name(type(driver.top))
        self._report.screens[screen] += 1
        did = self._mishap(driver) if chance.random() < 0.012 else hands.move()
        self._report.gestures[did.split()[0].rstrip(",")] += 1
        self._trail.append(f"{screen}: {did}")
        self._trace(self._trail[-1])
        driver.frame(chance.choice((1 / 60, 0.1, 0.1)))
        if chance.random() < 0.15:
            for _ in range(chance.randrange(20)):
                if driver.app.window.animating:
                    driver.frame(0.1)
        self._umpire.check(driver)

    def _mishap(self, driver: Driver) -> str:
        luck = self._chance.random()
        if luck < 0.08:
            self._hands = None
            return "restart"
        if luck < 0.12 or (self._storage.blocked and luck < 0.5):
            self._storage.blocked = not self._storage.blocked
            return "storage blocked" if self._storage.blocked else "storage free"
        if luck < 0.16:
            driver.app.recover(RuntimeError("The monkey's own, to reach the apology."))
            return "apology"
        if luck < 0.4:
            checks.check_way_out(driver)
            return "probe: the way out"
        checks.check_play_goes_on(driver, self._chance)
        return "probe: play goes on"

    def _note(self, error: Exception) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        last = next(frame for frame in reversed(frames) if Path(frame.filename).is_relative_to(_ROOT))
        place = f"{Path(last.filename).relative_to(_ROOT)}:{last.lineno}"
        ours = isinstance(error, checks.DeadEnd | checks.IllegalState)
        cause = f"{type(error).__name__}: {error}" if ours else f"{type(error).__name__} at {place}"
        self._report.failures[cause] += 1
        lines = [f"session {self._number}, after {self._report.counted} gestures:", *self._trail]
        lines += "".join(traceback.format_exception(error, limit=0 if ours else -5)).splitlines()
        self._report.examples.setdefault(cause, "\n    ".join(lines))


def play(number: int) -> Report:
    return Session(number).run()

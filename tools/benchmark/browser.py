"""The targets that are measured in Chromium, on the self-contained site."""

import contextlib
import math
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from tools.benchmark import Row
from tools.web import harness, self_contained
from tools.web.game_tab import GameTab, loading
from tools.web.server import serving

# A laptop with a mouse, and a tablet with a finger.
SCREENS: dict[str, dict[str, Any]] = {
    "1280x720": {"viewport": {"width": 1280, "height": 720}},
    "2048x1536": {"viewport": {"width": 1024, "height": 768}, "device_scale_factor": 2, "has_touch": True},
}
GAMES = ("cricket", "backgammon")
TURNS = 6
OPENINGS = 7
SLOWDOWN = 4
"""Chromium's processor, slowed this many times, stands in for a cheap tablet's."""

_STOPWATCH = loading("benchmark.in_page") + (
    "in_page = sys.modules['tools.benchmark.in_page']; watch = in_page.Stopwatch(game.app)"
)
# Forgets the frames so far at the moment when a press or a release reaches the page.
_RESET_ON = """type => addEventListener(type, () => pyodide.runPython("watch.take()", {globals: scope}),
                                        {capture: true, once: true})"""


@contextlib.contextmanager
def _site(**how: Any) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as name:
        self_contained.build(Path(name) / "site", **how)
        with serving(Path(name) / "site") as address:
            yield address


def frames() -> Iterator[Row]:
    with _site() as address, harness.chromium() as browser:
        for screen, options in SCREENS.items():
            yield from _played(browser, address, options).rows(screen)


def slowed() -> Iterator[Row]:
    with _site() as address, harness.chromium() as browser:
        for screen, options in SCREENS.items():
            run = _played(browser, address, options, SLOWDOWN)
            times = [ms for some in run.moving.values() for ms in some]
            what = f"A frame, 95th percentile, slowed {SLOWDOWN} times, {screen}"
            detail = f"median {statistics.median(times):.1f} ms"
            yield Row(what, statistics.quantiles(times, n=20)[-1], 33, "ms", detail)


def _played(browser: Browser, address: str, options: dict[str, Any], slowdown: int = 1) -> "_Run":
    tab = GameTab(browser, **options)
    tab.open(address)
    tab.run(_STOPWATCH)
    tab.context.new_cdp_session(tab.page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    run = _Run(tab)
    run.play()
    tab.close()
    return run


class _Run:
    """A few turns of each game against the computer, at the usual speed and from cold caches."""

    def __init__(self, tab: GameTab) -> None:
        self.tab = tab
        self.moving: dict[str, list[float]] = {"throwing": [], "dragging": []}
        self.bare: list[float] = []
        self.answers: list[int] = []
        self.rotations: list[float] = []
        self.idle_draws = self.idle_frames = 0

    def play(self) -> None:
        tab = self.tab
        self._rest()
        self._rotate()
        for game in GAMES:
            tab.run(f"game.sit_down({game!r}, {{}}, 'casual')")
            tab.settle()
            for _ in range(TURNS):
                self._turn()
                self.bare += tab.run("await in_page.bare_frames(10)")
            self._rest()
            self._rotate()

    def rows(self, screen: str) -> Iterator[Row]:
        bare = statistics.median(self.bare)
        for what, times in self.moving.items():
            slow = statistics.quantiles(times, n=20)[-1]
            detail = f"{slow:.1f} ms against {bare:.1f} ms; median {statistics.median(times):.1f} ms"
            yield Row(f"A frame while {what}, 95th percentile, {screen}", slow / bare, 1.5, "times", detail)
        detail = f"in {self.idle_frames} frames"
        yield Row(f"Drawn while nothing changes, {screen}", self.idle_draws, 0, "frames", detail)
        detail = f"the worst of {len(self.answers)} taps"
        yield Row(f"From a tap to the first changed frame, {screen}", max(self.answers), 2, "frames", detail)
        detail = "the worst of the menu and both tables"
        yield Row(f"Redrawing after a rotation, {screen}", max(self.rotations) / 1000, 0.3, "s", detail)

    def _turn(self) -> None:
        """A throw, and all that follows it until the next: the computer's throw and move too."""
        tab = self.tab
        self.moving["throwing"] += self._tap(tab.run("game.gesture()")[0])
        dragged = False
        while not tab.run("game.can('throw')"):
            points = tab.run(f"game.gesture({not dragged})")
            if len(points) == 2:
                self._drag(*points)
                dragged = True
            else:
                self.moving["throwing"] += self._tap(points[0])

    def _tap(self, point: Sequence[float]) -> list[float]:
        """The times of the frames that were drawn until all was still again."""
        tab = self.tab
        tab.pointer("Start", point)
        tab.frames(4)
        tab.page.evaluate(_RESET_ON, "pointerup")
        tab.pointer("End", point)
        tab.settle()
        taken = tab.run("watch.take()")
        self.answers.append(1 + [drew for _, drew, _ in taken].index(True))
        return [ms for ms, drew, _ in taken if drew]

    def _drag(self, start: Sequence[float], end: Sequence[float]) -> None:
        """In a wide curve, from picking the checker up until it has come to rest."""
        tab, steps = self.tab, 40
        tab.run("watch.take()")
        tab.pointer("Start", start)
        for step in range(1, steps + 1):
            t = step / steps
            x, y = (a + (b - a) * t for a, b in zip(start, end, strict=True))
            tab.pointer("Move", (x, y + (360 - y) * math.sin(math.pi * t)))
        tab.pointer("End", end)
        tab.settle()
        self.moving["dragging"] += [ms for ms, drew, _ in tab.run("watch.take()") if drew]

    def _rest(self) -> None:
        self.tab.wait("game.app.idle")
        self.tab.run("watch.take()")
        self.tab.frames(120)
        taken = self.tab.run("watch.take()")
        self.idle_frames += len(taken)
        self.idle_draws += sum(drew for _, drew, _ in taken)

    def _rotate(self) -> None:
        """There and back. The figure is the work of every frame drawn at the new size."""
        tab = self.tab
        for _ in range(2):
            size, (width, height) = tab.page.viewport_size, tab.run("game.app.window.canvas.surface.size")
            assert size
            tab.run("watch.take()")
            tab.page.set_viewport_size({"width": size["height"], "height": size["width"]})
            tab.wait(f"game.still and game.app.window.canvas.surface.size == {height, width}")
            tab.frames(5)
            self.rotations.append(sum(ms for ms, drew, _ in tab.run("watch.take()") if drew))


def opening() -> Iterator[Row]:
    """First visits, turn and turn about, to the game and to a page that only starts pygame."""
    with (
        _site() as game,
        _site(main=harness.EMPTY_MAIN, with_game=False) as empty,
        harness.chromium() as browser,
    ):
        for screen, options in SCREENS.items():
            pairs = [[_open(browser, site, options) for site in (game, empty)] for _ in range(OPENINGS)]
            menu, blank = (statistics.median(times) for times in zip(*pairs, strict=True))
            detail = f"{menu:.2f} s against {blank:.2f} s"
            yield Row(f"From opening the page to the menu, {screen}", menu / blank, 1.3, "times", detail)


def _open(browser: Browser, address: str, options: dict[str, Any]) -> float:
    tab = harness.Tab(browser, **options)
    tab.open(address)
    ms: float = tab.page.evaluate("performance.getEntriesByName('first-frame')[0].startTime")
    tab.close()
    return ms / 1000

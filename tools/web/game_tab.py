"""A tab with the real game in it, played through the browser's own mouse and touch events."""

from collections.abc import Sequence
from typing import Any

from playwright.sync_api import Browser

from tools.web import ROOT
from tools.web.harness import Tab

_MOST_GESTURES = 2000


def loading(*modules: str) -> str:
    """Python that makes those modules of `tools` importable in a page, in that order."""
    sources = {
        f"tools.{name}": (ROOT / "tools" / f"{name.replace('.', '/')}.py").read_text() for name in modules
    }
    return f"""
import sys, types
for name, source in {{"tools": "", **{sources!a}}}.items():
    exec(compile(source, name, "exec"), vars(sys.modules.setdefault(name, types.ModuleType(name))))
"""


PROBE = loading("driver", "probe") + "game = sys.modules['tools.probe'].Probe()"


class GameTab(Tab):
    """In the page's Python, `game` is a Probe. A tab that `has_touch` plays with a finger."""

    def __init__(self, browser: Browser, **options: Any) -> None:
        super().__init__(browser, **options)
        self._finger = self.context.new_cdp_session(self.page) if options.get("has_touch") else None
        self.origin = (0, 0)
        """Of the game's frame in the page."""

    def wait_for_start(self) -> None:
        super().wait_for_start()
        if self.frame.parent_frame and (box := self.frame.frame_element().bounding_box()):
            self.origin = (round(box["x"]), round(box["y"]))
        self.run(PROBE)
        self.settle()

    def settle(self) -> None:
        self.wait("game.still")

    @property
    def words(self) -> str:
        return str(self.run("game.words"))

    @property
    def announced(self) -> list[str]:
        return self.frame.locator("[aria-live] > *").all_text_contents()

    def pointer(self, kind: str, point: Sequence[float]) -> None:
        """Start, Move, End or, for a finger, Cancel; then wait until the game has seen it."""
        x, y = point[0] + self.origin[0], point[1] + self.origin[1]
        if self._finger:
            points = [] if kind in ("End", "Cancel") else [{"x": x, "y": y}]
            self._finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        else:
            self.page.mouse.move(x, y)
            if kind != "Move":
                (self.page.mouse.down if kind == "Start" else self.page.mouse.up)()
        if kind != "Start":
            self.frames(2)

    def trace(self, points: Sequence[Sequence[float]]) -> None:
        """A tap, or a drag through the points."""
        self.pointer("Start", points[0])
        for point in points[1:]:
            self.pointer("Move", point)
        self.pointer("End", points[-1])

    def tap(self, *names: str) -> None:
        """Each control in turn, by its id."""
        for name in names:
            self.trace([self.run(f"game.place({name!r})")])
            self.settle()

    def step(self, drag: bool = False) -> None:
        """Do the next thing that a simple player would."""
        self.trace(self.run(f"game.gesture({drag})"))
        self.settle()

    def play_until(self, condition: str = "game.over") -> None:
        """Every other checker is dragged, and the rest are tapped."""
        self.settle()
        for count in range(_MOST_GESTURES):
            if self.run(f"bool({condition})"):
                return
            self.step(drag=count % 2 == 1)
        raise TimeoutError(f"Play never came to {condition}: {self.words}")

"""Plays the real frame loop with no screen, on a clock of its own: for tests, screenshots and soaks."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pygame

from game.app import App
from game.core.dice import Seal
from game.core.link import Link, Reach
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import Setup
from game.core.storage import MemoryStorage, Storage
from game.host.base import Bearings, HostEvent, Notice, Surroundings, TextField
from game.host.languages import ENGLISH_CODE
from game.host.listeners import Element
from game.pages.board_game import BoardGame
from game.ui.input.controls import Control
from game.ui.layout import Point
from game.ui.screens.screen import Screen
from game.ui.screens.table_view import TableView

SIZES = {
    "laptop": (1280, 720),
    "tablet": (1024, 768),
    "tablet-upright": (768, 1024),
    "phone": (360, 640),
    "phone-sideways": (640, 360),
}


class _LinkToNobody:
    reach = Reach.CONNECTED

    def send(self, packet: bytes) -> None:
        """Nobody listens."""

    def receive(self, most: int) -> list[bytes]:
        return []

    def close(self) -> None:
        """There is nothing to close."""


class ScriptedVoice:
    """It knows English, keeps what it is given, and goes on speaking for as long as a test `holds` it."""

    def __init__(self) -> None:
        self.spoken: list[str] = []
        self.holds = False

    def knows(self, code: str) -> bool:
        return code == ENGLISH_CODE

    def speak(self, words: str, code: str) -> None:
        self.spoken.append(words)

    @property
    def speaking(self) -> bool:
        return self.holds

    def hush(self) -> None:
        self.holds = False


class ScriptedHost:
    """A Host that keeps what it is given, and whose clock moves only when told to or asked."""

    is_browser = False
    surroundings = Surroundings(relays=("ws://localhost/in-memory",))
    prefers_reduced_motion = False

    def __init__(
        self, size: tuple[int, int], ratio: float, storage: Storage, language: str = ENGLISH_CODE
    ) -> None:
        from tools.languages.made_up import WithMadeUp  # A Probe brings this module into a page, alone.

        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_BLEND_ALPHA_SDL2="1")
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode((1, 1))
        self.storage = storage
        self.languages = WithMadeUp(language)
        self.voice = ScriptedVoice()
        self.elements: Sequence[Element] = ()
        self.focused: str | None = None
        self.time = 0.0
        self.queue: list[pygame.event.Event | HostEvent] = []
        self.presented = self.picks = 0
        self.announced: list[str] = []
        self.files: dict[str, bytes] = {}
        self.copied = ""
        self.opened: list[str] = []
        self.warns = False
        self.connect: Callable[[str, str], Link] = lambda relay, secret: _LinkToNobody()
        """What `link` gives. Tests of distant play put a network of their own here."""
        self.field: TextField | None = None
        self.resize(size, ratio)

    def resize(self, size: tuple[int, int], ratio: float) -> None:
        self.surface, self.ratio = pygame.Surface((round(size[0] * ratio), round(size[1] * ratio))), ratio

    def display(self) -> tuple[pygame.Surface, float]:
        return self.surface, self.ratio

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        self.presented += 1

    def now(self) -> float:
        """Each reading takes a moment, so that a frame's thinking is a fixed number of batches."""
        self.time += 0.0005
        return self.time

    def events(self) -> list[pygame.event.Event | HostEvent]:
        events, self.queue = self.queue, []
        return events

    async def next_frame(self, idle: bool) -> None:
        self.time += 1 / 60

    def follow(self, bearings: Bearings) -> None:
        """There is no browser to keep in step."""

    def warn_before_closing(self, on: bool) -> None:
        self.warns = on

    def show_field(self, field: TextField) -> bool:
        self.field = field
        return False

    def hide_field(self) -> None:
        self.field = None

    def letters(self, text: str, size: int, bold: bool) -> tuple[pygame.Surface, int] | None:
        """Only the game's own, so that pictures do not depend on the machine's fonts."""
        from game.host.desktop import fonts

        return fonts.shipped_letters(text, size, bold)

    def letters_width(self, text: str, size: int, bold: bool) -> int | None:
        return None

    def clipboard(self) -> str:
        return self.copied

    def copy(self, text: str) -> None:
        self.copied = text
        self.queue.append(Notice("Copied"))

    def save_file(self, name: str, data: bytes) -> None:
        self.files[name] = data
        self.queue.append(Notice(f"Saved {name}"))

    def share_text(self, name: str, text: str) -> None:
        self.files[name] = text.encode()

    def open_own_site(self) -> None:
        self.opened.append(self.surroundings.own_site)

    def pick_file(self) -> None:
        self.picks += 1

    def announce(self, text: str) -> None:
        self.announced.append(text)

    def link(self, relay: str, secret: str) -> Link:
        from game.host.desktop.relay import (
            insist_on_loopback,  # A page, which also loads this file, lacks it.
        )

        insist_on_loopback(relay)
        return self.connect(relay, secret)

    def mirror(self, elements: Sequence[Element]) -> None:
        self.elements = elements

    def mirror_focus(self, control: str | None) -> None:
        self.focused = control

    def toggle_full_screen(self) -> None:
        """There is no screen to fill."""


class Driver:
    """Points are in the canvas's units, as boxes are. Errors are raised, not apologised for."""

    def __init__(
        self,
        size: tuple[int, int] = SIZES["laptop"],
        ratio: float = 1,
        storage: Storage | None = None,
        board_games: Mapping[str, BoardGame] | None = None,
        language: str = ENGLISH_CODE,
    ) -> None:
        """`language` is the device's: a catalogue's code, or one of those in `tools.languages.made_up`."""
        self.host = ScriptedHost(size, ratio, storage or MemoryStorage(), language)
        self.app = App(self.host, board_games)
        self.frame()

    @property
    def top(self) -> Screen:
        return self.app.window.top

    @property
    def referee(self) -> Referee:
        assert self.app.sitting, "no match is in play"
        return self.app.sitting.referee

    @property
    def view(self) -> TableView:
        assert self.app.sitting, "no match is in play"
        return self.app.sitting.view

    @property
    def controls(self) -> dict[str, Control]:
        return self.app.window.targets.controls

    @property
    def words(self) -> str:
        """All the text on the top screen, scrolled out of sight or not."""
        return " ".join(self.app.window.targets.words)

    def can(self, name: str) -> bool:
        return name in self.controls and self.controls[name].offer.enabled

    def frame(self, seconds: float = 1 / 60) -> None:
        self.host.time += seconds
        self.app.frame()

    def wait(self, seconds: float, step: float = 1 / 60) -> None:
        for _ in range(round(seconds / step)):
            self.frame(step)

    def until(self, done: Callable[[], object], frames: int = 40_000) -> None:
        """Frames of a tenth of a second, the longest that the loop allows. A match's review takes 20,000."""
        for _ in range(frames):
            if done():
                return
            self.frame(0.1)
        raise TimeoutError(f"still waiting on {self.top.__class__.__name__}: {self.words[:300]}")

    def settle(self) -> None:
        """Until nothing moves and nothing is being thought about."""
        self.frame()
        self.until(lambda: not self.app.window.animating)

    def play(self, setup: Setup, seed: str = "0", actions: tuple[str, ...] = ()) -> None:
        """Sit down to a game whose dice follow from `seed`, which is hex digits."""
        self.app.play(Match((Record(setup, actions, Seal(seed.zfill(64))),)))
        self.settle()

    def open(self, screen: Screen) -> None:
        self.app.open(screen)
        self.settle()

    def send(self, event: pygame.event.Event | HostEvent) -> None:
        self.host.queue.append(event)
        self.frame()

    def look(self, point: Point) -> None:
        """Wait until what is there has been seen, as a player who means to tap it has."""
        self.until(lambda: self.app.window.heeds(point), 30)

    def press(self, point: Point) -> None:
        self.look(point)
        self.press_blindly(point)

    def press_blindly(self, point: Point) -> None:
        """At once, whatever has just appeared there."""
        self._point(pygame.MOUSEBUTTONDOWN, point)

    def move(self, point: Point) -> None:
        self._point(pygame.MOUSEMOTION, point)

    def release(self, point: Point) -> None:
        self._point(pygame.MOUSEBUTTONUP, point)

    def tap(self, target: str | Point, *, settle: bool = True) -> None:
        """A point, or the control with that id, scrolled into view first."""
        point = self.reveal(target) if isinstance(target, str) else target
        self.press(point)
        self.release(point)
        if settle:
            self.settle()

    def double_tap(
        self, target: str | Point, gap: float = 0.2, *, taps: int = 2, settle: bool = True
    ) -> None:
        """A tap, and then more on the same spot, `gap` seconds apart, without a look at what has changed."""
        point = self.reveal(target) if isinstance(target, str) else target
        self.tap(point, settle=False)
        for _ in range(taps - 1):
            self.wait(gap, gap / 3 or 1)
            self.tap_blindly(point)
        if settle:
            self.settle()

    def tap_blindly(self, point: Point) -> None:
        self.press_blindly(point)
        self.release(point)

    def drag(self, start: Point, end: Point, *, settle: bool = True) -> None:
        self.press(start)
        self.move(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.move(end)
        self.release(end)
        if settle:
            self.settle()

    def key(self, name: str, mod: int = 0, *, settle: bool = True) -> None:
        """By pygame's name: "tab", "return", "escape", "u"."""
        letter = name if len(name) == 1 else {"space": " "}.get(name, "")
        self.send(pygame.event.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode=letter))
        if settle:
            self.settle()

    def type(self, text: str) -> None:
        self.send(pygame.event.Event(pygame.TEXTINPUT, text=text))

    def resize(self, size: tuple[int, int], ratio: float = 1) -> None:
        self.host.resize(size, ratio)
        self.frame()

    def screenshot(self, path: str | Path) -> None:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.host.surface, path)

    def _point(self, kind: int, point: Point) -> None:
        scale = self.app.window.canvas.scale
        self.send(pygame.event.Event(kind, pos=(round(point[0] * scale), round(point[1] * scale)), button=1))

    def reveal(self, name: str) -> Point:
        """The middle of a control, scrolled into view."""
        assert self.can(name), f"no {name!r} to tap among {[n for n in self.controls if self.can(n)]}"
        control = self.controls[name]
        if control.scroll and control.reach.h < control.box.h - 1:
            control.scroll.move(control.box.centre[1] - control.scroll.box.centre[1])
            self.app.refresh()
        return self.controls[name].box.centre

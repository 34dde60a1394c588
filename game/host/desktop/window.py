"""The desktop's window: drawn in device pixels, and as large as the player last left it."""

import contextlib
import math
import os
import re
import shutil
import subprocess
from pathlib import Path

import pygame

from game.core.assets import ASSETS
from game.host.desktop.folder import write_atomically
from game.host.errors import NoDisplay

TITLE = "Dice Pavilion"
FIRST_SIZE = (1280, 800)
SMALLEST = (360, 360)
_UNSEEN = ("offscreen", "dummy", "evdev")
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def x11_zoom() -> float:
    """How much the desktop enlarges things. X11 counts in pixels, and leaves that to each program."""
    zoom = 1.0
    with contextlib.suppress(OSError, ValueError, subprocess.SubprocessError):
        if chosen := os.environ.get("GDK_SCALE") or os.environ.get("QT_SCALE_FACTOR"):
            zoom = float(chosen)
        elif shutil.which("xrdb"):
            resources = subprocess.run(["xrdb", "-query"], capture_output=True, timeout=1).stdout
            if dpi := re.search(rb"^Xft\.dpi:\s*([\d.]+)", resources, re.MULTILINE):
                zoom = float(dpi[1]) / 96
    return zoom if 1 <= zoom <= 4 else 1.0


def _find_display() -> None:
    """With none, SDL falls back on a driver that shows nothing. Only one that was asked for will do."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from None
    driver = pygame.display.get_driver()
    if driver in _UNSEEN and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise NoDisplay("no display was found")


class DesktopWindow:
    def __init__(self, size_file: Path) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # Count in points there, as macOS does.
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        _find_display()
        self._size_file = size_file
        self._zoom = 1.0
        if pygame.display.get_driver() == "x11":
            self._zoom = x11_zoom()
            # X11 can show a picture by itself. Going through OpenGL loads a driver larger than the game.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._full_screen = self._maximised = False
        self._remembered = self._opening_size()
        self._window = pygame.Window(TITLE, self._remembered, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = [math.ceil(side * self._zoom) for side in SMALLEST]
        with contextlib.suppress(OSError, pygame.error):
            self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self._window.get_surface()  # This settles the pixel format that `convert` uses.

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def scale(self) -> float:
        """Device pixels to one CSS pixel."""
        return self._density * self._zoom

    @property
    def _density(self) -> float:
        """Device pixels to one of the window's own units."""
        return self.surface.get_width() / max(1, self._window.size[0])

    def present(self) -> None:
        self._window.flip()

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def follow(self, event: pygame.event.Event) -> None:
        """Note what happened to the window, and put a pointer's position into device pixels."""
        if event.type in _POINTER_EVENTS:
            event.pos = tuple(round(side * self._density) for side in event.pos)
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type == pygame.WINDOWEXPOSED:
            self.present()

    def remember_size(self) -> None:
        size = self._window.size
        if size != self._remembered and not (self._full_screen or self._maximised):
            self._remembered = size
            with contextlib.suppress(OSError):  # The store tells the player about a folder it cannot use.
                write_atomically(self._size_file, b"%dx%d\n" % size)

    def _opening_size(self) -> tuple[int, int]:
        """The remembered size, or the first one, made to fit today's screen."""
        desktop = pygame.display.get_desktop_sizes()[0]
        wanted = [min(side * self._zoom, room * 0.9) for side, room in zip(FIRST_SIZE, desktop, strict=True)]
        with contextlib.suppress(OSError), self._size_file.open("rb") as file:
            if stored := re.fullmatch(rb"(\d{1,5})x(\d{1,5})\s*", file.read(32)):
                wanted = [int(side) for side in stored.groups()]
        width, height = (
            round(max(least * self._zoom, min(side, room)))
            for side, least, room in zip(wanted, SMALLEST, desktop, strict=True)
        )
        return width, height

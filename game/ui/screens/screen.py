"""A scene, page or dialog, and what the app does for it."""

from __future__ import annotations

from typing import Protocol

import pygame

from game.core.record import Match
from game.core.scheduler import Jobs
from game.core.settings import Settings
from game.host.base import Host, HostEvent
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.language import LanguageChoice
from game.ui.listeners.narrator import Narrator
from game.ui.screens.routes import Routes
from game.ui.sound import Sounds


class Shell(Protocol):
    """What any screen may need. A page that needs more, such as the library, is given it by its route."""

    host: Host
    sounds: Sounds
    language: LanguageChoice
    narrator: Narrator

    @property
    def routes(self) -> Routes: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def speed(self) -> float:
        """What to multiply an animation's time by."""

    @property
    def reduced_motion(self) -> bool:
        """Nothing should tumble, travel or fly. Pauses for reading stay."""

    @property
    def focused(self) -> str:
        """The id of the control under the keyboard's focus; empty while a pointer is in use."""

    def refresh(self) -> None:
        """Have the still picture painted again. Taps, keys and finished jobs do this by themselves."""

    def open(self, screen: Screen) -> None:
        """Lay a page or dialog on top."""

    def close(self, screen: Screen) -> None: ...

    def toast(self, words: str) -> None:
        """A line that shows for a moment, and is announced."""

    def announce(self, words: str) -> None:
        """For screen readers; and at the table, for the narrator."""

    def focus(self, control: str) -> None:
        """Send the keyboard's focus to the control with that id."""

    def play(self, match: Match) -> None:
        """Close every page and sit down to a match, new or unfinished."""

    def leave_table(self) -> None:
        """Close every page and go to the menu."""


class Screen:
    """A still picture, painted only after a change, and sprites that move over it."""

    title = ""
    floats = False
    """It is a dialog: the screen below shows through, dimmed."""
    layered = False
    """It paints nothing but the cloth and Layers, so only what they change need go to the display."""
    light = 0.41
    """How much of its brightness the screen below a dialog keeps."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.jobs = Jobs()

    @property
    def animating(self) -> bool:
        """While this is False, and no job runs, the app may sleep and `update` may not be called."""
        return False

    def paint(self, c: Canvas) -> None:
        """Paint the whole still picture, and register its controls. It must change nothing."""
        raise NotImplementedError

    def sprites(self, c: Canvas) -> list[Sprite]:
        """What moves, asked for every frame. Hand back the same surfaces when nothing changed."""
        return []

    def update(self, seconds: float) -> None:
        """Time has passed while this screen is on top."""

    def key(self, event: pygame.event.Event) -> bool:
        """A key or text event, before the focus sees it. True if it was used."""
        return False

    def receive(self, event: HostEvent) -> bool:
        """A file, a paste or typing. True if it was used."""
        return False

    def back(self) -> None:
        """Escape, or the back button."""
        self.close()

    def close(self) -> None:
        self.shell.close(self)

    def closed(self) -> None:
        """It has left the stack."""

    def covered(self) -> None:
        """Something has been opened on top of it."""

    def resumed(self) -> None:
        """What lay on top of it has closed."""

    def catch_up(self) -> None:
        """The player is back from another window, which may have changed what is stored."""

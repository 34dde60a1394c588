"""The game in a window of its own."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path
from weakref import WeakSet

import pygame

from game.core.link import Link
from game.core.message import say
from game.host.base import Bearings, HostEvent, Notice, Pasted, Surroundings, TextField
from game.host.desktop import files, fonts
from game.host.desktop.folder import FolderStorage, data_folder
from game.host.desktop.languages import FolderLanguages, device_languages
from game.host.desktop.relay import RelayLink, given_relays
from game.host.desktop.voice import ProgramVoice
from game.host.desktop.window import DesktopWindow
from game.host.listeners import Element

FRAME_SECONDS = 1 / 60
# The longest that an idle game goes without a frame, so that its own timers still run.
IDLE_SECONDS = 0.25


class DesktopHost:
    is_browser = False
    prefers_reduced_motion = False

    def __init__(self) -> None:
        folder = data_folder()
        self.storage = FolderStorage(folder)
        self.languages = FolderLanguages(device_languages())
        self.voice = ProgramVoice()
        self._window = DesktopWindow(folder / "window-size.txt")
        self.surroundings = Surroundings(relays=given_relays())
        self._links: WeakSet[RelayLink] = WeakSet()
        self._chooser = files.FileChooser()
        self._waiting: list[pygame.event.Event | HostEvent] = []
        self._frame_started = self.now()

    def display(self) -> tuple[pygame.Surface, float]:
        return self._window.surface, self._window.scale

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        self._window.present()

    def now(self) -> float:
        return time.perf_counter()

    def events(self) -> list[pygame.event.Event | HostEvent]:
        self._gather()
        events, self._waiting = self._waiting, []
        return events

    def _gather(self) -> None:
        for event in pygame.event.get():
            self._window.follow(event)
            if event.type == pygame.DROPFILE:
                self._waiting.append(files.read_file(Path(event.file)))
            elif event.type == pygame.DROPTEXT:
                self._waiting.append(Pasted(event.text))
            else:
                self._waiting.append(event)
            if event.type == pygame.QUIT:
                self._window.remember_size()
        if chosen := self._chooser.poll():
            self._waiting.append(chosen)

    async def next_frame(self, idle: bool) -> None:
        await asyncio.sleep(max(0, self._frame_started + FRAME_SECONDS - self.now()))
        if idle:
            await self._doze()
        self._frame_started = self.now()

    async def _doze(self) -> None:
        """Look for events once a frame: `pygame.event.wait` would wake a thousand times a second."""
        until = self.now() + IDLE_SECONDS
        while self.now() < until:
            self._gather()
            if self._waiting or any(link.has_mail for link in self._links):
                return
            await asyncio.sleep(FRAME_SECONDS)
        self._window.remember_size()

    def follow(self, bearings: Bearings) -> None:
        """A window has no Back button, and no page round it."""

    def warn_before_closing(self, on: bool) -> None:
        """A window's closing comes to the game as an event, so the game asks for itself."""

    def show_field(self, field: TextField) -> bool:
        # Only while typing: at the table, a held key must not throw for the next player.
        pygame.key.set_repeat(400, 40)
        return False

    def hide_field(self) -> None:
        pygame.key.set_repeat()

    def letters(self, text: str, size: int, bold: bool) -> tuple[pygame.Surface, int] | None:
        return fonts.letters(text, size, bold)

    def letters_width(self, text: str, size: int, bold: bool) -> int | None:
        return None

    def clipboard(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
            self._waiting.append(Notice(say("Copied")))
        except (pygame.error, ValueError):
            self._waiting.append(Notice(say("The clipboard could not be used.")))

    def save_file(self, name: str, data: bytes) -> None:
        self._waiting.append(files.save_file(files.downloads_folder(), name, data))

    def share_text(self, name: str, text: str) -> None:
        """The desktop has no share sheet."""

    def open_own_site(self) -> None:
        """Only a web build names one."""

    def pick_file(self) -> None:
        if trouble := self._chooser.open():
            self._waiting.append(trouble)

    def announce(self, text: str) -> None:
        """SDL has no way to reach a screen reader; the browser build has."""

    def link(self, relay: str, secret: str) -> Link:
        self._links.add(link := RelayLink(relay, secret))
        return link

    def mirror(self, elements: Sequence[Element]) -> None:
        """A window has no elements."""

    def mirror_focus(self, control: str | None) -> None:
        """Nor has it a focus but the game's own."""

    def toggle_full_screen(self) -> None:
        self._window.toggle_full_screen()

"""The game in a web page, under pygbag's runtime or Pyodide."""

import asyncio
import binascii
import time
from collections.abc import Sequence
from typing import Any

import js
import pygame

from game.core.link import Link
from game.core.message import Message, say
from game.host.base import (
    Bearings,
    Cancelled,
    Delivered,
    FileOpened,
    HostEvent,
    Invited,
    LettersArrived,
    Notice,
    Pasted,
    Surroundings,
    TabbedIn,
    TabbedOut,
    TextField,
    Typed,
    WentBack,
)
from game.host.browser.languages import PageLanguages
from game.host.browser.page import PageStorage, WebPage
from game.host.browser.relay import PageLink
from game.host.browser.voice import PageVoice
from game.host.files import MAX_FILE_BYTES, safe_name, too_large
from game.host.listeners import Element, Reached, Taken

_NOTICES = {
    "unreadable": Message("{file} could not be read."),
    "copied": Message("Copied"),
    "not-copied": Message("This browser would not let the game copy."),
    "shared": Message("Shared"),
    "not-shared": Message("This browser would not let the game share."),
    "downloaded": Message("Look for {file} in your downloads"),
    "no-full-screen": Message("This browser does not allow full screen here."),
}


class BrowserHost:
    is_browser = True

    def __init__(self) -> None:
        self._page = WebPage(lambda service, arguments: js.gamePage.call(service, arguments))
        self.storage = PageStorage(self._page)
        self.languages = PageLanguages(self._page)
        self.voice = PageVoice(self._page)
        self._page.ask("limitFiles", MAX_FILE_BYTES)
        self.prefers_reduced_motion: bool = self._page.ask("reducedMotion")
        found = self._page.ask("surroundings") | self._page.ask("relaying")
        self.surroundings = Surroundings(
            found["forgets"], found["canShare"], found["ownSite"], found["address"], tuple(found["relays"])
        )
        self._bearings: Bearings | None = None
        self._warns = False
        self._field: TextField | None = None
        width, height, self._scale = self._page.ask("size")
        self._surface = pygame.display.set_mode((width, height))
        self._shared_at: int | None = None
        """Where the page has found this surface's pixels: 0 if it could not, None until it has looked."""

    def display(self) -> tuple[pygame.Surface, float]:
        # Any display flag would cost the device's pixels, and without one no event reports a resize.
        width, height, self._scale = self._page.ask("size")
        if self._surface.get_size() != (width, height):
            self._surface, self._shared_at = pygame.display.set_mode((width, height)), None
        return self._surface, self._scale

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        """A flip copies the whole surface however little changed, so the page copies just the areas."""
        address = self._surface._pixels_address
        if address == self._shared_at:
            whole = self._surface.get_rect()
            self._page.ask("showAreas", address, [tuple(area.clip(whole)) for area in areas])
            return
        pygame.display.flip()
        if self._shared_at is None:
            self._shared_at = address if self._page.ask("isOnCanvas", address) else 0

    def now(self) -> float:
        return time.perf_counter()

    def events(self) -> list[pygame.event.Event | HostEvent]:
        # The page's come first: a last letter must arrive before the tap that closes its field.
        messages = self._page.ask("poll")
        heard = [self._hear(message) for message in messages]
        events: list[pygame.event.Event | HostEvent] = [*filter(None, heard), *pygame.event.get()]
        if any(message["type"] == "cancelled" for message in messages):
            return [Cancelled() if _is_release(event) else event for event in events]
        return events

    def _hear(self, message: dict[str, Any]) -> HostEvent | None:
        match message["type"]:
            case "typed" if self._field:
                return Typed(message["text"], message["key"] == "enter", message["key"] == "escape")
            case "paste":
                return Pasted(message["text"])
            case "file":
                return FileOpened(message["name"], binascii.a2b_base64(message["data"]))
            case "too-large":
                return too_large(message["name"] or say("The text"))
            case "notice":
                return Notice(_NOTICES[message["what"]](file=message["name"]))
            case "invited":
                return Invited(message["code"])
            case "delivered":
                return Delivered()
            case "back":
                self._bearings = None  # The page has gone back, and must hear it if the game does not.
                return WentBack()
            case "tabbed-in":
                return TabbedIn(message["backwards"])
            case "tabbed-out":
                return TabbedOut()
            case "taken":
                return Taken(message["control"])
            case "reached":
                return Reached(message["control"])
            case "letters":
                return LettersArrived()
            case "motion":
                self.prefers_reduced_motion = message["reduced"]
        return None

    async def next_frame(self, idle: bool) -> None:
        await asyncio.sleep(0)  # Exactly one animation frame; any other delay takes at least two.

    def follow(self, bearings: Bearings) -> None:
        if bearings != self._bearings:
            self._bearings = bearings
            self._page.ask("follow", bearings.depth, bearings.at_first, bearings.at_last)

    def warn_before_closing(self, on: bool) -> None:
        if on != self._warns:
            self._warns = on
            self._page.ask("warnBeforeClosing", on)

    def show_field(self, field: TextField) -> bool:
        if field != self._field:
            self._field = field
            self._page.ask("showField", field.rect, field.text, field.label, field.limit, field.multiline)
        return True

    def hide_field(self) -> None:
        if self._field:
            self._field = None
            self._page.ask("hideField")

    def letters(self, text: str, size: int, bold: bool) -> tuple[pygame.Surface, int] | None:
        drawn = self._page.ask("letters", text, size, bold)
        if drawn is None:
            return None
        pixels = binascii.a2b_base64(drawn["pixels"])
        return pygame.image.frombytes(pixels, drawn["size"], "RGBA"), drawn["baseline"]

    def letters_width(self, text: str, size: int, bold: bool) -> int | None:
        return self._page.ask("lettersWidth", text, size, bold) or None

    def clipboard(self) -> str:
        return ""  # A page is only given the clipboard when the player pastes.

    def copy(self, text: str) -> None:
        self._page.ask("copy", text)

    def save_file(self, name: str, data: bytes) -> None:
        self._page.ask("download", safe_name(name), binascii.b2a_base64(data, newline=False).decode())

    def share_text(self, name: str, text: str) -> None:
        self._page.ask("shareText", safe_name(name), text)

    def open_own_site(self) -> None:
        self._page.ask("openOwnSite")

    def pick_file(self) -> None:
        self._page.ask("pickFile")

    def announce(self, text: str) -> None:
        self._page.ask("announce", text)

    def link(self, relay: str, secret: str) -> Link:
        return PageLink(self._page, relay, secret)

    def mirror(self, elements: Sequence[Element]) -> None:
        self._page.ask("mirror", elements)

    def mirror_focus(self, control: str | None) -> None:
        self._page.ask("mirrorFocus", control)

    def toggle_full_screen(self) -> None:
        self._page.ask("toggleFullScreen")


def _is_release(event: pygame.event.Event | HostEvent) -> bool:
    return isinstance(event, pygame.event.Event) and event.type == pygame.MOUSEBUTTONUP

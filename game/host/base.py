"""What the game asks of the machine that it runs on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import pygame

from game.core.link import Link
from game.core.storage import Storage
from game.host.languages import Languages
from game.host.listeners import Element, Reached, Taken, Voice


@dataclass(frozen=True)
class FileOpened:
    """The player picked a file, or dropped one on the window."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Pasted:
    """The player pasted text while no text field was open."""

    text: str


@dataclass(frozen=True)
class Typed:
    """The host's own text field changed; `entered` once Enter was pressed, `escaped` for Escape."""

    text: str
    entered: bool = False
    escaped: bool = False


@dataclass(frozen=True)
class Notice:
    """Something to tell the player: "Copied", where a file was saved, why one could not be opened."""

    text: str


@dataclass(frozen=True)
class Cancelled:
    """The system took a touch away, for an edge gesture or a call. It comes in place of the release."""


@dataclass(frozen=True)
class Delivered:
    """What the browser was given to copy or share has left the game."""


@dataclass(frozen=True)
class WentBack:
    """The browser's Back button, or the device's."""


@dataclass(frozen=True)
class TabbedIn:
    """Tab brought the keyboard into the game from the page round it."""

    backwards: bool


@dataclass(frozen=True)
class TabbedOut:
    """Tab took the keyboard out to the page round the game."""


@dataclass(frozen=True)
class Invited:
    """The page was opened by a link that holds a friend's code."""

    code: str


@dataclass(frozen=True)
class LettersArrived:
    """A typeface has loaded, so `letters` may draw otherwise than it did."""


HostEvent = (
    LettersArrived
    | Invited
    | Taken
    | Reached
    | FileOpened
    | Pasted
    | Typed
    | Notice
    | Cancelled
    | Delivered
    | WentBack
    | TabbedIn
    | TabbedOut
)


@dataclass(frozen=True)
class Surroundings:
    """What the place where the game runs means for its saves, and for distant play."""

    forgets: bool = False
    """Writes succeed, but all is lost when the browser quits."""
    can_share: bool = False
    own_site: str = ""
    """The address where the publisher also hosts the game."""
    address: str = ""
    """Where a link can lead a friend to the game, if anywhere."""
    relays: tuple[str, ...] = ()
    """For distant play, if whoever built or started the game has named any."""


@dataclass(frozen=True)
class Bearings:
    """Where the player is. A browser must know before Back or Tab is pressed, since it cannot wait to ask."""

    depth: int = 0
    """How many steps back the menu is."""
    at_first: bool = False
    at_last: bool = False
    """The keyboard's focus is on the last control."""


@dataclass(frozen=True)
class TextField:
    """A real text field laid over the picture, so that a tablet shows its keyboard and its paste menu."""

    rect: tuple[int, int, int, int]
    """In the surface's pixels."""
    text: str
    label: str
    limit: int
    multiline: bool = False


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def languages(self) -> Languages: ...

    @property
    def voice(self) -> Voice: ...

    @property
    def is_browser(self) -> bool: ...

    @property
    def surroundings(self) -> Surroundings: ...

    @property
    def prefers_reduced_motion(self) -> bool: ...

    def display(self) -> tuple[pygame.Surface, float]:
        """The surface to draw on, at today's size in device pixels, and its pixels per CSS pixel.

        Called every frame.
        """

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        """Show what was drawn. Nothing outside `areas` has changed."""

    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def events(self) -> list[pygame.event.Event | HostEvent]:
        """All that happened since the last call. Pointer positions are in the surface's pixels."""

    async def next_frame(self, idle: bool) -> None:
        """Wait for the next frame; when `idle`, the host may sleep until something happens."""

    def follow(self, bearings: Bearings) -> None:
        """Called every frame."""

    def warn_before_closing(self, on: bool) -> None:
        """Have a browser ask before the page is closed. Called every frame."""

    def show_field(self, field: TextField) -> bool:
        """Show the host's text field, or move the one that is showing and leave its text alone.

        False if the host has none: the game then draws a field, and takes key events.
        """

    def hide_field(self) -> None: ...

    def letters(self, text: str, size: int, bold: bool) -> tuple[pygame.Surface, int] | None:
        """The text in white and shaped, and the row of its baseline; None if no font has it."""

    def letters_width(self, text: str, size: int, bold: bool) -> int | None:
        """The width that `letters` would give; None where drawing them is as quick a way to learn it."""

    def clipboard(self) -> str:
        """The clipboard's text, where the host may read it; otherwise empty."""

    def copy(self, text: str) -> None:
        """A Notice follows."""

    def save_file(self, name: str, data: bytes) -> None:
        """Hand the player a file. The host makes `name` safe, and overwrites nothing. A Notice follows."""

    def share_text(self, name: str, text: str) -> None:
        """As a file, through the device's share sheet, if `surroundings` has one."""

    def open_own_site(self) -> None:
        """In a new tab, if `surroundings` names one."""

    def pick_file(self) -> None:
        """Let the player choose a file. FileOpened or a Notice follows, or nothing if they cancel."""

    def announce(self, text: str) -> None:
        """Tell a screen reader."""

    def link(self, relay: str, secret: str) -> Link:
        """Start connecting. Nothing else touches the network. Raises BadInput if this device never can."""

    def mirror(self, elements: Sequence[Element]) -> None:
        """Lay real elements over the picture, in place of the last ones. Only a browser is asked."""

    def mirror_focus(self, control: str | None) -> None:
        """The id under the keyboard's focus: empty if there is none, and None while a pointer is in use."""

    def toggle_full_screen(self) -> None: ...

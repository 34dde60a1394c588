"""What the game gives its host for players who listen, and what it hears back."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol


class Element(NamedTuple):
    """One thing for a screen reader to find. It crosses to the page as a JSON list, in this order."""

    role: str
    """ARIA's name for it; or "title" for the screen's first heading."""
    name: str = ""
    rect: tuple[int, int, int, int] = (0, 0, 0, 0)
    """In the surface's pixels. It has no height while it is scrolled out of sight."""
    children: tuple["Element", ...] = ()
    id: str = ""
    """A control's."""
    detail: str = ""
    enabled: bool = True
    chosen: bool | None = None
    language: str = ""


@dataclass(frozen=True)
class Taken:
    """A screen reader or voice control has pressed the control with this id."""

    control: str


@dataclass(frozen=True)
class Reached:
    """A screen reader has moved the focus to the control with this id."""

    control: str


class Voice(Protocol):
    """The device's own speech. Nothing is sent anywhere to be spoken."""

    def knows(self, code: str) -> bool:
        """Whether it has a voice for that language."""

    def speak(self, words: str, code: str) -> None:
        """Begin at once, in place of whatever it is saying."""

    @property
    def speaking(self) -> bool: ...

    def hush(self) -> None: ...

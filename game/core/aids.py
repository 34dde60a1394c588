"""Help that a person has taken. The record keeps it, so that ratings stay honest."""

from dataclasses import dataclass
from enum import Enum


class AidKind(Enum):
    HINT = "hint"
    RETRY = "retry"
    """The tutor stopped a first try."""
    AUTO = "auto"
    """The play was found for the person."""
    COACH = "coach"
    """The whole game is played with the coach. It is no help with any one decision."""
    UNKNOWN = ""
    """A file holds something that this release does not know."""


@dataclass(frozen=True)
class Aid:
    before: int
    """The index of the action that it came before."""
    kind: AidKind
    detail: str = ""
    """The first try of a RETRY, or the whole text of an UNKNOWN."""

    @property
    def text(self) -> str:
        """As files hold it: "hint", "retry h3f1"."""
        return " ".join(part for part in (self.kind.value, self.detail) if part)

    @classmethod
    def from_text(cls, before: int, text: str) -> "Aid":
        """Any text will do, and is written back as it was."""
        word, _, detail = text.partition(" ")
        for kind in AidKind:
            aid = cls(before, kind, detail)
            if kind.value == word and aid.text == text:
                return aid
        return cls(before, AidKind.UNKNOWN, text)

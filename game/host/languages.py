"""What the game asks of its host about languages. A code is a catalogue's name: "ta", "tr", "pt_BR"."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from game.core.message import Language

ENGLISH_CODE = "en"


class LanguageMissing(Exception):
    """Its catalogue could not be had."""


class Languages(Protocol):
    @property
    def codes(self) -> Collection[str]:
        """Of all but English, which needs no catalogue."""

    @property
    def preferred(self) -> Sequence[str]:
        """The device's own, best first, as it writes them: "ta-IN", "tr_TR.UTF-8"."""

    def names(self) -> Mapping[str, str]:
        """Each in its own words."""

    def catalogue(self, code: str) -> Language | None:
        """None while it is on its way: ask again. Raises LanguageMissing, after which it tries anew."""

    def follow(self, code: str, *, chosen: bool) -> None:
        """The game speaks this language, which the player has `chosen` or the device prefers."""


def best_code(preferred: Sequence[str], codes: Collection[str]) -> str:
    known = {code.lower(): code for code in (*codes, ENGLISH_CODE)}
    for tag in preferred:
        whole = tag.partition(".")[0].replace("-", "_").lower()
        if code := known.get(whole) or known.get(whole.partition("_")[0]):
            return code
    return ENGLISH_CODE

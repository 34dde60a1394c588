"""Languages that nobody speaks, for finding what a real one would break."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from string import ascii_lowercase, ascii_uppercase

from game.core.message import ENGLISH, Language
from game.host.desktop.languages import FolderLanguages

_BLANK_OR_WORD = re.compile(r"\{\w+\}|[A-Za-z]+")
_CYRILLIC = "аъсдефгнижкјмпорцятѕувшхчз"
_TO_CYRILLIC = str.maketrans(ascii_lowercase + ascii_uppercase, _CYRILLIC + _CYRILLIC.upper())
_ACCENTED = str.maketrans("aeiouAEIOU", "äéíöüÄÉÍÖÜ")
_GROWTH = 0.6
"""Of each word. Spaces, marks and blanks do not grow, so the messages as a whole are 40% longer."""


class MadeUp:
    """English with each word changed. Blanks and punctuation stay."""

    def __init__(self, word: Callable[[str], str]) -> None:
        def change(found: re.Match[str]) -> str:
            return found[0] if found[0].startswith("{") else word(found[0])

        self._translate = cache(lambda message: _BLANK_OR_WORD.sub(change, message))

    def gettext(self, message: str, /) -> str:
        return self._translate(message)

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        return self._translate(ENGLISH.ngettext(one, many, count))

    def pgettext(self, context: str, message: str, /) -> str:
        return self._translate(message)


NONSENSE = MadeUp(lambda word: word.translate(_TO_CYRILLIC))
"""It has no Latin letter, so any that shows did not come through a message."""
LONG = MadeUp(lambda word: word.translate(_ACCENTED) + word[len(word) - round(len(word) * _GROWTH) :].lower())
MADE_UP = {"nonsense": NONSENSE, "long": LONG}


class WithMadeUp(FolderLanguages):
    """The real languages, on a device that prefers `code`. A made-up one is there only if it is that one."""

    def __init__(self, code: str) -> None:
        super().__init__([code])
        self._made_up = {code: code} if code in MADE_UP else {}

    @property
    def codes(self) -> list[str]:
        return [*super().codes, *self._made_up]

    def names(self) -> Mapping[str, str]:
        return {**super().names(), **self._made_up}

    def catalogue(self, code: str) -> Language | None:
        return MADE_UP.get(code) or super().catalogue(code)

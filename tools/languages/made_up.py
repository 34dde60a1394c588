"""Languages that nobody speaks, for finding what a real one would break."""

import re
from collections.abc import Callable
from functools import cache
from string import ascii_lowercase, ascii_uppercase

from game.core.message import ENGLISH

_BLANK_OR_WORD = re.compile(r"\{\w+\}|[A-Za-z]+")
_CYRILLIC = "аъсдефгнижкјмпорцятѕувшхчз"
_TO_CYRILLIC = str.maketrans(ascii_lowercase + ascii_uppercase, _CYRILLIC + _CYRILLIC.upper())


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

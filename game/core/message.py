"""Everything that is said to a player: whole messages with named blanks, in the language chosen.

The English text is the message's key in a gettext catalogue, so it must be a plain literal.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

_IN_LAKHS = re.compile(r"(?<=\d)(?=(?:\d\d)*\d{3}$)")


class Language(Protocol):
    """A catalogue of messages, as gettext gives one."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class English:
    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        return one if count == 1 else many

    def pgettext(self, context: str, message: str, /) -> str:
        return message


ENGLISH = English()
_language: Language = ENGLISH


def speak(language: Language) -> None:
    global _language
    _language = language


def spoken_language() -> Language:
    """For the key of anything that keeps words."""
    return _language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """For a while. What goes into a file or a save is said in ENGLISH. Never yield to a frame inside it."""
    before = _language
    speak(language)
    try:
        yield
    finally:
        speak(before)


def say(message: str, /, **blanks: object) -> str:
    """say("{name} wins the toss.", name=name)"""
    return _language.gettext(message).format_map(blanks)


def say_count(one: str, many: str, count: int, /, **blanks: object) -> str:
    """say_count("{count} run", "{count} runs", 12). The blank `count` is filled in, unless it is given."""
    return _language.ngettext(one, many, count).format_map({"count": figure(count), **blanks})


def say_as(context: str, message: str, /, **blanks: object) -> str:
    """For English that means two things: say_as("turn the cube", "Double")."""
    return _language.pgettext(context, message).format_map(blanks)


class Message:
    """A message in a table or a constant, which is made before the language is known. Call it to say it."""

    def __init__(self, message: str, /) -> None:
        self._message = message

    def __call__(self, **blanks: object) -> str:
        return _language.gettext(self._message).format_map(blanks)


def listed(parts: Sequence[str]) -> str:
    """ "a", "a and b", "a, b and c"."""
    if len(parts) < 2:
        return "".join(parts)
    # Translators: the end of a list. All but the last are in `others`, with commas between.
    return say("{others} and {last}", others=", ".join(parts[:-1]), last=parts[-1])


def figure(number: float, places: int = 0, *, signed: bool = False) -> str:
    """ "1,200", "0.25", "+0.035"."""
    text = f"{number:{'+' if signed else ''},.{places}f}"
    if _language is ENGLISH:
        return text
    # Translators: the same number, with your language's marks and groups: 1.234.567,89 or 12,34,567.89.
    sample = say_as("how a number is written", "1,234,567.89")
    whole, _, decimals = text.partition(".")
    if sample[:2].isdecimal():
        whole = _IN_LAKHS.sub(",", whole.replace(",", ""))
    return whole.replace(",", sample[-7]) + (sample[-3] + decimals if decimals else "")


def capitals(text: str) -> str:
    # Translators: İ in Turkish. Leave it as I in nearly every other language.
    return text.replace("i", say_as("the capital of i", "I")).upper()


def percent(share: float, places: int = 0) -> str:
    """0.25 is "25%"."""
    return say("{number}%", number=figure(100 * share, places))

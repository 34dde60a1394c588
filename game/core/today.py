"""Today's match: dice that follow from the date alone, and a short code that names the date."""

import hashlib
import re
import time
from datetime import date

from game.core.dice import Seal
from game.core.dice_sources import SealedDice
from game.core.errors import BadInput
from game.core.message import say

_DAY_ZERO = date(2020, 1, 1).toordinal()
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_FOR_THE_DAY, _FOR_THE_CHECK = 3, 2
LAST_DAY = 32_767
"""The most that a code's three letters can say, which is in 2109."""
_TIME_ZONES = 2
"""Days by which a friend's calendar may be ahead."""


class KnownDice(SealedDice):
    """A day's dice. They are everybody's, so they take no word, and have no secret to vouch for."""

    takes_word = False

    @property
    def fingerprint(self) -> str:
        return ""


def today() -> int:
    """Days since 2020 began, by this device's calendar. Day 0 is never played."""
    return max(1, min(LAST_DAY, date(*time.localtime()[:3]).toordinal() - _DAY_ZERO))


def noon_of(day: int) -> float:
    """In seconds since 1970, for showing the date."""
    when = date.fromordinal(_DAY_ZERO + day)
    return time.mktime((when.year, when.month, when.day, 12, 0, 0, 0, 0, -1))


def seal_of(day: int) -> Seal:
    return Seal(hashlib.sha256(f"Dice Pavilion {date.fromordinal(_DAY_ZERO + day)}".encode()).hexdigest())


def code_of(day: int) -> str:
    base = len(_LETTERS)
    digits = [day // base**place % base for place in range(_FOR_THE_DAY)]
    checks = [byte % base for byte in bytes.fromhex(seal_of(day).seed)[:_FOR_THE_CHECK]]
    return "".join(_LETTERS[number] for number in (*digits, *checks))


def day_in(text: str) -> int:
    """From a code, or from a whole message that has one. Raises BadInput if there is none."""
    words = re.findall("[0-9A-Z]+", text.upper().translate(_MISREAD))
    for word in (*reversed(words), "".join(words)):
        if len(word) == _FOR_THE_DAY + _FOR_THE_CHECK and set(word) <= set(_LETTERS):
            day = 0
            for letter in reversed(word[:_FOR_THE_DAY]):
                day = day * len(_LETTERS) + _LETTERS.index(letter)
            if day and code_of(day) == word:
                if day > today() + _TIME_ZONES:
                    raise BadInput(say("That code is for a day still to come. Is this device’s date right?"))
                return day
    raise BadInput(
        say("That is not a code. One has five letters and digits, like {code}.", code=code_of(today()))
    )

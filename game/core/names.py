"""Players' names in the language chosen.

Those that the game gives, "Player 2", "Computer" and the regulars', are stored in English, so that a
change of language makes nobody a new person. They are translated as they are shown.
"""

import re
import unicodedata

from game.core.message import Message, capitals, say
from game.core.state import Seat

UNNAMED = "Player"
_USUAL = re.compile(r"(Player|Computer)(?: ([1-9][0-9]?))?")
_REGULARS = {
    # Translators: the duckling. Give each regular a short pet's name, or spell this one in your own letters.
    "Puddle": Message("Puddle"),
    # Translators: the dog's name.
    "Biscuit": Message("Biscuit"),
    # Translators: the badger's name, from a striped sweet.
    "Humbug": Message("Humbug"),
    # Translators: the fox's name, from its colour.
    "Russet": Message("Russet"),
    # Translators: the owl's name, from its colour.
    "Tawny": Message("Tawny"),
}


def usual_name(number: int, *, person: bool = True) -> str:
    """What a seat is stored as until somebody takes it."""
    if person:
        return f"Player {number}"
    return "Computer" if number == 1 else f"Computer {number}"


def is_usual(name: str) -> bool:
    """Whether it is a seat's number and no name."""
    return _USUAL.fullmatch(name) is not None


def shown(name: str, *, person: bool = True) -> str:
    """A stored name in the language chosen. A person who is called Biscuit stays Biscuit."""
    if not person and name in _REGULARS:
        return _REGULARS[name]()
    if not (usual := _USUAL.fullmatch(name)):
        return name
    kind, number = usual.groups()
    if kind == "Player":
        return say("Player {number}", number=number) if number else say("Player")
    return say("Computer {number}", number=number) if number else say("Computer")


def shown_name(seat: Seat) -> str:
    return shown(seat.name, person=seat.is_person)


def stored(typed: str) -> str:
    """Whoever types "1. Oyuncu" in Turkish means the Player 1 that is shown so."""
    number = "".join(re.findall("[0-9]", typed))
    meant = (f"{kind} {number}".strip() for kind in ("Player", "Computer"))
    return next((name for name in meant if shown(name) == typed), typed)


def alike(one: str, other: str) -> bool:
    """But for capitals. In Turkish, ALİ is Ali and IŞIK is Işık."""
    return one.casefold() == other.casefold() or capitals(one) == capitals(other)


def alphabetical(name: str) -> str:
    """A key to sort by, which puts Çağla among the Cs and not after Zeynep."""
    return unicodedata.normalize("NFD", name.casefold().replace("ı", "i"))

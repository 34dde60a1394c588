"""Letters as a reader counts them, and names cut to fewer of them."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

ELLIPSIS = "…"
MOST_CHARACTERS = 12
"""In one letter. The longest emoji has ten; without a bound, a name of one letter could be any length."""
_JOINER = "\u200d"
# The viramas that weld two consonants into one shape. Tamil's does not: it is a dot that stays in view.
_WELDS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u17d2"


def letters_of(text: str) -> list[str]:
    """Each with its accents and vowel signs: மீ is one letter, and so are a flag and a family of emoji."""
    letters: list[str] = []
    for character in text:
        if letters and character > "\x7f" and _continues(letters[-1], character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def first_letters(text: str, count: int) -> str:
    if len(text) <= count:
        return text
    return "".join(letters_of(text[: count * MOST_CHARACTERS])[:count])


@lru_cache(maxsize=256)
def short_names(names: tuple[str, ...], most: int) -> tuple[str, ...]:
    """Each in at most that many letters, the ellipsis included, and no two alike: Ven…sub and Ven…lak."""
    spelt = {name: letters_of(name) for name in names}
    short = {name: _shortened(letters, list(spelt.values()), most) for name, letters in spelt.items()}
    forms = list(short.values())
    for number, (name, form) in enumerate(short.items(), 1):
        if form != name and forms.count(form) > 1:
            short[name] = "".join(spelt[name][: max(1, most - 2)]) + f"{ELLIPSIS}{number}"
    return tuple(short[name] for name in names)


def _shortened(name: list[str], everyone: Sequence[list[str]], most: int) -> str:
    if len(name) <= most:
        return "".join(name)
    kept = most - 1
    fork = max((_shared(name, other) for other in everyone if other[: len(name)] != name), default=0)
    telling = "".join(name[fork:]).lstrip()
    if len(name) - len(letters_of(telling)) < kept:
        return "".join(name[:kept]).rstrip() + ELLIPSIS
    tail = letters_of(telling)[: max(1, kept // 2)]
    return "".join(name[: kept - len(tail)]).rstrip() + ELLIPSIS + "".join(tail).rstrip()


def _shared(first: list[str], second: list[str]) -> int:
    """How many letters they begin with in common."""
    differences = (n for n, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differences, min(len(first), len(second)))


def _continues(letter: str, character: str) -> bool:
    if len(letter) >= MOST_CHARACTERS:
        return False
    kind = unicodedata.category(character)
    return (
        kind.startswith("M")
        or character in "\u200c\u200d\u0e33"
        or letter[-1] == _JOINER
        or (letter[-1] in _WELDS and kind == "Lo")
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # skin tones
        or "\U000e0020" <= character <= "\U000e007f"  # the tags that spell Scotland's flag
        or "\u1160" <= character <= "\u11ff"  # the later parts of a Korean syllable
        or (len(letter) == 1 and _is_half_a_flag(letter) and _is_half_a_flag(character))
    )


def _is_half_a_flag(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"

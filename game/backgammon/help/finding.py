"""Finding the glossary's terms in the tutor's sentences, which are too many and too varied to mark."""

import re
from functools import lru_cache

from game.backgammon.help.glossary import Mark, Marked
from game.core.message import say_as

_WORD_ENDS = r"\s.,:;!?”)"


def _beginnings() -> dict[str, str]:
    return {
        # Translators: in this context give every way in which the term begins in the tutor's sentences,
        # with commas between. Any ending may follow. # stands for a number.
        "home": say_as("how a term begins", "home"),
        "made": say_as("how a term begins", "makes the # point,make the # point"),
        "blot": say_as("how a term begins", "blot"),
        "hit": say_as("how a term begins", "hit"),
        "bar": say_as("how a term begins", "the bar"),
        "bear_off": say_as("how a term begins", "bears off,bearing off"),
        "gammon": say_as("how a term begins", "gammon"),
        "backgammon": say_as("how a term begins", "backgammon"),
        "shot": say_as("how a term begins", "shot"),
        "anchor": say_as("how a term begins", "anchor"),
        "prime": say_as("how a term begins", "prime,wall"),
        "spare": say_as("how a term begins", "spare"),
        "builder": say_as("how a term begins", "builder"),
        "pips": say_as("how a term begins", "pip"),
        "race": say_as("how a term begins", "race"),
        "crossover": say_as("how a term begins", "crossover"),
        "cube": say_as("how a term begins", "cube,doubl,redoubl"),
        "take": say_as("how a term begins", "take,taking"),
        "drop": say_as("how a term begins", "drop"),
        "take_point": say_as("how a term begins", "take point"),
        "gammon_value": say_as("how a term begins", "gammon value"),
        "jacoby": say_as("how a term begins", "Jacoby"),
        "beaver": say_as("how a term begins", "beaver"),
        "equity": say_as("how a term begins", "equity"),
    }


def with_terms(text: str) -> Marked:
    """Each term is marked where it first comes."""
    pattern, terms = _search(tuple(_beginnings().items()))
    marks: dict[str, Mark] = {}
    for found in pattern.finditer(text):
        term = terms[(found.lastindex or 1) - 1]
        marks.setdefault(term, Mark(term, *found.span()))
    return Marked(text, tuple(marks.values()))


@lru_cache(1)
def _search(beginnings: tuple[tuple[str, str], ...]) -> tuple[re.Pattern[str], list[str]]:
    """A group for each beginning, and the term of each. The longest come first: a take point is no take."""
    ways = [(way.strip(), term) for term, said in beginnings for way in said.split(",")]
    ways = sorted((way for way in ways if way[0]), key=lambda way: -len(way[0]))
    groups = "|".join("({})".format(r"\d+".join(map(re.escape, way.split("#")))) for way, _ in ways)
    # Tamil's vowel signs are no letters to `\b`. A word with a slash in it is a play, such as bar/22.
    pattern = rf"(?<![^\s“(])(?:{groups})[^{_WORD_ENDS}/]*(?![^{_WORD_ENDS}])"
    return re.compile(pattern, re.IGNORECASE), [term for _, term in ways]

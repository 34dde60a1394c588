"""Backgammon's terms, and sentences in which they are marked.

A message marks a term as [words]{term}. The words are free to inflect, and the blank says which term it is.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.core.message import Message, say, say_as
from game.core.settings import Setting, Settings

SHOWN = Setting("terms-shown", "")
"""The terms that a lesson or the coach has explained, with spaces between."""
_MARK = re.compile(r"\[([^\[\]]*)\] ?<(\w+)>")


class Term(NamedTuple):
    name: str
    meaning: str


def glossary() -> dict[str, Term]:
    """In the order in which a learner meets them. The first meanings lean on no other term."""
    names = {
        "point": say_as("a term", "Point"),
        "home": say_as("a term", "Home"),
        "doubles": say_as("a term", "Doubles"),
        "made": say_as("a term", "Making a point"),
        "blot": say_as("a term", "Blot"),
        "hit": say_as("a term", "Hit"),
        "bar": say_as("a term", "Bar"),
        "bear_off": say_as("a term", "Bearing off"),
        "gammon": say_as("a term", "Gammon"),
        "backgammon": say_as("a term", "Backgammon"),
        "shot": say_as("a term", "Shot"),
        "anchor": say_as("a term", "Anchor"),
        "prime": say_as("a term", "Prime"),
        "spare": say_as("a term", "Spare"),
        "builder": say_as("a term", "Builder"),
        "pips": say_as("a term", "Pips"),
        "race": say_as("a term", "Race"),
        "crossover": say_as("a term", "Crossover"),
        "cube": say_as("a term", "The doubling cube"),
        "take": say_as("a term", "Take"),
        "drop": say_as("a term", "Drop"),
        "take_point": say("Take point"),
        "gammon_value": say("Gammon values"),
        "match": say_as("a term", "Match"),
        "crawford": say_as("a term", "Crawford game"),
        "money": say_as("a term", "Money session"),
        "jacoby": say_as("a term", "Jacoby rule"),
        "beaver": say_as("a term", "Beaver"),
        "equity": say("Equity"),
        "error": say_as("a poor move", "Error"),
        "blunder": say_as("a term", "Blunder"),
    }
    return {key: Term(name, _MEANINGS[key]()) for key, name in names.items()}


_MEANINGS = {
    "point": Message("A point is one of the 24 triangles that checkers stand on."),
    "home": Message("Home is the last six triangles of your trip, numbered 1 to 6."),
    "doubles": Message("Doubles are two dice alike. You play that number four times."),
    "made": Message("Two checkers on one triangle make a point: the other side cannot land there."),
    "blot": Message("A blot is a checker on its own. If it is landed on, it must start again."),
    "hit": Message("To hit is to land on a lone checker, which must then start again."),
    "bar": Message("The bar is the strip down the middle, where a checker waits to start again."),
    "bear_off": Message(
        "Bearing off is taking checkers off the board, once all are on the last six triangles."
    ),
    "gammon": Message("A gammon is a win before the loser has taken any checker off. It counts twice."),
    "backgammon": Message(
        "A backgammon is a gammon in which the loser still has a checker on the bar or in the winner’s home. "
        "It counts three times."
    ),
    "shot": Message("A shot is a throw that would hit a blot. Two dice can fall in 36 ways."),
    "anchor": Message("An anchor is two of your checkers together near their start, on 19 to 24."),
    "prime": Message(
        "A prime is a wall: several triangles in a row, each with two or more of your checkers."
    ),
    "spare": Message("A spare is a checker that can leave its triangle without giving it up."),
    "builder": Message("A builder is a spare checker, ready to make a point."),
    "pips": Message("Pips are the steps that your checkers still have to go, all added up."),
    "race": Message("It is a race once the two sides have passed each other. Nobody can be sent back."),
    "crossover": Message(
        "A crossover brings a checker into the next quarter of the board. Each costs a die."
    ),
    "cube": Message("The cube shows what the game is worth. To double is to offer to play for twice that."),
    "take": Message("To take is to accept a double. The game is worth twice as much, and the cube is yours."),
    "drop": Message("To drop is to refuse a double. You lose at once, but only what the game was worth."),
    "take_point": Message("The take point is the least chance of winning with which it is right to take."),
    "gammon_value": Message(
        "A gammon value is what turning a win into a gammon gains, beside turning a loss into a win. "
        "The doubler’s comes first."
    ),
    "match": Message("A match is a run of games, won by the first to reach an agreed score."),
    "crawford": Message(
        "The Crawford game comes when someone first needs just one more to win a match. It has no doubling."
    ),
    "money": Message(
        "A money session is a run of games that goes on until you stop. It is only for the score."
    ),
    "jacoby": Message("Under the Jacoby rule, gammons count only once the cube has been turned."),
    "beaver": Message("To beaver is to take a double and redouble at once, keeping the cube."),
    "equity": Message("Equity is the average result, where a single win counts 1."),
    "error": Message("An error is a small mistake: one that costs as much as losing 1 more game in 100."),
    "blunder": Message("A blunder is a big mistake: one that costs as much as losing 4 more games in 100."),
}
_TAGS = {key: f"<{key}>" for key in _MEANINGS}


class Mark(NamedTuple):
    term: str
    start: int
    end: int


class Marked(NamedTuple):
    """Words to show, and where in them each term stands."""

    text: str
    marks: tuple[Mark, ...] = ()

    @property
    def terms(self) -> list[str]:
        return list(dict.fromkeys(mark.term for mark in self.marks))


def marked(message: Message) -> Marked:
    said, text, marks, at = message(**_TAGS), "", [], 0
    for found in _MARK.finditer(said):
        text += said[at : found.start()]
        marks.append(Mark(found[2], len(text), len(text) + len(found[1])))
        text, at = text + found[1], found.end()
    # A translation may have lost a term's brackets.
    return Marked(re.sub(r"<\w+>", "", text + said[at:]), tuple(marks))


def note_shown(settings: Settings, terms: Iterable[str]) -> None:
    settings.add_to(SHOWN, lambda shown: " ".join(sorted({*shown.split(), *terms})))


def explained(settings: Settings, message: Message) -> Marked:
    """The message, followed by the meaning of each term that the player has not been shown yet."""
    said = marked(message)
    new = [term for term in said.terms if term not in settings[SHOWN].split()]
    note_shown(settings, new)
    return said._replace(text=" ".join([said.text, *(_MEANINGS[term]() for term in new)]))

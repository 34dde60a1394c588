"""What each device has said, in order. The match follows from these lists alone, on every device alike."""

import hashlib
from dataclasses import dataclass
from enum import Enum

from game.core.errors import BadInput
from game.store.format.untrusted_json import numbers, typed

_LONGEST_TEXT = 64


class Topic(Enum):
    COMMIT = "commit"
    """For (match, game): the anchor of the device's secrets."""
    REVEAL = "reveal"
    """For (match, game, draw): one of those secrets."""
    CHOOSE = "choose"
    """For (match, game, number of the action): an action, or THROW."""
    CLOSE = "close"
    """For (match,): the device plays no further."""
    REPLACE = "replace"
    """For (device,): it should be left behind. The text is how many of its entries had been heard."""


_PLACE_LENGTHS = {
    Topic.COMMIT: 2,
    Topic.REVEAL: 3,
    Topic.CHOOSE: 3,
    Topic.CLOSE: 1,
    Topic.REPLACE: 1,
}
_TOPICS = {topic.value: topic for topic in Topic}

Place = tuple[int, ...]


@dataclass(frozen=True)
class MinuteEntry:
    topic: Topic
    place: Place
    text: str = ""


class Foul(Enum):
    """What a device was caught at. None of them changes the match."""

    BENT_SECRET = "bent secret"
    EARLY_PEEK = "early peek"
    """It tried to see a throw without being bound to it."""
    OUT_OF_TURN = "out of turn"
    ILLEGAL = "illegal"
    REWRITTEN_PAST = "rewritten past"
    DISPUTED_PAST = "disputed past"
    """It and a third device disagree on what one of them said. Either may be at fault."""


class Minutes:
    """One device's entries. Nothing in them is ever changed, or said twice."""

    def __init__(self, heading: str) -> None:
        self.entries: list[MinuteEntry] = []
        self._texts: dict[tuple[Topic, Place], str] = {}
        self._digests = [heading[:32]]

    def __len__(self) -> int:
        return len(self.entries)

    def said(self, topic: Topic, *place: int) -> str | None:
        return self._texts.get((topic, place))

    def digest(self, count: int) -> str:
        """Of the heading and the first `count` entries."""
        return self._digests[count]

    def add(self, entry: MinuteEntry) -> None:
        assert (entry.topic, entry.place) not in self._texts
        self.entries.append(entry)
        self._texts[entry.topic, entry.place] = entry.text
        line = " ".join((self._digests[-1], entry.topic.value, *map(str, entry.place), entry.text))
        self._digests.append(hashlib.sha256(line.encode()).hexdigest()[:32])


def write_entry(entry: MinuteEntry) -> list[object]:
    return [entry.topic.value, entry.place, entry.text]


def read_entry(value: object) -> MinuteEntry:
    """Raises BadInput."""
    match typed(value, list, "entries"):
        case [str(name), list(numbered), str(text)] if name in _TOPICS:
            topic, place = _TOPICS[name], numbers(numbered, "entries", 3)
            plain = len(text) <= _LONGEST_TEXT and text.isascii() and text.isprintable()
            fits = len(place) == _PLACE_LENGTHS[topic] and min(place) >= 0
            if plain and fits and (topic is not Topic.REPLACE or text.isdigit()):
                return MinuteEntry(topic, place, text)
    raise BadInput('each of "entries" should be a topic, a place and a short text')

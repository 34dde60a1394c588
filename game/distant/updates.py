"""The one message of play. Each says all that is needed to catch up, so any may be lost."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.core.errors import BadInput
from game.distant.minutes import MinuteEntry, read_entry, write_entry
from game.store.format.untrusted_json import Json, each, numbers, typed

LONGEST_RUN = 16


class Phrase(Enum):
    """All that one player can say to another, since children play. Each device has its own words for them."""

    HELLO = "hello"
    GOOD_LUCK = "good-luck"
    WELL_PLAYED = "well-played"
    OH_NO = "oh-no"
    HOORAY = "hooray"
    BACK_SOON = "back-soon"
    THANK_YOU = "thank-you"


class Heard(NamedTuple):
    """How much of one device's minutes the sender has."""

    entries: int
    digest: str


class Run(NamedTuple):
    """Entries that somebody may lack."""

    author: int
    start: int
    entries: tuple[MinuteEntry, ...]


@dataclass(frozen=True)
class Update:
    beat: tuple[int, ...]
    """How often the sender has been started, and its updates since. It only grows, so a replay shows."""
    heard: tuple[Heard, ...]
    """For each device."""
    runs: tuple[Run, ...]
    left_behind: tuple[int, ...] = ()
    """The devices that the sender does not listen to."""
    phrase: Phrase | None = None
    leaving: bool = False


def write_update(update: Update) -> Json:
    return {
        "beat": update.beat,
        "heard": update.heard,
        "runs": [(run.author, run.start, list(map(write_entry, run.entries))) for run in update.runs],
        "left_behind": update.left_behind,
        "phrase": update.phrase.value if update.phrase else "",
        "leaving": update.leaving,
    }


def read_update(content: Json, devices: int) -> Update:
    """Raises BadInput."""

    def read_run(value: object) -> Run:
        match typed(value, list, "runs"):
            case [int(author), int(start), entries] if 0 <= author < devices and start >= 0:
                return Run(author, start, each(entries, read_entry, "entries", LONGEST_RUN))
        raise BadInput('each of "runs" should be a device, a start and entries')

    heard = each(content.get("heard"), _read_heard, "heard", devices)
    if len(heard) != devices:
        raise BadInput('"heard" should name every device')
    return Update(
        numbers(content.get("beat"), "beat", 2),
        heard,
        each(content.get("runs"), read_run, "runs", devices),
        numbers(content.get("left_behind"), "left_behind", devices),
        next((phrase for phrase in Phrase if phrase.value == content.get("phrase")), None),
        content.get("leaving") is True,
    )


def _read_heard(value: object) -> Heard:
    match typed(value, list, "heard"):
        case [int(entries), str(digest)] if entries >= 0:
            return Heard(entries, digest)
    raise BadInput('each of "heard" should be a count and a digest')

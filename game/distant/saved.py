"""All that a device must remember of a distant table. It holds a secret, so it is not for export."""

from dataclasses import dataclass

from game.core.errors import BadInput
from game.distant.keys import Identity
from game.distant.minutes import MinuteEntry, read_entry, write_entry
from game.distant.plan import MOST_SEATS, Plan, read_plan, write_plan
from game.store.format.untrusted_json import Json, each, field, numbers

_MOST_ENTRIES = 100_000


@dataclass(frozen=True)
class Saved:
    secret: bytes
    plan: Plan
    match: int = 0
    """How many rematches there have been."""
    starts: int = 0
    entries: tuple[tuple[MinuteEntry, ...], ...] = ()
    """The minutes of each device."""
    beats: tuple[tuple[int, ...], ...] = ()
    """The latest of each other device. Without it, an old update would look like a changed past."""


def write_saved(saved: Saved) -> Json:
    return {
        "secret": saved.secret.hex(),
        "plan": write_plan(saved.plan),
        "match": saved.match,
        "starts": saved.starts,
        "entries": [list(map(write_entry, entries)) for entries in saved.entries],
        "beats": saved.beats,
    }


def read_saved(saved: Json) -> Saved:
    """Raises BadInput."""
    plan = read_plan(field(saved, "plan", dict))
    secret = read_secret(saved)
    if Identity(secret).key not in plan.devices:
        raise BadInput('"secret" is not that of a device at this table')
    entries = each(saved.get("entries"), _read_minutes, "entries", MOST_SEATS)
    beats = each(saved.get("beats", []), lambda beat: numbers(beat, "beats", 2), "beats", MOST_SEATS)
    return Saved(secret, plan, field(saved, "match", int), field(saved, "starts", int), entries, beats)


def read_secret(source: Json) -> bytes:
    try:
        return bytes.fromhex(field(source, "secret", str))
    except ValueError:
        raise BadInput('"secret" should be hex digits') from None


def _read_minutes(value: object) -> tuple[MinuteEntry, ...]:
    entries = each(value, read_entry, "entries", _MOST_ENTRIES)
    if len({(entry.topic, entry.place) for entry in entries}) < len(entries):
        raise BadInput('"entries" says something twice')
    return entries

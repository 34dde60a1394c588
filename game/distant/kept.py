"""What a device stores, so that a reload loses nothing: its tables, and its place in a lobby."""

import dataclasses
import hashlib
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from game.core.errors import BadInput
from game.distant.invitation import Invitation
from game.distant.keys import Identity
from game.distant.minutes import write_entry
from game.distant.plan import Plan, read_plan, write_plan
from game.distant.relays import read_relays
from game.distant.saved import Saved, read_saved, read_secret, write_saved
from game.store.distant import LOBBY, DistantShelf
from game.store.format.untrusted_json import Json, field, numbers, typed

_PAGE = 64
"""Entries. A full page is written once, so saving costs no more at the end of a match than at its start."""
_LOBBY_LASTS = 24 * 3600


class KeptTable:
    """One document of what changes, which is written last, and pages of each device's older entries."""

    def __init__(self, shelf: DistantShelf, saved: Saved, relay: str, pages: tuple[int, ...] = ()) -> None:
        self.saved, self.relay = saved, relay
        self._shelf, self._pages = shelf, pages
        self._name = _name_of(saved.secret)
        self._text = shelf.text(self._name)
        self.is_wanted = False
        """It was found marked as the one to open next."""

    @classmethod
    def find(cls, shelf: DistantShelf, match_id: str) -> list[Self]:
        """The one that is wanted, or else all: there are several if two windows here play each other."""
        heads = {name: head for name, head in _heads(shelf).items() if head.get("id") == match_id}
        wanted = {name: head for name, head in heads.items() if head.get("wanted")}
        found = []
        for name, head in (wanted or heads).items():
            with suppress(BadInput):
                found.append(cls._read(shelf, name, head))
        return found

    @staticmethod
    def exists(shelf: DistantShelf, secret: bytes) -> bool:
        return shelf.text(_name_of(secret)) is not None

    @property
    def device(self) -> int:
        return self.saved.plan.devices.index(Identity(self.saved.secret).key)

    @property
    def is_taken_over(self) -> bool:
        """By another window. Two that spoke for one device would contradict each other, as a cheat does."""
        return self._shelf.text(self._name) != self._text

    def keep(self, saved: Saved, *, wanted: bool = False) -> None:
        """`wanted` marks it as the one to open next."""
        pages = tuple(len(entries) // _PAGE for entries in saved.entries)
        for device, entries in enumerate(saved.entries):
            for page in range(self._pages[device] if self._pages else 0, pages[device]):
                full = entries[page * _PAGE : (page + 1) * _PAGE]
                self._shelf.write(f"{self._name}.{device}-{page}", {"entries": list(map(write_entry, full))})
        rest = tuple(entries[count * _PAGE :] for entries, count in zip(saved.entries, pages, strict=True))
        head = {"id": saved.plan.match_id(saved.match), "relay": self.relay, "pages": pages, "wanted": wanted}
        self._text = self._shelf.write(self._name, head | write_saved(replace(saved, entries=rest)))
        self.saved, self._pages = saved, pages

    def forget(self) -> None:
        _remove(self._shelf, {self._name})

    @classmethod
    def _read(cls, shelf: DistantShelf, name: str, head: Json) -> Self:
        pages, whole = numbers(head.get("pages"), "pages"), []
        for device, (count, rest) in enumerate(
            zip(pages, typed(head.get("entries"), list, ""), strict=False)
        ):
            entries = []
            for page in range(count):
                entries += typed(shelf.read(f"{name}.{device}-{page}", _entries), list, "entries")
            whole.append(entries + typed(rest, list, "entries"))
        kept = cls(shelf, read_saved(head | {"entries": whole}), _read_relay(head), pages)
        kept.is_wanted = bool(head.get("wanted"))
        return kept


def match_as_guest(shelf: DistantShelf, invitation: Invitation) -> str | None:
    """The id of the match in which this device has taken up that invitation."""
    for head in _heads(shelf).values():
        with suppress(BadInput):
            host = field(field(head, "plan", dict), "host", str)
            if invitation.is_from(host) and Identity(read_secret(head)).key != host:
                return field(head, "id", str)
    return None


def forget_all_but(shelf: DistantShelf, match_ids: Collection[str]) -> None:
    """Clear away the tables of matches that have ended, or have been deleted."""
    _remove(shelf, {name for name, head in _heads(shelf).items() if head.get("id") not in match_ids})


@dataclass(frozen=True)
class KeptLobby:
    """A table that has not started. A guest's seats are found again by its secret."""

    secret: bytes
    relay: str
    invitation: Invitation
    plan: Plan | None = None
    """None for a guest."""
    since: int = dataclasses.field(default_factory=lambda: int(time.time()))

    @classmethod
    def find(cls, shelf: DistantShelf) -> "KeptLobby | None":
        def parse(data: Json) -> KeptLobby:
            plan = read_plan(typed(data["plan"], dict, "plan")) if data.get("plan") else None
            invitation = Invitation.read(field(data, "code", str))
            since = field(data, "since", int)
            return cls(read_secret(data), _read_relay(data), invitation, plan, since)

        lobby = shelf.read(LOBBY, parse)
        return lobby if lobby and time.time() - lobby.since < _LOBBY_LASTS else None

    def keep(self, shelf: DistantShelf) -> None:
        plan = write_plan(self.plan) if self.plan else None
        data: Json = {"secret": self.secret.hex(), "relay": self.relay, "code": self.invitation.code}
        shelf.write(LOBBY, data | {"plan": plan, "since": self.since})

    @staticmethod
    def forget(shelf: DistantShelf) -> None:
        shelf.remove(LOBBY)


def _name_of(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()[:16]


def _heads(shelf: DistantShelf) -> dict[str, Json]:
    names = (name for name in shelf.names() if "." not in name and name != LOBBY)
    return {name: head for name in names if (head := shelf.read(name, lambda head: head))}


def _entries(page: Json) -> object:
    return page.get("entries")


def _read_relay(data: Json) -> str:
    relays = read_relays(field(data, "relay", str))
    return typed(relays[0] if relays else None, str, "relay")


def _remove(shelf: DistantShelf, tables: Collection[str]) -> None:
    """The pages first, since nothing else would lead to them."""
    for name in sorted(shelf.names(), reverse=True) if tables else ():
        if name.partition(".")[0] in tables:
            shelf.remove(name)

"""A message on the link: one line that says what it is and who sent it, then JSON.

pavilion 1 update SENDER'S-KEY TAG,TAG
{...}

There is one tag for each device that is meant to believe it.
"""

import hmac
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from game.core.errors import BadInput
from game.core.link import LARGEST_PACKET
from game.distant.keys import Identity
from game.store.format.untrusted_json import Json, dumps, loads, typed

VERSION = 1
"""It changes with the protocol, and with the rules of either game."""

_VERSION = re.compile(rb"pavilion ([0-9]{1,6}) ")
_HEADING = re.compile(rb"(knock|notice|update) ([0-9a-f]{64}) ((?:[0-9a-f]{32},?){0,8})\n")


class OtherVersion(BadInput):
    def __init__(self, version: int) -> None:
        super().__init__(f"it is of version {version}, and this game's is {VERSION}")
        self.version = version


class PacketKind(Enum):
    KNOCK = "knock"
    """A guest asks for the terms, or for a seat."""
    NOTICE = "notice"
    """The host says who sits where."""
    UPDATE = "update"
    """Once play has started: what a device has said and heard."""


@dataclass(frozen=True)
class Packet:
    kind: PacketKind
    sender: str
    """What it claims, until `is_genuine` says so."""
    tags: tuple[str, ...]
    body: bytes

    def is_genuine(self, me: Identity) -> bool:
        due = me.tag(self.sender, _signed(self.kind, self.sender, self.body))
        return any(hmac.compare_digest(tag, due) for tag in self.tags)

    def content(self) -> Json:
        """Raises BadInput."""
        return typed(loads(self.body), dict, "message")


def pack(kind: PacketKind, content: Json, me: Identity, readers: Iterable[str]) -> bytes:
    body = dumps(content).encode()
    signed = _signed(kind, me.key, body)
    tags = ",".join(me.tag(reader, signed) for reader in readers if reader != me.key)
    return f"pavilion {VERSION} {kind.value} {me.key} {tags}\n".encode() + body


def unpack(data: bytes) -> Packet:
    """Cheap, whatever it is given. Raises BadInput."""
    version = _VERSION.match(data) if len(data) <= LARGEST_PACKET else None
    if version and int(version[1]) != VERSION:
        raise OtherVersion(int(version[1]))
    heading = version and _HEADING.match(data, version.end())
    if not heading:
        raise BadInput("it is not a message of this game")
    kind, sender, tags = (part.decode() for part in heading.groups())
    return Packet(PacketKind(kind), sender, tuple(tags.split(",")), data[heading.end() :])


def _signed(kind: PacketKind, sender: str, body: bytes) -> bytes:
    return f"{VERSION} {kind.value} {sender}\n".encode() + body

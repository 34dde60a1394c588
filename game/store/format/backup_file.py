"""The file that carries matches between devices: one match, a duel or a whole backup.

It is plain JSON. It is written with one match on each line, so that a large one can be read in slices.
"""

import codecs
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from game.core.errors import BadInput
from game.core.message import say
from game.core.record import Match
from game.store.format import codec
from game.store.format.untrusted_json import FORMAT, Json, dumps, each, field, heading, loads, opened, typed

MAX_FILE = 32_000_000
# Past this size, a file that is still laid out as it was written is parsed a line at a time.
_LARGE = 200_000
_OPENING, _CLOSING = b',"matches":[', b"]}"
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)|BM....\0\0\0\0", re.S
)


@dataclass(frozen=True)
class MatchInFile:
    match: Match
    ratings: codec.Ratings = ()
    hidden: bool = False
    """The last game is not over, so its seed is not revealed."""
    played: int = 0
    """When it was last played; 0 if that is not known."""


def write_entry(entry: MatchInFile, *, compact: bool) -> str:
    match, last = entry.match, len(entry.match.records) - 1
    out: Json = {"id": match.id, "started": match.started}
    if entry.played:
        out["played"] = entry.played
    if match.closed:
        out["closed"] = True
    if entry.ratings:
        out["ratings"] = entry.ratings
    out["games"] = [
        codec.write_record(record, compact=compact, hide_seed=entry.hidden and at == last)
        for at, record in enumerate(match.records)
    ]
    return dumps(out)


def read_entry(value: object) -> MatchInFile:
    """Checks types and sizes. Whether the actions are legal is for the rules to say."""
    match = typed(loads(value) if isinstance(value, bytes) else value, dict, "matches")
    games = each(match.get("games"), lambda game: typed(game, dict, "games"), "games", codec.MAX_GAMES)
    if not games:
        raise BadInput(say("it has no games"))
    records = tuple(map(codec.read_record, games))
    if len({(record.setup.game, len(record.setup.seats)) for record in records}) > 1:
        raise BadInput(say("its games are not all of one kind, between the same players"))
    return MatchInFile(
        Match(
            records,
            codec.read_id(match.get("id")),
            codec.read_date(match.get("started")),
            field(match, "closed", bool, False),
        ),
        codec.read_ratings(match.get("ratings")),
        "hidden" in (games[-1].get("dice") or {}),
        codec.read_played(match),
    )


def write_file(kind: str, entries: Sequence[str], extras: Json | None = None) -> bytes:
    top = dumps(heading(kind) | (extras or {}))[:-1].encode() + _OPENING
    return b"\n".join([top, ",\n".join(entries).encode(), _CLOSING, b""])


@dataclass(frozen=True)
class BackupFile:
    top: Json
    matches: Sequence[object]
    """Each is for `read_entry`."""

    def entries(self) -> Iterator[MatchInFile]:
        for number, value in enumerate(self.matches, 1):
            with codec.within(codec.IN_MATCH, number):
                entry = read_entry(value)
            yield entry


def is_ours(data: bytes) -> bool:
    """Whether a file is meant for `open_file`, rather than for a reader of match files."""
    start = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return start.startswith(b"{") or f'"{FORMAT}"'.encode() in start


def is_picture(data: bytes) -> bool:
    """A tablet's file picker offers photographs first."""
    return bool(_PICTURE.match(data))


@contextmanager
def blaming_the_file() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise type(error)(say("This file cannot be used: {cause}.", cause=codec.cause(error))) from None


def open_file(data: bytes) -> BackupFile:
    """Raises BadInput, with a cause that completes "This file cannot be used: ..."."""
    if is_picture(data):
        raise BadInput(say("it is a picture, not a backup or a saved match"))
    if len(data) > MAX_FILE:
        raise BadInput(say("it is larger than {size} MB", size=MAX_FILE // 1_000_000))
    data = _as_utf8(data).strip()
    top, _, rest = data.partition(b"\n")
    if len(data) > _LARGE and top.rstrip().endswith(_OPENING) and rest.startswith(b'{"'):
        document = opened(loads(top + _CLOSING))
        *lines, end = rest.split(b"\n", codec.MAX_GAMES)
        if end != _CLOSING:
            raise BadInput(say("it is cut off") if len(lines) < codec.MAX_GAMES else say("it is too large"))
        return BackupFile(document, [line.rstrip(b",\r") for line in lines if line.strip()])
    document = opened(loads(data))
    if document.get("kind") not in ("matches", "backup"):
        raise BadInput(say("it is not an exported match or a backup"))
    return BackupFile(
        document, each(document.get("matches"), lambda match: match, "matches", codec.MAX_GAMES)
    )


def _as_utf8(data: bytes) -> bytes:
    """Undo what an editor on Windows may have done to the file."""
    # These are called directly, because the browser's Python cannot look the codecs up by name.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, b"{\0")):
        return codecs.utf_16_decode(data, "replace", True)[0].encode()
    if data.startswith(b"\0{"):
        return codecs.utf_16_be_decode(data, "replace", True)[0].encode()
    return data.removeprefix(codecs.BOM_UTF8)

"""The container of `.xg` and `.xgp` files: a header, a picture, zlib streams, their index and a trailer."""

import struct
import zlib
from collections.abc import Iterator

from game.core.errors import BadInput
from game.core.message import say

RECORD = 2560
LARGEST_FILE = 32_000_000
MOST_RECORDS = 25_000
"""64 MB unpacked, or about 200 games."""

_HEADER = 8232
_TRAILER = struct.Struct("<II4xIII12x")
_ENTRY = struct.Struct("<256p256xIIIIB3x")
_MOST_MEMBERS = 2000
_PACKED_SLICE, _PLAIN_SLICE = 16_384, 32 * RECORD


def damaged() -> BadInput:
    return BadInput(say("This eXtreme Gammon file is damaged. Save or download it again."))


def records(data: bytes) -> Iterator[bytes]:
    """The match's records, unpacked a few at a time. Raises BadInput, at the latest after the last."""
    if len(data) > LARGEST_FILE:
        raise BadInput(say("This eXtreme Gammon file is over 32 MB, far more than one match."))
    members, index = _parts(memoryview(data))
    entry = next((entry for entry in _ENTRY.iter_unpack(index) if entry[0] == b"temp.xg"), None)
    if entry is None:
        raise damaged()
    _, size, packed_size, start, expected_sum, stored = entry
    if size > MOST_RECORDS * RECORD:
        raise BadInput(say("This eXtreme Gammon file unpacks to over 64 MB, far more than one match."))
    checksum, rest = 0, b""
    for piece in _unpacked(members[start : start + packed_size], size, stored=bool(stored)):
        checksum, rest = zlib.crc32(piece, checksum), rest + piece
        whole = len(rest) - len(rest) % RECORD
        yield from (rest[at : at + RECORD] for at in range(0, whole, RECORD))
        rest = rest[whole:]
    if rest or checksum != expected_sum:
        raise damaged()


def _parts(data: memoryview) -> tuple[memoryview, bytes]:
    """The packed members, and their index."""
    end = len(data) - _TRAILER.size
    cut_off = BadInput(say("This eXtreme Gammon file is cut off before its end. Save or download it again."))
    if end < _HEADER:
        raise cut_off
    checksum, count, index_size, members_size, index_is_packed = _TRAILER.unpack_from(data, end)
    start = end - index_size - members_size
    if start < _HEADER or not 0 < count <= _MOST_MEMBERS:
        raise cut_off
    if zlib.crc32(data[start:end]) != checksum:
        raise damaged()
    index = _unpacked(data[end - index_size : end], count * _ENTRY.size, stored=not index_is_packed)
    return data[start : start + members_size], b"".join(index)


def _unpacked(packed: memoryview, size: int, *, stored: bool) -> Iterator[bytes]:
    """Exactly `size` bytes, in pieces, however much the stream would give."""
    for piece in _slices(packed) if stored else _inflated(packed):
        size -= len(piece)
        if size < 0:
            raise BadInput(
                say("This eXtreme Gammon file is damaged: it unpacks to more than it says it holds.")
            )
        yield piece
    if size:
        raise damaged()


def _slices(data: memoryview) -> Iterator[bytes]:
    return (bytes(data[at : at + _PACKED_SLICE]) for at in range(0, len(data), _PACKED_SLICE))


def _inflated(packed: memoryview) -> Iterator[bytes]:
    stream = zlib.decompressobj()
    try:
        for waiting in _slices(packed):
            piece = stream.decompress(waiting, _PLAIN_SLICE)
            while piece:
                yield piece
                piece = stream.decompress(stream.unconsumed_tail, _PLAIN_SLICE)
            if stream.eof:
                return
    except zlib.error:
        raise damaged() from None

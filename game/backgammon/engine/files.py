"""The engine's files in assets/engine. Each is one zlib stream, whose checksum finds any damage."""

import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.core.assets import ASSETS
from game.core.errors import BadInput
from game.core.message import Message, say
from game.core.thinking import Thinking

FOLDER = ASSETS / "engine"
NET = "net.bin"
BEAR_OFF = "bear-off.bin"
MATCH_EQUITY = "match-equity.bin"

_PIECE = 1 << 16
_CHECKSUM = 4
"""The bytes that end a zlib stream."""
_MISSING = Message("The computer cannot play backgammon, because its file {name} is missing.")
_UNREADABLE = Message("The computer cannot play backgammon, because its file {name} is unreadable.")
_DAMAGED = Message("The computer cannot play backgammon, because its file {name} is damaged.")


class EngineUnavailable(BadInput):
    """One of the engine's files is damaged or missing. Games between people need none of them."""

    def __init__(self, cause: str) -> None:
        remedy = say("Install or reload the game to mend it; games between people still work.")
        super().__init__(f"{cause} {remedy}")


def read(name: str, size: int) -> Thinking[bytes]:
    """The contents of a file, which must unpack to exactly `size` bytes."""
    unpacker, contents = zlib.decompressobj(), bytearray()
    try:
        packed = (FOLDER / name).read_bytes()
        while packed and len(contents) <= size and not unpacker.eof:
            yield
            contents += unpacker.decompress(packed, _PIECE)
            packed = unpacker.unconsumed_tail
        contents += unpacker.decompress(b"", _PIECE)
    except FileNotFoundError:
        raise EngineUnavailable(_MISSING(name=name)) from None
    except OSError:
        raise EngineUnavailable(_UNREADABLE(name=name)) from None
    except zlib.error:
        raise EngineUnavailable(_DAMAGED(name=name)) from None
    if not unpacker.eof or len(contents) != size:
        raise EngineUnavailable(_DAMAGED(name=name))
    return bytes(contents)


def identity() -> str:
    """Eight hex digits that change with any of the files, so that a stored result knows its engine."""
    return _identity(FOLDER)


@cache
def _identity(folder: Path) -> str:
    checksums = b""
    for name in (NET, BEAR_OFF, MATCH_EQUITY):
        # A file that is missing is reported when it is read.
        with suppress(OSError):
            checksums += (folder / name).read_bytes()[-_CHECKSUM:]
    return f"{zlib.crc32(checksums):08x}"

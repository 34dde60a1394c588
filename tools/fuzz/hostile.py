"""Files made to be slow or large to read. Each must be refused within 1 s and 200 MB."""

import sys
import time
import tracemalloc
import zlib
from collections.abc import Callable

from game.backgammon.formats.files import reading_file
from game.backgammon.formats.sgf.reader import LARGEST_FILE
from game.backgammon.formats.xg.archive import MOST_RECORDS, RECORD
from game.backgammon.rules.position import Position
from game.core.errors import BadInput
from game.core.thinking import drain
from tools.fuzz.xg_maker import container, position_records

_MOST_SECONDS, _MOST_MEGABYTES = 1, 200
_ROOT = b"(;FF[4]GM[6]"


def _sgf(piece: bytes, end: bytes = b"", size: int = LARGEST_FILE) -> bytes:
    return _ROOT + piece * ((size - 40) // len(piece)) + end


def _xg(repeated: bytes, count: int, said: int) -> bytes:
    """A sound start, then the piece over and over. Its checksum is wrong, which shows only at the end."""
    packer = zlib.compressobj(1)
    pieces = [*position_records(Position())[:2], *[repeated] * count]
    return container(b"".join(map(packer.compress, pieces)) + packer.flush(), said, 0)


_FULL = MOST_RECORDS * RECORD
HOSTILE: dict[str, Callable[[], bytes]] = {
    "sgf, too large": lambda: _sgf(b" ", size=32_000_000),
    "sgf, nested": lambda: _sgf(b"("),
    "sgf, empty nodes": lambda: _sgf(b";"),
    "sgf, moves": lambda: _sgf(b";W[31hefe]"),
    "sgf, set-ups": lambda: _sgf(b";AE[a:y]AW" + b"[a]" * 15, b";W[x])", size=LARGEST_FILE // 5),
    "sgf, long names": lambda: _sgf(b";PW[" + b"\xe9\\]" * 600 + b"]"),
    "sgf, empty values": lambda: _sgf(b"[]"),
    "sgf, escapes": lambda: _sgf(b"\\]").replace(_ROOT, _ROOT + b"C[", 1),
    "sgf, games": lambda: _sgf(b")(;GM[6]", b")"),
    "sgf, returns": lambda: _sgf(b"\r"),
    "sgf, quote marks": lambda: _sgf(b"\n>"),
    "sgf, UTF-16": lambda: _sgf(b" ", size=LARGEST_FILE // 2).decode().encode("utf-16"),
    "xg, too large": lambda: b"RGMH" + bytes(32_000_000),
    "xg, says 4 GB": lambda: _xg(bytes(1_000_000), 500, 2**32 - 1),
    "xg, inflates past its size": lambda: _xg(bytes(1_000_000), 500, _FULL),
    "xg, endless game": lambda: _xg(position_records(Position(dice=(3, 1)))[-1], MOST_RECORDS - 2, _FULL),
}


def refusal(data: bytes) -> str | None:
    try:
        drain(reading_file(data))
    except BadInput as error:
        return str(error)
    return None


def main() -> int:
    failures = 0
    for name, make in HOSTILE.items():
        data, started = make(), time.process_time()
        message = refusal(data)
        seconds = time.process_time() - started
        tracemalloc.start()  # On a second reading, because tracing is slow.
        refusal(data)
        megabytes = (len(data) + tracemalloc.get_traced_memory()[1]) / 1e6
        tracemalloc.stop()
        failures += not message or seconds > _MOST_SECONDS or megabytes > _MOST_MEGABYTES
        print(f"{name:<27}{seconds:5.2f} s {megabytes:4.0f} MB  {message or 'NOT REFUSED'}")
    return min(1, failures)


if __name__ == "__main__":
    sys.exit(main())

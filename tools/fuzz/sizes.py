"""CPU time to read sound match files of growing size, and useless ones of the largest size allowed."""

import time
from contextlib import suppress
from random import Random

from game.backgammon.formats.mat import LARGEST_FILE, read_mat, write_mat
from game.core.errors import BadInput
from tools.fuzz.matches import TERMS, random_match

_HEADER = b" 0 point match\n Game 1\n a : 0      b : 0\n"
_USELESS = {
    "stray lines": b"x\n",
    "blank lines": b" \n",
    "comments": b"; a comment\n",
    "headings": b"Game 1\n",
    "empty games": b"Game 1\na:0 b:0\n",
    "endless game": b"1) 31: 8/5 6/5\n",
    "wide rows": b"31: " * 240 + b"\n",
    "open brackets": b"11: illegal play (" * 50 + b"\n",
    "accents": b"\xe9" * 900 + b"\n",
}


def seconds(data: bytes) -> float:
    started = time.process_time()
    with suppress(BadInput):
        read_mat(data)
    return time.process_time() - started


def main() -> None:
    match = write_mat(random_match(Random(1), TERMS["match"])).encode()
    for size in (LARGEST_FILE // 64, LARGEST_FILE // 8, LARGEST_FILE):
        data = match * (size // len(match))
        spent = seconds(data)
        kilobytes = len(data) / 1024
        print(f"{kilobytes:>6.0f} KB of matches {spent:6.2f} s, {1000 * spent / kilobytes:.1f} ms a KB")
    for name, piece in _USELESS.items():
        data = _HEADER + piece * ((LARGEST_FILE - len(_HEADER)) // len(piece))
        print(f"  2 MB of {name:<14}{seconds(data):6.2f} s")


if __name__ == "__main__":
    main()

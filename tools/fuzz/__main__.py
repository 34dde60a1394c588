"""Feeds damaged input to each parser, and writes a shrunken copy of each kind of failure to a folder."""

import argparse
import itertools
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from random import Random

from tools.fuzz.parsers import PARSERS

Check = Callable[[bytes], None]


def failure(check: Check, data: bytes) -> str | None:
    """Where the check broke, if it did."""
    try:
        check(data)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
    return None


def shrunk(check: Check, data: bytes) -> bytes:
    """Without the lines that the failure does not need."""
    wanted, lines = failure(check, data), data.splitlines(keepends=True)
    for at in reversed(range(len(lines))):
        if failure(check, b"".join(lines[:at] + lines[at + 1 :])) == wanted:
            del lines[at]
    return b"".join(lines)


def fuzz(name: str, seed: str, seconds: float, folder: Path) -> int:
    """Returns how many kinds of failure it found."""
    inputs, check = PARSERS[name]
    found, tried, deadline = set(), 0, time.process_time() + seconds
    for batch in itertools.count():
        for data in inputs(Random(f"{seed}:{batch}")):
            tried += 1
            if (place := failure(check, data)) and place not in found:
                found.add(place)
                folder.mkdir(parents=True, exist_ok=True)
                (path := folder / f"{name}-{place}.txt").write_bytes(shrunk(check, data))
                print(path)
        if time.process_time() > deadline:
            break
    print(f"{name}: {tried:,} inputs, {len(found)} kinds of failure")
    return len(found)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("--parser", choices=PARSERS, action="append", help="default: all")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time, for each parser")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--out", type=Path, default=Path("build/fuzz"))
    args = parser.parse_args()
    return min(1, sum(fuzz(name, args.seed, args.seconds, args.out) for name in args.parser or PARSERS))


if __name__ == "__main__":
    sys.exit(main())

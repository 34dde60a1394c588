"""Measure every speed, size and memory target, and print a Markdown table. Run it on a quiet machine."""

import argparse
import itertools
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark import Row, browser, native
from tools.web import itch, self_contained

PARTS = ("frames", "slowed", "opening", "sizes", "native", "memory")


def sizes() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        archive, site = Path(name) / "web.zip", Path(name) / "site"
        itch.build(archive)
        self_contained.build(site)
        yield Row("`build/web.zip`", archive.stat().st_size / 1e6, 2.6, "MB")
        self_contained.write_zip(site, archive)
        yield Row("`build/self-contained.zip`", archive.stat().st_size / 1e6, 10, "MB")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./build.sh tool benchmark", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="measure just these parts")
    parser.add_argument("--games", type=int, default=100, help="how many games the memory part plays")
    args = parser.parse_args()
    parts = (
        browser.frames(),
        browser.slowed(),
        browser.opening(),
        sizes(),
        native.launch_and_rest(),
        native.memory(args.games),
    )
    chosen = (rows for name, rows in zip(PARTS, parts, strict=True) if name in args.only)
    print("| What | Measured | At most | Holds | Detail |\n|---|---|---|---|---|")
    all_hold = True
    for row in itertools.chain.from_iterable(chosen):
        cells = row.what, f"{row.figure:.3g} {row.unit}", f"{row.limit:g}", "yes" if row.holds else "**no**"
        print("|", " | ".join([*cells, row.detail]), "|", flush=True)
        all_hold &= row.holds
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())

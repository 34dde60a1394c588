"""Checks that every screen can be read at every size, with larger text and long names.

It prints each fault once, with where it was seen, and exits with 1 if there is any.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from game.ui import preferences
from tools.driver import Driver
from tools.languages.made_up import WithMadeUp
from tools.pictures.legibility import faults
from tools.pictures.matches import LONG_NAMES
from tools.pictures.tour import tour

Size = tuple[int, int]
# Phones, tablets and laptops, with and without a browser's bars, and both sides of each change of layout.
GRID = (
    (360, 640), (375, 667), (390, 664), (390, 844), (412, 915), (499, 760), (500, 760), (600, 960),
    (660, 900), (735, 980), (768, 1024), (820, 1180), (640, 640), (640, 360), (667, 331), (740, 360),
    (844, 390), (932, 430), (800, 499), (800, 500), (820, 620), (960, 600), (1024, 768), (1180, 820),
    (1280, 720), (1920, 1080),
)  # fmt: skip


def survey(
    sizes: Sequence[Size], only: Sequence[str] = (), pictures: Path | None = None, language: str = "en"
) -> dict[tuple[str, str], list[str]]:
    """Where each screen shows each fault."""
    d, found = Driver(language=language), defaultdict(list)
    for screen in tour(d, LONG_NAMES):
        if only and screen not in only:
            continue
        for size in sizes:
            for larger in (False, True):
                d.app.settings[preferences.LARGER_TEXT] = larger
                d.app.refresh()
                d.resize(size)
                where = f"{size[0]}x{size[1]}" + ("-larger" if larger else "")
                wrong = dict.fromkeys(faults(d.app.window.canvas, LONG_NAMES))
                for fault in wrong:
                    found[screen, fault].append(where)
                if pictures and (wrong or only):
                    d.settle()
                    d.screenshot(pictures / f"{screen}-{where}.png")
    return found


def _size(words: str) -> Size:
    width, _, height = words.partition("x")
    return int(width), int(height)


def main() -> int:
    parser = argparse.ArgumentParser(prog="legibility", description=__doc__)
    parser.add_argument("--sizes", nargs="+", type=_size, default=GRID, metavar="WxH")
    parser.add_argument("--screens", nargs="+", default=(), metavar="NAME", help="stops of the tour")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="of the faults, or of those screens")
    parser.add_argument("--language", default="en", choices=["en", *WithMadeUp("long").codes])
    asked = parser.parse_args()
    found = survey(asked.sizes, asked.screens, asked.pictures, asked.language)
    for (screen, fault), places in found.items():
        print(f"{screen}: {fault} ({', '.join(places)})")
    print(f"Faults at {len(asked.sizes)} sizes: {len(found)}")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())

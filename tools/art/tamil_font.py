"""Cut the game's two Tamil fonts from Noto Serif Tamil: `python -m tools.art.tamil_font FOLDER`.

FOLDER is the npm package @fontsource/noto-serif-tamil, unpacked. The shaping tables stay: the desktop's
pygame and the page's canvas both need them.
"""

import argparse
import shutil
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.core.assets import ASSETS

WEIGHTS = {"regular": 500, "bold": 700}
# The joiners, and the dotted circle that stands for a missing consonant.
TAMIL = [*range(0x0B80, 0x0C00), 0x200C, 0x200D, 0x25CC]


def cut(source: Path) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    font.flavor = None
    options = subset.Options(layout_features=["*"], hinting=False, notdef_outline=True)
    options.name_IDs = [0, 1, 2, 4, 5, 6, 13, 14]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[*TAMIL, ord(" ")])
    cutter.subset(font)
    return font


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    package = parser.parse_args().folder
    for name, weight in WEIGHTS.items():
        source = package / "files" / f"noto-serif-tamil-tamil-{weight}-normal.woff"
        cut(source).save(ASSETS / "fonts" / f"tamil-{name}.ttf")
    shutil.copyfile(package / "LICENSE", ASSETS / "fonts" / "tamil-OFL.txt")


if __name__ == "__main__":
    main()

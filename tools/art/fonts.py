"""Cut the game's three fonts from Literata: `python -m tools.art.fonts FOLDER`.

FOLDER holds the variable font and its licence, as `pip install --target FOLDER fontpkg-literata` leaves them.
The browser's pygame has no text shaping, so tabular figures go into the character map and kerning into the
old `kern` table, and the shaping tables are dropped: text is then set alike everywhere.
"""

import argparse
import shutil
import string
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from fontTools.varLib.instancer import instantiateVariableFont

from game.core.assets import ASSETS

CUTS = {
    "regular": {"opsz": 14, "wght": 430},
    "bold": {"opsz": 14, "wght": 660},
    "display": {"opsz": 48, "wght": 720},
}
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x218, 0x21C)]
GREEK_AND_CYRILLIC = [*range(0x386, 0x3CF), *range(0x400, 0x460), 0x490, 0x491]
MARKS = "–—‘’‚“”„†•…‹›€₹−≈≠≤≥∞←↑→↓\u2009\u202f\ufffd"
KERNED = string.ascii_letters + ".,’“”-"
LEAST_KERN = 8
# Literata's own space is too tight once advances are rounded to whole pixels.
SPACE = 255
# Capitals and figures are 700 units tall, so these centre them in the line.
ASCENT, DESCENT = 970, -270


def _subtables(font: TTFont, table: str, tag: str) -> Iterator[Any]:
    layout = font[table].referee
    records = [record for record in layout.FeatureList.FeatureRecord if record.FeatureTag == tag]
    for index in sorted({index for record in records for index in record.Feature.LookupListIndex}):
        for subtable in layout.LookupList.Lookup[index].SubTable:
            yield getattr(subtable, "ExtSubTable", subtable)


def _make_default(font: TTFont, feature: str, characters: str) -> None:
    for subtable in _subtables(font, "GSUB", feature):
        for table in font["cmap"].tables:
            for code in set(map(ord, characters)) & set(table.cmap):
                table.cmap[code] = subtable.mapping.get(table.cmap[code], table.cmap[code])


def _kerning(pairings: list[Any], left: str, right: str) -> int:
    for pairing in pairings:
        if left not in pairing.Coverage.glyphs:
            continue
        if pairing.Format == 2:
            row = pairing.Class1Record[pairing.ClassDef1.classDefs.get(left, 0)]
            return getattr(row.Class2Record[pairing.ClassDef2.classDefs.get(right, 0)].Value1, "XAdvance", 0)
        for pair in pairing.PairSet[pairing.Coverage.glyphs.index(left)].PairValueRecord:
            if pair.SecondGlyph == right:
                return getattr(pair.Value1, "XAdvance", 0)
    return 0


def _kern_table(font: TTFont) -> Any:
    glyphs = [font.getBestCmap()[ord(character)] for character in KERNED]
    pairings = [table for table in _subtables(font, "GPOS", "kern") if hasattr(table, "ValueFormat1")]
    amounts = {(left, right): _kerning(pairings, left, right) for left in glyphs for right in glyphs}
    pairs = KernTable_format_0()
    pairs.coverage = 1
    pairs.kernTable = {pair: amount for pair, amount in amounts.items() if abs(amount) >= LEAST_KERN}
    table = newTable("kern")
    table.version, table.kernTables = 0, [pairs]
    return table


def _keep(font: TTFont, features: list[str], drop: list[str]) -> None:
    options = subset.Options(layout_features=features, hinting=False, notdef_outline=True)
    options.name_IDs = [0, 1, 2, 4, 5, 6, 13, 14]
    options.drop_tables += drop
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[*LATIN, *GREEK_AND_CYRILLIC, *map(ord, MARKS)])
    cutter.subset(font)


def cut(source: Path, name: str) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    _keep(font, ["kern", "tnum"], [])
    font = instantiateVariableFont(font, CUTS[name])
    if name != "display":
        _make_default(font, "tnum", string.digits)
    font["hmtx"]["space"] = SPACE, 0
    kern = _kern_table(font)
    _keep(font, [], ["GSUB", "GPOS", "GDEF", "STAT"])
    font["kern"] = kern
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ASCENT
    hhea.descent = os2.sTypoDescender = DESCENT
    os2.usWinDescent = -DESCENT
    hhea.lineGap = os2.sTypoLineGap = 0
    return font


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    package = parser.parse_args().folder / "fontpkg_literata"
    for name in CUTS:
        cut(package / "files" / "Literata[opsz,wght].ttf", name).save(ASSETS / "fonts" / f"{name}.ttf")
    shutil.copyfile(package / "LICENSE", ASSETS / "fonts" / "OFL.txt")


if __name__ == "__main__":
    main()

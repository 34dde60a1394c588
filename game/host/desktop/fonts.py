"""Letters that our typeface lacks, shaped: Tamil from our own fonts, and the rest from this computer's."""

import contextlib
import itertools
import re
import unicodedata
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.core.assets import ASSETS
from game.core.letters import letters_of

TAMIL_FONTS = {False: ASSETS / "fonts" / "tamil-regular.ttf", True: ASSETS / "fonts" / "tamil-bold.ttf"}
"""By whether it is bold."""
_ALL_TAMIL = re.compile("[\u0b80-\u0bff][\u0b80-\u0bff\u200c\u200d]*")

# By the first word of a letter's Unicode name: the tag that makes SDL shape it.
_SCRIPTS = {
    "ARABIC": "Arab", "BENGALI": "Beng", "DEVANAGARI": "Deva", "GUJARATI": "Gujr", "GURMUKHI": "Guru",
    "HEBREW": "Hebr", "KANNADA": "Knda", "MALAYALAM": "Mlym", "ORIYA": "Orya", "SINHALA": "Sinh",
    "TAMIL": "Taml", "TELUGU": "Telu", "THAI": "Thai",
}  # fmt: skip
_EMOJI_FONTS = ("notocoloremoji", "segoeuiemoji", "applecoloremoji")
# Tried after the script's own fonts: those of Linux, Windows and macOS that cover the most.
_WIDE_FONTS = """notoserif dejavusans notosanscjksc notosanscjkjp nirmalaui segoeui microsoftyahei yugothic
    malgungothic pingfangsc hiraginosans applesdgothicneo arialunicodems notocoloremoji segoeuiemoji
    applecoloremoji notosanssymbols2 segoeuisymbol wenquanyizenhei wenquanyimicrohei droidsansfallback"""
_NO_SUCH_LETTER = "\U0010ffff"
_MAX_WIDTH = 4096


class _Run(NamedTuple):
    """What a stretch of letters must share to be drawn at once."""

    font: str | None
    script: str
    level: int
    """As in Unicode's bidirectional algorithm: 0 runs rightwards, 1 leftwards, and 2 is a number within 1."""


def letters(text: str, size: int, bold: bool) -> tuple[pygame.Surface, int] | None:
    """The text in white, and the row of its baseline. None unless every letter is in some font."""
    if own := shipped_letters(text, size, bold):
        return own
    pieces = []
    for run, part in _runs(text, bold):
        if (piece := _render(run, part, size)) is None:
            return None
        pieces.append(piece)
    baseline = max((ascent for _, ascent in pieces), default=0)
    height = max((baseline - ascent + picture.height for picture, ascent in pieces), default=0)
    width = min(_MAX_WIDTH, sum(picture.width for picture, _ in pieces))
    line, x = pygame.Surface((width, height), pygame.SRCALPHA), 0
    for picture, ascent in pieces:
        line.blit(picture, (x, baseline - ascent), special_flags=pygame.BLEND_RGBA_MAX)
        x += picture.width
    return line, baseline


def shipped_letters(text: str, size: int, bold: bool) -> tuple[pygame.Surface, int] | None:
    """As `letters`, but only from the game's own fonts."""
    if not _ALL_TAMIL.fullmatch(text):
        return None
    font = _tamil(size, bold)
    return font.render(text, True, "white"), font.get_ascent()


@lru_cache(maxsize=48)
def _tamil(size: int, bold: bool) -> pygame.font.Font:
    font = pygame.font.Font(TAMIL_FONTS[bold], size)
    with contextlib.suppress(pygame.error):  # Some builds of SDL cannot shape.
        font.set_script(_SCRIPTS["TAMIL"])
    return font


def _runs(text: str, bold: bool) -> list[tuple[_Run, str]]:
    """From left to right, as they are seen."""
    runs: list[tuple[_Run, str]] = []
    for letter in letters_of(text.replace("\u200f", "")):
        first, last = letter[0], runs[-1][0] if runs else None
        direction = unicodedata.bidirectional(first)
        if direction in ("AN", "EN"):
            level = 2
        elif direction in ("L", "R", "AL") or not last:
            level = int(direction in ("R", "AL"))
        else:
            level = min(1, last.level)
        if last and (first == " " or unicodedata.category(first) == "Cf"):
            run = last._replace(level=level)
        else:
            # U+FE0F asks for a sign such as a heart to be drawn as an emoji.
            script = "EMOJI" if "\ufe0f" in letter else _script(first)
            run = _Run(_font_with(first, script, bold), script, level)
        if run == last:
            runs[-1] = run, runs[-1][1] + letter
        else:
            runs.append((run, letter))
    seen: list[tuple[_Run, str]] = []
    for leftwards, together in itertools.groupby(runs, lambda found: found[0].level > 0):
        seen += list(together)[:: -1 if leftwards else 1]
    return seen


def _render(run: _Run, text: str, size: int) -> tuple[pygame.Surface, int] | None:
    if run.font is None:
        return None
    try:
        font = pygame.font.Font(run.font, size)
        with contextlib.suppress(pygame.error):  # Some builds of SDL cannot shape.
            if run.script in _SCRIPTS:
                font.set_script(_SCRIPTS[run.script])
            font.set_direction(pygame.DIRECTION_RTL if run.level == 1 else pygame.DIRECTION_LTR)
        picture, ascent = font.render(text, True, "white"), font.get_ascent()
    except (pygame.error, OSError):
        return None
    if font.get_height() > 3 * size:  # Colour emoji come in one large size only.
        return pygame.transform.smoothscale_by(picture, 1.2 * size / picture.height), round(0.95 * size)
    return picture, ascent


def _script(letter: str) -> str:
    if letter >= "\U0001f000" and unicodedata.category(letter) in ("So", "Cn"):
        return "EMOJI"
    return unicodedata.name(letter, "").partition(" ")[0]


@lru_cache(maxsize=512)
def _font_with(letter: str, script: str, bold: bool) -> str | None:
    return next((path for path in _installed(script.lower(), bold) if _has(path, letter)), None)


def _installed(script: str, bold: bool) -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns where it cannot list the fonts.
        names = set(pygame.font.get_fonts())
    own = (f"notoserif{script}", f"notosans{script}", f"{script}sangammn")
    for name in (*(_EMOJI_FONTS if script == "emoji" else own), *_WIDE_FONTS.split()):
        if name in names and (path := pygame.font.match_font(name, bold)):
            yield path


def _has(path: str, letter: str) -> bool:
    """A font draws the same box for every letter that it lacks, and SDL tells in no other way."""
    try:
        font = pygame.font.Font(path, 16)
        drawn, box = (font.render(one, True, "white") for one in (letter, _NO_SUCH_LETTER))
    except (pygame.error, OSError):
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")

"""Letters that our typeface lacks, such as a name in Tamil, from the fonts installed on this computer."""

import contextlib
import itertools
import unicodedata
import warnings
from collections.abc import Iterator
from functools import lru_cache

import pygame

# By the first word of a letter's Unicode name: the tag that makes SDL shape it.
_SCRIPTS = {
    "ARABIC": "Arab", "BENGALI": "Beng", "DEVANAGARI": "Deva", "GUJARATI": "Gujr", "GURMUKHI": "Guru",
    "HEBREW": "Hebr", "KANNADA": "Knda", "MALAYALAM": "Mlym", "ORIYA": "Orya", "SINHALA": "Sinh",
    "TAMIL": "Taml", "TELUGU": "Telu", "THAI": "Thai",
}  # fmt: skip
_RIGHT_TO_LEFT = ("ARABIC", "HEBREW")
# Tried after the script's own fonts: those of Linux, Windows and macOS that cover the most.
_WIDE_FONTS = """notoserif dejavusans notosanscjksc notosanscjkjp nirmalaui segoeui microsoftyahei yugothic
    malgungothic pingfangsc hiraginosans applesdgothicneo arialunicodems notocoloremoji segoeuiemoji
    applecoloremoji notosanssymbols2 segoeuisymbol wenquanyizenhei wenquanyimicrohei droidsansfallback"""
_NO_SUCH_LETTER = "\U0010ffff"
_MAX_WIDTH = 4096


def letters(text: str, size: int, bold: bool) -> tuple[pygame.Surface, int] | None:
    """The text in white, and the row of its baseline. None unless every letter is in some font."""
    runs: list[tuple[str | None, str]] = []
    for letter in text:
        joins = runs and unicodedata.category(letter) in ("Mn", "Mc", "Cf")
        runs.append((runs[-1][0] if joins else _font_with(letter, bold), letter))
    pieces = []
    for path, run in itertools.groupby(runs, lambda found: found[0]):
        if path is None or (piece := _render(path, "".join(letter for _, letter in run), size)) is None:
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


def _render(path: str, text: str, size: int) -> tuple[pygame.Surface, int] | None:
    try:
        font, script = pygame.font.Font(path, size), _script(text[0])
        with contextlib.suppress(pygame.error):  # Some builds of SDL cannot shape.
            if script in _SCRIPTS:
                font.set_script(_SCRIPTS[script])
            if script in _RIGHT_TO_LEFT:
                font.set_direction(pygame.DIRECTION_RTL)
        picture, ascent = font.render(text, True, "white"), font.get_ascent()
    except (pygame.error, OSError):
        return None
    if font.get_height() > 3 * size:  # Colour emoji come in one large size only.
        return pygame.transform.smoothscale_by(picture, 1.2 * size / picture.height), round(0.95 * size)
    return picture, ascent


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


@lru_cache(maxsize=512)
def _font_with(letter: str, bold: bool) -> str | None:
    return next((path for path in _installed(_script(letter).lower(), bold) if _has(path, letter)), None)


def _installed(script: str, bold: bool) -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns where it cannot list the fonts.
        names = set(pygame.font.get_fonts())
    for name in (f"notoserif{script}", f"notosans{script}", f"{script}sangammn", *_WIDE_FONTS.split()):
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

"""One palette, one spacing scale and one typeface."""

from dataclasses import dataclass, replace
from functools import lru_cache

from game.core.message import Message

Colour = tuple[int, int, int]

GAP = 8
TOUCH = 44
"""The least height and width of anything that is tapped, in CSS pixels."""
RADIUS = 10

CREAM: Colour = (245, 236, 214)
INK: Colour = (40, 33, 27)
BRASS: Colour = (226, 184, 98)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


@dataclass(frozen=True)
class Style:
    size: float
    face: str = "regular"
    """A file in assets/fonts: regular, bold or display."""

    def sized(self, size: float) -> "Style":
        return replace(self, size=size)


TITLE = Style(28, "display")
HEADING = Style(21, "display")
LABEL = Style(17, "bold")
BODY = Style(17)
STRONG = Style(17, "bold")
SMALL = Style(14)
CAPTION = Style(13, "bold")


@dataclass(frozen=True)
class Inks:
    """What to write with on one kind of ground. The first five have a contrast of 4.5 on the last two."""

    text: Colour
    soft: Colour
    accent: Colour
    good: Colour
    bad: Colour
    rule: Colour
    ground: Colour
    raised: Colour
    """A button or a card on that ground."""


@dataclass(frozen=True)
class Theme:
    key: str
    title: Message
    cloth: Inks
    """On the table's cloth, and on the dark panels that lie on it."""
    paper: Inks
    panel: Colour

    @property
    def name(self) -> str:
        return self.title()


def _paper(accent: Colour) -> Inks:
    return Inks(
        INK, (96, 82, 64), accent, (28, 102, 56), (160, 36, 30), (205, 190, 160), CREAM, (255, 251, 240)
    )


def _cloth(ground: Colour, raised: Colour, rule: Colour, soft: Colour) -> Inks:
    return Inks(CREAM, soft, (240, 204, 126), (156, 224, 164), (255, 180, 164), rule, ground, raised)


THEMES = {
    theme.key: theme
    for theme in (
        Theme(
            "pavilion",
            # Translators: this, Club and Midnight are colour schemes.
            Message("Pavilion"),
            _cloth((22, 69, 47), (30, 66, 52), (88, 120, 96), (200, 212, 190)),
            _paper((24, 84, 60)),
            (13, 38, 29),
        ),
        Theme(
            "club",
            Message("Club"),
            _cloth((74, 24, 27), (78, 36, 36), (138, 90, 78), (226, 200, 186)),
            _paper((118, 32, 36)),
            (44, 16, 18),
        ),
        Theme(
            "midnight",
            Message("Midnight"),
            _cloth((22, 37, 63), (38, 52, 82), (90, 106, 138), (196, 206, 224)),
            _paper((34, 60, 116)),
            (14, 21, 38),
        ),
    )
}


@lru_cache(maxsize=512)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first`, moved that share of the way to `second`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

"""Every screen at every size, on one sheet."""

from collections import defaultdict
from pathlib import Path

import pygame

from game.ui import preferences
from game.ui.draw import text
from game.ui.theme import CREAM
from tools.driver import SIZES, Driver
from tools.pictures.tour import tour

_GAP = 16
_LABEL = 44
_GROUND = 48, 48, 52
_ACROSS = 3
_SHRINK = 0.4


def make(folder: Path, theme: str, language: str, *, larger_text: bool) -> Path:
    """The sheet is for an overview; beside it goes each screen's own strip, at full size."""
    shots: dict[str, list[pygame.Surface]] = defaultdict(list)
    d = Driver(language=language)
    d.app.settings[preferences.THEME], d.app.settings[preferences.LARGER_TEXT] = theme, larger_text
    for name in tour(d):
        for size in SIZES.values():
            d.resize(size)
            d.settle()
            shots[name].append(d.host.surface.copy())
    folder.mkdir(parents=True, exist_ok=True)
    small = []
    for name, pictures in shots.items():
        strip = _strip(name, pictures)
        pygame.image.save(strip, folder / f"{name}.png")
        small.append(pygame.transform.smoothscale_by(strip, _SHRINK))
    width, height = small[0].size
    sheet = pygame.Surface((width * _ACROSS, height * -(-len(small) // _ACROSS)))
    sheet.fill(_GROUND)
    sheet.blits([(strip, (n % _ACROSS * width, n // _ACROSS * height)) for n, strip in enumerate(small)])
    pygame.image.save(sheet, path := folder / "contact-sheet.jpg")
    return path


def _strip(name: str, pictures: list[pygame.Surface]) -> pygame.Surface:
    laptop, tablet, upright, phone, sideways = pictures
    below = _LABEL + laptop.height + _GAP
    right = tablet.width + phone.width + 3 * _GAP
    strip = pygame.Surface((right + upright.width + _GAP, below + tablet.height + _GAP))
    strip.fill(_GROUND)
    strip.blit(text.render(name, "bold", 30, CREAM), (_GAP, 2))
    strip.blit(laptop, (_GAP, _LABEL))
    strip.blit(tablet, (_GAP, below))
    strip.blit(phone, (tablet.width + 2 * _GAP, below))
    strip.blit(upright, (right, _LABEL))
    strip.blit(sideways, (right, _LABEL + upright.height + _GAP))
    return strip

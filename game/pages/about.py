"""The About page: the version, and the licence of all that ships."""

import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game import __version__
from game.core.assets import ASSETS
from game.ui.draw.layout import Box
from game.ui.draw.theme import SMALL, STRONG, TITLE
from game.ui.input.controls import Offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

OWN_LICENCE = ASSETS.parent / "LICENSE"
TYPEFACE_LICENCE = ASSETS / "fonts" / "OFL.txt"


class Part(NamedTuple):
    name: str
    licence: str
    home: str


def runtime_parts(in_browser: bool) -> Iterator[Part]:
    """What the game is running on."""
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    yield Part("Python " + sys.version.split()[0], "Python Software Foundation License", "python.org")
    yield Part(f"pygame-ce {pygame.version.ver}", "GNU Lesser General Public License 2.1", "pyga.me")
    yield Part(f"SDL {sdl}, with SDL_image, SDL_mixer, SDL_ttf and SDL_gfx", "zlib License", "libsdl.org")
    yield Part("FreeType", "FreeType License. Portions are © The FreeType Project", "freetype.org")
    yield Part("FreeSans, inside pygame-ce", "GNU General Public License, with its font exception", "gnu.org")
    if not in_browser:
        yield Part("platformdirs", "MIT License", "github.com/tox-dev/platformdirs")
        return
    if "_pyodide" in sys.modules:
        yield Part("Pyodide", "Mozilla Public License 2.0", "pyodide.org")
    else:
        yield Part("pygbag", "MIT License", "pygame-web.github.io")
    yield Part("Emscripten and musl", "MIT License", "emscripten.org")


class AboutPage(Page):
    title = "About"
    width = 680

    def content(self, column: Column) -> None:
        c = column.canvas
        crest = column.take(84, 0)
        c.sprite("pavilion", Box.around(crest.centre, min(crest.w, 252), crest.h))
        column.text("Dice Pavilion", TITLE, c.inks.accent, "centre")
        column.space(-10)
        column.note(f"Version {__version__}", "centre")
        column.text("Free, with no account and no adverts. Your games stay on this device.", align="centre")

        column.heading("Licences")
        self._licence(column, "Dice Pavilion", "Code, art, sound and the engine: MIT License", OWN_LICENCE)
        self._licence(column, "Literata", "The typeface: SIL Open Font License 1.1", TYPEFACE_LICENCE)
        column.note("The Tamil title is a picture set in Noto Serif Tamil, which has the same licence.")

        column.heading("It runs on")
        for part in runtime_parts(self.shell.host.is_browser):
            column.text(part.name, STRONG.sized(16))
            column.space(-8)
            column.note(f"{part.licence} · {part.home}")
        column.divider()
        where = "are in this site’s licences folder" if "_pyodide" in sys.modules else "come with each one"
        column.note(f"Their full terms, and those of the smaller libraries inside them, {where}.")

    def _licence(self, column: Column, name: str, detail: str, path: Path) -> None:
        column.link(Offer(name, partial(self._read, name, path), "book"), detail)

    def _read(self, name: str, path: Path) -> None:
        self.shell.open(LicencePage(self.shell, name, path))


class LicencePage(Page):
    width = 680

    def __init__(self, shell: Shell, name: str, path: Path) -> None:
        super().__init__(shell)
        self.title = f"{name}’s licence"
        text = re.sub(r"-{10,}", "", path.read_text(encoding="utf-8"))
        self._paragraphs = [" ".join(lines.split()) for lines in re.split(r"\n\s*\n", text) if lines.strip()]

    def content(self, column: Column) -> None:
        for paragraph in self._paragraphs:
            column.text(paragraph, SMALL)

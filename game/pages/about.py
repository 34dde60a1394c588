"""The About page: the version, and the licence of all that ships."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame

from game import __version__
from game.core.assets import ASSETS
from game.core.message import say
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import SMALL, STRONG, TITLE
from game.ui.widgets.column import Column

OWN_LICENCE = ASSETS.parent / "LICENSE"
TYPEFACE_LICENCE = ASSETS / "fonts" / "OFL.txt"
TAMIL_LICENCE = ASSETS / "fonts" / "tamil-OFL.txt"


class Credit(NamedTuple):
    name: str
    licence: str
    home: str


def runtime_parts(*, in_browser: bool) -> Iterator[Credit]:
    """What the game is running on."""
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    yield Credit("Python " + sys.version.split()[0], "Python Software Foundation License", "python.org")
    yield Credit(f"pygame-ce {pygame.version.ver}", "GNU Lesser General Public License 2.1", "pyga.me")
    yield Credit(
        say("SDL {version}, with SDL_image, SDL_mixer, SDL_ttf and SDL_gfx", version=sdl),
        "zlib License",
        "libsdl.org",
    )
    yield Credit("FreeType", say("FreeType License. Portions are © The FreeType Project"), "freetype.org")
    yield Credit(
        say("FreeSans, inside pygame-ce"),
        say("GNU General Public License, with its font exception"),
        "gnu.org",
    )
    if not in_browser:
        yield Credit("platformdirs", "MIT License", "github.com/tox-dev/platformdirs")
        yield Credit("Babel", "BSD License", "babel.pocoo.org")
        yield Credit("paho-mqtt", "BSD License", "eclipse.org")
        yield Credit("cryptography", "BSD License", "cryptography.io")
        return
    yield Credit("MQTT.js", "MIT License", "github.com/mqttjs")
    if "_pyodide" in sys.modules:
        yield Credit("Pyodide", "Mozilla Public License 2.0", "pyodide.org")
    else:
        yield Credit("pygbag", "MIT License", "pygame-web.github.io")
    yield Credit("Emscripten, musl", "MIT License", "emscripten.org")


class AboutPage(Page):
    width = 680

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("About")

    def content(self, column: Column) -> None:
        c = column.canvas
        crest = column.take(84, 0)
        c.sprite("pavilion", Box.around(crest.centre, min(crest.w, 252), crest.h))
        column.text("Dice Pavilion", TITLE, c.inks.accent, "centre")
        column.space(-10)
        column.note(say("Version {version}", version=__version__), "centre")
        column.text(
            say("Free, with no account and no adverts. Your games stay on this device."), align="centre"
        )

        column.heading(say("Languages"))
        column.text(
            say(
                "The game was written in English. Its other languages are model-translated, and no native "
                "speaker has checked them. To correct one, leave a comment on the page where you found the "
                "game: give the words that you saw, and better ones."
            )
        )

        column.heading(say("Licences"))
        own = self._licence("Dice Pavilion", OWN_LICENCE, "own-licence")
        column.link(own, say("Code, art, sound and the engine: MIT License"))
        typeface = self._licence("Literata", TYPEFACE_LICENCE, "typeface-licence")
        column.link(typeface, say("The typeface: SIL Open Font License 1.1"))
        tamil = self._licence("Noto Serif Tamil", TAMIL_LICENCE, "tamil-licence")
        column.link(tamil, say("The Tamil typeface: SIL Open Font License 1.1"))

        column.heading(say("It runs on"))
        for part in runtime_parts(in_browser=self.shell.host.is_browser):
            column.text(part.name, STRONG.sized(16))
            column.space(-8)
            column.note(f"{part.licence} · {part.home}")
        column.divider()
        if "_pyodide" in sys.modules:
            column.note(
                say(
                    "Their full terms, and those of the smaller libraries inside them, "
                    "are in this site’s licences folder."
                )
            )
        else:
            column.note(
                say("Their full terms, and those of the smaller libraries inside them, come with each one.")
            )

    def _licence(self, name: str, path: Path, id: str) -> Offer:
        return Offer(name, lambda: self.shell.open(LicencePage(self.shell, name, path)), "book", id=id)


class LicencePage(Page):
    width = 680

    def __init__(self, shell: Shell, name: str, path: Path) -> None:
        super().__init__(shell)
        self.title = say("Licence: {product}", product=name)
        text = re.sub(r"-{10,}", "", path.read_text(encoding="utf-8"))
        self._paragraphs = [" ".join(lines.split()) for lines in re.split(r"\n\s*\n", text) if lines.strip()]

    def content(self, column: Column) -> None:
        for paragraph in self._paragraphs:
            column.text(paragraph, SMALL)

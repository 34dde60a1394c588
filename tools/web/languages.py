"""The languages of a web build: files beside the page, which it fetches only for a player who needs them."""

import io
import json
from functools import cache
from gettext import GNUTranslations
from typing import NamedTuple

from game.host.desktop.fonts import TAMIL_FONTS
from game.host.desktop.languages import FolderLanguages
from tools.languages.extract import page_messages
from tools.web.shell import digest

_FONT_FACE = """\
  @font-face {{ font-family: Shipped; font-weight: {weight}; src: url({address});
               unicode-range: U+0B80-0BFF, U+200C-200D; font-display: swap; }}
"""


class WebLanguages(NamedTuple):
    fonts: dict[str, bytes]
    """By address, which changes with the file's contents. So too for the catalogues."""
    catalogues: dict[str, bytes]
    style: str
    script: str
    """Each language's name, its catalogue's address, and the few words that the page says by itself."""


@cache
def gather() -> WebLanguages:
    folder = FolderLanguages(())
    fonts, style = {}, ""
    for bold, path in TAMIL_FONTS.items():
        address = f"languages/{path.stem}-{digest(data := path.read_bytes())}.ttf"
        fonts[address] = data
        style += _FONT_FACE.format(weight="600 700" if bold else 400, address=address)
    catalogues, index = {}, {}
    for code, name in folder.names().items():
        address = f"languages/{code}-{digest(data := folder.compiled(code))}.mo"
        catalogues[address], translate = data, GNUTranslations(io.BytesIO(data)).gettext
        words = {message: translate(message) for message in page_messages()}
        index[code] = {"name": name, "address": address, "words": words}
    # No translation can end the script that it stands in.
    text = json.dumps(index, ensure_ascii=False).replace("<", "\\u003c")
    return WebLanguages(fonts, catalogues, style, f"const LANGUAGES = {text};\n")

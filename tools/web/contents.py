"""What both web builds are made of: the same game files, inside the same page."""

import html
import shutil
from pathlib import Path

from game.host.desktop.fonts import TAMIL_FONTS
from game.host.desktop.relay import given_relays
from tools.web import ROOT, languages, mqtt

PAGE = Path(__file__).parent / "page"
_SCRIPTS = ("passing.js", "services.js", "browsing.js", "relay.js", "languages.js", "mirror.js", "voice.js")

# The commands, the Python API and the desktop's host never run in a browser.
DESKTOP_ONLY = (
    "game.api",
    "game.cli",
    "game.host.desktop",
)


def module_name(path: Path) -> str:
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def is_desktop_only(module: str) -> bool:
    return any(module == name or module.startswith(name + ".") for name in DESKTOP_ONLY)


def game_files() -> list[Path]:
    """Every file that the browser's Python is given. The languages lie beside the page instead."""
    code = [path for path in (ROOT / "game").rglob("*.py") if not is_desktop_only(module_name(path))]
    assets = [path for path in (ROOT / "assets").rglob("[!.]*") if path.is_file()]
    assets = [path for path in assets if path.suffix != ".po" and path not in TAMIL_FONTS.values()]
    return sorted([ROOT / "main.py", ROOT / "LICENSE", *code, *assets])


def copy_game(folder: Path) -> None:
    for path in game_files():
        target = folder / path.relative_to(ROOT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


def part(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def page(loader: str, head: str = "", own_site: str = "") -> str:
    """The whole page, with its services inlined, around one runtime's loader."""
    spoken = languages.gather()
    scripts = [spoken.script, *map(part, _SCRIPTS)]
    whole = part("page.html").replace("@fonts@", spoken.style).replace("@services@", "".join(scripts))
    whole = whole.replace("@head@", head).replace("@loader@", loader)
    whole = whole.replace("@mqtt@", mqtt.SCRIPT).replace("@relays@", html.escape(" ".join(given_relays())))
    return whole.replace("@own-site@", html.escape(own_site))

"""What both web builds are made of: the same game files, inside the same page."""

import os
import shutil
from pathlib import Path

from tools.web import ROOT

PAGE = Path(__file__).parent / "page"

# The commands, the Python API and the desktop's host never run in a browser.
DESKTOP_ONLY = (
    "game.api",
    "game.cli",
    "game.host.desktop",
    "game.host.desktop_files",
    "game.host.folder",
    "game.host.window",
)


def module_name(path: Path) -> str:
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def is_desktop_only(module: str) -> bool:
    return any(module == name or module.startswith(name + ".") for name in DESKTOP_ONLY)


def game_files() -> list[Path]:
    """Every file that a browser is given."""
    code = [path for path in (ROOT / "game").rglob("*.py") if not is_desktop_only(module_name(path))]
    assets = [path for path in (ROOT / "assets").rglob("[!.]*") if path.is_file()]
    return sorted([ROOT / "main.py", ROOT / "LICENSE", *code, *assets])


def copy_game(folder: Path) -> None:
    for path in game_files():
        target = folder / path.relative_to(ROOT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


def part(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def page(loader: str, head: str = "") -> str:
    """The whole page, with its services inlined, around one runtime's loader."""
    html = part("page.html").replace("@services@", part("services.js"))
    return html.replace("@head@", head).replace("@loader@", loader)


def write_icon(path: Path, size: int, backing: str | None = None) -> None:
    """With a backing, the icon keeps to the middle of an opaque square, which a home screen may crop."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    picture = pygame.image.load(ROOT / "assets/icon.png")
    if picture.get_bitsize() < 24:  # smoothscale takes no palettes
        picture = pygame.image.frombytes(pygame.image.tobytes(picture, "RGBA"), picture.get_size(), "RGBA")
    side = round(size * 0.8) if backing else size
    icon = pygame.transform.smoothscale(picture, (side, side))
    if backing:
        square = pygame.Surface((size, size))
        square.fill(backing)
        square.blit(icon, icon.get_rect(center=square.get_rect().center))
        icon = square
    pygame.image.save(icon, path)

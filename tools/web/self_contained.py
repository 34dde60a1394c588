"""The site that needs no other host: the game, Pyodide and pygame-ce, installable and playable offline."""

import gzip
import json
import shutil
import tempfile
from pathlib import Path

from tools.web import ROOT, TITLE, contents, runtime
from tools.web.runtime.package import SITE_PACKAGES
from tools.web.runtime.shell import add_bytecode, digest, matching, tarball

BAIZE = "#12291f"
_ICONS = {
    "favicon.png": "icon-192.png",
    "icon.png": "icon-512.png",
    "icon-maskable.png": "icon-maskable-512.png",
}
_HEAD = """\
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-maskable.png">
<meta name="mobile-web-app-capable" content="yes">"""
_MANIFEST = {
    "name": TITLE,
    "short_name": TITLE,
    "description": "Dice cricket and backgammon",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": BAIZE,
    "theme_color": BAIZE,
    "icons": [
        {"src": "favicon.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icon.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
    ],
}


def build(out: Path, main: str | None = None, with_game: bool = True) -> None:
    """Replace `out` with the site. Tests and benchmarks may give it another `main.py`, or no game at all."""
    built = runtime.build()
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(built.folder, out / built.folder.name)
    archive = _game_archive(built.python, main, with_game)
    game = f"game-{digest(archive)}.tar.gz"
    (out / game).write_bytes(archive)

    site = {
        "runtime": built.folder.name,
        "game": game,
        "sitePackages": SITE_PACKAGES,
        "sizes": {path.relative_to(out).as_posix(): path.stat().st_size for path in matching(out, "**/*")},
    }
    loader = f'<script type="module">\n{_script(site, "pyodide-loader.js")}</script>'
    (out / "index.html").write_text(contents.page(loader, _HEAD), encoding="utf-8")
    (out / "manifest.json").write_text(json.dumps(_MANIFEST, indent=2))
    for name, source in _ICONS.items():
        shutil.copyfile(ROOT / "tools/web" / source, out / name)
    _write_service_worker(out)

    licences = Path(shutil.copytree(built.licences, out / "licences"))
    shutil.copyfile(ROOT / "LICENSE", licences / "dice-pavilion.txt")
    shutil.copyfile(min((ROOT / "assets/fonts").glob("*.txt")), licences / "typeface.txt")


def _game_archive(python: Path, main: str | None, with_game: bool) -> bytes:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if with_game:
            contents.copy_game(folder)
        if main is not None:
            (folder / "main.py").write_text(main, encoding="utf-8")
        shutil.copyfile(contents.PAGE / "boot.py", folder / "boot.py")
        add_bytecode(python, folder, "/game", "-b")
        for source in matching(folder, "game/**/*.py"):
            source.unlink()
        return tarball(folder)


def _write_service_worker(out: Path) -> None:
    files = matching(out, "**/*")
    # The page is kept under the folder's own address, because many hosts redirect index.html there.
    names = [path.relative_to(out).as_posix().replace("index.html", "./") for path in files]
    site = {"version": digest(b"".join(path.read_bytes() for path in files)), "page": "./", "files": names}
    (out / "service-worker.js").write_text(_script(site, "service-worker.js"), encoding="utf-8")


def _script(site: object, name: str) -> str:
    return f"const SITE = {json.dumps(site)};\n{contents.part(name)}"


def gzipped_size(site: Path) -> int:
    """Of every file, each as a host that compresses would send it."""
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in matching(site, "**/*"))

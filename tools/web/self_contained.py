"""The build that needs no other host: the game as pygbag packs it, with Pyodide and pygame-ce beside it.

As a zip it is the upload for itch.io. As a folder it is a site, installable and playable offline.
"""

import json
import os
import shutil
import tempfile
import zipfile
from pathlib import Path

from tools.web import ROOT, TITLE, contents, languages, mqtt, runtime
from tools.web.packing import pack
from tools.web.runtime.package import SITE_PACKAGES
from tools.web.shell import add_bytecode, digest, matching, tar

BAIZE = "#12291f"
_ICONS = {"icon.png": "icon-512.png", "icon-maskable.png": "icon-maskable-512.png"}
_APK_SIZE = "@apk-size@"
"""Known only once pygbag has written the page."""
_UNDATED = 10**9
"""For what goes into the .apk, so that the same game gives the same bytes."""
_PYC_HEADER = 16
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


def build(out: Path, main: str | None = None, with_game: bool = True, own_site: str = "") -> None:
    """Replace `out` with the site. Tests and benchmarks may give it another `main.py`, or no game at all."""
    built = runtime.build()
    shutil.rmtree(out, ignore_errors=True)
    shutil.copytree(built.folder, out / built.folder.name)
    game = "{{cookiecutter.archive}}.apk"
    sizes = {path.relative_to(out).as_posix(): path.stat().st_size for path in matching(out, "**/*")}
    site = {
        "runtime": built.folder.name,
        "game": game,
        "sitePackages": SITE_PACKAGES,
        "sizes": {**sizes, game: _APK_SIZE},
    }
    loader = f'<script type="module">\n{_script(site, "pyodide-loader.js")}</script>'
    _pack(_game_files(built.python, main, with_game), contents.page(loader, _HEAD, own_site), out)
    (out / "manifest.json").write_text(json.dumps(_MANIFEST, indent=2))
    for name, source in _ICONS.items():
        shutil.copyfile(ROOT / "tools/web" / source, out / name)
    library = mqtt.files()
    (out / mqtt.SCRIPT).write_bytes(library[mqtt.SCRIPT])
    _add(out, languages.gather().fonts)
    _write_service_worker(out)
    # After the worker's list is made: the page keeps the one that it needs.
    _add(out, languages.gather().catalogues)

    licences = Path(shutil.copytree(built.licences, out / "licences"))
    (licences / mqtt.LICENCE).write_bytes(library[mqtt.LICENCE])
    shutil.copyfile(ROOT / "LICENSE", licences / "dice-pavilion.txt")
    shutil.copyfile(ROOT / "assets/fonts/OFL.txt", licences / "typeface.txt")
    shutil.copyfile(ROOT / "assets/fonts/tamil-OFL.txt", licences / "tamil-typeface.txt")


def _add(site: Path, files: dict[str, bytes]) -> None:
    for address, data in files.items():
        (site / address).parent.mkdir(exist_ok=True)
        (site / address).write_bytes(data)


def write_zip(site: Path, out: Path) -> None:
    with zipfile.ZipFile(out, "w") as archive:
        for path in matching(site, "**/*"):
            entry = zipfile.ZipInfo(path.relative_to(site).as_posix())  # with no date
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def _game_files(python: Path, main: str | None, with_game: bool) -> dict[str, bytes]:
    """pygbag wants a main.py, and drops .pyc files, so all the rest goes in as one tar."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if with_game:
            contents.copy_game(folder)
        (folder / "main.py").unlink(missing_ok=True)
        shutil.copyfile(contents.PAGE / "boot.py", folder / "boot.py")
        add_bytecode(python, folder, "/game", "-b")
        _pack_modules(folder)
        script = (ROOT / "main.py").read_bytes() if main is None else main.encode()
        return {"main.py": script, "game.tar": tar(folder)}


def _pack_modules(folder: Path) -> None:
    """Replace the package with the two files that boot.py imports it from."""
    code, places = bytearray(), {}
    for source in matching(folder, "game/**/*.py"):
        path, start = source.relative_to(folder).as_posix(), len(code)
        code += source.with_suffix(".pyc").read_bytes()[_PYC_HEADER:]
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        places[module] = path, start, len(code)
    (folder / "modules.bin").write_bytes(code)
    (folder / "modules.json").write_text(json.dumps(places))
    shutil.rmtree(folder / "game", ignore_errors=True)


def _pack(files: dict[str, bytes], page: str, out: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / f"game-{digest(b''.join(files.values()))}"
        folder.mkdir()
        for file_name, data in files.items():
            (folder / file_name).write_bytes(data)
            os.utime(folder / file_name, (_UNDATED, _UNDATED))
        with zipfile.ZipFile(pack(folder, page, ROOT / "tools/web/icon-192.png")) as archive:
            archive.extractall(out)
    index, size = out / "index.html", (out / f"{folder.name}.apk").stat().st_size
    index.write_bytes(index.read_bytes().replace(f'"{_APK_SIZE}"'.encode(), b"%d" % size))


def _write_service_worker(out: Path) -> None:
    files = matching(out, "**/*")
    # The page is kept under the folder's own address, because many hosts redirect index.html there.
    names = [path.relative_to(out).as_posix().replace("index.html", "./") for path in files]
    site = {"version": digest(b"".join(path.read_bytes() for path in files)), "page": "./", "files": names}
    (out / "service-worker.js").write_text(_script(site, "service-worker.js"), encoding="utf-8")


def _script(site: object, name: str) -> str:
    return f"const SITE = {json.dumps(site)};\n{contents.part(name)}"

"""The runtime's files as a browser loads them."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from tools.web import LIBRARY
from tools.web.runtime import pins
from tools.web.shell import add_bytecode, matching, tarball

SITE_PACKAGES = f"/lib/python{pins.PYTHON}/site-packages"
# Beside pygbag's modules: Pyodide's own, and those that measuring needs.
_ALSO_KEPT = "pyodide cProfile profile pstats statistics timeit tracemalloc"


def build(sources: Path, extension: Path, python: Path, out: Path) -> None:
    pyodide = sources / "pyodide"
    for name in ("pyodide.asm.js", "pyodide.asm.wasm"):
        shutil.copyfile(pyodide / name, out / name)
    shutil.copyfile(pyodide / "pyodide.mjs", out / "pyodide.js")  # Some hosts give .mjs the wrong type.
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    (out / "pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}))
    _write_standard_library(pyodide / "python_stdlib.zip", python, out / "python_stdlib.zip")

    with tempfile.TemporaryDirectory() as name:
        modules, pygame = sources / "pygame/src_py", Path(name) / "pygame"
        (pygame / "_sdl2").mkdir(parents=True)
        for path in matching(modules, "*.py *.ttf pygame_icon.bmp _sdl2/*.py"):
            shutil.copyfile(path, pygame / path.relative_to(modules))
        shutil.copyfile(extension, pygame / extension.name)
        add_bytecode(python, Path(name), SITE_PACKAGES)
        (out / "pygame.tar.gz").write_bytes(tarball(Path(name)))


def _write_standard_library(source: Path, python: Path, target: Path) -> None:
    """As bytecode, which halves the time to start, and cut down to about what pygbag has.

    That pays for the bytecode's size, and what would be missing on itch.io is missing in the tests too.
    """
    kept = {*LIBRARY, *_ALSO_KEPT.split()}

    def is_kept(name: str) -> bool:
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        package = module.partition(".")[0]
        private = package.startswith("_") and package != "_pyrepl"
        return module in kept if package == "encodings" else package in kept or private

    with tempfile.TemporaryDirectory() as name, zipfile.ZipFile(source) as whole:
        folder = Path(name)
        whole.extractall(folder, [name for name in whole.namelist() if is_kept(name)])
        add_bytecode(python, folder, "/lib/python313.zip", "-b", "-o2")  # -o2 drops docstrings
        with zipfile.ZipFile(target, "w") as archive:
            for path in matching(folder, "**/*.pyc"):
                entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())  # with no date
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED, 9)

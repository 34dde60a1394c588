"""The runtime's files as a browser loads them."""

import json
import shutil
import tempfile
from pathlib import Path

from tools.web.runtime import pins
from tools.web.runtime.shell import add_bytecode, matching, tarball

SITE_PACKAGES = f"/lib/python{pins.PYTHON}/site-packages"


def build(sources: Path, extension: Path, python: Path, out: Path) -> None:
    pyodide = sources / "pyodide"
    for name in ("pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip"):
        shutil.copyfile(pyodide / name, out / name)
    shutil.copyfile(pyodide / "pyodide.mjs", out / "pyodide.js")  # Some hosts give .mjs the wrong type.
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    (out / "pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}))

    with tempfile.TemporaryDirectory() as name:
        modules, pygame = sources / "pygame/src_py", Path(name) / "pygame"
        (pygame / "_sdl2").mkdir(parents=True)
        for path in matching(modules, "*.py *.ttf pygame_icon.bmp _sdl2/*.py"):
            shutil.copyfile(path, pygame / path.relative_to(modules))
        shutil.copyfile(extension, pygame / extension.name)
        add_bytecode(python, Path(name), SITE_PACKAGES)
        (out / "pygame.tar.gz").write_bytes(tarball(Path(name)))

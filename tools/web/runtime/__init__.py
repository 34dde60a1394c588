"""Pyodide with pygame-ce, built from registry packages alone. It installs nothing outside its cache."""

import fcntl
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tools.web import LIBRARY
from tools.web.runtime import extension, licences, package, pins, sources
from tools.web.shell import BYTECODE_SETTINGS, digest


@dataclass(frozen=True)
class Runtime:
    folder: Path
    """The files that a browser loads. Its name changes whenever they do."""
    licences: Path
    python: Path
    """A native Python that writes bytecode for this runtime."""


def build() -> Runtime:
    """The first call compiles for a few minutes; later ones find it all in the cache."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pygame-wasm"
    cache.mkdir(parents=True, exist_ok=True)
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        tools = sources.toolchain(cache)
        python = tools / "bin/python"

        def step(name: str, recipe: object, make: Callable[[Path], None]) -> Path:
            done = cache / f"{name}-{digest(repr(recipe).encode())}"
            if not done.exists():
                print(f"Making the web runtime's {name}, once…", flush=True)
                work = cache / "unfinished"
                shutil.rmtree(work, ignore_errors=True)
                work.mkdir()
                make(work)
                work.rename(done)
            return done

        unpacked = step("sources", pins.SOURCES, lambda out: sources.fetch(cache / "downloads", python, out))
        compiled = step(
            "extension",
            (pins.TOOLCHAIN, pins.SOURCES, extension.RECIPE),
            lambda out: extension.build(unpacked, tools, out),
        )
        files = step(
            "runtime",
            (compiled.name, Path(package.__file__).read_bytes(), LIBRARY, BYTECODE_SETTINGS),
            lambda out: package.build(unpacked, compiled / extension.NAME, python, out),
        )
        notices = step(
            "licences",
            (compiled.name, Path(licences.__file__).read_bytes()),
            lambda out: licences.collect(unpacked, tools, cache / "mamba/pkgs", out),
        )
    return Runtime(files, notices, python)

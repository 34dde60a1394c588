"""Runs in Pyodide, and gives main.py what pygbag would: `await asyncio.sleep(0)` lasts one frame."""

import asyncio
import json
import marshal
import sys
from collections.abc import Callable, Coroutine
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType


class PackedModules:
    """Imports the game from one file of bytecode: looking for each module in the page's files is slow."""

    def __init__(self, folder: Path) -> None:
        self._folder = str(folder)
        self._code = memoryview((folder / "modules.bin").read_bytes())
        self._places = json.loads((folder / "modules.json").read_bytes())

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._places:
            return None
        source = f"{self._folder}/{self._places[name][0]}"
        spec = ModuleSpec(name, self, origin=source, is_package=source.endswith("/__init__.py"))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """None asks for an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        _, start, end = self._places[module.__name__]
        exec(marshal.loads(self._code[start:end]), vars(module))


def start(path: str) -> Callable[[], bool]:
    """Run the script, and return a function that plays one frame and says whether the game goes on.

    The page calls it inside each animation frame, and at the end of each tap. No event loop comes between,
    so what a tap changes is on the screen in that same frame.
    """
    sys.meta_path.insert(0, PackedModules(Path(path).parent))
    started: list[Coroutine[object, None, object]] = []
    asyncio.run = started.append  # type: ignore[assignment]
    exec(compile(Path(path).read_bytes(), path, "exec"), vars(sys.modules["__main__"]))
    (game,) = started

    def step() -> bool:
        try:
            game.send(None)
        except StopIteration:
            return False
        return True

    return step

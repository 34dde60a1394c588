"""Runs in Pyodide, and gives main.py what pygbag would: `await asyncio.sleep(0)` lasts one frame."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path


def start(path: str) -> Callable[[], bool]:
    """Run the script, and return a function that plays one frame and says whether the game goes on.

    The page calls it inside each animation frame, and at the end of each tap. No event loop comes between,
    so what a tap changes is on the screen in that same frame.
    """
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

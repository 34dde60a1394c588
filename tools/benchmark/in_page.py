"""The benchmark's stopwatch, which runs in the page."""

import asyncio
import time
from typing import Any, NamedTuple

import js
import pygame

from game.app import App


class Frame(NamedTuple):
    ms: float
    """Of the whole frame, less the computer's thought."""
    drew: bool
    size: tuple[int, int]


class Stopwatch:
    """Times each of the app's frames, from taking input to the picture being on the canvas."""

    def __init__(self, app: App) -> None:
        self.frames: list[Frame] = []
        self._thought, self._drew = 0.0, False
        hooked: Any = app
        frame, advance, present = app.frame, app.scheduler.advance, app.host.present

        def timed_frame() -> None:
            self._thought, self._drew = 0.0, False
            began = time.perf_counter()
            frame()
            ms = 1000 * (time.perf_counter() - began - self._thought)
            self.frames.append(Frame(ms, self._drew, app.window.canvas.surface.get_size()))

        def timed_thought(seconds: float, *, at_rest: bool) -> bool:
            began = time.perf_counter()
            ended = advance(seconds, at_rest=at_rest)
            self._thought = time.perf_counter() - began
            return ended

        def noted_present(*arguments: Any) -> None:
            self._drew = True
            present(*arguments)

        hooked.frame, hooked.host.present = timed_frame, noted_present
        hooked.scheduler.advance = timed_thought

    def take(self) -> list[tuple[float, bool, tuple[int, int]]]:
        frames, self.frames = self.frames, []
        return [(frame.ms, frame.drew, frame.size) for frame in frames]


async def bare_frames(count: int) -> list[float]:
    """Milliseconds for a full-screen blit and flip, once in each animation frame."""
    display = pygame.display.get_surface()
    assert display
    picture, times = display.copy(), []
    for _ in range(count):
        await asyncio.ensure_future(js.eval("new Promise(requestAnimationFrame)"))
        began = time.perf_counter()
        display.blit(picture, (0, 0))
        pygame.display.flip()
        times.append(1000 * (time.perf_counter() - began))
    return times

"""Easing, and a queue of short animations that a tap can skip."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.ui.draw.canvas import Canvas, Sprite
from game.ui.layout import Point


def ease(t: float) -> float:
    """Slow, fast, slow."""
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def between(start: Point, end: Point, t: float) -> Point:
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t


@dataclass(frozen=True)
class Beat:
    """One stretch of an animation. With nothing but seconds, it is a pause."""

    seconds: float
    sprites: Callable[[Canvas, float], Iterable[Sprite]] | None = None
    """What moves, at a share of the way from 0 to 1. It works out places afresh, so a resize is no matter."""
    start: Callable[[], object] | None = None
    end: Callable[[], object] | None = None
    sound: str = ""
    """Played as it starts, unless it is skipped."""


class Timeline:
    """Beats, one after another. Each one's `start` and `end` are called exactly once, skipped or not."""

    def __init__(self, play_sound: Callable[[str], object]) -> None:
        self._play_sound = play_sound
        self._beats: deque[Beat] = deque()
        self._elapsed = 0.0
        self._started = False

    @property
    def busy(self) -> bool:
        return bool(self._beats)

    def add(self, *beats: Beat) -> None:
        self._beats.extend(beats)
        self.advance(0)

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while self._beats:
            beat = self._begin(aloud=True)
            if self._elapsed < beat.seconds:
                return
            self._elapsed -= beat.seconds
            self._finish()
        self._elapsed = 0

    def skip(self) -> None:
        while self._beats:
            self._begin(aloud=False)
            self._finish()
        self._elapsed = 0

    def sprites(self, c: Canvas) -> list[Sprite]:
        if self._beats and (beat := self._beats[0]).sprites and beat.seconds:
            return list(beat.sprites(c, min(1, self._elapsed / beat.seconds)))
        return []

    def _begin(self, aloud: bool) -> Beat:
        beat = self._beats[0]
        if not self._started:
            self._started = True
            if aloud and beat.sound:
                self._play_sound(beat.sound)
            if beat.start:
                beat.start()
        return beat

    def _finish(self) -> None:
        beat, self._started = self._beats.popleft(), False
        if beat.end:
            beat.end()

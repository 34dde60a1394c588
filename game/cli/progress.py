"""A progress bar on standard error, for work that turns out to be long."""

import sys
import time
from collections.abc import Callable

_QUIET_SECONDS = 2.0
_WIDTH = 24


class ProgressBar:
    """A terminal gets one line, redrawn. A log gets a new line for each tenth of the work."""

    def __init__(self, total: int, unit: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._total, self._unit, self._clock = total, unit, clock
        self._started = self._drawn_at = clock()
        self._tenths = -1
        self._line = ""

    def show(self, done: int, note: str = "") -> None:
        now, tenths = self._clock(), 10 * done // self._total
        spent = now - self._started
        live = sys.stderr.isatty()
        if spent < _QUIET_SECONDS or (now - self._drawn_at < 0.1 if live else tenths == self._tenths):
            return
        self._drawn_at, self._tenths = now, tenths
        bar = "#" * (_WIDTH * done // self._total)
        line = f"[{bar:-<{_WIDTH}}] {done}/{self._total} {self._unit}  {note}"
        if 0 < done < self._total:
            minutes, seconds = divmod(round(spent * (self._total - done) / done), 60)
            line += f"  {minutes}:{seconds:02} left"
        if live:
            line = self._line = line.ljust(len(self._line))
        print(f"\r{line}" if live else line, end="" if live else "\n", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)

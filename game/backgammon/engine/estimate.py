"""A mean with its standard error, kept up as the trials come in."""

from math import sqrt

# A lead of so many standard errors is clear. It is more than the usual two because it is tested many times.
_CLEAR = 3
# A gap known this well is as settled as it need be, even if it is none.
_EXACT = 5e-5


class Estimate:
    def __init__(self) -> None:
        self.count = 0
        self.mean = 0.0
        self._squares = 0.0

    def add(self, value: float) -> None:
        """Welford's method, which loses nothing when the values barely differ."""
        self.count += 1
        surprise = value - self.mean
        self.mean += surprise / self.count
        self._squares += surprise * (value - self.mean)

    @property
    def error(self) -> float:
        """It takes two values."""
        return sqrt(max(self._squares, 0.0) / (self.count - 1) / self.count)

    def is_clear_of(self, line: float) -> bool:
        return abs(self.mean - line) >= _CLEAR * self.error or self.error < _EXACT

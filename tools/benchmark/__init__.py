"""The benchmark behind docs/performance.md."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    figure: float
    limit: float
    unit: str
    detail: str = ""

    @property
    def holds(self) -> bool:
        return self.figure <= self.limit

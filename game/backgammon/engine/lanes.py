"""Python's big integers as vector registers: one integer holds a whole layer, a lane for each unit.

A lane is a few bytes, and unit 0 has the lowest. Adding two such integers adds every lane at once, and
multiplying by a small number scales every lane. The arithmetic is exact, so every machine agrees.

Lanes stay apart only while none goes below zero or past its top. So a sum starts from the lane's midpoint,
and a lane's top bit then says whether its sum is at least zero. In lanes of one byte, +3 and -2 are 0x83
and 0x7E. A row of weights has no such offset: its negative lanes borrow from their neighbours, and adding
the row to a sum pays that back.
"""

from itertools import compress
from operator import mul

WEIGHT_OFFSET = 0x8080
"""Added to each 16-bit weight in the file, so that the high bytes of small weights are all alike."""

ACTIVATION_BITS = 7
WEIGHT_BITS = 11
"""Binary places of a unit's value, and of a weight above the first layer."""


def in_every_lane(value: int, units: int, lane: int) -> int:
    """`lane` is in bytes."""
    return int.from_bytes(value.to_bytes(lane, "little") * units, "little")


def midpoints(units: int, lane: int) -> int:
    """Every lane at half its range. Sums start from here, so that none goes below zero."""
    return in_every_lane(1 << (8 * lane - 1), units, lane)


class RowReader:
    """Reads rows of weights in the order of the file: all their low bytes, then all their high bytes."""

    def __init__(self, contents: bytes) -> None:
        self._low, self._high = contents[: len(contents) // 2], contents[len(contents) // 2 :]
        self._at = 0

    def rows(self, count: int, units: int, lane: int) -> list[int]:
        """The next `count` rows, with each weight's two bytes spread out into a lane of `lane` bytes."""
        start, self._at = self._at, self._at + count * units
        spread, size = bytearray(count * units * lane), units * lane
        spread[0::lane], spread[1::lane] = self._low[start : self._at], self._high[start : self._at]
        offset = in_every_lane(WEIGHT_OFFSET, units, lane)
        return [
            int.from_bytes(spread[at : at + size], "little") - offset for at in range(0, len(spread), size)
        ]


class NetLayer:
    """Applies ReLU to one layer's sums, and gives the sums of the next."""

    def __init__(self, rows: list[int], start: int, lane: int, places: int) -> None:
        """`rows` has one row for each unit. The sums that come in have `places` binary places."""
        self._rows, self._start, self._lane = rows, start, lane
        self._signs = midpoints(len(rows), lane)
        self._dropped = places - ACTIVATION_BITS
        self._kept = 8 * lane - 1 - self._dropped
        """The bits of a lane that make a unit's value: those between its sign and the dropped places."""
        self._size = lane * len(rows)
        self._zeros = bytes(len(rows))

    def after(self, sums: int) -> int:
        # ReLU. In a positive lane, 1000 0000 less 0000 0100 is 0111 1100: a mask of the bits to keep.
        positive = sums & self._signs
        kept = positive - (positive >> self._kept)
        values = ((sums & kept) >> self._dropped).to_bytes(self._size, "little")
        low, high, rows = values[:: self._lane], values[1 :: self._lane], self._rows
        # Each row times its unit's value. Most units are zero, and few of the others need a second byte.
        # compress() drops the rows of the zeros, and translate() the zeros themselves.
        total: int = sum(map(mul, compress(rows, low), low.translate(None, b"\0")), self._start)
        if high != self._zeros:
            total += sum(map(mul, compress(rows, high), high.translate(None, b"\0"))) << 8
        return total

"""A QR code for a short link. It is here because the browser's Python has no library for it.

Bytes, error correction level L, versions 1 to 6, and mask 0, as ISO/IEC 18004 defines them.
"""

from collections.abc import Iterator
from itertools import cycle, islice

Grid = list[list[bool]]

# For each version: its blocks, and the data bytes and check bytes of each.
_VERSIONS = {1: (1, 19, 7), 2: (1, 34, 10), 3: (1, 55, 15), 4: (1, 80, 20), 5: (1, 108, 26), 6: (2, 68, 18)}
_BYTE_MODE, _END = "0100", "0000"
_PADDING = (0xEC, 0x11)
_FORMAT = "111011111000100"
"""Level L and mask 0, with their check bits."""
_FIELD = 0b1_0001_1101
"""The polynomial of the field of 256 elements, x⁸ + x⁴ + x³ + x² + 1."""
_TIMING = 6


def qr_code(text: str) -> Grid | None:
    """Rows of squares, True for dark, with no margin. None if the text is too long."""
    data = text.encode()
    version = next((v for v, (blocks, size, _) in _VERSIONS.items() if len(data) + 2 <= blocks * size), None)
    if version is None:
        return None
    side = 17 + 4 * version
    squares = _patterns(side)
    bits = iter(_bits(_with_checks(data, *_VERSIONS[version])))
    for row, column in _zigzag(side):
        if (row, column) not in squares:
            squares[row, column] = (next(bits, "0") == "1") != ((row + column) % 2 == 0)
    return [[squares[row, column] for column in range(side)] for row in range(side)]


def _bits(data: bytes) -> str:
    return "".join(f"{byte:08b}" for byte in data)


def _with_checks(data: bytes, blocks: int, size: int, checks: int) -> bytes:
    message = int(_BYTE_MODE + _bits(bytes([len(data)]) + data) + _END, 2).to_bytes(len(data) + 2, "big")
    message += bytes(islice(cycle(_PADDING), blocks * size - len(message)))
    parts = [message[start : start + size] for start in range(0, len(message), size)]
    return _interleaved(parts) + _interleaved([_reed_solomon(part, checks) for part in parts])


def _interleaved(parts: list[bytes]) -> bytes:
    return bytes(byte for together in zip(*parts, strict=True) for byte in together)


def _reed_solomon(data: bytes, count: int) -> bytes:
    """What is left of the data after dividing by (x - 1)(x - 2)(x - 4)... Adding, in this field, is ^."""
    divisor, root = [1], 1
    for _ in range(count):
        divisor = [high ^ _times(low, root) for high, low in zip([*divisor, 0], [0, *divisor], strict=True)]
        root = _times(root, 2)
    rest = [*data, *bytes(count)]
    for at in range(len(data)):
        factor = rest[at]
        for offset, term in enumerate(divisor):
            rest[at + offset] ^= _times(term, factor)
    return bytes(rest[len(data) :])


def _times(one: int, other: int) -> int:
    product = 0
    for bit in f"{other:08b}":
        product *= 2
        if product >= 256:
            product ^= _FIELD
        if bit == "1":
            product ^= one
    return product


def _patterns(side: int) -> dict[tuple[int, int], bool]:
    """The squares that hold no data."""
    squares = {}
    for along in range(side):
        squares[_TIMING, along] = squares[along, _TIMING] = along % 2 == 0
    # Each target: its centre, and whether each ring outwards is dark.
    finder, aligner = (True, True, False, True, False), (True, False, True)
    targets: list[tuple[int, int, tuple[bool, ...]]] = [
        (3, 3, finder),
        (3, side - 4, finder),
        (side - 4, 3, finder),
    ]
    if side > 21:
        targets.append((side - 7, side - 7, aligner))
    for row, column, rings in targets:
        reach = range(1 - len(rings), len(rings))
        for down in reach:
            for across in reach:
                squares[row + down, column + across] = rings[max(abs(down), abs(across))]
    first = [(8, n) for n in (0, 1, 2, 3, 4, 5, 7, 8)] + [(n, 8) for n in (7, 5, 4, 3, 2, 1, 0)]
    second = [(side - 1 - n, 8) for n in range(7)] + [(8, side - 8 + n) for n in range(8)]
    for bit, one, other in zip(_FORMAT, first, second, strict=True):
        squares[one] = squares[other] = bit == "1"
    squares[side - 8, 8] = True
    return squares


def _zigzag(side: int) -> Iterator[tuple[int, int]]:
    """Two columns at a time from the bottom right, up and then down."""
    for turn, right in enumerate((*range(side - 1, _TIMING, -2), *range(_TIMING - 1, 0, -2))):
        for row in range(side) if turn % 2 else reversed(range(side)):
            yield row, right
            yield row, right - 1

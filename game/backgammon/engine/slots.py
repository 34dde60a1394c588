"""Boards as bytes, which are quick to flip, to hash and to cut out of a packed integer."""

from game.backgammon.rules.board import BAR, CHECKERS, Board

Slots = bytes
"""A board's 26 counts, each plus EMPTY."""

SLOTS = BAR + 1
EMPTY = CHECKERS
COUNTS = range(-CHECKERS, CHECKERS + 1)

_NEGATED = bytes((2 * EMPTY - value) % 256 for value in range(256))


def slots_of(board: Board) -> Slots:
    return bytes([count + EMPTY for count in board])


def flipped(slots: Slots) -> Slots:
    return slots[::-1].translate(_NEGATED)

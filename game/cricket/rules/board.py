"""The 64 squares, numbered from 1, and what each is worth."""

from collections.abc import Iterable, Sequence

SQUARES = 64
SIDE = 8
WICKET = -1
FACES = range(1, 7)
OVER = 6
"""Plays in an over."""

Pitch = tuple[int, ...]
"""The runs, or WICKET, of each square from 1 to 64."""
Card = tuple[int, ...]
"""The runs, or WICKET, of each of a player's plays."""

_ROWS = "64W12016 4035W412 430102W0 W6014020 21W13231 325124WW 23151212 6W341216"
CLASSIC: Pitch = tuple(WICKET if mark == "W" else int(mark) for mark in _ROWS.replace(" ", ""))

SHUFFLE_LOTS = tuple(range(SQUARES, 1, -1))
"""The sizes of the lots that shuffle a pitch."""


def shuffled(lots: Sequence[int]) -> Pitch:
    """Each lot picks the next square's value from the classic ones still left, counted from 1."""
    left = list(CLASSIC)
    return (*(left.pop(lot - 1) for lot in lots), left[0])


def ahead(square: int, face: int) -> int:
    """The square that a die leads to. After 64 comes 1."""
    return (square + face - 1) % SQUARES + 1


def column_and_row(square: int) -> tuple[int, int]:
    """Counted from 0 at the top left. The path winds upward from the bottom left."""
    row, step = divmod(square - 1, SIDE)
    return (SIDE - 1 - step if row % 2 else step), SIDE - 1 - row


def runs_in(scores: Iterable[int]) -> int:
    return sum(score for score in scores if score != WICKET)


def mark(score: int) -> str:
    """What the scorer writes in a box."""
    return "W" if score == WICKET else str(score)

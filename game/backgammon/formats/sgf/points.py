"""SGF's names for the players and the points. White is seat 0, and the letters run from its ace point."""

COLOURS = ("W", "B")
_LETTERS = ("zabcdefghijklmnopqrstuvwxy", "zxwvutsrqponmlkjihgfedcbay")


def letter_of(seat: int, point: int) -> str:
    """`point` is in that seat's own numbers."""
    return _LETTERS[seat][point]


def point_of(seat: int, letter: str) -> int:
    return _LETTERS[seat].index(letter)

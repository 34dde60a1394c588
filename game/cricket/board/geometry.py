"""Where everything lies on the ground: the squares, and below them the pavilion, the pitch and the umpire."""

from collections.abc import Sequence

from game.cricket.rules.board import SIDE, column_and_row
from game.ui.layout import Box, Point

SHAPE = 0.885, 0.95
"""The squares are exactly square at the narrowest."""

# For each number of coins on a square: their size, and where each lies, as shares of the square.
_HUDDLES: dict[int, tuple[float, Sequence[Point]]] = {
    1: (0.76, [(0.5, 0.52)]),
    2: (0.6, [(0.31, 0.33), (0.69, 0.7)]),
    3: (0.53, [(0.5, 0.28), (0.26, 0.72), (0.74, 0.72)]),
    4: (0.5, [(0.26, 0.26), (0.74, 0.26), (0.26, 0.74), (0.74, 0.74)]),
    5: (0.44, [(0.22, 0.22), (0.78, 0.22), (0.5, 0.5), (0.22, 0.78), (0.78, 0.78)]),
    6: (0.4, [(0.18, 0.29), (0.5, 0.24), (0.82, 0.29), (0.18, 0.71), (0.5, 0.76), (0.82, 0.71)]),
}


def square_in(grid: Box, square: int) -> Box:
    column, row = column_and_row(square)
    return Box(*grid.at(column / SIDE, row / SIDE), grid.w / SIDE, grid.h / SIDE)


class Ground:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.field = box.inset(max(4, box.w * 0.016))
        self.apron, outfield = self.field.cut_bottom(max(min(42, box.h * 0.14), box.h * 0.118))
        self.rope = outfield.inset(box.w * 0.011)
        self.grid = outfield.inset(box.w * 0.02)
        self.unit = min(self.grid.w, self.grid.h) / SIDE
        """The side of a square."""
        self.pavilion, rest = self.apron.inset(box.w * 0.015, 0).cut_left(self.apron.w * 0.4, box.w * 0.02)
        self.umpire, pitch = rest.cut_right(min(self.apron.h, box.w * 0.14))
        self.pitch = pitch.inset(0, self.apron.h * 0.1).moved(0, -self.apron.h * 0.03)
        self.die_size = self.apron.h * 0.86

    def square(self, square: int) -> Box:
        return square_in(self.grid, square)

    def coin(self, coins: Sequence[int], seat: int) -> tuple[Point, float]:
        """The centre and size of a seat's coin, given everybody's squares."""
        if not coins[seat]:
            size = min(self.apron.h * 0.62, self.pavilion.w / len(coins))
            across = self.pavilion.centre[0] + (seat - (len(coins) - 1) / 2) * size
            return (across, self.apron.bottom - size * 0.54), size
        sharing = [other for other, square in enumerate(coins) if square == coins[seat]]
        share, places = _HUDDLES[len(sharing)]
        return self.square(coins[seat]).at(*places[sharing.index(seat)]), share * self.unit

    def dice(self, count: int) -> list[Point]:
        (x, y), step = self.pitch.centre, max(46, self.die_size * 1.25)
        return [(x + (n - (count - 1) / 2) * step, y) for n in range(count)]

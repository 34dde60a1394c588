"""Random positions of the kinds in which engines go wrong, and which games seldom reach."""

from collections.abc import Callable, Iterable
from random import Random

from game.backgammon.rules.board import BAR, CHECKERS, Board, flip


class Layout:
    """A board that is being filled. Each side places checkers by its own points, in turn."""

    def __init__(self, rng: Random) -> None:
        self.between = rng.randint
        self.board: Board = (0,) * (BAR + 1)
        self._left, self._others_left = CHECKERS, CHECKERS

    def change_sides(self) -> None:
        self.board, self._left, self._others_left = flip(self.board), self._others_left, self._left

    def keep(self, checkers: int) -> None:
        """The rest have been borne off."""
        self._left = checkers

    def stack(self, point: int, count: int) -> None:
        """Does nothing if the point is the opponent's."""
        if self.board[point] >= 0:
            count = min(count, self._left)
            self.board = (*self.board[:point], self.board[point] + count, *self.board[point + 1 :])
            self._left -= count

    def make(self, points: Iterable[int]) -> None:
        for point in points:
            self.stack(point, 2)

    def scatter(self, lowest: int, highest: int) -> None:
        """All that are left."""
        while self._left:
            self.stack(self.between(lowest, highest), 1)


def _bear_off(layout: Layout, fewest: int, most: int) -> None:
    checkers, highest = layout.between(fewest, most), layout.between(3, 6)
    for lead in (0, layout.between(0, 1)):
        layout.keep(max(checkers - lead, fewest))
        layout.scatter(1, highest)
        layout.change_sides()


def _race(layout: Layout) -> None:
    highest = layout.between(7, 12)
    for _ in range(2):
        layout.scatter(2, highest)
        layout.change_sides()


def _gammon_race(layout: Layout) -> None:
    layout.keep(layout.between(2, 10))
    layout.scatter(1, 3)
    layout.change_sides()
    for _ in range(layout.between(1, 3)):
        layout.stack(layout.between(7, 21), 1)
    layout.scatter(1, 6)


def _last_shot(layout: Layout) -> None:
    layout.stack(layout.between(24, BAR), layout.between(1, 2))
    layout.make(range(layout.between(1, 3), 7))
    layout.scatter(3, 10)
    layout.change_sides()
    layout.keep(layout.between(1, 8))
    layout.scatter(2, 4)


def _containment(layout: Layout) -> None:
    layout.keep(layout.between(4, CHECKERS))
    layout.stack(BAR, 1)
    layout.scatter(1, 3)
    layout.change_sides()
    front = layout.between(2, 6)
    layout.make(range(front, front + layout.between(3, 6)))
    layout.scatter(4, 20)


def _outfield_prime(layout: Layout) -> None:
    layout.stack(layout.between(23, BAR), 1)
    layout.scatter(1, 3)
    layout.change_sides()
    front = layout.between(6, 13)
    layout.make(range(front, front + 6))
    layout.scatter(front + 3, 21)


def _primes(layout: Layout) -> None:
    for _ in range(2):
        front = layout.between(3, 5)
        layout.make(range(front, front + layout.between(4, 6)))
        for _ in range(layout.between(1, 2)):
            layout.stack(layout.between(23, BAR), 1)
        layout.change_sides()
    for _ in range(2):
        layout.scatter(3, 13)
        layout.change_sides()


def _back_game(layout: Layout) -> None:
    layout.make([layout.between(23, 24), layout.between(20, 22), 6, layout.between(4, 5)])
    layout.change_sides()
    layout.make([6, 7, 8])
    layout.scatter(4, layout.between(8, 13))
    layout.change_sides()
    layout.scatter(4, layout.between(8, 16))


def _blitz(layout: Layout) -> None:
    layout.stack(BAR, layout.between(1, 2))
    for point, count in ((13, 5), (8, 3), (6, 5)):
        layout.stack(point, count)
    layout.scatter(20, 24)
    layout.change_sides()
    layout.make([24, 6, layout.between(1, 3), layout.between(3, 5)])
    layout.scatter(4, 13)


def _stacked(layout: Layout) -> None:
    for _ in range(2):
        layout.stack(layout.between(20, 24), layout.between(1, 2))
        layout.stack(layout.between(1, 6), layout.between(5, 9))
        layout.stack(layout.between(1, 13), layout.between(3, 6))
        layout.change_sides()
    for _ in range(2):
        layout.scatter(1, 8)
        layout.change_sides()


CLASSES: dict[str, Callable[[Layout], None]] = {
    "ending": lambda layout: _bear_off(layout, 1, 4),
    "short-bear-off": lambda layout: _bear_off(layout, 5, 6),
    "bear-off": lambda layout: _bear_off(layout, 7, CHECKERS),
    "race": _race,
    "gammon-race": _gammon_race,
    "last-shot": _last_shot,
    "containment": _containment,
    "outfield-prime": _outfield_prime,
    "primes": _primes,
    "back-game": _back_game,
    "blitz": _blitz,
    "stacked": _stacked,
}


def laid_out(name: str, rng: Random) -> Board:
    """Either side may be on roll."""
    layout = Layout(rng)
    CLASSES[name](layout)
    return flip(layout.board) if rng.random() < 0.5 else layout.board

"""Computes the one-sided bear-off table: `python -m tools.training.bear_off`.

Each roll is played so as to leave the fewest rolls on average.
"""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from game.backgammon.engine import files
from game.backgammon.engine.bear_off import CERTAIN, COLUMNS, home_number
from game.backgammon.engine.slots import slots_of
from game.backgammon.rules.board import CHECKERS, ROLLS, Board
from game.backgammon.rules.plays import after_step, open_steps
from tools.training.export import pack

_MOST_ROLLS = 32


def homes(checkers: int) -> list[Board]:
    """Every home board of up to so many checkers, in the table's order."""
    boards = [
        (0, *(points.count(point) for point in range(1, 7)), *[0] * 19)
        for points in combinations_with_replacement(range(7), checkers)
    ]
    return sorted(boards, key=_number)


def distributions(checkers: int = CHECKERS) -> NDArray[np.float64]:
    """For each home board, the chance of needing exactly 0, 1, 2... rolls."""
    boards = homes(checkers)
    chances = np.zeros((len(boards), _MOST_ROLLS))
    chances[0, 0] = 1
    means = [0.0]
    # For each board and die, the best board once that die has been played 0 to 3 times.

    best = [[[0] * 4] * 7]
    for number, board in enumerate(boards[1:], 1):
        after = [
            [],
            *([_number(after_step(board, step)) for step in open_steps(board, die)] for die in range(1, 7)),
        ]
        best.append(
            [[]]
            + [
                [
                    number,
                    *(
                        min((best[n][die][left] for n in after[die]), key=means.__getitem__)
                        for left in range(3)
                    ),
                ]
                for die in range(1, 7)
            ]
        )
        for (high, low), ways in ROLLS:
            left = 3 if high == low else 1
            results = [best[n][low][left] for n in after[high]] + [best[n][high][left] for n in after[low]]
            chances[number, 1:] += ways / 36 * chances[min(results, key=means.__getitem__), :-1]
        means.append(float(chances[number] @ np.arange(_MOST_ROLLS)))
    return chances


def table(chances: NDArray[np.float64]) -> bytes:
    within = np.rint(chances.cumsum(axis=1) * CERTAIN).astype(int)
    first = (within > 0).argmax(axis=1)
    window = np.take_along_axis(within, first[:, None] + np.arange(COLUMNS), axis=1)
    window[:, -1] = CERTAIN
    exactly = np.diff(window, axis=1, prepend=0).astype("<u2", order="C")
    return np.column_stack([first.astype(np.uint8), exactly.view(np.uint8)]).T.tobytes()


def _number(board: Board) -> int:
    return home_number(slots_of(board))


if __name__ == "__main__":
    (files.FOLDER / files.BEAR_OFF).write_bytes(pack(table(distributions())))

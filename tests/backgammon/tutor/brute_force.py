"""Slow and plain ways to count what the reasons claim. They share no code with the tutor."""

import random
from itertools import product

from game.backgammon.rules.board import OPENING, flip
from game.backgammon.rules.plays import legal_plays

ALL_ROLLS = list(product(range(1, 7), repeat=2))


def board(mine, theirs):
    """Each side's checkers by that side's own point numbers; 25 is its bar."""
    slots = [0] * 26
    for point, count in mine.items():
        slots[point] = count
    for point, count in theirs.items():
        slots[25 - point] = -count
    return tuple(slots)


def mine(board):
    return [point for point, count in enumerate(board) for _ in range(count)]


def theirs(board):
    """By the mover's numbers."""
    return [point for point, count in enumerate(board) for _ in range(-count)]


def their_pips(board):
    return sum(25 - point for point in theirs(board))


def exposed(board):
    return [p for p in range(1, 25) if board[p] == 1 and any(other < p for other in theirs(board))]


def in_contact(board):
    return any(other < point for point in mine(board) for other in theirs(board))


def over_rolls(test):
    return sum(1 + (a != b) for a, b in ALL_ROLLS if a >= b and test((a, b)))


def shots(board):
    return over_rolls(lambda dice: any(after[0] < -board[25] for after in legal_plays(flip(board), dice)))


def shots_at(board, points):
    def left(seen):
        return sum(point in points for point in mine(seen))

    return over_rolls(lambda dice: any(left(flip(b)) < left(board) for b in legal_plays(flip(board), dice)))


def front_shots(board):
    """Hits outside the opponent's home board."""
    return shots_at(board, range(19))


def dances(board):
    return over_rolls(lambda dice: not legal_plays(flip(board), dice))


def forced_blots(board):
    return over_rolls(lambda dice: all(exposed(after) for after in legal_plays(board, dice) or [board]))


def wall(board):
    runs = (range(low, high + 1) for low in range(1, 25) for high in range(low, 25))
    return max((len(run) for run in runs if all(board[point] >= 2 for point in run)), default=0)


def choices(seed, games):
    """(board, results) for each turn with a choice, in games that are part careful and part random."""
    rng = random.Random(seed)
    for _ in range(games):
        now = OPENING
        while theirs(now):
            results = list(legal_plays(now, rng.choice(ALL_ROLLS)))
            if len(results) > 1:
                yield now, results
            some = rng.sample(results, min(len(results), 4))
            now = flip(min(some, key=lambda after: len(exposed(after)), default=now))

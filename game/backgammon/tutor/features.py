"""Things that can be counted on a board. Each is seen by the player who has just moved to it."""

from collections.abc import Collection

from game.backgammon.rules.board import BAR, ROLLS, Board, Dice, flip
from game.backgammon.rules.plays import after_step, hits, legal_plays, open_steps
from game.core.thinking import Thinking

POINTS = range(1, BAR)
HOME = range(1, 7)
FAR_HOME = range(19, BAR)


def rear_opponent(board: Board) -> int:
    """The opponent's last checker, by the mover's numbers: 0 on the bar, BAR when there is none."""
    return next((point for point in range(BAR) if board[point] < 0), BAR)


def on_bar(board: Board) -> int:
    """The opponent's checkers on the bar."""
    return -board[0]


def checkers(board: Board, points: range) -> int:
    return sum(board[point] for point in points if board[point] > 0)


def blots(board: Board) -> list[int]:
    """The points with a lone checker that the opponent has yet to pass."""
    return [point for point in range(rear_opponent(board) + 1, BAR) if board[point] == 1]


def wall(board: Board) -> range:
    """The longest row of points held, wherever it stands. Of two as long, the one nearer home."""
    longest, start = range(0), 1
    for point in POINTS:
        if board[point] < 2:
            start = point + 1
        elif point + 1 - start > len(longest):
            longest = range(start, point + 1)
    return longest


def spares(board: Board, point: int) -> int:
    """The checkers there that are not needed to hold it."""
    return 1 if board[point] == 1 else max(0, board[point] - 2)


def crossovers(board: Board) -> int:
    """How many times the mover's checkers have yet to pass into a nearer quarter of the board."""
    return sum(board[point] * ((point - 1) // 6) for point in range(7, BAR + 1) if board[point] > 0)


def builders(board: Board, target: int) -> int:
    """How many points within one die of `target` have a checker to spare."""
    return sum(spares(board, point) > 0 for point in range(target + 1, target + 7))


def shut_out(board: Board) -> int:
    """Of the opponent's 36 rolls, how many bring nothing in from the bar."""
    return sum(board[point] >= 2 for point in HOME) ** 2


def shots(board: Board, at: Collection[int] = POINTS) -> Thinking[int]:
    """Of the opponent's 36 rolls, how many have a legal play that hits on one of those points."""
    # A blot that does not count blocks nothing either, so it may as well not be there.
    board = tuple(0 if count == 1 and point not in at else count for point, count in enumerate(board))
    if not blots(board):
        return 0
    theirs, count = flip(board), 0
    for dice, ways in ROLLS:
        if _double_hits(theirs, dice[0]) if dice[0] == dice[1] else _roll_hits(theirs, dice):
            count += ways
        yield
    return count


def awkward_rolls(board: Board) -> Thinking[int]:
    """Of the mover's next 36 rolls, how many must leave a blot if the opponent stays put."""
    count = 0
    for dice, ways in ROLLS:
        if all(map(blots, legal_plays(board, dice) or [board])):
            count += ways
        yield
    return count


def _roll_hits(board: Board, dice: Dice) -> bool:
    both_playable = False
    for first, second in (dice, dice[::-1]):
        for step in open_steps(board, first):
            middle = after_step(board, step)
            for following in open_steps(middle, second):
                both_playable = True
                if hits(board, step) or hits(middle, following):
                    return True
    lone = open_steps(board, max(dice)) or open_steps(board, min(dice))
    return not both_playable and any(hits(board, step) for step in lone)


def _double_hits(board: Board, die: int) -> bool:
    moves = 4
    while board[BAR] and moves:
        if board[BAR - die] < 0:
            return board[BAR - die] == -1
        board, moves = after_step(board, open_steps(board, die)[0]), moves - 1
    for start in POINTS:
        if board[start] > 0:
            path = range(start - die, max(0, start - die * moves - 1), -die)
            if next((board[point] for point in path if board[point] < 0), 0) == -1:
                return True
    return False

"""Where the checkers are, always seen by one player: the mover.

A board has 26 slots. 1 to 24 are the mover's points, 25 is the mover's bar and 0 is the opponent's.
The mover's checkers count up and the opponent's down. Those not on the board are borne off.
"""

Board = tuple[int, ...]
Dice = tuple[int, int]

CHECKERS = 15
BAR = 25
OFF = 0

OPENING: Board = (0, -2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0)

# The 21 different rolls, each with its number of ways in 36.
ROLLS: tuple[tuple[Dice, int], ...] = tuple(
    ((high, low), 1 if high == low else 2) for high in range(1, 7) for low in range(1, high + 1)
)


def flip(board: Board) -> Board:
    """The same board as the opponent sees it."""
    return tuple([-count for count in reversed(board)])


def pip_count(board: Board) -> int:
    return sum(point * count for point, count in enumerate(board) if count > 0)


def borne_off(board: Board) -> int:
    return CHECKERS - sum(count for count in board if count > 0)


def rear_checker(board: Board) -> int:
    """The mover's highest occupied point, BAR included; 0 once all are off."""
    return next((point for point in range(BAR, 0, -1) if board[point] > 0), 0)


def has_contact(board: Board) -> bool:
    """Whether either side still has to pass the other."""
    return any(count < 0 for count in board[: rear_checker(board)])


def win_value(board: Board) -> int:
    """What the mover has won: 1, 2 for a gammon, 3 for a backgammon, or 0 with checkers still to bear off."""
    if rear_checker(board):
        return 0
    if borne_off(flip(board)):
        return 1
    return 3 if any(board[:7]) else 2


def is_shut_out(board: Board) -> bool:
    """Whether the mover is on the bar against a closed board."""
    return board[BAR] > 0 and max(board[19:BAR]) < -1

"""Kinds of position, for finding where the engine loses most."""

from itertools import groupby

from game.backgammon.rules.board import BAR, Board, flip, has_contact, pip_count, rear_checker


def kind_of(board: Board) -> str:
    """The first kind that fits either side."""
    sides = board, flip(board)
    rears = [rear_checker(side) for side in sides]
    pips = [pip_count(side) for side in sides]
    if not has_contact(board):
        return "bear-off" if max(rears) <= 6 else "race"
    if min(rears) <= 6:
        return "bear-off with contact"
    if min(pips) >= 145:
        return "opening"
    if any(_points(side[19:BAR]) >= 2 and pip_count(side) - min(pips) >= 40 for side in sides):
        return "back game"
    if any(_prime(side) >= 5 and rear > 18 for side, rear in zip(sides, rears[::-1], strict=True)):
        return "prime"
    if any(side[0] and _points(side[1:7]) >= 3 for side in sides):
        return "attack"
    return "holding game" if min(rears) <= 13 else "middle game"


def _points(slots: Board) -> int:
    return sum(count > 1 for count in slots)


def _prime(board: Board) -> int:
    return max(
        (len(list(run)) for made, run in groupby(count > 1 for count in board[2:12]) if made), default=0
    )

"""Whether a position could stand on a real board."""

from game.backgammon.rules.board import BAR, CHECKERS, Board, flip
from game.backgammon.rules.position import Owner, Position

LARGEST_NUMBER = 2**15 - 1
"""The longest match and the highest score that both kinds of ID can hold."""
_WHO = ("The player on roll", "The player not on roll")


def why_impossible(position: Position, names: tuple[str, str] = _WHO) -> str | None:
    """The first reason why nobody could play on from here, or None. `names` starts with the mover's."""
    return _checkers_fault(position.board, names) or _score_fault(position) or _cube_fault(position)


def _checkers_fault(board: Board, names: tuple[str, str]) -> str | None:
    if board[0] > 0 or board[BAR] < 0:
        return "A checker is on the other player's bar."
    sides = {names[0]: board, names[1]: flip(board)}
    counts = {who: sum(count for count in side if count > 0) for who, side in sides.items()}
    if not any(counts.values()):
        return "There are no checkers on the board."
    for who, count in counts.items():
        if count > CHECKERS:
            return f"{who} has {count} checkers, and a side has only {CHECKERS}."
        if not count:
            return f"{who} has no checkers on the board, so the game is over."
    if all(side[BAR] and min(side[1:7]) >= 2 for side in sides.values()):
        return "Both players are on the bar against a closed board, so neither could ever move."
    return None


def _score_fault(position: Position) -> str | None:
    best, length = max(position.score), position.length
    if max(best, length) > LARGEST_NUMBER:
        return f"Scores and match lengths go up to {LARGEST_NUMBER}."
    if length and best >= length:
        return f"A score of {best} has already won a match to {length}."
    if position.crawford and best != length - 1:
        return "It is only the Crawford game when a player needs one more point."
    return None


def _cube_fault(position: Position) -> str | None:
    if position.crawford and (position.cube > 1 or position.doubled):
        return "Nobody may double in the Crawford game."
    if position.doubled and position.dice:
        return "The dice cannot be thrown while a double waits for its answer."
    if position.doubled and position.owner is Owner.OPPONENT:
        return "The player on roll cannot double, because the other player owns the cube."
    return None

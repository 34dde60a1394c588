"""Whether a position could stand on a real board. The editor, IDs, match files and saves all ask here."""

from game.backgammon.rules.board import BAR, CHECKERS, OPENING, Board, borne_off, flip, is_shut_out
from game.backgammon.rules.position import Owner, Position
from game.core.message import say

Names = tuple[str, str]
"""The mover's, then the opponent's."""


def why_impossible(position: Position, names: Names | None = None) -> str | None:
    """The first reason why nobody could play on from here, or None."""
    return (
        why_board_impossible(position.board, names)
        or _why_over(position.board, names or _roles())
        or _score_fault(position)
        or _cube_fault(position)
    )


def why_board_impossible(board: Board, names: Names | None = None) -> str | None:
    """Why two players' checkers could not stand like this, even at the end of a game; or None."""
    if len(board) != len(OPENING):
        return say("A board has 24 points and two bars.")
    if board[0] > 0 or board[BAR] < 0:
        return say("A checker is on the other player's bar.")
    for name, side in zip(names or _roles(), (board, flip(board)), strict=True):
        if borne_off(side) < 0:
            count = CHECKERS - borne_off(side)
            return say("{name} has {count} checkers, and a side has only 15.", name=name, count=count)
    if is_shut_out(board) and is_shut_out(flip(board)):
        return say("Both players are on the bar against a closed board, so neither could ever move.")
    return None


def _roles() -> Names:
    # Translators: these two start a sentence, in place of a player's name.
    return say("The player on roll"), say("The player not on roll")


def _why_over(board: Board, names: Names) -> str | None:
    if not any(board):
        return say("There are no checkers on the board.")
    for name, side in zip(names, (board, flip(board)), strict=True):
        if borne_off(side) == CHECKERS:
            return say("{name} has no checkers on the board, so the game is over.", name=name)
    return None


def _score_fault(position: Position) -> str | None:
    best, length = max(position.score), position.length
    if length and best >= length:
        return say("A score of {score} has already won a match to {length}.", score=best, length=length)
    if position.crawford and best != length - 1:
        return say("It is only the Crawford game when a player needs one more point.")
    return None


def _cube_fault(position: Position) -> str | None:
    if position.tavla and (position.cube > 1 or position.owner is not Owner.CENTRE or position.doubled):
        return say("Tavla has no cube.")
    if position.crawford and (position.cube > 1 or position.doubled):
        return say("Nobody may double in the Crawford game.")
    if position.doubled and position.dice:
        return say("The dice cannot be thrown while a double waits for its answer.")
    if position.doubled and position.owner is Owner.OPPONENT:
        return say("The player on roll cannot double, because the other player owns the cube.")
    return None

"""What the position editor can do to a position. Points are in the numbers of the seat that is named."""

from dataclasses import replace

from game.backgammon.rules.board import BAR, CHECKERS, OFF, Board, flip
from game.backgammon.rules.options import BackgammonOptions
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.core.errors import BadInput
from game.core.message import say

EMPTY: Board = (0,) * (BAR + 1)
_DEFAULT_LENGTH = 7


def board_of(position: Position, seat: int) -> Board:
    return position.board if seat == position.mover else flip(position.board)


def stacked(position: Position, seat: int, point: int, count: int) -> Position:
    """With that many of the seat's checkers on the point, in place of whatever stood there."""
    board = list(board_of(position, seat))
    board[point] = max(0, min(CHECKERS, count))
    return _with_board(position, seat, board)


def moved(position: Position, seat: int, start: int, end: int) -> Position:
    """One checker, in any direction, from or to the tray too. Raises BadInput if it cannot land."""
    board = list(board_of(position, seat))
    if start != OFF:
        board[start] -= 1
    if end != OFF:
        if board[end] < -1:
            raise BadInput(say("The other side holds that point."))
        if board[end] == -1:
            board[end], board[0] = 0, board[0] - 1
        board[end] += 1
    if max(map(abs, board)) > CHECKERS:
        raise BadInput(say("A point has room for {count} checkers.", count=CHECKERS))
    return _with_board(position, seat, board)


def turn_passed(position: Position) -> Position:
    """The other player is on roll, with the same dice. Nothing else moves."""
    return replace(position.passed(position.board), dice=position.dice)


def sides_swapped(position: Position) -> Position:
    """The same decision, for the other colour."""
    return replace(position, mover=1 - position.mover)


def with_cube(position: Position, cube: int, owner: Owner) -> Position:
    """A cube that is turned needs an owner, and one that is given an owner has been turned."""
    if cube != position.cube:
        owner = Owner.CENTRE if cube == 1 else owner or Owner.MOVER
    elif owner is not Owner.CENTRE:
        cube = max(2, cube)
    elif position.length:
        cube = 1  # Only money play has automatic doubles.
    return _settled(replace(position, cube=cube, owner=owner, max_cube=max(position.max_cube, cube)))


def as_match(position: Position) -> Position:
    if position.length and not position.tavla:
        return position
    terms = replace(_without_tavla(position), jacoby=False, beavers=False)
    return with_score(terms, _DEFAULT_LENGTH, (0, 0))


def as_money(position: Position) -> Position:
    money = replace(_without_tavla(position), length=0, score=(0, 0), crawford=False, jacoby=True)
    return money if position.length or not position.has_cube else position


def as_tavla(position: Position) -> Position:
    tavla = replace(as_classic(position), tavla=True, length=BackgammonOptions().length)
    return position if position.tavla else tavla


def _without_tavla(position: Position) -> Position:
    return replace(position, tavla=False, no_hit_and_run=False, max_cube=MAX_CUBE)


def as_classic(position: Position) -> Position:
    return Position(position.board, position.dice, max_cube=1, mover=position.mover)


def with_score(position: Position, length: int, score: tuple[int, int]) -> Position:
    """Scores stay short of the length. Reaching match point starts the Crawford game, as it does in play."""
    score = min(score[0], length - 1), min(score[1], length - 1)
    was_due = position.length - 1 in position.score
    crawford = score.count(length - 1) == 1 and (position.crawford if was_due else position.cube == 1)
    return _settled(replace(position, length=length, score=score, crawford=crawford and not position.tavla))


def with_crawford(position: Position, *, crawford: bool) -> Position:
    if crawford:
        position = replace(position, cube=1, owner=Owner.CENTRE)
    return _settled(replace(position, crawford=crawford))


def _settled(position: Position) -> Position:
    """A double that could no longer be offered is withdrawn."""
    return replace(position, doubled=position.doubled and position.may_double)


def _with_board(position: Position, seat: int, slots: list[int]) -> Position:
    return replace(position, board=tuple(slots) if seat == position.mover else flip(tuple(slots)))

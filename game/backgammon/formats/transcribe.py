"""What other formats record, as the cells of a `.mat` sheet, so that one reader holds all to the rules."""

from collections.abc import Iterable

from game.backgammon.formats.mat.cells import Cell, CellKind
from game.backgammon.formats.xgid import board_letters
from game.backgammon.rules.board import Board, Dice, flip
from game.backgammon.rules.notation import point_name

_CUBE_KINDS = {"Takes": CellKind.TAKE, "Drops": CellKind.DROP}


def roll_cell(line: int, seat: int, dice: Dice, hops: Iterable[tuple[int, int]] = ()) -> Cell:
    moves = (f"{point_name(start)}/{point_name(end)}" for start, end in hops)
    return Cell(line, CellKind.ROLL, " ".join([f"{dice[0]}{dice[1]}:", *moves]), seat)


def illegal_cell(line: int, seat: int, dice: Dice, after: Board) -> Cell:
    """An illegal move, by the board that it left, as its player sees that."""
    fields = ";".join(map(str, flip(after)))
    return Cell(line, CellKind.ROLL, f"{dice[0]}{dice[1]}: Illegal play (;{fields};0;0;)", seat)


def cube_cell(line: int, seat: int, word: str) -> Cell:
    """`word` is Doubles, Beavers, Raccoons, Takes or Drops."""
    return Cell(line, _CUBE_KINDS.get(word, CellKind.DOUBLE), word, seat)


def board_cell(line: int, board: Board) -> Cell:
    """The checkers are set anew, as seat 0 sees them."""
    return Cell(line, CellKind.POSITION, board_letters(board), None)


def wins_cell(line: int, seat: int, points: int | None) -> Cell:
    return Cell(line, CellKind.WINS, "Wins" if points is None else f"Wins {points}", seat)

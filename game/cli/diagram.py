"""A backgammon position in plain text."""

from game.backgammon.rules.board import BAR, Board, borne_off, flip, pip_count
from game.backgammon.rules.position import Owner, Position

_ROWS = 5
_TOP, _BOTTOM = range(13, 25), range(12, 0, -1)


def diagram(position: Position) -> str:
    """X is the player on roll, at the bottom, and the points carry X's numbers."""
    board = position.board
    lines = [
        _edge(_TOP),
        *(_row(board, _TOP, BAR, height) for height in range(_ROWS)),
        f"|{'':18}|BAR|{'':18}|",
        *(_row(board, _BOTTOM, 0, height) for height in reversed(range(_ROWS))),
        _edge(_BOTTOM),
    ]
    notes = {
        1: _side("O", flip(board), position.score[1]),
        5: _stakes(position),
        6: _cube(position),
        7: _turn(position),
        11: _side("X", board, position.score[0]),
    }
    return "\n".join(f"{line}  {notes.get(row, '')}".rstrip() for row, line in enumerate(lines))


def _edge(points: range) -> str:
    numbers = [f"{point:->2}-" for point in points]
    return f"+{''.join(numbers[:6])}+---+{''.join(numbers[6:])}+"


def _row(board: Board, points: range, bar: int, height: int) -> str:
    cells = [_cell(board[point], height) for point in points]
    return f"|{''.join(cells[:6])}|{_cell(board[bar], height)}|{''.join(cells[6:])}|"


def _cell(count: int, height: int) -> str:
    if abs(count) <= height:
        return "   "
    if height == _ROWS - 1 and abs(count) > _ROWS:
        return f"{abs(count):>2} "
    return " X " if count > 0 else " O "


def _side(mark: str, board: Board, score: int) -> str:
    return f"{mark}: {pip_count(board)} pips, {borne_off(board)} off, score {score}"


def _stakes(position: Position) -> str:
    if position.tavla:
        game, rules = f"Tavla to {position.length}", {"no hit-and-run": position.no_hit_and_run}
    elif position.length:
        game, rules = f"Match to {position.length}", {"Crawford game": position.crawford}
    else:
        game, rules = "Money game", {"Jacoby": position.jacoby, "beavers": position.beavers}
    return ", ".join([game, *(rule for rule, holds in rules.items() if holds)])


def _cube(position: Position) -> str:
    where = {Owner.MOVER: "owned by X", Owner.CENTRE: "centred", Owner.OPPONENT: "owned by O"}
    return f"Cube {position.cube}, {where[position.owner]}"


def _turn(position: Position) -> str:
    if position.dice:
        return f"X to play {position.dice[0]}-{position.dice[1]}"
    return f"X doubles to {2 * position.cube}" if position.doubled else "X to roll"

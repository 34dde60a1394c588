"""Backgammon's picture in the menu: a close view of a game in play."""

from game.backgammon.position import Position
from game.backgammon.view.board_view import paint_board
from game.backgammon.view.look import Look
from game.ui.canvas import Canvas
from game.ui.layout import Box

_IN_PLAY = Position(
    (0, -1, 0, 0, 2, 2, 3, 2, 2, 0, 0, 0, -4, 4, 0, 0, 0, -2, -2, -4, 2, -2, 0, 0, 0, 0), (6, 4), max_cube=2
)


def paint_picture(c: Canvas, box: Box) -> None:
    paint_board(
        c,
        Box.around(box.centre, max(box.w, box.h * 1.3) * 1.02, max(box.h, box.w / 1.45) * 1.02),
        _IN_PLAY,
        Look(numbers=False),
    )

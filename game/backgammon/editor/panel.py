"""The arrangement of the position editor, and the two kinds of control in its panel."""

from collections.abc import Callable
from typing import NamedTuple

from game.backgammon.board.geometry import SHAPE
from game.backgammon.board.pieces import ink_for
from game.backgammon.rules.board import CHECKERS, Board, borne_off, pip_count
from game.core.message import say, say_count
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.pieces.checkers import checker
from game.ui.theme import BRASS, CAPTION, GAP, RADIUS, SMALL, STRONG, TOUCH, mix


class EditorLayout(NamedTuple):
    header: Box
    board: Box
    brushes: list[Box]
    tiles: list[Box]
    message: Box
    spare: Box
    """Often too small for anything."""
    actions: Box


class Tile(NamedTuple):
    """One fact of the position, which a tap changes."""

    id: str
    name: str
    value: str
    action: Callable[[], object]
    key: str


def editor_layout(window: Box, text_scale: float) -> EditorLayout:
    small = window.is_small
    gap = GAP * (0.75 if small else 1.25)
    room = window.inset(gap if small else 2 * GAP)
    row = TOUCH + (2 if small else 14)
    if window.w < window.h * 1.1:
        return _upright(room, gap, row, 40 * text_scale)
    return _sideways(room, gap, row, 58 * text_scale)


def _upright(room: Box, gap: float, row: float, message_height: float) -> EditorLayout:
    header, room = room.cut_top(TOUCH, gap)
    actions, room = room.cut_bottom(row + 2, gap)
    if room.w >= 700:
        message, actions = actions.cut_left(actions.w * 0.42, gap)
    else:
        message, room = room.cut_bottom(message_height, gap)
    board = room.cut_bottom(2 * row + gap, gap)[1].fit(*SHAPE)
    top, room = room.cut_top(board.h, gap)
    brushes, room = room.cut_top(row, gap)
    tiles, spare = room.cut_top(row, gap)
    board = Box.around(top.centre, board.w, board.h)
    return EditorLayout(
        header, board, brushes.columns(2, gap), tiles.columns(4, gap), message, spare, actions
    )


def _sideways(room: Box, gap: float, row: float, message_height: float) -> EditorLayout:
    between = gap if room.is_small else 2 * GAP
    board = room.cut_right(max(232, min(330, room.w * 0.29)), between)[1].fit(*SHAPE)
    width = min(420, room.w - board.w - between)
    whole = Box.around(room.centre, board.w + between + width, min(room.h, max(board.h, 640)))
    panel, rest = whole.cut_right(width, between)
    header, panel = panel.cut_top(TOUCH, gap)
    actions, panel = panel.cut_bottom(row + 2, gap)
    brushes, panel = panel.cut_top(row, gap)
    left = panel.h - 2 * row - 2 * gap
    message, panel = panel.cut_top(left if left < 2 * message_height else message_height + 12, gap)
    grid, spare = panel.cut_top(2 * row + gap, 2 * gap)
    tiles = [box for line in grid.rows(2, gap) for box in line.columns(2, gap)]
    board = Box.around(rest.centre, board.w, board.h)
    return EditorLayout(header, board, brushes.columns(2, gap), tiles, message, spare, actions)


def paint_brush(c: Canvas, box: Box, offer: Offer, colour: str, board: Board) -> None:
    """A colour to place, with how many of it are on the board."""
    widgets.panel(c, box)
    if offer.chosen:
        c.fill(box, mix(c.theme.panel, BRASS, 0.2), RADIUS)
        c.outline(box, BRASS, RADIUS, 2)
    size, count = min(box.h - 12, box.w * 0.3), CHECKERS - borne_off(board)
    piece, words = box.inset(7, 5).cut_left(size, 7)
    too_many = count > CHECKERS
    c.disc(piece.centre, size / 2 + (2 if too_many else 1), c.inks.bad if too_many else c.inks.rule)
    c.picture(checker(c.px(size), colour), piece.centre)
    figure = STRONG.sized(size * 0.46 / c.text_scale)
    c.text(str(count), piece, figure, ink_for(colour), "centre")
    first, second = Box.around(words.centre, words.w, min(words.h, 42)).rows(2)
    c.text(
        offer.label, first, STRONG, c.inks.bad if too_many else c.inks.accent if offer.chosen else c.inks.text
    )
    c.text(say_count("{count} pip", "{count} pips", pip_count(board)), second, SMALL, c.inks.soft)
    c.control(box, offer)


def paint_tile(c: Canvas, box: Box, tile: Tile) -> None:
    spoken = say("{label}: {value}", label=tile.name, value=tile.value)
    widgets.button(c, box, Offer("", tile.action, key=tile.key, id=tile.id, spoken=spoken))
    name, value = Box.around(box.centre, box.w - 10, min(box.h - 8, 42)).cut_top(min(17, box.h * 0.34))
    c.text(tile.name, name, CAPTION, c.inks.accent, "centre")
    c.text(tile.value, value, STRONG, align="centre")

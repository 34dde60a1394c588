"""Beside the ground: the scoreboard, and the scorer's sheet with the latest boxes and the commentary."""

import math

from game.core.message import say
from game.core.names import shown_name
from game.cricket.board.card import paint_boxes, paint_play_numbers
from game.cricket.board.coins import paint_coin
from game.cricket.rules.board import OVER
from game.cricket.rules.options import MOST_PLAYS
from game.cricket.rules.state import CricketState
from game.cricket.table import scoreboard
from game.ui.draw.canvas import Canvas
from game.ui.layout import Box, Point
from game.ui.theme import BODY, INK, SMALL, TOUCH, mix

_STRIP = TOUCH
_LEAST_STRIP = 36
_SHORT_SHEET = 84
_NUMBERS = 14
_ABREAST = 620
"""The width from which the scoreboard and the sheet can stand side by side."""


def least_height(players: int, window: Box) -> float:
    """Below the board."""
    if window.w > _ABREAST + 32:
        return max(144, 66 + 26 * min(players, 3), 30 + 24 * players)
    return scoreboard.least_height(players) + 4 + (_STRIP if window.h < 760 else _SHORT_SHEET)


def _scoreboard_height(room: float, width: float, players: int) -> float:
    """It leaves the sheet room for every card if it can; failing that, for one; failing that, a strip."""
    least, best = scoreboard.least_height(players), scoreboard.best_height(players, width)
    roomy = scoreboard.roomy_height(players)
    for board, sheet in ((roomy, 76 + 22 * players), (roomy, _SHORT_SHEET), (least, _SHORT_SHEET)):
        if room >= board + sheet:
            return min(best, board + (room - board - sheet) * 0.65)
    return max(least, room - min(48, max(_STRIP, (room - least) * 0.8)))


class Status:
    """The places of things, for one state. Where room is short, the sheet has one over, or is left out."""

    def __init__(self, box: Box, state: CricketState) -> None:
        self._state, players = state, len(state.order)
        if box.w > _ABREAST and box.h < 330:
            self.board, self.sheet = box.cut_left(box.w * 0.56, 10)
        elif box.h < scoreboard.least_height(players) + 4 + _LEAST_STRIP:
            self.board, self.sheet = box, Box.around(box.centre, 0)
        else:
            gap = 4 if box.h < 200 else 8
            self.board, self.sheet = box.cut_top(_scoreboard_height(box.h - gap, box.w, players), gap)
        self.cramped = self.sheet.h <= 60
        inner = self.sheet.inset(5, 1) if self.cramped else self.sheet.inset(10, 6)
        if self.cramped:
            cards, self.commentary = inner.cut_left(min(132, inner.w * 0.4), 6)
            self._cards = Box.around(cards.centre, cards.w, 22)
        else:
            self.commentary, self._cards = inner.cut_bottom(min(56, max(34, inner.h * 0.26)), 4)
        self._numbers = _NUMBERS if self._cards.h >= _NUMBERS + 18 else 0
        self._all = self._cards.h >= _NUMBERS + 18 * players
        rows = players if self._all else 1
        self._coin = min(28, (self._cards.h - self._numbers) / rows)
        across = OVER * max(1, int((self._cards.w - self._coin - 4) / OVER / max(19, min(26, self._coin))))
        self._across = min(across, max(OVER, state.plays or across))
        bands = int(self._cards.h / (_NUMBERS + 25 * rows))
        self._bands = max(1, min(bands, math.ceil((state.plays or MOST_PLAYS) / self._across)))
        """How many times the rows are repeated, each time for later plays."""

    def box_of(self, seat: int, play: int) -> Point:
        """Where a play is written, or the last box if the view has yet to move on to it."""
        band, step = divmod(min(self._across * self._bands - 1, play - self._first(seat)), self._across)
        return self._rows(seat, band)[seat].at((step + 0.5) / self._across, 0.5)

    def paint(self, c: Canvas, batter: int, line: str) -> None:
        c.fill(self.sheet, c.theme.paper.ground, 8)
        c.outline(self.sheet, mix(c.theme.paper.rule, INK, 0.3), 8)
        with c.on(c.theme.paper), c.naming(shown_name(seat) for seat in self._state.setup.seats):
            with c.read_as(None):
                for band in range(self._bands):
                    self._paint_band(c, batter, band)
            if self.cramped:
                c.paragraph(line, self.commentary, BODY.sized(14))
            else:
                c.paragraph(
                    line, self.commentary, BODY.sized(17 if self.sheet.w > 330 else 15), INK, "centre"
                )

    def _paint_band(self, c: Canvas, batter: int, band: int) -> None:
        state, across, rows = self._state, self._across, self._rows(batter, band)
        firsts = {seat: self._first(seat) + band * across for seat in rows}
        plays = {seat: range(n, min(n + across, state.plays or n + across)) for seat, n in firsts.items()}
        if self._numbers:
            top = next(iter(rows.values()))
            head = Box(top.x, top.y - _NUMBERS, top.w, _NUMBERS)
            if len(set(firsts.values())) == 1:
                paint_play_numbers(c, head, plays[batter], across)
            elif not band:
                c.text(say("Each player’s latest plays"), head, SMALL.sized(11), c.inks.soft, "centre")
        for seat, row in rows.items():
            centre = row.x - self._coin / 2 - 4, row.centre[1]
            paint_coin(c, state.setup, seat, centre, min(self._coin, row.h) - 2)
            paint_boxes(c, row, state.cards[seat], plays[seat], across)

    def _first(self, seat: int) -> int:
        """The first play in view. It follows the seat's last box by whole overs, to the card's end."""
        shown = self._across * self._bands
        hidden = len(self._state.cards[seat]) - shown
        first, plays = math.ceil(hidden / OVER) * OVER, self._state.plays
        return max(0, min(first, plays - shown) if plays else first)

    def _rows(self, batter: int, band: int) -> dict[int, Box]:
        seats = sorted(self._state.order) if self._all else [batter]
        boxes = self._cards.cut_left(self._coin, 4)[1]
        tallest = self._numbers + len(seats) * min(46, boxes.w / self._across * 1.3)
        boxes = Box.around(boxes.centre, boxes.w, min(boxes.h, tallest * self._bands))
        rows = boxes.rows(self._bands)[band].cut_top(self._numbers)[1].rows(len(seats))
        return dict(zip(seats, rows, strict=True))

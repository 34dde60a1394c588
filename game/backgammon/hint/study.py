"""The frame of the pages on which a position is studied: a board, and a sheet of paper beside or below it."""

from collections.abc import Callable

import pygame

from game.backgammon.board.geometry import SHAPE
from game.backgammon.rules.options import NAME
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.backgammon.words import spoken_position
from game.core.message import say
from game.core.state import Seat, Setup
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.theme import GAP, SMALL, TITLE, TOUCH
from game.ui.screens.page import Page
from game.ui.widgets.column import Column, scrolling


class StudyPage(Page):
    """Give it a `position`, `paint_position`, and `content` for the sheet."""

    subtitle = ""
    position: Position

    def key(self, event: pygame.event.Event) -> bool:
        """R reads the position out, as it does at the table."""
        if event.type != pygame.KEYDOWN or event.key != pygame.K_r or event.mod & pygame.KMOD_CTRL:
            return False
        seats = Seat(say("To choose"), ""), Seat(say("The opponent"), "")
        state = GameState(Setup(NAME, seats[::-1] if self.position.decider else seats, {}), self.position)
        self.shell.announce(spoken_position(state, self.position.board))
        return True

    def paint_position(self, c: Canvas, box: Box) -> None:
        raise NotImplementedError

    def is_stacked(self, window: Box) -> bool:
        """Whether the sheet goes below the board."""
        return window.w < window.h * 1.1

    def board_height(self, room: Box) -> float:
        """When the sheet is below it. `room` is what the two share."""
        return min(room.w * 0.82, room.h * 0.56)

    def paint_footer(self, c: Canvas, box: Box) -> None:
        widgets.button_row(c, box, self.footer(), 6 if c.box.is_small else GAP)

    def paint(self, c: Canvas) -> None:
        widgets.cloth(c)
        small = c.box.is_small
        gap = GAP * (0.75 if small else 1.5)
        room, stacked = c.box.inset(gap if small else 2 * GAP), self.is_stacked(c.box)
        if not stacked:
            room, board = room.cut_right(min(420, max(280, room.w * 0.36)), gap if small else 2 * GAP)
        room = Box.around(room.centre, min(room.w, 1260), room.h)
        header, room = room.cut_top(TOUCH, gap)
        if header.w >= 960:
            foot, header = header.cut_right(540, GAP)
        else:
            foot, room = room.cut_bottom(TOUCH + (0 if small else 8), gap)
        if stacked:
            board, room = room.cut_top(self.board_height(room), gap)
        subtitled = self._paint_header(c, header, 6 if small else GAP)
        self.paint_position(c, board if stacked else board.fit(0.98, SHAPE[1]))
        self.paint_sheet(c, room, self.content if subtitled else self._subtitled)
        self.paint_footer(c, Box.around(foot.centre, min(foot.w, 760), foot.h))

    def paint_sheet(self, c: Canvas, box: Box, content: Callable[[Column], object]) -> None:
        widgets.paper(c, box)
        with c.on(c.theme.paper):
            scrolling(c, box.inset(0, 3), self.scroll, content, 10 if c.box.is_small else 15)

    def _subtitled(self, column: Column) -> None:
        column.note(self.subtitle)
        column.space(-4)
        self.content(column)

    def _paint_header(self, c: Canvas, box: Box, gap: float) -> bool:
        """False if it has no room for the subtitle."""
        back, box = box.cut_left(TOUCH, 10)
        widgets.icon_button(c, back, self.way_back())
        for offer in reversed(self.tools()):
            place, box = box.cut_right(TOUCH, gap)
            widgets.icon_button(c, place, offer)
        fits = c.text_width(self.subtitle, SMALL) * 0.9 <= box.w
        if fits:
            below, box = box.cut_bottom(18)
            c.text(self.subtitle, below, SMALL, c.inks.soft)
        (c.text if fits else c.paragraph)(self.title, box, TITLE.sized(22))
        return fits

"""The frame of the pages on which a position is studied: a board, and a sheet of paper beside or below it."""

from collections.abc import Callable, Sequence

import pygame

from game.backgammon.board.geometry import SHAPE
from game.backgammon.board.view import BoardView
from game.backgammon.rules.options import NAME
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.backgammon.words import spoken_position
from game.core.message import say
from game.core.state import Seat, Setup
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, SMALL, TITLE, TOUCH
from game.ui.widgets.column import Column, scrolling


class StudyPage(Page):
    """Give it a `position`, `paint_position`, and `content` for the sheet."""

    subtitle = ""
    position: Position

    def key(self, event: pygame.event.Event) -> bool:
        return read_out(self.shell, event, self.position)

    def paint_position(self, c: Canvas, box: Box) -> None:
        raise NotImplementedError

    def board_height(self, room: Box) -> float:
        """When the sheet is below it. `room` is what the two share."""
        return min(room.w * 0.82, room.h * 0.56)

    def paint(self, c: Canvas) -> None:
        widgets.cloth(c)
        small = c.box.is_small
        gap = GAP * (0.75 if small else 1.5)
        room, stacked = c.box.inset(gap if small else 2 * GAP), c.box.w < c.box.h * 1.1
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
        tools = self.tools()
        subtitled = c.text_width(self.subtitle, SMALL) * 0.9 <= header.w - (len(tools) + 1) * (TOUCH + GAP)
        paint_header(c, header, self.title, self.subtitle if subtitled else "", self.way_back(), tools)
        self.paint_position(c, board if stacked else board.fit(0.98, SHAPE[1]))
        self.paint_sheet(c, room, self.content if subtitled else self._subtitled)
        foot = Box.around(foot.centre, min(foot.w, 760), foot.h)
        widgets.button_row(c, foot, self.footer(), 6 if small else GAP)

    def paint_sheet(self, c: Canvas, box: Box, content: Callable[[Column], object]) -> None:
        widgets.paper(c, box)
        with c.on(c.theme.paper):
            scrolling(c, box.inset(0, 3), self.scroll, content, 10 if c.box.is_small else 15)

    def _subtitled(self, column: Column) -> None:
        column.note(self.subtitle)
        column.space(-4)
        self.content(column)


class LiveBoardPage(StudyPage):
    """Give it a `board`, on which checkers can be moved, in place of `paint_position`."""

    board: BoardView

    @property
    def animating(self) -> bool:
        return self.board.animating

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self.board.sprites(c)

    def paint_position(self, c: Canvas, box: Box) -> None:
        self.board.paint(c, box)


def paint_header(c: Canvas, box: Box, title: str, subtitle: str, back: Offer, tools: Sequence[Offer]) -> None:
    place, box = box.cut_left(TOUCH, 10)
    widgets.icon_button(c, place, back)
    for offer in reversed(tools):
        place, box = box.cut_right(TOUCH, 6 if c.box.is_small else GAP)
        widgets.icon_button(c, place, offer)
    if subtitle:
        below, box = box.cut_bottom(18)
        c.text(subtitle, below, SMALL, c.inks.soft)
    (c.text if subtitle else c.paragraph)(title, box, TITLE.sized(22))


def read_out(shell: Shell, event: pygame.event.Event, position: Position) -> bool:
    """R reads the position out, as it does at the table. False for any other key."""
    if event.type != pygame.KEYDOWN or event.key != pygame.K_r or event.mod & pygame.KMOD_CTRL:
        return False
    seats = Seat(say("To choose"), ""), Seat(say("The opponent"), "")
    state = GameState(Setup(NAME, seats[::-1] if position.decider else seats, {}), position)
    shell.announce(spoken_position(state, position.board))
    return True

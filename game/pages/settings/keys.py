"""The list of keys."""

from collections.abc import Mapping, Sequence

import pygame

from game.core.message import say
from game.pages.board_game import BoardGame
from game.ui import widgets
from game.ui.input.parts import bullets
from game.ui.layout import Box
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import CAPTION, GAP
from game.ui.widgets.column import Column


def _everywhere() -> dict[str, str]:
    return {
        say("Tab, arrows"): say("Move the focus"),
        say("Enter, Space"): say("Take what has the focus, or the brass button"),
        "Esc": say("Go back"),
        say("Page Up, Down"): say("Scroll"),
        "M": say("Sound on or off"),
        "?": say("How to play"),
        "R, I, O": say("At the table, read out the position, the dice or the score"),
        "F1": say("This list"),
        "F11": say("Full screen"),
    }


class KeysPage(Page):
    width = 640

    def __init__(self, shell: Shell, board_games: Sequence[BoardGame]) -> None:
        super().__init__(shell)
        self.title = say("Keys")
        self._board_games = board_games

    def key(self, event: pygame.event.Event) -> bool:
        """F1 would open this page over itself."""
        return event.type == pygame.KEYDOWN and event.key == pygame.K_F1

    def content(self, column: Column) -> None:
        self._list(column, say("Everywhere"), _everywhere())
        for board_game in self._board_games:
            self._list(column, board_game.title, board_game.keys)

    def _list(self, column: Column, heading: str, keys: Mapping[str, str]) -> None:
        column.heading(heading)
        with column.canvas.read_as(bullets(heading, (f"{key}: {meaning}" for key, meaning in keys.items()))):
            self._rows(column, keys)

    def _rows(self, column: Column, keys: Mapping[str, str]) -> None:
        c = column.canvas
        for key, meaning in keys.items():
            lines = len(c.wrap(meaning, column.width - 124 - 2 * GAP))
            cap, words = column.take(max(30, lines * c.line_height()), 4).cut_left(124, 2 * GAP)
            cap = Box(cap.x, cap.y, min(cap.w, max(30, c.text_width(key, CAPTION) + 18)), 28)
            widgets.card(c, cap, 6)
            c.text(key, cap.inset(4, 0), CAPTION, align="centre")
            c.paragraph(meaning, words)

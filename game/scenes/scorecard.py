"""The scorecard scene: the game's own sheet, and the way on to the next game or a rematch."""

from collections.abc import Sequence

import pygame

from game.core.table import new_match
from game.scenes.scene import Scene, SceneName, Sitting
from game.ui import preferences
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layout import Box
from game.ui.input.controls import Offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.screens.table_view import HANDOVER


class ScorecardScene(Scene, Page):
    name = SceneName.SCORECARD

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.board_game, self.table = sitting.board_game, sitting.table
        self._shown_for = 0.0
        self._open_card()

    @property
    def animating(self) -> bool:
        return self.card.animating or self._shown_for < HANDOVER

    def update(self, seconds: float) -> None:
        if self._shown_for < HANDOVER <= self._shown_for + seconds:
            self.shell.refresh()
        self._shown_for += seconds
        self.card.update(seconds)

    def body(self, c: Canvas, box: Box) -> None:
        self.card.body(c, box)

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self.card.sprites(c)

    def key(self, event: pygame.event.Event) -> bool:
        return self.card.key(event)

    def tools(self) -> Sequence[Offer]:
        return *self.card.tools(), Offer(
            "Check the dice", lambda: self.shell.routes.dice(self.table), "shield"
        )

    def way_back(self) -> Offer:
        return Offer("Leave", self.back, "home")

    def back(self) -> None:
        self.shell.leave_table()

    def footer(self) -> Sequence[Offer]:
        # A tap that was meant for the last move must not sweep the result away.
        ready = self._shown_for >= HANDOVER
        if self.table.finished:
            return Offer("Menu", self.back, enabled=ready), Offer(
                "Rematch", self._rematch, "refresh", True, ready
            )
        stop = Offer("Finish later", self.back, enabled=ready)
        if self.board_game.is_open_ended(self.table.state):
            stop = Offer("End session", self._end, enabled=ready)
        return stop, Offer("Next game", self._next_game, "play", True, ready)

    def _open_card(self) -> None:
        self.card = self.board_game.scorecard(self.shell, self.table.match)
        self.title, self.width, self.jobs = self.card.title, self.card.width, self.card.jobs

    def _rematch(self) -> None:
        real_dice = self.shell.settings[preferences.REAL_DICE]
        self.shell.play(new_match(self.table.match.setup, real_dice=real_dice))

    def _next_game(self) -> None:
        self.table.next_game()
        self.shell.play(self.table.match)

    def _end(self) -> None:
        self.table.close()
        self._shown_for = 0
        self._open_card()

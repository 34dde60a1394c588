"""The scorecard scene: the win as an occasion, the game's own sheet, and the ways on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.core.message import say
from game.scenes import unseen_result
from game.scenes.occasion import Occasion
from game.scenes.scene import Scene, SceneName
from game.scenes.sitting import Sitting
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.screens.table_view import HANDOVER


class ScorecardScene(Scene, Page):
    name = SceneName.SCORECARD

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.sitting, self.referee = sitting, sitting.referee
        self._open_card()

    @property
    def animating(self) -> bool:
        return self.card.animating or self._shown_for < HANDOVER

    def update(self, seconds: float) -> None:
        if self.referee.match.closed != self._shows_closed:
            self._open_card()
            self.shell.refresh()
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
        check = partial(self.shell.routes.dice, self.referee)
        company = filter(None, [self.sitting.company()])
        return (
            *self.card.tools(),
            *company,
            Offer(say("Check the dice"), check, "shield", id="check-the-dice"),
        )

    def way_back(self) -> Offer:
        if self._is_occasion:
            return Offer(say("Menu"), self.back, "home", id="menu")
        return Offer(say("Leave"), self.back, "home", id="leave")

    def back(self) -> None:
        self.sitting.leave_table()

    def footer(self) -> Sequence[Offer]:
        # A tap that was meant for the last move must not sweep the result away.
        return [replace(offer, enabled=self._shown_for >= HANDOVER) for offer in self._ways_on()]

    def _ways_on(self) -> Sequence[Offer]:
        if self.referee.finished:
            rematch = Offer(say("Rematch"), self.sitting.rematch, "refresh", primary=True, id="rematch")
            sheet = Offer(say("Scorecard"), self._open_sheet, "book", id="scorecard")
            return sheet if self._is_occasion else Offer(say("Menu"), self.back, id="menu"), rematch
        go_on = Offer(say("Next game"), self.sitting.next_game, "play", primary=True, id="next-game")
        if self.sitting.board_game.is_open_ended(self.referee.state):
            return Offer(say("End session"), self.sitting.end, id="end-session"), go_on
        return Offer(say("Finish later"), self.back, id="finish-later"), go_on

    def _open_card(self) -> None:
        sitting, referee = self.sitting, self.referee
        self._shown_for, self._shows_closed = 0.0, referee.match.closed
        result = referee.state.result()
        if referee.match.closed and not result.finished:
            result = sitting.board_game.rules.scorer.stopped(referee.record.setup, result.scores)
        # A match that was given up level, or part way, has nothing to celebrate.
        if result.finished and (result.winners or referee.state.result().finished):
            occasion = Occasion(self.shell, sitting.library, sitting.board_game, referee.match, result)
            self._show(occasion, is_occasion=True)
        else:
            self._open_sheet()

    def _open_sheet(self) -> None:
        unseen_result.seen(self.sitting.library)
        sheet = self.sitting.board_game.scorecard(self.shell, self.sitting.library, self.referee.match)
        self._show(sheet, is_occasion=False)

    def _show(self, card: Page, *, is_occasion: bool) -> None:
        self.card, self._is_occasion = card, is_occasion
        self.title, self.width, self.jobs = card.title, card.width, card.jobs

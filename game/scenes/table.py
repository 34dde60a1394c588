"""What the roll and move scenes share: the board, the panel beside it, and the computer's turn."""

from collections.abc import Sequence
from dataclasses import replace

import pygame

from game.core.state import Action, Phase
from game.scenes.scene import Scene, Sitting
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layout import table_layout
from game.ui.input.controls import Offer, TapPad
from game.ui.mute import mute_offer
from game.ui.screens.dialogs import Choices, Question, confirm, nothing
from game.ui.screens.screen import Shell

_ANYONES = ("Stop", "Pace", "Finish")
"""Buttons that are no part of a turn, and so do not rest while it passes to the next person."""


class TableScene(Scene):
    layered = True

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.board_game, self.table, self.view = sitting.board_game, sitting.table, sitting.view
        self._panel, self._library = sitting.panel, sitting.library
        self.title = self.board_game.title
        self.jobs = self.view.jobs
        self.decision: Action | None = None
        """The computer's, once it has finished thinking."""
        self._thinking = False

    def main_offer(self) -> Offer:
        """The primary button, unless the view has one."""
        raise NotImplementedError

    def other_offers(self) -> Sequence[Offer]:
        return ()

    def take(self, action: Action) -> None:
        self.decision, self._thinking = None, False
        self.view.act(action)

    def unprompted(self) -> Action | None:
        """What happens without a tap, once the picture has caught up."""
        return self.view.automatic() if self.table.seat.is_person else self.decision

    @property
    def animating(self) -> bool:
        return self.view.animating or self._must_think() or self._due() is not None

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        if action := self.view.take_choice() or self._due():
            self.take(action)
        if self._must_think() and (level := self.table.seat.level):
            # It thinks while the dice are still tumbling.
            self._thinking = True
            self.jobs.start(
                self.table.rules.decide(self.table.state, level), self._decided, self._cannot_think
            )

    def paint(self, c: Canvas) -> None:
        widgets.cloth(c)
        c.pad(c.box, TapPad(lambda _: self.view.hurry()))
        layout = table_layout(c.box, self.view.shape, self.view.status_height(c.box))
        self.view.paint(c, layout)
        self._panel.prompt(c, layout.prompt, self.board_game, self.table.record.setup, self.view.prompt())
        self._panel.actions(c, layout, self._offers())
        leave = Offer("Leave", self.back, "home")
        tools = (
            Offer(
                "How to play", lambda: self.shell.open(self.board_game.help_page(self.shell)), "help", key="?"
            ),
            mute_offer(self.shell),
            Offer("More", self._more, "menu"),
        )
        self._panel.toolbar(c, layout.toolbar, leave, self.board_game.caption(self.table.record.setup), tools)

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self.view.sprites(c)

    def key(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if self.view.key(event):
            return True
        waiting = not any(offer.primary and offer.enabled for offer in self._offers())
        if event.key == pygame.K_SPACE and self.view.busy and waiting:
            self.view.hurry()
            return True
        return False

    def back(self) -> None:
        words = "It is saved. Continue in the menu brings you back to this very moment."
        if not self.table.match.records[0].actions:
            words = "Nothing has been played yet."
        elif self._library.trouble:
            words = "It may not be saved. To be safe, export it first."
        offers = Offer("Leave", self.shell.leave_table), Offer("Keep playing", nothing, primary=True)
        self.shell.open(Question(self.shell, "Leave this game?", words, *offers))

    def _due(self) -> Action | None:
        return None if self.view.busy or self.table.state.phase is Phase.OVER else self.unprompted()

    def _must_think(self) -> bool:
        state = self.table.state
        return not (self._thinking or self.table.seat.is_person) and state.phase.value == self.name.value

    def _decided(self, action: Action) -> None:
        self.decision = action

    def _cannot_think(self, message: str) -> None:
        words = f"{message} Games between people still work, and this one is saved."
        self.shell.leave_table()
        self.shell.open(Question(self.shell, "The computer cannot play", words))

    def _offers(self) -> list[Offer]:
        offers = [*self.other_offers(), *self.view.offers()]
        if not any(offer.primary for offer in offers):
            offers.append(self.main_offer())
        if self.view.handing_over:
            return [o if o.label in _ANYONES else replace(o, enabled=False) for o in offers]
        return offers

    def ways_to_end(self) -> list[Offer]:
        """A session goes on until its players end it, which they may once it has a result."""
        has_result = self.board_game.is_open_ended(self.table.state) and len(self.table.match.records) > 1
        return [Offer("End session", self._ask_to_end, "flag")] * has_result

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.table.close()
            self.shell.play(self.table.match)

        words = f"{self.table.state.result().line}, and that will be the final score."
        if self.table.has_thrown:
            words += " The game on the board will not count."
        confirm(self.shell, "End the session?", words, "End it", end)

    def _more(self) -> None:
        shell, table = self.shell, self.table
        offers = [
            *self.view.tools(),
            *self.ways_to_end(),
            Offer("Scorecard", lambda: shell.open(self.board_game.scorecard(shell, table.match)), "book"),
            Offer("Check the dice", lambda: shell.routes.dice(table), "shield"),
            Offer("Save to a file", lambda: shell.routes.save_match(table.match), "share"),
            Offer("Settings", shell.routes.settings, "settings"),
            Offer("Keys", shell.routes.keys, "keyboard"),
        ]
        shell.open(Choices(shell, self.board_game.title, offers))

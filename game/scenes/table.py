"""What the roll and move scenes share: running the referee, the board, and the panel beside it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.core.message import say, say_as
from game.core.turn import Answer
from game.scenes.scene import Scene
from game.scenes.sitting import Sitting
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.input.controls import Offer, TapPad
from game.ui.layout import table_layout
from game.ui.mute import mute_offer
from game.ui.screens.dialogs import Choices, Question, confirm, nothing
from game.ui.screens.screen import Shell
from game.ui.screens.table_view import Readings

_MOST_ACTIONS_A_FRAME = 8
"""When they are not being shown. Each is saved, which takes about a millisecond."""


class TableScene(Scene):
    layered = True

    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        super().__init__(shell)
        self.sitting, self.board_game = sitting, sitting.board_game
        self.referee, self.view = sitting.referee, sitting.view
        self.title = self.board_game.title
        self.jobs = self.view.jobs
        self._more_to_take = True

    def main_offer(self) -> Offer:
        """The primary button, unless the view has one."""
        raise NotImplementedError

    def other_offers(self) -> Sequence[Offer]:
        return ()

    def take(self, answer: Answer) -> bool:
        """False if the dice must be waited for."""
        return self.referee.take(answer)

    @property
    def animating(self) -> bool:
        waiting = self.sitting.thinking.busy or self.shell.narrator.busy
        return self.view.animating or waiting or self._more_to_take

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        self._more_to_take = all(self._step() for _ in range(_MOST_ACTIONS_A_FRAME))

    def _step(self) -> bool:
        # The player is asked at once, so the computer thinks while the dice tumble. Its answer waits.
        answer = self.referee.ask()
        if answer is None or self.view.busy:
            return False
        if answer.tapped:
            self.shell.narrator.hush()
        # What nobody tapped waits for the voice, or the voice would fall behind the game.
        return not self.shell.narrator.busy and self.take(answer)

    def paint(self, c: Canvas) -> None:
        panel, setup = self.sitting.panel, self.referee.record.setup
        widgets.cloth(c)
        c.pad(c.box, TapPad(lambda _: self.view.hurry()))
        layout = table_layout(c.box, self.view.shape, self.view.status_height(c.box))
        self.view.paint(c, layout)
        panel.prompt(c, layout.prompt, self.board_game, setup, self.sitting.prompt())
        panel.actions(c, layout, self.sitting.offers(self._offers()))
        for offer in self._readings():
            c.targets.add_unseen(offer)
        leave = Offer(say("Leave"), self.back, "home", id="leave")
        tools = (
            self.sitting.company() or self._help_offer(),
            mute_offer(self.shell),
            Offer(say("More"), self._open_more, "menu", id="more"),
        )
        panel.toolbar(c, layout.toolbar, leave, self.board_game.caption(setup), tools)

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
        if self.referee.finished:
            # Only the last move's picture is left, and the result comes before the menu.
            self.view.skip()
            return
        if not self.referee.match.records[0].actions:
            words = say("Nothing has been played yet.")
        elif self.sitting.library.trouble:
            words = say("It may not be saved. To be safe, export it first.")
        else:
            words = say("It is saved. Continue in the menu brings you back to this very moment.")
        leave = Offer(say("Leave"), self.shell.leave_table, id="leave")
        stay = Offer(say("Keep playing"), nothing, primary=True, id="keep-playing")
        self.shell.open(Question(self.shell, say("Leave this game?"), words, leave, stay))

    def ways_to_end(self) -> list[Offer]:
        """A session goes on until its players end it, which they may once it has a result."""
        if self.board_game.is_open_ended(self.referee.state) and len(self.referee.match.records) > 1:
            return [Offer(say("End session"), self._ask_to_end, "flag", id="end-session")]
        return []

    def _offers(self) -> list[Offer]:
        view = self.view
        offers = [*self.other_offers(), *view.offers()]
        if not any(offer.primary for offer in offers):
            offers.append(self.main_offer())
        if view.handing_over:
            return [
                offer if offer.id in view.for_anybody else replace(offer, enabled=False) for offer in offers
            ]
        return offers

    def _readings(self) -> list[Offer]:
        def offer(label: str, pick: Callable[[Readings], str], key: str, id: str) -> Offer:
            return Offer(
                label, lambda: self.shell.announce(pick(self.view.readings())), key=key, id=id, quiet=True
            )

        return [
            offer(say("Read the position"), lambda read: read.position, "r", "read-the-position"),
            offer(say("Read the dice"), lambda read: read.dice, "i", "read-the-dice"),
            offer(say("Read the score"), lambda read: read.score, "o", "read-the-score"),
        ]

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.view.skip()
            self.sitting.end()

        # Translators: `standing` is "Ann leads 3–1" or "Level at 2–2".
        words = say(
            "{standing}, and that will be the final score.", standing=self.referee.state.result().line
        )
        if self.referee.in_play and self.referee.has_thrown:
            words += " " + say("The game on the board will not count.")
        confirm(self.shell, say("End the session?"), words, say("End it"), end)

    def _help_offer(self) -> Offer:
        return Offer(say("How to play"), self._open_help, "help", key="?", id="how-to-play")

    def _open_help(self) -> None:
        self.shell.open(self.board_game.help_page(self.shell, self.referee.record.setup))

    def _open_more(self) -> None:
        routes, match = self.shell.routes, self.referee.match
        offers = [
            *self.view.tools(),
            *self.ways_to_end(),
            *([self._help_offer()] if self.sitting.company() else []),
            Offer(say("Scorecard"), partial(routes.scorecard, match), "book", id="scorecard"),
            Offer(say("Check the dice"), partial(routes.dice, self.referee), "shield", id="check-the-dice"),
            Offer(say("Save to a file"), partial(routes.save_match, match), "share", id="save-to-a-file"),
            Offer(say("Settings"), routes.settings, "settings", id="settings"),
            Offer(say_as("of the keyboard", "Keys"), routes.keys, "keyboard", id="keys"),
        ]
        self.shell.open(Choices(self.shell, self.board_game.title, offers))

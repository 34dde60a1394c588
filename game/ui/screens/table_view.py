"""A game's picture of the match in play. The roll and move scenes take turns to show it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import NamedTuple

import pygame

from game.core.referee import Referee
from game.core.scheduler import Jobs
from game.core.state import THROW, Action, State
from game.core.turn import Answer
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.motion import Timeline
from game.ui.input.controls import Offer
from game.ui.input.sight import DOUBLE_TAP
from game.ui.layout import Box, TableLayout
from game.ui.screens.screen import Shell

HANDOVER = 0.5
"""Seconds for which the next person's turn shows before it takes a choice."""


class Prompt(NamedTuple):
    seat: int | None
    """Whose turn the picture shows; None for nobody's."""
    words: str
    heading: str = ""
    """In place of the seat's name."""


class Readings(NamedTuple):
    """Sentences for a listener who asks."""

    position: str
    dice: str
    score: str


class TableView(ABC):
    """The state changes at once, and the picture catches up.

    A view plays nothing itself. It hands a tap to the seat in turn through `choose`, and is told through
    `show` what the referee has recorded.
    """

    shape = (1.0, 1.0)
    """The board's narrowest and widest, as width over height."""

    def __init__(self, shell: Shell, referee: Referee) -> None:
        self.shell = shell
        self.referee = referee
        self.jobs = Jobs()
        self.timeline = Timeline(shell.sounds.play)
        self._chooser: int | None = None
        self._since_choice = DOUBLE_TAP
        self._turn_shown_for = 0.0
        referee.watch(self._recorded)

    @abstractmethod
    def paint(self, c: Canvas, layout: TableLayout) -> None:
        """The board and the status, on cloth that is already there."""

    @abstractmethod
    def show(self, before: State, answer: Answer) -> None:
        """The referee has just recorded this: queue its beats, sounds and announcement."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """For the moment that the picture has reached, so that it spoils nothing."""

    def readings(self) -> Readings:
        """For the moment that the picture has reached."""
        words = self.prompt().words
        return Readings(words, words, self.referee.state.result().line)

    def status_height(self, window: Box) -> float:
        """The least height that the status needs when it is below the board."""
        return 96

    def offers(self) -> Sequence[Offer]:
        """Up to three buttons, and a primary one. Throw is the scene's, unless one of these is primary."""
        return ()

    def tools(self) -> Sequence[Offer]:
        """The game's own entries in the table's menu."""
        return ()

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self.timeline.sprites(c)

    def key(self, event: pygame.event.Event) -> bool:
        """A key was pressed. True if it was used; Escape, if not, asks about leaving."""
        return False

    @property
    def for_anybody(self) -> Collection[str]:
        """The ids of buttons that are no part of a turn, and so do not rest while it is handed over."""
        return ()

    @property
    def draft_text(self) -> str:
        """The turn in the making, in the game's own notation."""
        return ""

    @property
    def busy(self) -> bool:
        """The picture is behind the state. The next action waits for it."""
        return self.timeline.busy

    @property
    def animating(self) -> bool:
        return self.busy or self.handing_over or self.just_chosen

    @property
    def just_chosen(self) -> bool:
        """So lately that another tap would be the second half of a double tap."""
        return self._since_choice < DOUBLE_TAP

    @property
    def handing_over(self) -> bool:
        """The turn has only just passed to another person, so a tap now is most likely the last one's."""
        referee = self.referee
        other_person = referee.player.is_here and self._chooser not in (None, referee.state.turn)
        return other_person and self._turn_shown_for < HANDOVER

    def update(self, seconds: float) -> None:
        was = self.busy, self.handing_over
        self._since_choice += seconds
        self._turn_shown_for = 0 if self.busy else self._turn_shown_for + seconds
        self.timeline.advance(seconds * self.shell.speed)
        if was != (self.busy, self.handing_over):
            self.shell.refresh()

    def skip(self) -> None:
        """Bring the picture up to the state."""
        self.timeline.skip()
        self.shell.refresh()

    def hurry(self) -> None:
        """A tap that has nothing else to do skips the animation."""
        if self.busy and not self.just_chosen:
            self.skip()

    def choose(self, action: Action) -> None:
        """What was tapped: an action, or THROW."""
        if action == THROW and self.just_chosen:
            return
        if self.handing_over:
            self.hurry()
            return
        self.skip()
        self.referee.player.choose(self.referee.turn, action)

    def _recorded(self, before: State, answer: Answer) -> None:
        if answer.tapped:
            self._since_choice = 0
            self._chooser = before.turn if before.turn in self.referee.people else None
        self._turn_shown_for = 0
        self.show(before, answer)
        self.shell.refresh()

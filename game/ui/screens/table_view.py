"""A game's picture of the match in play. The roll and move scenes take turns to show it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.core.state import THROW, Action, State
from game.core.table import Table
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layout import Box, TableLayout
from game.ui.draw.motion import Timeline
from game.ui.input.controls import Offer
from game.ui.screens.jobs import Jobs
from game.ui.screens.screen import Shell

DOUBLE_TAP = 0.35
"""Seconds within which a second tap is the same tap."""
HANDOVER = 0.5
"""Seconds for which the next person's turn shows before it takes a choice."""


class Prompt(NamedTuple):
    seat: int | None
    """Whose turn the picture shows; None for nobody's."""
    words: str
    heading: str = ""
    """In place of the seat's name."""


class TableView(ABC):
    """The state changes at once, and the picture catches up. A view acts only through `choose`."""

    shape = (1.0, 1.0)
    """The board's narrowest and widest, as width over height."""

    def __init__(self, shell: Shell, table: Table) -> None:
        self.shell = shell
        self.table = table
        self.jobs = Jobs()
        self.timeline = Timeline(shell.sounds.play)
        self._chosen: Action | None = None
        self._chooser: int | None = None
        self._since_choice = DOUBLE_TAP
        self._turn_shown_for = 0.0

    @abstractmethod
    def paint(self, c: Canvas, layout: TableLayout) -> None:
        """The board and the status, on cloth that is already there."""

    @abstractmethod
    def show(self, before: State, action: Action) -> None:
        """The table has just taken this action: queue its beats, sounds and announcement."""

    @abstractmethod
    def prompt(self) -> Prompt:
        """For the moment that the picture has reached, so that it spoils nothing."""

    def status_height(self, window: Box) -> float:
        """The least height that the status needs when it is below the board."""
        return 96

    def offers(self) -> Sequence[Offer]:
        """Up to three buttons, and a primary one. Throw is the scene's, unless one of these is primary."""
        return ()

    def tools(self) -> Sequence[Offer]:
        """The game's own entries in the table's menu."""
        return ()

    def automatic(self) -> Action | None:
        """An action, or THROW, to take for the person in turn. Asked often, so it changes nothing."""
        return None

    def vet(self, action: Action, proceed: Callable[[], None]) -> None:
        """A person has chosen. A tutor may hold the choice, and call `proceed` later or never."""
        proceed()

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self.timeline.sprites(c)

    def key(self, event: pygame.event.Event) -> bool:
        """A key was pressed. True if it was used; Escape, if not, asks about leaving."""
        return False

    @property
    def busy(self) -> bool:
        """The picture is behind the state. The computer and automatic actions wait for it."""
        return self.timeline.busy

    @property
    def animating(self) -> bool:
        return self.busy or self.handing_over or self._since_choice < DOUBLE_TAP

    @property
    def handing_over(self) -> bool:
        """The turn has only just passed to another person, so a tap now is most likely the last one's."""
        table = self.table
        other_person = table.seat.is_person and self._chooser not in (None, table.state.turn)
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
        if self.busy and self._since_choice >= DOUBLE_TAP:
            self.skip()

    def choose(self, action: Action) -> None:
        """A person's action, or THROW. The scene takes it to the table."""
        if action == THROW and self._since_choice < DOUBLE_TAP:
            return
        if self.handing_over:
            self.hurry()
            return
        self.skip()
        state = self.table.state

        def proceed() -> None:
            if self.table.state is state:
                self._chosen, self._since_choice = action, 0
                self._chooser = state.turn if self.table.seat.is_person else None

        self.vet(action, proceed)

    def take_choice(self) -> Action | None:
        chosen, self._chosen = self._chosen, None
        return chosen

    def act(self, action: Action) -> None:
        """For the scenes: change the state, and start to show it."""
        before = self.table.state
        self.table.act(action)
        self._turn_shown_for = 0
        self.show(before, action)
        self.shell.refresh()

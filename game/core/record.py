"""A game as it is kept: its setup and its actions. Saving, replay and import all go through it."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.core.aids import Aid
from game.core.dice import Seal, Share
from game.core.state import Action, Rules, Setup, State


@dataclass(frozen=True)
class Record:
    setup: Setup
    actions: tuple[Action, ...] = ()
    seal: Seal | None = None
    """None when the dice were real ones, another program's, or shared between devices."""
    aids: tuple[Aid, ...] = ()
    """Help taken, in order."""
    draft: str = ""
    """A turn in the making, in the game's own notation, so that a reload cannot take it back."""
    shares: tuple[Share, ...] = ()
    """For a game between devices: the part that each had in its dice."""

    def states(self, rules: Rules) -> Iterator[State]:
        """The first state, then the one after each action. Raises BadInput at an illegal one."""
        state = rules.start(self.setup)
        yield state
        for action in self.actions:
            state = state.after(action)
            yield state

    def replay(self, rules: Rules) -> State:
        *_, last = self.states(rules)
        return last


@dataclass(frozen=True)
class Match:
    """One or more games between the same players: a match, a money session or a series."""

    records: tuple[Record, ...]
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    started: int = field(default_factory=lambda: int(time.time()))
    """Seconds since 1970."""
    closed: bool = False
    """The players stopped before the rules did, which is how a money session ends."""

    @property
    def setup(self) -> Setup:
        return self.records[0].setup

"""Everywhere that a screen can send the player. `pages/routes.py` says which page each one opens."""

from collections.abc import Collection
from typing import Protocol

from game.core.record import Match
from game.core.referee import Referee
from game.core.state import Setup


class Routes(Protocol):
    def setup(self, game: str) -> None:
        """Choose the players and options."""

    def start(self, setup: Setup, *, from_a_position: bool = False) -> None:
        """Sit down to a new match."""

    def first_person(self, game: str) -> str:
        """The name of whoever would sit down to that game next. Empty if only computers would."""

    def invite(self, setup: Setup, friends: Collection[int]) -> None:
        """Open a table, with those seats for friends elsewhere."""

    def join(self, code: str = "") -> None:
        """Sit down at a friend's table."""

    def relays(self) -> None: ...

    def play_on(self, setup: Setup) -> None:
        """Ask who takes each side of a position, then start from it."""

    def resume(self, match_id: str) -> None:
        """Sit down to a stored match."""

    def scorecard(self, match: Match) -> None: ...

    def stored_scorecard(self, match_id: str) -> None: ...

    def review(self, match: Match) -> None: ...

    def dice(self, referee: Referee | None = None, match: Match | None = None) -> None:
        """For the match on the table, or for `match`, or else for the one played last."""

    def history(self, player: str | None = None) -> None: ...

    def records(self) -> None: ...

    def today(self, day: int) -> None:
        """That day's match and puzzle."""

    def honours(self) -> None: ...

    def backup(self) -> None:
        """The page for backing up and restoring."""

    def save_backup(self) -> None: ...

    def save_match(self, match: Match) -> None: ...

    def restore(self, name: str, data: bytes) -> None:
        """Import a backup or an exported match."""

    def settings(self) -> None: ...

    def keys(self) -> None: ...

    def about(self) -> None: ...

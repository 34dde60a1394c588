"""How much of a browser's allowance is used, and when to suggest a backup."""

from game.core.message import Message
from game.store.matches import Matches
from game.store.reviews import Reviews
from game.store.safe_storage import SafeStorage

NO_ROOM = Message("The space for saves is full. Export a backup, then remove some old matches.")

# Shares of the budget. An import leaves some for play, and the last of it lets games under way finish.
NEARLY_FULL = 0.8
FULL_FOR_IMPORTS = 0.9
FULL = 0.95

BACKUP_EVERY = 25


class Room:
    def __init__(self, storage: SafeStorage, matches: Matches) -> None:
        self._storage = storage
        self._matches = matches
        self._holding_back = False
        self.reviews = Reviews(storage, lambda: self.left_until(NEARLY_FULL))
        """They have the room that nothing else needs, and do not count as `used`."""

    @property
    def budget(self) -> int | None:
        return self._storage.budget

    @property
    def used(self) -> int:
        """Characters of storage taken, near enough."""
        contents = self._matches.index.contents
        return contents.used + sum(contents.notes.values()) + self._matches.playing_size

    @property
    def fullness(self) -> float:
        """The share of the budget that is used; 0 where there is none."""
        return self.used / self.budget if self.budget else 0.0

    @property
    def nearly_full(self) -> bool:
        return self.fullness >= NEARLY_FULL

    def left_until(self, share: float) -> float:
        """Characters that can be stored before that share of the budget is used."""
        return share * self.budget - self.used if self.budget else float("inf")

    def hold_back_if_full(self) -> None:
        """Before a new game is saved: if there is no room, keep writes in memory until there is."""
        self.reviews.give_way()
        if self.fullness >= FULL:
            self._holding_back = True
            self._storage.jam(NO_ROOM())

    def retry(self) -> None:
        """Try again to write whatever is only in memory."""
        self._holding_back = self._holding_back and self.fullness >= FULL
        if not self._holding_back:
            self._storage.retry()

    @property
    def games_since_backup(self) -> int:
        return self._matches.index.contents.unsaved

    @property
    def backup_due(self) -> bool:
        """Only where there is a budget: it is browsers that drop what a site has stored."""
        return self.budget is not None and self.games_since_backup >= BACKUP_EVERY

    def backed_up(self) -> None:
        with self._matches.index.changing() as contents:
            contents.unsaved = 0

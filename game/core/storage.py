"""Keys and values: all that the store asks of the desktop's folder or the browser's page."""

from typing import Protocol


class StorageError(Exception):
    """Storage is blocked, full or read-only. The message says which, for the player."""


class Storage(Protocol):
    """Keys are made of a-z, 0-9, "-" and "."; values are ASCII text."""

    @property
    def budget(self) -> int | None:
        """How many characters the game allows itself in all, or None for no limit."""

    def read(self, key: str) -> str | None:
        """None if there is no such key. Raises StorageError if it cannot be read."""

    def write(self, key: str, text: str) -> None:
        """All or nothing. Raises StorageError."""

    def delete(self, key: str) -> None:
        """Does nothing if there is no such key. Raises StorageError."""

    def keys(self) -> list[str]:
        """Every key. Slow with a long history, so not for start-up or saving."""


class MemoryStorage:
    """Storage that lasts as long as the program does."""

    def __init__(self, budget: int | None = None) -> None:
        self.budget = budget
        self.values: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.values.get(key)

    def write(self, key: str, text: str) -> None:
        self.values[key] = text

    def delete(self, key: str) -> None:
        self.values.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.values)

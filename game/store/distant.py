"""Where distant play keeps its documents. They hold a device's secrets, so no export or backup has them."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from game.core.message import Message
from game.core.storage import StorageError
from game.store.format.untrusted_json import Json
from game.store.safe_storage import SafeStorage

T = TypeVar("T")

LOBBY = "lobby"
"""The name of a table that has not started."""
_PREFIX = "distant."
# Translators: begins the sentence "{what} was damaged, and has been set aside."
_WHAT = Message("A table with a friend elsewhere")


class DistantShelf:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def names(self) -> list[str]:
        return [key.removeprefix(_PREFIX) for key in self._storage.keys() or [] if key.startswith(_PREFIX)]

    def text(self, name: str) -> str | None:
        """As it is stored, which is how a change by another window is noticed."""
        return self._storage.text(_PREFIX + name)

    def read(self, name: str, parse: Callable[[Json], T]) -> T | None:
        return self._storage.read_unless_newer(_PREFIX + name, parse, _WHAT)

    def write(self, name: str, data: Json) -> str:
        return self._storage.write(_PREFIX + name, data)

    def remove(self, name: str) -> None:
        with suppress(StorageError):
            self._storage.remove(_PREFIX + name)

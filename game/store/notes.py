"""Small JSON documents that a game keeps for itself, such as practice positions. They go into backups."""

import math
import re

from game.core.message import Message
from game.store.index import Index
from game.store.room import Room
from game.store.safe_storage import SPARE, SafeStorage

NOTE_NAME = re.compile("[0-9a-z-]{1,40}")
SOLVED_PUZZLES = "graded-puzzles"
"""A note of 1 for each puzzle that is solved, and 0 for each that is only tried."""
_PREFIX = "note."
_WHAT = Message("A list of players or of practice positions")


class Notes:
    def __init__(self, storage: SafeStorage, index: Index, room: Room) -> None:
        self._storage = storage
        self._index = index
        self._room = room

    @property
    def unsaved(self) -> str | None:
        """Why a note would be lost with this window. None if all are stored."""
        return self._storage.unsaved(_PREFIX)

    def all(self) -> dict[str, object]:
        keys = (key.removesuffix(SPARE) for key in self._storage.keys() or [] if key.startswith(_PREFIX))
        return {name: self.read(name) for name in sorted({key.removeprefix(_PREFIX) for key in keys})}

    def read(self, name: str) -> object | None:
        return self._storage.read_unless_newer(_PREFIX + name, lambda data: data.get("value"), _WHAT)

    def write(self, name: str, value: object) -> None:
        if not NOTE_NAME.fullmatch(name):
            raise ValueError(f"{name!r} cannot be the name of a note")
        self._room.retry()
        self.read(name)  # Reading sets aside or protects whatever must not be written over.
        text = self._storage.write(_PREFIX + name, {"value": value}, spare=True)
        with self._index.changing() as contents:
            # With its spare, and to the next thousand, so that the index is seldom written.
            contents.notes[name] = math.ceil(2 * len(text) / 1000) * 1000


def merged(ours: object, theirs: object) -> object:
    """Two copies of a note. Theirs only fills the gaps in ours."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return {key: merged(ours.get(key), theirs.get(key)) for key in ours | theirs}
    return theirs if ours is None else ours

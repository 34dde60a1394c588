"""What the player has deleted, kept in memory for a while so that it can be put back."""

import time
from dataclasses import dataclass, field

from game.core.errors import BadInput
from game.core.storage import StorageError
from game.core.thinking import Thinking
from game.store.safe_storage import Shelf
from game.store.stored_match import game_numbers, match_ids

UNDO_MINUTES = 10


@dataclass
class Deletion:
    texts: dict[str, str] = field(default_factory=dict)
    """By key, as they were stored."""
    notes: dict[str, object] = field(default_factory=dict)
    """By name. Unlike a key, a note can be merged with one that was made since."""
    everything: bool = False
    made: float = field(default_factory=time.time)

    @property
    def matches(self) -> int:
        return len(match_ids(self.texts))

    @property
    def undoable(self) -> bool:
        return bool(self.texts) and time.time() - self.made < 60 * UNDO_MINUTES

    def take(self, shelf: Shelf, key: str) -> None:
        """Delete a key. Raises BadInput, which says how far the deletion got, if storage refuses."""
        text = shelf.text(key)
        try:
            shelf.remove(key)
        except StorageError as error:
            raise self.refused(str(error)) from None
        if text is not None:
            self.texts[key] = text

    def refused(self, cause: str) -> BadInput:
        return BadInput(f"{'Only some of it was' if self.texts else 'Nothing was'} deleted. {cause}")

    def putting_back(self, shelf: Shelf) -> Thinking[None]:
        """Whatever has been stored since then stands. The index is the caller's to mend."""
        # Games were deleted from the last to the first, and a kill on the way must leave no gap.
        there = game_numbers(shelf.keys() or [])
        gone = game_numbers(self.texts)
        back = {match_id for match_id in gone if min(gone[match_id]) <= max(there.get(match_id, [0]))}
        for key, text in reversed(self.texts.items()):
            yield
            listed = key.startswith(("index", "page."))
            if not listed and back.isdisjoint(match_ids([key])) and shelf.text(key) is None:
                shelf.put(key, text)

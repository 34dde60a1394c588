"""Deleting. What has gone is kept in memory for a while, so that it can be put back."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.core.errors import BadInput
from game.core.message import say
from game.core.storage import StorageError
from game.core.thinking import Thinking
from game.store.format.untrusted_json import NewerVersion
from game.store.index import Progress, in_batches
from game.store.matches import Matches
from game.store.notes import NOTE_NAME, Notes, merged
from game.store.reviews import review_key
from game.store.room import Room
from game.store.safe_storage import SPARE, SafeStorage
from game.store.stored_match import game_key, game_numbers, match_ids

UNDO_MINUTES = 10

_ALL_BUT_SETTINGS = ("game", "page", "index", "note", "setup", "distant", "damaged", "review")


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

    def refused(self, cause: str) -> BadInput:
        how_far = say("Only some of it was deleted.") if self.texts else say("Nothing was deleted.")
        return BadInput(f"{how_far} {cause}")


class Wastebasket:
    """Deleting raises BadInput, which says how far it got, if storage refuses."""

    def __init__(self, storage: SafeStorage, matches: Matches, notes: Notes, room: Room) -> None:
        self._storage = storage
        self._matches = matches
        self._notes = notes
        self._room = room
        self._deletions: list[Deletion] = []

    @property
    def latest(self) -> Deletion | None:
        """The latest deletion that can still be undone."""
        return next((deletion for deletion in reversed(self._deletions) if deletion.undoable), None)

    def deleting(self, doomed: Sequence[str], progress: Progress = lambda _: None) -> Thinking[None]:
        """By their ids. The games go before their lines in the index: History drops a line that has none."""
        self._matches.survey()
        deletion = self._begin(Deletion())
        for batch in in_batches(doomed, progress):
            for match_id in batch:
                yield
                self._take_match(match_id, deletion)
            self._matches.unlist(batch)
        self._room.retry()

    def deleting_everything(self, progress: Progress = lambda _: None) -> Thinking[None]:
        """Every match, note and save that was set aside. Settings stay."""
        deletion = self._begin(Deletion(notes=self._notes.all(), everything=True))
        keys = _in_safe_order(self._storage.keys() or [])
        for at, key in enumerate(keys):
            progress(at / len(keys))
            if key.partition(".")[0] in _ALL_BUT_SETTINGS:
                self._take(key, deletion)
                yield
        self._matches.start_afresh()
        self._room.retry()
        if cause := self._storage.blocked:
            raise deletion.refused(cause)

    def undoing(self, deletion: Deletion, progress: Progress = lambda _: None) -> Thinking[None]:
        """Whatever has been stored since then stands. Ask the library's `unsaved` if it was written."""
        self._room.retry()
        there, gone = game_numbers(self._storage.keys() or []), game_numbers(deletion.texts)
        back = {match_id for match_id in gone if min(gone[match_id]) <= max(there.get(match_id, [0]))}
        # Games were deleted from the last to the first, and a kill on the way must leave no gap.
        for done, (key, text) in enumerate(reversed(deletion.texts.items())):
            progress(0.5 * done / len(deletion.texts))
            yield
            is_list = key.startswith(("index", "page."))
            if not is_list and back.isdisjoint(match_ids([key])) and self._storage.text(key) is None:
                self._storage.put(key, text)
        for name, value in deletion.notes.items():
            if value is not None and NOTE_NAME.fullmatch(name):
                self._notes.write(name, merged(self._notes.read(name), value))
        yield from self._matches.everything()
        self._deletions = [other for other in self._deletions if other is not deletion]

    def _begin(self, deletion: Deletion) -> Deletion:
        self._deletions = [*(other for other in self._deletions if other.undoable), deletion]
        return deletion

    def _take_match(self, match_id: str, deletion: Deletion) -> None:
        try:
            stored = self._matches.read(match_id)
        except NewerVersion:
            raise deletion.refused(
                say("A match from a newer version of Dice Pavilion is left alone.")
            ) from None
        self._matches.forget(match_id)
        if stored:
            reviews = [review_key(match_id, game) for game in (None, *range(1, len(stored.games) + 1))]
            for key in (*reviews, *stored.keys_last_first):
                self._take(key, deletion)

    def _take(self, key: str, deletion: Deletion) -> None:
        text = self._storage.text(key)
        try:
            self._storage.remove(key)
        except StorageError as error:
            raise deletion.refused(str(error)) from None
        if text is not None:
            deletion.texts[key] = text


def _in_safe_order(keys: Sequence[str]) -> list[str]:
    """Each match from its last game, and the index last of all, so that what a kill leaves can be mended."""
    games = [
        game_key(match_id, number) + end
        for match_id, numbers in game_numbers(keys).items()
        for number in sorted(numbers, reverse=True)
        for end in (SPARE, "")
    ]
    stored = set(keys)
    rest = sorted(stored - set(games), key=lambda key: key.startswith("index"))
    return [key for key in games if key in stored] + rest

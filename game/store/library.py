"""The way into the store: saving, loading and listing matches, and the parts that keep everything else."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from game.core.errors import BadInput
from game.core.message import say
from game.core.record import Match, Record
from game.core.scorer import ScoredRules
from game.core.storage import Storage
from game.core.thinking import Thinking
from game.store.deletion import Wastebasket
from game.store.distant import DistantShelf
from game.store.format import codec
from game.store.format.untrusted_json import NewerVersion, dumps, loads
from game.store.honours import HonoursBoard
from game.store.matches import Matches
from game.store.notes import Notes
from game.store.preferences import LastSetups, StoredSettings
from game.store.result_lines import ResultLines
from game.store.room import FULL, NO_ROOM, Room
from game.store.safe_storage import SafeStorage
from game.store.stored_match import match_ids
from game.store.summary import Summary, replaying
from game.store.versions import named_as, numbered


class Library:
    """When a write fails, play goes on in memory: `trouble` and `unsaved` say so.

    A page that needs only one part, such as `notes` or `setups`, is given that part.
    """

    def __init__(self, storage: Storage, rules: Mapping[str, ScoredRules]) -> None:
        self.rules = rules
        self._storage = SafeStorage(storage)
        self.matches = Matches(self._storage, rules)
        """For the store's own modules."""
        self.room = Room(self._storage, self.matches)
        self.notes = Notes(self._storage, self.matches.index, self.room)
        self.settings = StoredSettings(self._storage, self.room)
        self.setups = LastSetups(self._storage, rules)
        self.distant = DistantShelf(self._storage)
        self.wastebasket = Wastebasket(self._storage, self.matches, self.notes, self.room)
        self.honours = HonoursBoard(self.history, self.peek, rules, self.notes)
        self._result_lines = ResultLines(self.matches, rules)

    def take_messages(self) -> list[str]:
        """Things to tell the player once."""
        return self._storage.take_messages()

    @property
    def trouble(self) -> str | None:
        """A notice that should stand for as long as it is true. Cheap enough for every frame."""
        if fault := self._storage.fault:
            return fault
        if self.matches.behind:
            return say("This match has gone further in another window. Continue from the menu to catch up.")
        if self.room.nearly_full:
            return say("The space for saves is nearly full. Export a backup, then remove some old matches.")
        return None

    def unsaved(self, match_id: str | None = None) -> str | None:
        """Why that match, or else any match or note, would be lost with this window. None if it is stored."""
        if match_id:
            return self._storage.unsaved(f"game.{match_id}.")
        return self._storage.unsaved("game.") or self.notes.unsaved

    def retry(self) -> None:
        """Try again to write whatever is only in memory."""
        self.room.retry()

    @property
    def revision(self) -> int:
        """Changes whenever this window stores or deletes anything."""
        return self._storage.revision

    def save(self, match: Match) -> None:
        """Called after every action."""
        if len(match.records[-1].actions) <= 1:
            self.room.hold_back_if_full()
        self.retry()
        self.matches.save(match)

    def load(self, match_id: str) -> Match:
        """To play or to show. Raises BadInput if it cannot."""
        return self.matches.load(match_id)

    def peek(self, match_id: str) -> tuple[Record, ...]:
        """A match's games, quickly, because they are not replayed. Empty if it cannot be read."""
        with suppress(NewerVersion):
            if stored := self.matches.read(match_id):
                return stored.match.records
        return ()

    def renamed(self, match: Match) -> Match | None:
        """The match under the names that another window has given its players. None if they stand."""
        stored = self.peek(self.matches.saved_as(match.id))
        named = named_as(match, stored[0].setup.seats) if stored else match
        return None if named is match else named

    def adding(self, match: Match) -> Thinking[str]:
        """BackupFile a match from another program, once however often it is given. Returns its id here.

        Raises BadInput if it is not legal, or if there is no room. Ask `unsaved` if it was written.
        """
        self.retry()
        if match.id in self.matches.index.refresh().playing or self.matches.is_stored(match.id):
            return match.id
        written, records = [], []
        for record in match.records:
            yield
            written.append(dumps(codec.write_record(record)))
            # What could not be read back would count as damage, so it is refused now.
            records.append(codec.read_record(loads(written[-1].encode())))
        match_id = hashlib.sha256("".join(written).encode()).hexdigest()[:16]
        match = replace(match, id=match_id, records=tuple(records), closed=True)
        if self.matches.is_stored(match_id):
            return match_id
        if 2 * sum(map(len, written)) > self.room.left_until(FULL):
            raise BadInput(NO_ROOM())
        standings = yield from replaying(match, self.rules)
        self.matches.refile(self.matches.write(match, None, standings))
        return match_id

    def rate(self, match_id: str, ratings: Sequence[float | None]) -> None:
        """Keep each seat's rating, from a review. Does nothing unless the match is stored."""
        with suppress(NewerVersion):
            stored, rounded = self.matches.read(self.matches.saved_as(match_id)), codec.write_ratings(ratings)
            if stored and stored.summary.ratings != rounded:
                stored = self.matches.rate(stored, rounded)
                if stored.finished:
                    self.matches.refile(stored)

    def ratings(self, match_id: str) -> codec.Ratings:
        """Those that `rate` has kept. Empty if there are none."""
        with suppress(NewerVersion):
            if stored := self.matches.read(self.matches.saved_as(match_id)):
                return stored.last.ratings
        return ()

    def unfinished(self, game: str | None = None) -> list[Summary]:
        """The matches that can be continued, the one played last coming first."""
        return [summary for summary in numbered(self.matches.unfinished()) if game in (None, summary.game)]

    def recent(self) -> list[Summary]:
        """The start of `history`, near enough, and at once however long that is."""
        playing, index = self.matches.unfinished(), self.matches.index
        pages = index.contents.pages
        rows = [row for number in range(max(1, pages - 1), pages + 1) for row in index.page(number)]
        return _in_order(list({row.id: row for row in (*rows, *reversed(playing))}.values()))

    def history(self) -> Thinking[list[Summary]]:
        """Every match: the unfinished ones, then the rest from the last to end to the first."""
        return _in_order((yield from self.matches.everything()))

    def match_ids(self) -> list[str]:
        """Of everything stored, whatever the index says."""
        return match_ids(self.matches.survey() or [])

    def result_line(self, summary: Summary) -> str:
        """Where a match stands, in the player's language. `summary.result.line` is always English."""
        return self._result_lines.said(summary)


def _in_order(summaries: list[Summary]) -> list[Summary]:
    """From the order they were filed in, which also settles those that ended in the same second."""
    return sorted(numbered(summaries), key=lambda s: (0, s.date) if s.result.finished else (1, 0))[::-1]

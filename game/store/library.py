"""All that the game keeps: settings, matches and the games' own notes."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from game.core.errors import BadInput
from game.core.record import Match
from game.core.settings import Setting, Settings
from game.core.state import Rules, Setup
from game.core.storage import Storage
from game.core.thinking import Thinking, drain
from game.store.deletion import Deletion
from game.store.format import codec
from game.store.format.untrusted_json import Json, NewerVersion, dumps, loads
from game.store.index import PAGE_SIZE, Index
from game.store.matches import Matches
from game.store.safe_storage import SPARE, Shelf
from game.store.stored_match import game_key, game_numbers, match_ids
from game.store.summary import Summary, replaying
from game.store.versions import numbered

T = TypeVar("T")
Progress = Callable[[float], None]
"""Is told the share of a long job that is done."""

NEARLY_FULL = 0.8
# No new game is stored past this share of the budget; the rest lets those under way finish.
FULL = 0.95
BACKUP_EVERY = 25

NOTE_NAME = re.compile("[0-9a-z-]{1,40}")

_NO_ROOM = "The space for saves is full. Export a backup, then remove some old matches."
_NEARLY = "The space for saves is nearly full. Export a backup, then remove some old matches."
_BEHIND = "This match has gone further in another window. Continue from the menu to catch up."


class Library:
    """When a write fails, play goes on in memory: `trouble` and `unsaved` say so."""

    def __init__(self, storage: Storage, rules: Mapping[str, Rules]) -> None:
        self.rules = rules
        self._shelf = Shelf(storage)
        self._deletions: list[Deletion] = []
        self._open()
        self._settings = self.stored_settings()
        self.settings = Settings(self._settings, self._keep_settings)

    def _open(self) -> None:
        self.index = Index(self._shelf)
        self.matches = Matches(self._shelf, self.index, self.rules)
        self._over_budget = False
        self.matches.unfinished()

    def take_messages(self) -> list[str]:
        """Things to tell the player once."""
        return self._shelf.take_messages()

    @property
    def trouble(self) -> str | None:
        """A notice that should stand for as long as it is true. Cheap enough for every frame."""
        if fault := self._shelf.fault:
            return fault
        if self.matches.behind:
            return _BEHIND
        return _NEARLY if self.fullness >= NEARLY_FULL else None

    def unsaved(self, match_id: str | None = None) -> str | None:
        """Why that match, or else any match or note, would be lost with this window. None if it is stored."""
        return self._shelf.unsaved(*([f"game.{match_id}."] if match_id else ["game.", "note."]))

    @property
    def unsaved_notes(self) -> str | None:
        return self._shelf.unsaved("note.")

    @property
    def revision(self) -> int:
        """Changes whenever this window stores or deletes anything."""
        return self._shelf.revision

    @property
    def used(self) -> int:
        """Characters of storage taken, near enough."""
        contents = self.index.contents
        return contents.used + sum(contents.notes.values()) + self.matches.playing_size

    @property
    def budget(self) -> int | None:
        return self._shelf.storage.budget

    @property
    def fullness(self) -> float:
        """The share of the budget that is used; 0 where there is none."""
        return self.used / self.budget if self.budget else 0.0

    @property
    def backup_due(self) -> bool:
        """Only where there is a budget: it is browsers that drop what a site has stored."""
        return self.budget is not None and self.index.contents.unsaved >= BACKUP_EVERY

    def backed_up(self) -> None:
        """Start counting to the next suggestion of a backup."""
        with self.index.changing() as contents:
            contents.unsaved = 0

    def save(self, match: Match) -> None:
        """Called after every action."""
        if self.fullness >= FULL and len(match.records[-1].actions) <= 1:
            self._over_budget = True
            self._shelf.jam(_NO_ROOM)
        self.retry()
        self.matches.save(match)

    def retry(self) -> None:
        """Try again to write whatever is only in memory."""
        self._over_budget &= self.fullness >= FULL
        if not self._over_budget:
            self._shelf.retry()

    def load(self, match_id: str) -> Match:
        """Raises BadInput if it cannot."""
        return self.matches.load(match_id)

    def add(self, match: Match) -> str:
        return drain(self.adding(match))

    def adding(self, match: Match) -> Thinking[str]:
        """File a match from another program, once however often it is given. Returns its id here.

        Raises BadInput if it is not legal, or if there is no room. Ask `unsaved` if it was written.
        """
        self.retry()
        if match.id in self.index.refresh().playing or self._is_stored(match):
            return match.id
        written, records = [], []
        for record in match.records:
            yield
            written.append(dumps(codec.write_record(record)))
            # What could not be read back would count as damage, so it is refused now.
            records.append(codec.read_record(loads(written[-1].encode())))
        match_id = hashlib.sha256("".join(written).encode()).hexdigest()[:16]
        match = replace(match, id=match_id, records=tuple(records), closed=True)
        if self._is_stored(match):
            return match_id
        if self.budget and self.used + 2 * sum(map(len, written)) > FULL * self.budget:
            raise BadInput(_NO_ROOM)
        standings = yield from replaying(match, self.rules)
        self.matches.refile(self.matches.write(match, None, standings))
        return match_id

    def _is_stored(self, match: Match) -> bool:
        with suppress(NewerVersion):
            return self.matches.read(match.id) is not None
        return True

    def unfinished(self, game: str | None = None) -> list[Summary]:
        """The matches that can be continued, the one played last coming first."""
        return [summary for summary in numbered(self.matches.unfinished()) if game in (None, summary.game)]

    def recent(self) -> list[Summary]:
        """The start of `history`, near enough, and at once however long that is."""
        playing = self.matches.unfinished()
        pages = self.index.contents.pages
        rows = [row for number in range(max(1, pages - 1), pages + 1) for row in self.index.page(number)]
        return _in_order(list({row.id: row for row in (*rows, *reversed(playing))}.values()))

    def history(self) -> Thinking[list[Summary]]:
        """Every match: the unfinished ones, then the rest from the last to end to the first."""
        return _in_order((yield from self.matches.everything()))

    def match_ids(self) -> list[str]:
        """Of everything stored, whatever the index says."""
        return match_ids(self.matches.survey() or [])

    def rate(self, match_id: str, ratings: Sequence[float | None]) -> None:
        """Keep each seat's PR, from a review. Does nothing unless the match is stored."""
        with suppress(NewerVersion):
            filed, rounded = self.matches.read(self.matches.saved_as(match_id)), codec.write_ratings(ratings)
            if filed and filed.summary.ratings != rounded:
                filed = self.matches.rate(filed, rounded)
                if filed.finished:
                    self.matches.refile(filed)

    def delete(self, match_id: str) -> None:
        drain(self.deleting([match_id]))

    def deleting(self, match_ids: Sequence[str], progress: Progress = lambda _: None) -> Thinking[None]:
        """Raises BadInput if storage refuses."""
        self.matches.survey()
        deletion = self._begin(Deletion())
        for batch in in_batches(match_ids, progress):
            yield from self.matches.deleting(batch, deletion)
        self.retry()

    def delete_everything(self, progress: Progress = lambda _: None) -> Thinking[None]:
        """Every match, note and save that was set aside. Settings stay. Raises BadInput if refused."""
        notes = {name: self.read_note(name) for name in self.note_names()}
        deletion = self._begin(Deletion(notes=notes, everything=True))
        stored = self._shelf.keys() or []
        games = [
            game_key(match_id, number) + end
            for match_id, numbers in game_numbers(stored).items()
            for number in sorted(numbers, reverse=True)
            for end in (SPARE, "")
        ]
        # The index goes last, so that a kill on the way leaves one that can be mended.
        rest = sorted(set(stored) - set(games), key=lambda key: key.startswith("index"))
        keys = [*filter(set(stored).__contains__, games), *rest]
        for at, key in enumerate(keys):
            progress(at / len(keys))
            if key.partition(".")[0] in ("game", "page", "index", "note", "setup", "damaged"):
                deletion.take(self._shelf, key)
                yield
        self._open()
        self.retry()
        if cause := self._shelf.blocked:
            raise deletion.refused(cause)

    def _begin(self, deletion: Deletion) -> Deletion:
        self._deletions = [*(other for other in self._deletions if other.undoable), deletion]
        return deletion

    @property
    def last_deletion(self) -> Deletion | None:
        """The latest that can still be undone."""
        return next((deletion for deletion in reversed(self._deletions) if deletion.undoable), None)

    def undoing(self, deletion: Deletion, progress: Progress = lambda _: None) -> Thinking[None]:
        """Ask `unsaved` if it was written."""
        self.retry()
        for done, _ in enumerate(deletion.putting_back(self._shelf)):
            progress(0.5 * done / len(deletion.texts))
            yield
        for name, value in deletion.notes.items():
            if value is not None and NOTE_NAME.fullmatch(name):
                self.write_note(name, merged(self.read_note(name), value))
        yield from self.matches.everything()
        self._deletions = [other for other in self._deletions if other is not deletion]

    def last_setup(self, game: str) -> Setup | None:
        """What the menu last started, if the rules still take it."""

        def read(data: Json) -> Setup:
            setup = codec.read_setup(data)
            codec.rules_for(setup, self.rules).start(setup)
            return setup

        return self._read(f"setup.{game}", read, "The last choice of players")

    def remember(self, setup: Setup) -> None:
        if self.last_setup(setup.game) != setup:
            self._shelf.write(f"setup.{setup.game}", codec.write_setup(setup))

    def note_names(self) -> list[str]:
        keys = self._shelf.keys() or []
        return sorted({key.removesuffix(SPARE)[5:] for key in keys if key.startswith("note.")})

    def read_note(self, name: str) -> object | None:
        """A small JSON document that a game keeps for itself. It goes into backups."""
        return self._read(f"note.{name}", lambda data: data.get("value"), "A list of practice positions")

    def write_note(self, name: str, value: object) -> None:
        if not NOTE_NAME.fullmatch(name):
            raise ValueError(f"{name!r} cannot be the name of a note")
        self.retry()
        self.read_note(name)
        text = self._shelf.write(f"note.{name}", {"value": value}, spare=True)
        with self.index.changing() as contents:
            # To the next thousand, so that the index is seldom written.
            contents.notes[name] = -(-2 * len(text) // 1000) * 1000

    def stored_settings(self) -> Json:
        return self._read("settings", dict, "The file of settings") or {}

    def offer_settings(self, values: Json) -> None:
        """Take those on which the player has made no choice here."""
        for key, value in values.items():
            if key not in self._settings and isinstance(value, int):
                self.settings[Setting(key, value)] = value
            elif key not in self._settings and isinstance(value, str):
                self.settings[Setting(key, "")] = value

    def _keep_settings(self, values: Mapping[str, object]) -> None:
        """Only what was changed here is written, so a change made in another window stands."""
        changed = {key: value for key, value in values.items() if self._settings.get(key) != value}
        self._settings = dict(values)
        self.retry()
        self._shelf.write("settings", self.stored_settings() | changed, spare=True)

    def _read(self, key: str, parse: Callable[[Json], T], what: str) -> T | None:
        with suppress(NewerVersion):
            return self._shelf.read(key, parse, what)
        return None


def merged(ours: object, theirs: object) -> object:
    """Two copies of a note. Theirs only fills the gaps in ours."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return {key: merged(ours.get(key), theirs.get(key)) for key in ours | theirs}
    return theirs if ours is None else ours


def in_batches(items: Sequence[T], progress: Progress) -> Iterator[Sequence[T]]:
    """A page's worth at a time, so that the index is written once for each page and not for each match."""
    for start in range(0, len(items), PAGE_SIZE):
        progress(start / len(items))
        yield items[start : start + PAGE_SIZE]


def _in_order(summaries: list[Summary]) -> list[Summary]:
    """From the order they were filed in, which also settles those that ended in the same second."""
    return sorted(numbered(summaries), key=lambda s: (0, s.date) if s.result.finished else (1, 0))[::-1]

"""Importing a backup or an exported match."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from game.core.errors import BadInput
from game.core.message import say, say_count
from game.core.settings import STARS, Settings, stars_setting
from game.core.thinking import Thinking, drain
from game.store.format import codec
from game.store.format.backup_file import BackupFile, MatchInFile, blaming_the_file, open_file, read_entry
from game.store.format.untrusted_json import dumps
from game.store.index import PAGE_SIZE, Progress, cost
from game.store.library import Library
from game.store.matches import Placing
from game.store.notes import NOTE_NAME, SOLVED_PUZZLES, merged
from game.store.room import FULL_FOR_IMPORTS
from game.store.safe_storage import MAX_DOCUMENT
from game.store.summary import Standing, replaying
from game.store.versions import VersionFinder

# After this many bad matches and no good one, the rest of the file is not worth the wait.
_PATIENCE = 20


@dataclass
class Imported:
    """What an import did, counted in matches. Only those that reached storage count as added or here."""

    added: int = 0
    updated: int = 0
    versions: int = 0
    """Those of the added that are a match from here, gone another way."""
    already: int = 0
    no_room: int = 0
    unsaved: int = 0
    """In memory alone."""
    trouble: str | None = None
    """Why something of the file is in memory alone."""
    problems: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    """Where each of the file's matches is kept here."""

    @property
    def message(self) -> str:
        told = list(self._counts()) or [say("The file holds no matches.")]
        if self.trouble:
            if not self.unsaved:
                told.append(say("Its practice positions could not be saved."))
            told += [
                self.trouble,
                say("What is not saved stays only until you close the game, so keep the file."),
            ]
        return " ".join(told)

    def _counts(self) -> Iterator[str]:
        if self.added:
            yield say_count("{count} match added.", "{count} matches added.", self.added)
        if self.versions:
            yield say_count(
                "{count} match went differently here, so it has versions. One of them counts.",
                "{count} matches went differently here, so they have versions. One of each counts.",
                self.versions,
            )
        if self.updated:
            yield say_count(
                "{count} match brought up to date.", "{count} matches brought up to date.", self.updated
            )
        if self.already:
            yield say_count("{count} match already here.", "{count} matches already here.", self.already)
        if self.no_room:
            yield say_count(
                "{count} match left out for lack of room.",
                "{count} matches left out for lack of room.",
                self.no_room,
            )
        if self.problems:
            yield say_count(
                "{count} match left out as damaged ({cause}).",
                "{count} matches left out as damaged ({cause}).",
                len(self.problems),
                cause=self.problems[0],
            )
        if self.unsaved:
            yield say_count(
                "{count} match could not be saved.", "{count} matches could not be saved.", self.unsaved
            )


def import_file(library: Library, data: bytes) -> Imported:
    return drain(importing(library, data))


def importing(library: Library, data: bytes, progress: Progress = lambda _: None) -> Thinking[Imported]:
    """Add what is new, and never replace later play. Raises BadInput, having changed nothing, for a bad file.

    It may be stopped at any point: importing the file again does the rest.
    """
    arriving = _ArrivingMatches(library)
    with blaming_the_file():
        file = open_file(data)
        library.retry()
        # Should some not fit, it is the oldest that are left out.
        newest_first = 3 * len(data) > _room(library)
        yield from arriving.taking(file.matches, progress, newest_first=newest_first)
    _take_extras(library, file)
    report = yield from arriving.reporting()
    if file.top.get("notes") and not report.trouble:
        report.trouble = library.notes.unsaved
    return report


class _Fate(Enum):
    ADDED = auto()
    ANOTHER_VERSION = auto()
    UPDATED = auto()
    ALREADY = auto()


class _ArrivingMatches:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._versions = VersionFinder()
        self._here_before = set(library.match_ids())
        self._report = Imported()
        self._fates: list[tuple[str, _Fate]] = []
        """Each match that has found its place, by its id here."""

    def taking(self, values: Sequence[object], progress: Progress, *, newest_first: bool) -> Thinking[None]:
        for at, match_id in enumerate(sorted(self._here_before)):
            if at % 50 == 0:
                yield
            self._versions.add(match_id)
        batch: list[tuple[MatchInFile, list[Standing]]] = []
        numbered, count, problems = list(enumerate(values, 1)), len(values), self._report.problems
        for done, (number, value) in enumerate(reversed(numbered) if newest_first else numbered, 1):
            progress(done / count)
            yield
            try:
                entry = read_entry(value)
                if self._is_wanted(entry):
                    batch.append((entry, (yield from replaying(entry.match, self._library.rules))))
            except BadInput as error:
                cause = codec.cause(error)
                problems.append(codec.IN_MATCH(number=number, cause=cause) if count > 1 else cause)
                if len(problems) == done and done in (_PATIENCE, count):
                    raise BadInput(problems[0]) from None
            if len(batch) == PAGE_SIZE or done == count:
                yield from self._storing(batch)
                batch = []

    def reporting(self) -> Thinking[Imported]:
        """Counted last, from what storage took."""
        report, stored = self._report, Counter[_Fate]()
        for at, (match_id, fate) in enumerate(self._fates):
            if at % 20 == 0:
                yield
            report.ids.append(match_id)
            if cause := self._library.unsaved(match_id):
                report.unsaved, report.trouble = report.unsaved + 1, cause
            else:
                stored[fate] += 1
        return replace(
            report,
            added=stored[_Fate.ADDED] + stored[_Fate.ANOTHER_VERSION],
            versions=stored[_Fate.ANOTHER_VERSION],
            updated=stored[_Fate.UPDATED],
            already=stored[_Fate.ALREADY],
        )

    def _place(self, entry: MatchInFile) -> Placing:
        return self._library.matches.place(entry.match, self._versions.of(entry.match.id))

    def _is_wanted(self, entry: MatchInFile, spent: int = 0) -> bool:
        """Whether it adds some play, and there is room. If not, its fate is noted."""
        place = self._place(entry)
        if place.stored and place.adds_nothing:
            if entry.ratings and not place.stored.summary.ratings:
                self._library.rate(place.match.id, entry.ratings)
            self._fates.append((place.match.id, _Fate.ALREADY))
            return False
        if _room(self._library) <= spent:
            self._report.no_room += 1
            return False
        return True

    def _storing(self, batch: Sequence[tuple[MatchInFile, list[Standing]]]) -> Thinking[None]:
        """Should this be cut short, History finds the games that are not yet listed."""
        matches, finished, spent = self._library.matches, [], 0
        for entry, standings in batch:
            yield
            # An earlier match of the batch may have brought the same play, or taken the room.
            if not self._is_wanted(entry, spent):
                continue
            match, before = self._place(entry)
            if not (standings[-1].result.finished or (before and before.finished)):
                matches.index.put_first([match.id])
            as_replayed = (match.records, match.closed) == (entry.match.records, entry.match.closed)
            played = max(entry.played, before.played if before else 0)
            stored = matches.write(match, before, standings if as_replayed else (), played)
            if entry.ratings:
                stored = matches.rate(stored, codec.write_ratings(entry.ratings))
            if before and before.finished:
                matches.refile(stored)
            elif stored.finished:
                finished.append(stored.summary)
                spent += cost(finished[-1])
            new = (
                _Fate.ANOTHER_VERSION
                if self._here_before.intersection(self._versions.of(match.id))
                else _Fate.ADDED
            )
            self._fates.append((match.id, _Fate.UPDATED if before else new))
            self._versions.add(match.id)
        if finished:
            matches.index.file(finished)


def _room(library: Library) -> float:
    return library.room.left_until(FULL_FOR_IMPORTS)


def _take_extras(library: Library, file: BackupFile) -> None:
    """Notes, settings and the chosen players fill gaps. What is here wins, unless it is a worse result."""
    notes, settings = file.top.get("notes"), file.top.get("settings")
    for name, theirs in list(notes.items())[:50] if isinstance(notes, dict) else ():
        if NOTE_NAME.fullmatch(name):
            ours = library.notes.read(name)
            both = merged(ours, theirs)
            if name == SOLVED_PUZZLES and isinstance(both, dict) and isinstance(theirs, dict):
                both |= {puzzle: 1 for puzzle, mark in theirs.items() if mark == 1}
            if both != ours and _fits(library, both):
                library.notes.write(name, both)
    if isinstance(settings, dict) and len(settings) < 200:
        library.settings.fill_gaps(
            {k: v for k, v in settings.items() if isinstance(v, int | str) and len(f"{k}{v}") < 300}
        )
        _take_better_stars(library.settings, settings)
    setups = file.top.get("setups")
    for value in setups[:20] if isinstance(setups, list) else ():
        with suppress(BadInput):
            library.setups.fill_gap(value)


def _take_better_stars(settings: Settings, theirs: Mapping[str, object]) -> None:
    for key, earned in theirs.items():
        stars = stars_setting(key.removeprefix(STARS))
        if key == stars.key and stars in settings and type(earned) is int and earned in stars.allowed:
            settings.add_to(stars, partial(max, earned))


def _fits(library: Library, note: object) -> bool:
    with suppress(ValueError):
        return 2 * len(dumps(note)) < min(_room(library), MAX_DOCUMENT)
    return False

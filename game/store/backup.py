"""Exporting and importing one match, or everything."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.message import say, say_count
from game.core.record import Match
from game.core.state import Phase, Rules
from game.core.thinking import Thinking, drain
from game.store.format import codec
from game.store.format.backup_file import BackupFile, Entry, open_file, read_entry, write_entry, write_file
from game.store.format.untrusted_json import Json, NewerVersion, dumps
from game.store.index import PAGE_SIZE, Progress, cost
from game.store.library import Library
from game.store.notes import NOTE_NAME, merged
from game.store.room import FULL_FOR_IMPORTS
from game.store.safe_storage import MAX_DOCUMENT
from game.store.stored_match import StoredMatch
from game.store.summary import Standing, replaying
from game.store.versions import VersionFinder

# Up to this many games, actions are written as a list, which is easier to read and to check by hand.
_FEW_GAMES = 200
# After this many bad matches and no good one, the rest of the file is not worth the wait.
_PATIENCE = 20


def export_match(match: Match, rules: Rules) -> bytes:
    return export_matches([match], {rules.name: rules})


def export_kept(library: Library, match: Match) -> bytes:
    """With what only the library knows of it: its ratings, and when it was last played."""
    entry = Entry(match, hidden=not seed_revealed(match, library.rules[match.setup.game]))
    with suppress(NewerVersion):
        if kept := library.matches.read(library.matches.saved_as(match.id)):
            entry = replace(entry, ratings=kept.summary.ratings, played=kept.played)
    return write_file("matches", [write_entry(entry, compact=len(match.records) > _FEW_GAMES)])


def export_matches(matches: Sequence[Match], rules: Mapping[str, Rules]) -> bytes:
    compact = sum(len(match.records) for match in matches) > _FEW_GAMES
    entries = (Entry(match, hidden=not seed_revealed(match, rules[match.setup.game])) for match in matches)
    return write_file("matches", [write_entry(entry, compact=compact) for entry in entries])


def seed_revealed(match: Match, rules: Rules) -> bool:
    """Whether the last game's dice will never be needed again."""
    return match.closed or match.records[-1].replay(rules).phase is Phase.OVER


def file_name(match: Match | None = None) -> str:
    """For a match, or for a backup. Hosts make it safe for their own systems."""
    if match is None:
        return f"dice-pavilion-backup-{time.strftime('%Y-%m-%d')}.json"
    names = "-v-".join(first_letters(seat.name, 20) for seat in match.setup.seats[:3])
    return f"{match.setup.game}-{names}-{time.strftime('%Y-%m-%d', time.localtime(match.started))}.json"


def export_all(library: Library) -> bytes:
    return drain(exporting(library))


def exporting(library: Library, progress: Progress = lambda _: None) -> Thinking[bytes]:
    """A backup: every match, the notes, the settings and the chosen players, stored or only in memory."""
    entries, ids = [], library.match_ids()
    for at, match_id in enumerate(ids):
        progress(at / len(ids))
        yield
        with suppress(NewerVersion):
            if kept := library.matches.read(match_id):
                summary = kept.summary
                entry = Entry(kept.match, summary.ratings, _is_hidden(kept, library.rules), kept.played)
                order = not kept.finished, summary.date, summary.started
                entries.append((order, write_entry(entry, compact=True)))
    setups = list(map(codec.write_setup, library.setups.all()))
    extras: Json = {"settings": library.settings.stored(), "notes": library.notes.all(), "setups": setups}
    return write_file("backup", [text for *_, text in sorted(entries)], extras)


def _is_hidden(kept: StoredMatch, rules: Mapping[str, Rules]) -> bool:
    with suppress(BadInput):
        return not (kept.finished or seed_revealed(kept.match, codec.rules_for(kept.match.setup, rules)))
    return True


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise type(error)(say("This file cannot be used: {cause}.", cause=codec.cause(error))) from None


def read_entries(data: bytes) -> list[Entry]:
    """A file's matches, whose actions may yet be illegal. Raises BadInput."""
    with _blaming_the_file():
        return list(open_file(data).entries())


def read_matches(data: bytes) -> list[Match]:
    return [entry.match for entry in read_entries(data)]


@dataclass
class Imported:
    """What an import did, counted in matches. Only those that reached storage count as added or here."""

    added: int = 0
    updated: int = 0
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
    report, placed, kin = Imported(), list[tuple[str, _Fate]](), VersionFinder()
    with _blaming_the_file():
        file = open_file(data)
        library.retry()
        for at, match_id in enumerate(library.match_ids()):
            if at % 50 == 0:
                yield
            kin.add(match_id)
        batch: list[tuple[Entry, list[Standing]]] = []
        numbered, count = list(enumerate(file.matches, 1)), len(file.matches)
        if 3 * len(data) > _room(library):
            numbered.reverse()  # Should some not fit, it is the oldest that are left out.
        for done, (number, value) in enumerate(numbered, 1):
            progress(done / count)
            yield
            try:
                entry = read_entry(value)
                if here := _found(library, entry, kin):
                    placed.append((here, _Fate.ALREADY))
                elif _room(library) <= 0:
                    report.no_room += 1
                else:
                    batch.append((entry, (yield from replaying(entry.match, library.rules))))
            except BadInput as error:
                cause = codec.cause(error)
                report.problems.append(codec.IN_MATCH(number=number, cause=cause) if count > 1 else cause)
                if len(report.problems) == done and done in (_PATIENCE, count):
                    raise BadInput(report.problems[0]) from None
            if len(batch) == PAGE_SIZE or done == count:
                kept = yield from _file(library, batch, kin)
                report.no_room += len(batch) - len(kept)
                placed += kept
                batch = []
    _take_extras(library, file)
    # Counted last, from what storage took.
    for at, (match_id, fate) in enumerate(placed):
        if at % 20 == 0:
            yield
        report.ids.append(match_id)
        if cause := library.unsaved(match_id):
            report.unsaved, report.trouble = report.unsaved + 1, cause
        else:
            report.added += fate is _Fate.ADDED
            report.updated += fate is _Fate.UPDATED
            report.already += fate is _Fate.ALREADY
    if file.top.get("notes") and not report.trouble:
        report.trouble = library.notes.unsaved
    return report


class _Fate(Enum):
    ADDED = auto()
    UPDATED = auto()
    ALREADY = auto()


def _room(library: Library) -> float:
    return library.room.left_until(FULL_FOR_IMPORTS)


def _found(library: Library, entry: Entry, kin: VersionFinder) -> str | None:
    """The id under which all its play is here already."""
    place = library.matches.place(entry.match, kin.of(entry.match.id))
    if place.stored is None or not place.adds_nothing:
        return None
    if entry.ratings and not place.stored.summary.ratings:
        library.rate(place.match.id, entry.ratings)
    return place.match.id


def _file(
    library: Library, batch: Sequence[tuple[Entry, list[Standing]]], kin: VersionFinder
) -> Thinking[list[tuple[str, _Fate]]]:
    """Those that there was room for. Should this be cut short, History finds the games not yet listed."""
    placed, finished, spent = [], [], 0
    for entry, standings in batch:
        yield
        if here := _found(library, entry, kin):
            placed.append((here, _Fate.ALREADY))
            continue
        if _room(library) <= spent:
            continue
        match, stored = library.matches.place(entry.match, kin.of(entry.match.id))
        if not (standings[-1].result.finished or (stored and stored.finished)):
            library.matches.index.put_first([match.id])
        as_replayed = (match.records, match.closed) == (entry.match.records, entry.match.closed)
        played = max(entry.played, stored.played if stored else 0)
        kept = library.matches.write(match, stored, standings if as_replayed else (), played)
        if entry.ratings:
            kept = library.matches.rate(kept, codec.write_ratings(entry.ratings))
        if stored and stored.finished:
            library.matches.refile(kept)
        elif kept.finished:
            finished.append(kept.summary)
            spent += cost(finished[-1])
        placed.append((match.id, _Fate.UPDATED if stored else _Fate.ADDED))
        kin.add(match.id)
    if finished:
        library.matches.index.file(finished)
    return placed


def _take_extras(library: Library, file: BackupFile) -> None:
    """Notes, settings and the chosen players fill gaps. What is already here wins."""
    notes, settings = file.top.get("notes"), file.top.get("settings")
    for name, theirs in list(notes.items())[:50] if isinstance(notes, dict) else ():
        if NOTE_NAME.fullmatch(name):
            ours = library.notes.read(name)
            if (both := merged(ours, theirs)) != ours and _fits(library, both):
                library.notes.write(name, both)
    if isinstance(settings, dict) and len(settings) < 200:
        library.settings.fill_gaps(
            {k: v for k, v in settings.items() if isinstance(v, int | str) and len(f"{k}{v}") < 300}
        )
    setups = file.top.get("setups")
    for value in setups[:20] if isinstance(setups, list) else ():
        with suppress(BadInput):
            library.setups.fill_gap(value)


def _fits(library: Library, note: object) -> bool:
    with suppress(ValueError):
        return 2 * len(dumps(note)) < min(_room(library), MAX_DOCUMENT)
    return False

"""Exporting and importing one match, or everything."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace

from game.core.english import counted
from game.core.errors import BadInput
from game.core.record import Match
from game.core.state import Phase, Rules
from game.core.thinking import Thinking, drain
from game.store import codec
from game.store.document import NewerVersion, dumps
from game.store.filed import Filed, covers
from game.store.index import PAGE_SIZE, cost
from game.store.library import NOTE_NAME, Library, Progress
from game.store.shelf import MAX_DOCUMENT
from game.store.summary import Standing, replaying
from game.store.transfer import Entry, File, open_file, read_entry, write_entry, write_file

# Up to this many games, actions are written as a list, which is easier to read and to check by hand.
_FEW_GAMES = 200
# After this many bad matches and no good one, the rest of the file is not worth the wait.
_PATIENCE = 20
# An import leaves the rest of the budget for play.
_FILLED_BY_IMPORT = 0.9


def export_match(match: Match, rules: Rules) -> bytes:
    return export_matches([match], {rules.name: rules})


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
    names = "-v-".join(seat.name[:20] for seat in match.setup.seats[:3])
    return f"{match.setup.game}-{names}-{time.strftime('%Y-%m-%d', time.localtime(match.started))}.json"


def export_all(library: Library) -> bytes:
    return drain(exporting(library))


def exporting(library: Library, progress: Progress = lambda _: None) -> Thinking[bytes]:
    """A backup: every match, the games' notes and the settings, with whatever is only in memory."""
    entries, ids = [], library.match_ids()
    for at, match_id in enumerate(ids):
        progress(at / len(ids))
        yield
        with suppress(NewerVersion):
            if filed := library.matches.read(match_id):
                entry = Entry(filed.match, filed.summary.ratings, _is_hidden(filed, library.rules))
                entries.append((not filed.finished, entry.match.started, write_entry(entry, compact=True)))
    notes = {name: library.read_note(name) for name in library.note_names()}
    extras = {"settings": library.stored_settings(), "notes": notes}
    return write_file("backup", [text for *_, text in sorted(entries)], dict(extras))


def _is_hidden(filed: Filed, rules: Mapping[str, Rules]) -> bool:
    with suppress(BadInput):
        return not (filed.finished or seed_revealed(filed.match, codec.rules_for(filed.match.setup, rules)))
    return True


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise type(error)(f"This file cannot be used: {str(error).rstrip('.')}.") from None


def read_entries(data: bytes) -> list[Entry]:
    """A file's matches, whose actions may yet be illegal. Raises BadInput."""
    with _blaming_the_file():
        return list(open_file(data).entries())


def read_matches(data: bytes) -> list[Match]:
    return [entry.match for entry in read_entries(data)]


@dataclass
class Imported:
    """What an import did, counted in matches."""

    added: int = 0
    updated: int = 0
    already: int = 0
    no_room: int = 0
    problems: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    """Where each of the file's matches is kept here."""

    @property
    def message(self) -> str:
        parts = [
            (self.added, "added"),
            (self.updated, "brought up to date"),
            (self.already, "already here"),
            (self.no_room, "left out for lack of room"),
            (len(self.problems), f"left out as damaged ({self.problems[0]})" if self.problems else ""),
        ]
        told = [f"{counted(count, 'match', commas=True)} {what}." for count, what in parts if count]
        return " ".join(told) or "The file holds no matches."


def import_file(library: Library, data: bytes) -> Imported:
    return drain(importing(library, data))


def importing(library: Library, data: bytes, progress: Progress = lambda _: None) -> Thinking[Imported]:
    """Add what is new, and never replace later play. Raises BadInput, having changed nothing, for a bad file.

    It may be stopped at any point: importing the file again does the rest.
    """
    report = Imported()
    with _blaming_the_file():
        file = open_file(data)
        batch: list[tuple[Entry, list[Standing]]] = []
        numbered, count = list(enumerate(file.matches, 1)), len(file.matches)
        if 3 * len(data) > _room(library):
            numbered.reverse()  # Should some not fit, it is the oldest that are left out.
        for done, (number, value) in enumerate(numbered, 1):
            progress(done / count)
            yield
            try:
                entry = read_entry(value)
                if _is_here(library, entry, report):
                    pass
                elif _room(library) <= 0:
                    report.no_room += 1
                else:
                    batch.append((entry, (yield from replaying(entry.match, library.rules))))
            except BadInput as error:
                place = f"match {number}: " if count > 1 else ""
                report.problems.append(place + str(error).rstrip("."))
                if len(report.problems) == done and done in (_PATIENCE, count):
                    raise BadInput(report.problems[0]) from None
            if len(batch) == PAGE_SIZE or done == count:
                yield from _file(library, batch, report)
                batch = []
    _take_extras(library, file)
    return report


def _room(library: Library) -> float:
    return _FILLED_BY_IMPORT * library.budget - library.used if library.budget else math.inf


def _is_here(library: Library, entry: Entry, report: Imported) -> bool:
    match_id, stored = library.matches.place(entry.match)
    if stored is None or not covers(stored.match, entry.match):
        return False
    if entry.ratings and not stored.summary.ratings:
        library.rate(match_id, entry.ratings)
    report.already += 1
    report.ids.append(match_id)
    return True


def _file(
    library: Library, batch: Sequence[tuple[Entry, list[Standing]]], report: Imported
) -> Thinking[None]:
    """Should this be cut short, History finds the games that are not in the index yet."""
    finished, spent = [], 0
    for entry, standings in batch:
        yield
        if _is_here(library, entry, report):
            continue
        if _room(library) <= spent:
            report.no_room += 1
            continue
        match_id, stored = library.matches.place(entry.match)
        if not standings[-1].result.finished:
            library.index.put_first([match_id])
        filed = library.matches.write(replace(entry.match, id=match_id), stored, standings)
        if entry.ratings:
            filed = library.matches.rate(filed, codec.write_ratings(entry.ratings))
        if stored and stored.finished:
            library.matches.refile(filed)
        elif filed.finished:
            finished.append(filed.summary)
            spent += cost(finished[-1])
        report.updated += stored is not None
        report.added += stored is None
        report.ids.append(match_id)
    if finished:
        library.index.file(finished)


def _take_extras(library: Library, file: File) -> None:
    """Notes and settings fill gaps. What is already here wins."""
    notes, settings = file.top.get("notes"), file.top.get("settings")
    for name, theirs in list(notes.items())[:50] if isinstance(notes, dict) else ():
        if NOTE_NAME.fullmatch(name):
            ours = library.read_note(name)
            if (merged := _merged(ours, theirs)) != ours and _fits(library, merged):
                library.write_note(name, merged)
    if isinstance(settings, dict) and len(settings) < 200:
        library.offer_settings(
            {k: v for k, v in settings.items() if isinstance(v, int | str) and len(f"{k}{v}") < 300}
        )


def _fits(library: Library, note: object) -> bool:
    with suppress(ValueError):
        return 2 * len(dumps(note)) < min(_room(library), MAX_DOCUMENT)
    return False


def _merged(ours: object, theirs: object) -> object:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return {key: _merged(ours.get(key), theirs.get(key)) for key in ours | theirs}
    return theirs if ours is None else ours

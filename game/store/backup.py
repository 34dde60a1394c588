"""Exporting one match or everything, and reading the matches in such a file."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.record import Match
from game.core.state import Phase, Rules
from game.core.thinking import Thinking, drain
from game.store.format import codec
from game.store.format.backup_file import (
    MatchInFile,
    blaming_the_file,
    open_file,
    write_entry,
    write_file,
)
from game.store.format.untrusted_json import Json, NewerVersion
from game.store.index import Progress
from game.store.library import Library
from game.store.stored_match import StoredMatch

# Up to this many games, actions are written as a list, which is easier to read and to check by hand.
_FEW_GAMES = 200


def export_match(match: Match, rules: Rules) -> bytes:
    return export_matches([match], {rules.name: rules})


def export_kept(library: Library, match: Match) -> bytes:
    """With what only the library knows of it: its ratings, and when it was last played."""
    entry = MatchInFile(match, hidden=not seed_revealed(match, library.rules[match.setup.game]))
    with suppress(NewerVersion):
        if kept := library.matches.read(library.matches.saved_as(match.id)):
            entry = replace(entry, ratings=kept.summary.ratings, played=kept.played)
    return write_file("matches", [write_entry(entry, compact=len(match.records) > _FEW_GAMES)])


def export_matches(matches: Sequence[Match], rules: Mapping[str, Rules]) -> bytes:
    compact = sum(len(match.records) for match in matches) > _FEW_GAMES
    entries = (
        MatchInFile(match, hidden=not seed_revealed(match, rules[match.setup.game])) for match in matches
    )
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
                entry = MatchInFile(kept.match, summary.ratings, _is_hidden(kept, library.rules), kept.played)
                order = not kept.finished, summary.date, summary.started
                entries.append((order, write_entry(entry, compact=True)))
    setups = list(map(codec.write_setup, library.setups.all()))
    extras: Json = {"settings": library.settings.stored(), "notes": library.notes.all(), "setups": setups}
    return write_file("backup", [text for *_, text in sorted(entries)], extras)


def _is_hidden(kept: StoredMatch, rules: Mapping[str, Rules]) -> bool:
    with suppress(BadInput):
        return not (kept.finished or seed_revealed(kept.match, codec.rules_for(kept.match.setup, rules)))
    return True


def read_entries(data: bytes) -> list[MatchInFile]:
    """A file's matches, whose actions may yet be illegal. Raises BadInput."""
    with blaming_the_file():
        return list(open_file(data).entries())


def read_matches(data: bytes) -> list[Match]:
    return [entry.match for entry in read_entries(data)]

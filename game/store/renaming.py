"""Giving a person a new name in every match."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.message import say
from game.core.names import shown
from game.core.record import Record
from game.core.thinking import Thinking
from game.store.careers import adopt, adopted, is_named, plays_in
from game.store.format import codec
from game.store.index import Progress, in_batches
from game.store.library import Library
from game.store.people import rename_person
from game.store.stored_match import StoredMatch
from game.store.summary import Replay, Summary


def renaming(library: Library, old: str, new: str, progress: Progress = lambda _: None) -> Thinking[int]:
    """Rename a person in every match, and return how many. A name already in use joins the two records.

    Raises BadInput, having changed nothing, if the two have played each other.
    """
    library.retry()
    history = yield from library.history()
    theirs = [summary for summary in history if plays_in(old, summary)]
    check_rename(theirs, old, new)
    for batch in in_batches(theirs, progress):
        renamed = []
        for summary in batch:
            with suppress(BadInput):
                renamed.append((yield from _rename_in(library, summary.id, old, new)))
        library.matches.refile(*(kept for kept in renamed if kept and kept.finished))
    if old in adopted(library.notes):
        adopt(library.notes, {old: False, new: True})
    rename_person(library.notes, old, new)
    for setup in library.setups.all():
        if all(seat.name != new for seat in setup.seats):
            library.setups.remember(_renamed(Record(setup), old, new).setup)
    return len(theirs)


def check_rename(theirs: Sequence[Summary], old: str, new: str) -> None:
    if new != old and any(seat.name == new for summary in theirs for seat in summary.seats):
        raise BadInput(
            say(
                "{old} has played against {new}, so they cannot share a name.",
                old=first_letters(shown(old), 60),
                new=shown(new),
            )
        )


def _rename_in(library: Library, match_id: str, old: str, new: str) -> Thinking[StoredMatch | None]:
    if (stored := library.matches.read(match_id)) is None:
        return None
    match = replace(stored.match, records=tuple(_renamed(r, old, new) for r in stored.match.records))
    # Only the last game's result is ever shown in words, so only that one is replayed.
    replay = yield from Replay.gradually(codec.rules_for(match.setup, library.rules), match.records[-1])
    standings = [*(game.standing for game in stored.games[:-1]), replay.standing(closed=match.closed)]
    unchanged = library.matches.read(match_id) == stored
    return library.matches.write(match, stored, standings) if unchanged else None


def _renamed(record: Record, old: str, new: str) -> Record:
    seats = tuple(replace(seat, name=new) if is_named(seat, old) else seat for seat in record.setup.seats)
    return replace(record, setup=replace(record.setup, seats=seats))

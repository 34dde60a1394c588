"""Saving and loading matches, so that neither a kill nor a second window loses any play."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.message import Message, say
from game.core.record import Match, Record
from game.core.scorer import ScoredRules
from game.core.thinking import Thinking
from game.store.format import codec
from game.store.format.untrusted_json import NewerVersion
from game.store.index import PAGE_SIZE, Index, cost
from game.store.safe_storage import SPARE, SafeStorage
from game.store.stored_match import (
    StoredGame,
    StoredMatch,
    game_numbers,
    is_current,
    mark_missing,
    match_ids,
    next_number,
    read_match,
    write_game,
)
from game.store.summary import Replay, Standing, Summary, scorer_of
from game.store.versions import branch_ids, joined, named_as, reaches

# Opening a long session replays only its latest games. Their checks vouch for the rest.
_REPLAYED_GAMES = 7
_BRANCHED = Message(
    "This match was also played in another window. Both versions are kept, and are in History."
)


class Placing(NamedTuple):
    """Where a copy of a match belongs."""

    match: Match
    """The copy joined with what is stored, under the id and the names that it has here."""
    stored: StoredMatch | None

    @property
    def adds_nothing(self) -> bool:
        return self.stored is not None and self.stored.match == self.match


class Matches:
    def __init__(self, storage: SafeStorage, rules: Mapping[str, ScoredRules]) -> None:
        self._storage = storage
        self._rules = rules
        self.index = Index(storage)
        self.start_afresh()

    def start_afresh(self) -> None:
        """Forget all that this window knew, and read what storage has now."""
        self._known: dict[str, StoredMatch] = {}
        """The unfinished matches, as last read or written."""
        self._branches: dict[str, str] = {}
        """Where a match is being saved, if another window took its id another way."""
        self._seen: dict[str, Record] = {}
        """The last game of each match, as this window last loaded or saved it."""
        self._replay: Replay | None = None
        self.behind = False
        """The match last saved has gone further in another window."""
        self.unfinished()

    @property
    def playing_size(self) -> int:
        """Characters that unfinished matches take, with their spare copies."""
        return sum(len(game.text) for f in self._known.values() for game in (*f.games, f.last))

    def read(self, match_id: str) -> StoredMatch | None:
        """The match as it is stored now. Raises NewerVersion."""
        kept = self._known.get(match_id)
        if not (kept and is_current(self._storage, kept)):
            self._known.pop(match_id, None)
            kept = read_match(self._storage, match_id, self._rules)
            if kept and not kept.finished:
                self._known[match_id] = kept
        return kept

    def is_stored(self, match_id: str) -> bool:
        try:
            return self.read(match_id) is not None
        except NewerVersion:
            return True

    def forget(self, match_id: str) -> None:
        """Its keys are about to change behind this one's back."""
        self._known.pop(match_id, None)

    def survey(self) -> list[str] | None:
        """Every key in storage. It shows games beyond a gap, which reading alone would not reach."""
        keys = self._storage.keys()
        for match_id, numbers in game_numbers(keys or []).items():
            if mark_missing(self._storage, match_id, numbers):
                self._known.pop(match_id, None)
        return keys

    def load(self, match_id: str) -> Match:
        self.survey()
        try:
            kept = self.read(match_id)
            if kept and not self._is_legal(kept):
                # Read again under the rules, which sets aside what they refuse and tries its spare.
                self._known.pop(match_id, None)
                read_match(self._storage, match_id, self._rules, self._follow)
                kept = self.read(match_id)
            if kept is None:
                raise BadInput(say("it is no longer stored"))
            self._follow(kept.last.record)
        except BadInput as error:
            cause = codec.cause(error)
            raise BadInput(say("This match cannot be opened: {cause}.", cause=cause)) from None
        self._branches.pop(match_id, None)
        self._seen[match_id] = kept.last.record
        self.behind = False
        return kept.match

    def _is_legal(self, kept: StoredMatch) -> bool:
        try:
            for game in kept.games[-_REPLAYED_GAMES:]:
                self._follow(game.record)
        except BadInput:
            return False
        return True

    def _follow(self, record: Record) -> Replay:
        replay, self._replay = self._replay, None
        if not (replay and replay.follow(record)):
            replay = Replay(codec.rules_for(record.setup, self._rules), record)
        self._replay = replay
        return replay

    def saved_as(self, match_id: str) -> str:
        return self._branches.get(match_id, match_id)

    def save(self, match: Match) -> None:
        """Store the match, unless storage has all its play and more."""
        saved_as = self.saved_as(match.id)
        whole, stored = self.place(replace(match, id=saved_as), live=True)
        if whole.id != saved_as:
            self._branches[match.id] = whole.id
            self._storage.tell(_BRANCHED())
        behind = (
            not reaches(match, whole.records[-1])
            or whole.closed != match.closed
            or self._takes_back(match, stored)
        )
        # A friend's seat may be in another window of this browser, and that is no cause for a notice.
        self.behind = behind and not match.records[0].shares
        if behind:
            return
        was_finished = stored is not None and stored.finished
        if not was_finished:
            self.index.put_first([whole.id])
        # Of a match that arrives already played, only the start is known.
        under_way = stored is not None or whole.id != match.id
        kept = self.write(whole, stored, played=int(time.time()) if under_way else 0)
        self._seen[whole.id] = kept.last.record
        if was_finished:
            self.refile(kept)
        elif kept.finished:
            self.index.file([kept.summary], played=True)

    def place(self, match: Match, versions: Sequence[str] = (), *, live: bool = False) -> Placing:
        """`versions` are ids that may hold its play. A `live` copy is the table's, so its turn stands."""
        places = [
            place for other in versions if (place := self._join(match, other, live=live)) and place.stored
        ]
        if places:
            return max(places, key=lambda place: (place.adds_nothing, _length(place.stored)))
        for match_id in branch_ids(match.id):
            if place := self._join(match, match_id, live=live):
                break
            with suppress(NewerVersion):
                if other := self.read(match_id):
                    match = named_as(match, other.match.setup.seats)
        assert place
        return place

    def _join(self, match: Match, match_id: str, *, live: bool) -> Placing | None:
        """None if what that id holds went another way."""
        try:
            stored = self.read(match_id)
        except NewerVersion:
            return None
        if stored is None:
            return Placing(replace(match, id=match_id), None)
        here = stored.match
        match = named_as(replace(match, id=match_id), here.setup.seats)
        if live and self._takes_back(match, stored) and not reaches(here, match.records[-1]):
            return None
        whole = joined(*((match, here) if live else (here, match)), stored.after_a_loss)
        return Placing(whole, stored) if whole else None

    def _takes_back(self, match: Match, stored: StoredMatch | None) -> bool:
        """Whether this would take back half a turn that was made in another window, and must stand."""
        if stored is None:
            return False
        theirs, ours, seen = stored.last.record, match.records[-1], self._seen.get(stored.last.match.id)
        if not (theirs.draft and stored.scorer.is_draft_binding(theirs.setup)):
            return False
        known = seen is not None and (seen.actions, seen.draft) == (theirs.actions, theirs.draft)
        return not (known or (ours.actions == theirs.actions and ours.draft.startswith(theirs.draft)))

    def write(
        self, match: Match, stored: StoredMatch | None, standings: Sequence[Standing] = (), played: int = 0
    ) -> StoredMatch:
        """Write the games that differ from those stored. The index is the caller's to see to."""
        old = stored.games if stored else ()
        games: list[StoredGame] = []
        changed = []
        for at, record in enumerate(match.records):
            last = at == len(match.records) - 1
            closed = match.closed and last
            before = old[at] if at < len(old) else None
            if before and before.record == record and before.match.closed == closed:
                games.append(before)
                continue
            standing = standings[at] if standings else self._follow(record).standing(closed=closed)
            after = games[-1].number if games else 0
            number = before.number if before else next_number(self._storage, match.id, after)
            alone = replace(match, records=(record,), closed=closed)
            ratings, known = (before.ratings, before.played) if before else ((), 0)
            games.append(StoredGame(number, alone, standing, ratings, max(known, played if last else 0)))
            changed.append(at)
        # When a lost game comes back, those after it move up a key. Each is copied before it is replaced.
        moving_up = any(
            game.record.setup.options != games[at].record.setup.options for at, game in enumerate(old)
        )
        for at in reversed(changed) if moving_up else changed:
            in_play = at == len(games) - 1 and not games[at].standing.result.finished
            games[at] = self._write_game(games[at], in_play=in_play)
        if stored and len(games) > len(old):
            self._storage.retire_spare(stored.last.key)
        return self._keep(StoredMatch(tuple(games), scorer_of(match.setup, self._rules)))

    def _write_game(self, game: StoredGame, *, in_play: bool) -> StoredGame:
        game = write_game(self._storage, game, spare=in_play)
        if not in_play and self._storage.text(game.key + SPARE) is not None:
            self._storage.retire_spare(game.key)
        return game

    def _keep(self, kept: StoredMatch) -> StoredMatch:
        if kept.finished:
            self._known.pop(kept.last.match.id, None)
        else:
            self._known[kept.last.match.id] = kept
        return kept

    def rate(self, kept: StoredMatch, ratings: codec.Ratings) -> StoredMatch:
        last = self._write_game(replace(kept.last, ratings=ratings), in_play=not kept.finished)
        return self._keep(replace(kept, games=(*kept.games[:-1], last)))

    def refile(self, *matches: StoredMatch) -> None:
        """Bring the index up to date with matches that were finished before they changed."""
        finished = {kept.last.match.id: kept.summary for kept in matches if kept.finished}
        reopened = [kept.last.match.id for kept in matches if not kept.finished]
        self.index.put_first(reopened)
        unlisted = self.index.change(dict.fromkeys(reopened) | finished)
        if missing := [finished[match_id] for match_id in unlisted if match_id in finished]:
            self.index.file(missing)

    def unlist(self, gone: Sequence[str]) -> None:
        """Take deleted matches out of the index."""
        playing = self.index.refresh().playing
        self.index.stop_playing(gone)
        self.index.change({match_id: None for match_id in gone if match_id not in playing})

    def unfinished(self) -> list[Summary]:
        """The one played last comes first. Any that a kill left finished but not filed are filed now."""
        summaries: list[Summary] = []
        finished: list[Summary] = []
        playing = self.index.refresh().playing
        self._known = {match_id: self._known[match_id] for match_id in playing if match_id in self._known}
        for match_id in playing:
            with suppress(NewerVersion):
                if kept := self.read(match_id):
                    (finished if kept.finished else summaries).append(kept.summary)
                elif not self._storage.fault:
                    self.index.stop_playing([match_id])
        if finished:
            self.index.file(finished, played=True)
        return summaries

    def everything(self) -> Thinking[list[Summary]]:
        """Every match, in the order of filing. On the way, the index is made to agree with the games."""
        keys = self.survey()
        self.unfinished()
        stored = dict.fromkeys(match_ids(keys or []))
        listed: dict[str, Summary] = {}
        for number in range(1, self.index.contents.pages + 1):
            yield
            rows = self.index.page(number)
            good = [
                r
                for r in rows
                if r.id not in listed and (r.id in stored or keys is None or self.is_stored(r.id))
            ]
            if len(good) < len(rows):
                self.index.write_page(number, good)
            listed |= {row.id: row for row in good}
        listed |= {
            summary.id: summary for summary in (yield from self._listing(stored.keys() - listed.keys()))
        }
        used, rows = 0, list(listed.values())
        for start in range(0, len(rows), 100):
            yield
            used += sum(map(cost, rows[start : start + 100]))
        with self.index.changing() as contents:
            contents.used = used
        return list((listed | {summary.id: summary for summary in reversed(self.unfinished())}).values())

    def _listing(self, unlisted: set[str]) -> Thinking[list[Summary]]:
        """Put into the index the matches that it lacks. Returns the finished ones."""
        found = []
        for match_id in unlisted - set(self.index.contents.playing):
            yield
            with suppress(NewerVersion):
                if kept := self.read(match_id):
                    found.append(kept.summary)
        found.sort(key=lambda summary: (summary.date, summary.started))
        if playing := [summary.id for summary in reversed(found) if not summary.result.finished]:
            self.index.put_first([*self.index.contents.playing, *playing])
        finished = [summary for summary in found if summary.result.finished]
        for start in range(0, len(finished), PAGE_SIZE):
            yield
            self.index.file(finished[start : start + PAGE_SIZE])
        return finished


def _length(kept: StoredMatch | None) -> int:
    return sum(len(game.record.actions) for game in kept.games) if kept else 0

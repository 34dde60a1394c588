"""Saving and loading matches, so that neither a kill nor a second window loses any play."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.state import Rules
from game.core.thinking import Thinking
from game.store.deletion import Deletion
from game.store.format import codec
from game.store.format.untrusted_json import NewerVersion
from game.store.index import PAGE_SIZE, Index, cost
from game.store.safe_storage import SPARE, Shelf
from game.store.stored_match import (
    Filed,
    FiledGame,
    game_numbers,
    is_current,
    mark_missing,
    match_ids,
    next_number,
    read_match,
    write_game,
)
from game.store.summary import Replay, Standing, Summary
from game.store.versions import branch_ids, joined, named_as, reaches

# Opening a long session replays only its latest games. Their checks vouch for the rest.
_REPLAYED_GAMES = 7
_BRANCHED = "This match was also played in another window. Both versions are kept, and are in History."


class Place(NamedTuple):
    """Where a copy of a match belongs."""

    match: Match
    """The copy joined with what is stored, under the id and the names that it has here."""
    stored: Filed | None

    @property
    def adds_nothing(self) -> bool:
        return self.stored is not None and self.stored.match == self.match


class Matches:
    def __init__(self, shelf: Shelf, index: Index, rules: Mapping[str, Rules]) -> None:
        self._shelf = shelf
        self._index = index
        self._rules = rules
        self._known: dict[str, Filed] = {}
        """The unfinished matches, as last read or written."""
        self._branches: dict[str, str] = {}
        """Where a match is being saved, if another window took its id another way."""
        self._seen: dict[str, Record] = {}
        """The last game of each match, as this window last loaded or saved it."""
        self._replay: Replay | None = None
        self.behind = False
        """The match last saved has gone further in another window."""

    @property
    def playing_size(self) -> int:
        """Characters that unfinished matches take, with their spare copies."""
        return sum(len(game.text) for f in self._known.values() for game in (*f.games, f.last))

    def read(self, match_id: str) -> Filed | None:
        """The match as it is stored now. Raises NewerVersion."""
        filed = self._known.get(match_id)
        if not (filed and is_current(self._shelf, filed)):
            self._known.pop(match_id, None)
            filed = read_match(self._shelf, match_id)
            if filed and not filed.finished:
                self._known[match_id] = filed
        return filed

    def survey(self) -> list[str] | None:
        """Every key, as `Shelf.keys`. It shows games beyond a gap, which reading alone would not reach."""
        keys = self._shelf.keys()
        for match_id, numbers in game_numbers(keys or []).items():
            if mark_missing(self._shelf, match_id, numbers):
                self._known.pop(match_id, None)
        return keys

    def load(self, match_id: str) -> Match:
        self.survey()
        try:
            filed = self.read(match_id)
            if filed and not self._is_legal(filed):
                # Read again under the rules, which sets aside what they refuse and tries its spare.
                self._known.pop(match_id, None)
                read_match(self._shelf, match_id, self._follow)
                filed = self.read(match_id)
            if filed is None:
                raise BadInput("it is no longer stored")
            self._follow(filed.last.record)
        except BadInput as error:
            raise BadInput(f"This match cannot be opened: {str(error).rstrip('.')}.") from None
        self._branches.pop(match_id, None)
        self._seen[match_id] = filed.last.record
        self.behind = False
        return filed.match

    def _is_legal(self, filed: Filed) -> bool:
        try:
            for game in filed.games[-_REPLAYED_GAMES:]:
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
            self._shelf.tell(_BRANCHED)
        self.behind = (
            not reaches(match, whole.records[-1])
            or whole.closed != match.closed
            or self._takes_back(match, stored)
        )
        if self.behind:
            return
        was_finished = stored is not None and stored.finished
        if not was_finished:
            self._index.put_first([whole.id])
        # Of a match that arrives already played, only the start is known.
        under_way = stored is not None or whole.id != match.id
        filed = self.write(whole, stored, played=int(time.time()) if under_way else 0)
        self._seen[whole.id] = filed.last.record
        if was_finished:
            self.refile(filed)
        elif filed.finished:
            self._index.file([filed.summary], played=True)

    def place(self, match: Match, kin: Sequence[str] = (), *, live: bool = False) -> Place:
        """`kin` are ids that may hold the same play. A `live` copy is the table's, so its turn stands."""
        places = [place for other in kin if (place := self._join(match, other, live)) and place.stored]
        if places:
            return max(places, key=lambda place: (place.adds_nothing, _length(place.stored)))
        for match_id in branch_ids(match.id):
            if place := self._join(match, match_id, live):
                break
            with suppress(NewerVersion):
                if other := self.read(match_id):
                    match = named_as(match, other.match.setup.seats)
        assert place
        return place

    def _join(self, match: Match, match_id: str, live: bool) -> Place | None:
        """None if what that id holds went another way."""
        try:
            stored = self.read(match_id)
        except NewerVersion:
            return None
        if stored is None:
            return Place(replace(match, id=match_id), None)
        here = stored.match
        match = named_as(replace(match, id=match_id), here.setup.seats)
        if live and self._takes_back(match, stored) and not reaches(here, match.records[-1]):
            return None
        whole = joined(*((match, here) if live else (here, match)), stored.after_a_loss)
        return Place(whole, stored) if whole else None

    def _takes_back(self, match: Match, stored: Filed | None) -> bool:
        """Whether this would lift checkers that another window has put down under touch-move."""
        if stored is None:
            return False
        theirs, ours, seen = stored.last.record, match.records[-1], self._seen.get(stored.last.match.id)
        if not (theirs.draft and theirs.setup.options.get("touch_move")):
            return False
        known = seen is not None and (seen.actions, seen.draft) == (theirs.actions, theirs.draft)
        return not (known or (ours.actions == theirs.actions and ours.draft.startswith(theirs.draft)))

    def write(
        self, match: Match, stored: Filed | None, standings: Sequence[Standing] = (), played: int = 0
    ) -> Filed:
        """Write the games that differ from those stored. The index is the caller's to see to."""
        old = stored.games if stored else ()
        games: list[FiledGame] = []
        changed = []
        for at, record in enumerate(match.records):
            last = at == len(match.records) - 1
            closed = match.closed and last
            before = old[at] if at < len(old) else None
            if before and before.record == record and before.match.closed == closed:
                games.append(before)
                continue
            standing = standings[at] if standings else self._follow(record).standing(closed)
            after = games[-1].number if games else 0
            number = before.number if before else next_number(self._shelf, match.id, after)
            alone = replace(match, records=(record,), closed=closed)
            ratings, known = (before.ratings, before.played) if before else ((), 0)
            games.append(FiledGame(number, alone, standing, ratings, max(known, played if last else 0)))
            changed.append(at)
        # When a lost game comes back, those after it move up a key. Each is copied before it is replaced.
        moving_up = any(
            game.record.setup.options != games[at].record.setup.options for at, game in enumerate(old)
        )
        for at in reversed(changed) if moving_up else changed:
            in_play = at == len(games) - 1 and not games[at].standing.result.finished
            games[at] = self._write_game(games[at], in_play=in_play)
        if stored and len(games) > len(old):
            self._shelf.retire_spare(stored.last.key)
        return self._keep(Filed(tuple(games)))

    def _write_game(self, game: FiledGame, *, in_play: bool) -> FiledGame:
        game = write_game(self._shelf, game, spare=in_play)
        if not in_play and self._shelf.text(game.key + SPARE) is not None:
            self._shelf.retire_spare(game.key)
        return game

    def _keep(self, filed: Filed) -> Filed:
        if filed.finished:
            self._known.pop(filed.last.match.id, None)
        else:
            self._known[filed.last.match.id] = filed
        return filed

    def rate(self, filed: Filed, ratings: codec.Ratings) -> Filed:
        last = self._write_game(replace(filed.last, ratings=ratings), in_play=not filed.finished)
        return self._keep(Filed((*filed.games[:-1], last)))

    def refile(self, *matches: Filed) -> None:
        """Bring the index up to date with matches that were finished before they changed."""
        finished = {filed.last.match.id: filed.summary for filed in matches if filed.finished}
        reopened = [filed.last.match.id for filed in matches if not filed.finished]
        self._index.put_first(reopened)
        unlisted = self._index.change(dict.fromkeys(reopened) | finished)
        if missing := [finished[match_id] for match_id in unlisted if match_id in finished]:
            self._index.file(missing)

    def deleting(self, match_ids: Sequence[str], deletion: Deletion) -> Thinking[None]:
        """Raises BadInput if storage refuses. The games go first: History drops a line that has none."""
        gone = []
        try:
            for match_id in match_ids:
                yield
                filed = self.read(match_id)
                self._known.pop(match_id, None)
                for key in filed.keys_last_first if filed else ():
                    deletion.take(self._shelf, key)
                gone.append(match_id)
        except NewerVersion:
            raise deletion.refused("A match from a newer version of Dice Pavilion is left alone.") from None
        playing = self._index.refresh().playing
        self._index.stop_playing(gone)
        self._index.change({match_id: None for match_id in gone if match_id not in playing})

    def unfinished(self) -> list[Summary]:
        """The one played last comes first. Any that a kill left finished but not filed are filed now."""
        summaries: list[Summary] = []
        finished: list[Summary] = []
        playing = self._index.refresh().playing
        self._known = {match_id: self._known[match_id] for match_id in playing if match_id in self._known}
        for match_id in playing:
            with suppress(NewerVersion):
                if filed := self.read(match_id):
                    (finished if filed.finished else summaries).append(filed.summary)
                elif not self._shelf.fault:
                    self._index.stop_playing([match_id])
        if finished:
            self._index.file(finished, played=True)
        return summaries

    def everything(self) -> Thinking[list[Summary]]:
        """Every match, in the order of filing. On the way, the index is made to agree with the games."""
        keys = self.survey()
        self.unfinished()
        stored = dict.fromkeys(match_ids(keys or []))
        listed: dict[str, Summary] = {}
        for number in range(1, self._index.contents.pages + 1):
            yield
            rows = self._index.page(number)
            good = [
                r
                for r in rows
                if r.id not in listed and (r.id in stored or keys is None or self._is_there(r.id))
            ]
            if len(good) < len(rows):
                self._index.write_page(number, good)
            listed |= {row.id: row for row in good}
        listed |= {
            summary.id: summary for summary in (yield from self._listing(stored.keys() - listed.keys()))
        }
        used, rows = 0, list(listed.values())
        for start in range(0, len(rows), 100):
            yield
            used += sum(map(cost, rows[start : start + 100]))
        with self._index.changing() as contents:
            contents.used = used
        return list((listed | {summary.id: summary for summary in reversed(self.unfinished())}).values())

    def _listing(self, unlisted: set[str]) -> Thinking[list[Summary]]:
        """Put into the index the matches that it lacks. Returns the finished ones."""
        found = []
        for match_id in unlisted - set(self._index.contents.playing):
            yield
            with suppress(NewerVersion):
                if filed := self.read(match_id):
                    found.append(filed.summary)
        found.sort(key=lambda summary: (summary.date, summary.started))
        if playing := [summary.id for summary in reversed(found) if not summary.result.finished]:
            self._index.put_first([*self._index.contents.playing, *playing])
        finished = [summary for summary in found if summary.result.finished]
        for start in range(0, len(finished), PAGE_SIZE):
            yield
            self._index.file(finished[start : start + PAGE_SIZE])
        return finished

    def _is_there(self, match_id: str) -> bool:
        try:
            return self.read(match_id) is not None
        except NewerVersion:
            return True


def _length(filed: Filed | None) -> int:
    return sum(len(game.record.actions) for game in filed.games) if filed else 0

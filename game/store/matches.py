"""Saving and loading matches, so that neither a kill nor a second window loses any play."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.state import Rules
from game.core.thinking import Thinking
from game.store import codec
from game.store.document import NewerVersion
from game.store.filed import (
    Filed,
    FiledGame,
    branch_ids,
    covers,
    delete_match,
    is_current,
    match_ids,
    next_number,
    read_match,
    write_game,
)
from game.store.index import Index, cost
from game.store.shelf import SPARE, Shelf
from game.store.summary import Replay, Standing, Summary

# Opening a long session replays only its latest games. Their checks vouch for the rest.
_REPLAYED_GAMES = 7
_BRANCHED = "This match was also played in another window. Both versions are kept, and are in History."


class Matches:
    def __init__(self, shelf: Shelf, index: Index, rules: Mapping[str, Rules]) -> None:
        self._shelf = shelf
        self._index = index
        self._rules = rules
        self._known: dict[str, Filed] = {}
        """The unfinished matches, as last read or written."""
        self._branches: dict[str, str] = {}
        """Where a match is being saved, if another window took its id another way."""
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

    def load(self, match_id: str) -> Match:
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
        match_id, stored = self.place(replace(match, id=self.saved_as(match.id)))
        if match_id != self.saved_as(match.id):
            self._branches[match.id] = match_id
            self._shelf.tell(_BRANCHED)
        self.behind = stored is not None and not covers(match, stored.match)
        if self.behind:
            return
        was_finished = stored is not None and stored.finished
        if not was_finished:
            self._index.put_first([match_id])
        filed = self.write(replace(match, id=match_id), stored)
        if was_finished:
            self.refile(filed)
        elif filed.finished:
            self._index.file([filed.summary], played=True)

    def place(self, match: Match) -> tuple[str, Filed | None]:
        """The id to keep a match under, and what is there: nothing, or an earlier or later moment of it."""
        for match_id in branch_ids(match.id):
            with suppress(NewerVersion):
                stored = self.read(match_id)
                if stored is None or covers(match, stored.match) or covers(stored.match, match):
                    break
        return match_id, stored

    def write(self, match: Match, stored: Filed | None, standings: Sequence[Standing] = ()) -> Filed:
        """Write the games that differ from those stored. The index is the caller's to see to."""
        old = stored.games if stored else ()
        games: list[FiledGame] = []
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
            game = FiledGame(number, alone, standing, before.ratings if before else ())
            games.append(self._write_game(game, in_play=last and not standing.result.finished))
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

    def deleting(self, match_ids: Sequence[str]) -> Thinking[None]:
        """The games go first: History drops the line of any match that has none."""
        gone = []
        for match_id in match_ids:
            yield
            with suppress(NewerVersion):
                if filed := self.read(match_id):
                    delete_match(self._shelf, filed)
                self._known.pop(match_id, None)
                gone.append(match_id)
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
        self.unfinished()
        keys = self._shelf.keys()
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
        for match_id in stored.keys() - listed.keys() - set(self._index.contents.playing):
            yield
            with suppress(NewerVersion):
                if (filed := self.read(match_id)) and filed.finished:
                    listed[match_id] = filed.summary
                    self._index.file([filed.summary])
                elif filed:
                    self._index.put_first([*self._index.contents.playing, match_id])
        used, rows = 0, list(listed.values())
        for start in range(0, len(rows), 100):
            yield
            used += sum(map(cost, rows[start : start + 100]))
        with self._index.changing() as contents:
            contents.used = used
        return list((listed | {summary.id: summary for summary in reversed(self.unfinished())}).values())

    def _is_there(self, match_id: str) -> bool:
        try:
            return self.read(match_id) is not None
        except NewerVersion:
            return True

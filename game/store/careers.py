"""Each player's records, worked out from the summaries of their matches."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.core.errors import BadInput
from game.core.record import Record
from game.core.state import Seat, Setup
from game.core.thinking import Thinking
from game.store.counting import counts, is_imported, locals_of
from game.store.format import codec
from game.store.library import Library, Progress, in_batches
from game.store.stored_match import Filed
from game.store.summary import Replay, Summary, Tally

_ADOPTED = "players"


@dataclass
class Score:
    won: int = 0
    lost: int = 0
    tied: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.tied

    def __add__(self, other: "Score") -> "Score":
        return Score(self.won + other.won, self.lost + other.lost, self.tied + other.tied)

    def count(self, winners: Sequence[int], seat: int) -> None:
        shared = not winners or (seat in winners and len(winners) > 1)
        self.tied += shared
        self.won += not shared and seat in winners
        self.lost += not shared and seat not in winners


@dataclass
class Career:
    """One person's finished matches of one game."""

    matches: int = 0
    score: Score = field(default_factory=Score)
    """Practice alone is neither won nor lost."""
    streak: int = 0
    """Wins in a row, up to the latest match."""
    best_streak: int = 0
    people: dict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    levels: dict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    """Against each person and each of the computer's levels: who finished ahead of whom."""
    met: dict[str, Setup] = field(default_factory=dict)
    """The latest match against each level."""
    highest: dict[int, tuple[int, Summary]] = field(default_factory=dict)
    """The most runs in a game of each length, and the match they were first made in."""
    ratings: list[tuple[int, float]] = field(default_factory=list)
    """The date and the PR of each match that has been reviewed, oldest first."""

    def count(self, summary: Summary, seat: int) -> None:
        result, standing, wins = summary.result, summary.standing, self.score.won
        self.matches += 1
        if len(summary.seats) > 1:
            self.score.count(result.winners, seat)
            self.streak = self.streak + 1 if self.score.won > wins else 0
            self.best_streak = max(self.best_streak, self.streak)
        for at, other in enumerate(summary.seats):
            if at != seat:
                score = self.people[other.name] if other.level is None else self.levels[other.level]
                score.count(_ahead(summary, seat, at), seat)
                if other.level:
                    self.met[other.level] = summary.setup
        if seat < len(standing.runs):
            best = self.highest.get(standing.plays)
            if best is None or standing.runs[seat] > best[0]:
                self.highest[standing.plays] = standing.runs[seat], summary
        if seat < len(summary.ratings) and (rating := summary.ratings[seat]) is not None:
            self.ratings.append((summary.date, rating))


def _ahead(summary: Summary, *pair: int) -> list[int]:
    """Of two seats, those that did better. Between two who both lost, the score decides."""
    result = summary.result
    winners = [seat for seat in pair if seat in result.winners]
    if winners or not result.winners or len(result.scores) <= max(pair):
        return winners
    best = max(result.scores[seat] for seat in pair)
    return [seat for seat in pair if result.scores[seat] == best]


def guests(history: Sequence[Summary]) -> dict[str, int]:
    """The names that only imported matches know, each with its count of matches, most first."""
    others = locals_of(history) | {"Computer"}
    seats = (
        seat for summary in history if is_imported(summary) and counts(summary) for seat in summary.seats
    )
    return dict(Counter(seat.name for seat in seats if seat.name not in others).most_common())


def adopted(library: Library) -> set[str]:
    """The guests that the player has said are people here."""
    return {name for name, on in _adoptions(library).items() if on is True}


def adopt(library: Library, changes: Mapping[str, bool]) -> None:
    library.write_note(_ADOPTED, {**_adoptions(library), **changes})


def _adoptions(library: Library) -> Mapping[str, object]:
    note = library.read_note(_ADOPTED)
    return note if isinstance(note, dict) else {}


def careers(history: Sequence[Summary], also: Collection[str] = ()) -> Thinking[dict[str, dict[str, Career]]]:
    """By name, then by game, from `Library.history`. Whoever has played most comes first.

    A name that only imported matches know is an opponent with no records, unless it is in `also`.
    """
    own = locals_of(history).union(also)
    people: dict[str, dict[str, Career]] = defaultdict(lambda: defaultdict(Career))
    for at, summary in enumerate(reversed(history)):
        if at % 100 == 0:
            yield
        if counts(summary):
            for seat, sitter in enumerate(summary.seats):
                if sitter.is_person and sitter.name in own:
                    people[sitter.name][summary.game].count(summary, seat)
    order = sorted(people, key=lambda name: -sum(career.matches for career in people[name].values()))
    return {name: dict(people[name]) for name in order}


def tallies(history: Sequence[Summary]) -> Thinking[dict[str | None, Tally]]:
    """All that each person has thrown, most first. The computer's levels count as one side, under None."""
    sides: dict[str | None, Tally] = defaultdict(Tally)
    for at, summary in enumerate(history):
        if at % 50 == 0:
            yield
        for seat, tally in zip(summary.seats, summary.standing.tallies, strict=False):
            sides[seat.name if seat.is_person else None] += tally
    return dict(
        sorted(((k, v) for k, v in sides.items() if any(v.faces)), key=lambda side: -sum(side[1].faces))
    )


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
        library.matches.refile(*(filed for filed in renamed if filed and filed.finished))
    if old in adopted(library):
        adopt(library, {old: False, new: True})
    for game in library.rules:
        setup = library.last_setup(game)
        if setup and all(seat.name != new for seat in setup.seats):
            library.remember(_renamed(Record(setup), old, new).setup)
    return len(theirs)


def check_rename(theirs: Sequence[Summary], old: str, new: str) -> None:
    if new != old and any(seat.name == new for summary in theirs for seat in summary.seats):
        raise BadInput(f"{old[:60]} has played against {new}, so they cannot share a name.")


def _rename_in(library: Library, match_id: str, old: str, new: str) -> Thinking[Filed | None]:
    if (stored := library.matches.read(match_id)) is None:
        return None
    match = replace(stored.match, records=tuple(_renamed(r, old, new) for r in stored.match.records))
    # Only the last game's result is ever shown in words, so only that one is replayed.
    replay = yield from Replay.gradually(codec.rules_for(match.setup, library.rules), match.records[-1])
    standings = [*(game.standing for game in stored.games[:-1]), replay.standing(match.closed)]
    unchanged = library.matches.read(match_id) == stored
    return library.matches.write(match, stored, standings) if unchanged else None


def plays_in(name: str, summary: Summary) -> bool:
    return any(_is(seat, name) for seat in summary.seats)


def _is(seat: Seat, name: str) -> bool:
    return seat.is_person and seat.name == name


def _renamed(record: Record, old: str, new: str) -> Record:
    seats = tuple(replace(seat, name=new) if _is(seat, old) else seat for seat in record.setup.seats)
    return replace(record, setup=replace(record.setup, seats=seats))

"""Each player's records, worked out from the summaries of their matches."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from game.core.message import say
from game.core.names import shown_name
from game.core.regulars import LADDER
from game.core.scorer import ScoredRules
from game.core.state import Seat, Setup
from game.core.thinking import Thinking
from game.store.notes import Notes
from game.store.summary import DiceCount, Summary, scorer_of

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
        if winners and seat not in winners:
            self.lost += 1
        elif len(winners) == 1:
            self.won += 1
        else:
            self.tied += 1


@dataclass
class Career:
    """One person's finished matches of one game."""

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
    appearances: list[tuple[Summary, int]] = field(default_factory=list)
    """Each match and the seat taken in it, oldest first. A game works out its own records from these."""

    @property
    def matches(self) -> int:
        return len(self.appearances)

    def count(self, summary: Summary, seat: int) -> None:
        result, wins = summary.result, self.score.won
        self.appearances.append((summary, seat))
        if len(summary.seats) > 1:
            self.score.count(result.winners, seat)
            self.streak = self.streak + 1 if self.score.won > wins else 0
            self.best_streak = max(self.best_streak, self.streak)
        for at, other in enumerate(summary.seats):
            if at != seat:
                score = self.people[listed_name(other)] if other.level is None else self.levels[other.level]
                score.count(_ahead(summary, seat, at), seat)
                if other.level:
                    self.met[other.level] = summary.setup


def _ahead(summary: Summary, *pair: int) -> list[int]:
    """Of two seats, those that did better. Between two who both lost, the score decides."""
    result = summary.result
    winners = [seat for seat in pair if seat in result.winners]
    if winners or not result.winners or len(result.scores) <= max(pair):
        return winners
    best = max(result.scores[seat] for seat in pair)
    return [seat for seat in pair if result.scores[seat] == best]


def counts(summary: Summary, rules: Mapping[str, ScoredRules]) -> bool:
    """A match counts in Records once, when it has finished, and if its game says so."""
    setup, result = summary.setup, summary.result
    if not result.finished or summary.version > 1:
        return False
    scorer = scorer_of(setup, rules)
    return not scorer.day_of(setup) and scorer.counts(setup, result, summary.standing.figures)


def people_here(history: Sequence[Summary], rules: Mapping[str, ScoredRules]) -> set[str]:
    """Who has sat down to a match on this device."""
    own = (summary for summary in history if not scorer_of(summary.setup, rules).borrows_names(summary.setup))
    return {seat.name for summary in own for seat in summary.seats if seat.is_at_home}


def guests(history: Sequence[Summary], rules: Mapping[str, ScoredRules]) -> dict[str, int]:
    """The names that only imported matches know, each with its count of matches, most first."""
    # A file does not say who was a person, so the computer is known by its name.
    others = people_here(history, rules) | {"Computer", *(regular.name for regular in LADDER)}
    imported = (summary for summary in history if scorer_of(summary.setup, rules).is_imported(summary.setup))
    seats = (seat for summary in imported if counts(summary, rules) for seat in summary.seats)
    return dict(Counter(seat.name for seat in seats if seat.name not in others).most_common())


def adopted(notes: Notes) -> set[str]:
    """The guests that the player has said are people here."""
    return {name for name, on in _adoptions(notes).items() if on is True}


def adopt(notes: Notes, changes: Mapping[str, bool]) -> None:
    notes.write(_ADOPTED, {**_adoptions(notes), **changes})


def _adoptions(notes: Notes) -> Mapping[str, object]:
    note = notes.read(_ADOPTED)
    return note if isinstance(note, dict) else {}


def careers(
    history: Sequence[Summary], rules: Mapping[str, ScoredRules], also: Collection[str] = ()
) -> Thinking[dict[str, dict[str, Career]]]:
    """By name, then by game, from `Library.history`. Whoever has played most comes first.

    A name that only imported matches know is an opponent with no records, unless it is in `also`.
    """
    own = people_here(history, rules).union(also)
    people: dict[str, dict[str, Career]] = defaultdict(lambda: defaultdict(Career))
    for at, summary in enumerate(reversed(history)):
        if at % 100 == 0:
            yield
        if counts(summary, rules):
            for seat, sitter in enumerate(summary.seats):
                if sitter.is_at_home and sitter.name in own:
                    people[sitter.name][summary.game].count(summary, seat)
    order = sorted(people, key=lambda name: -sum(career.matches for career in people[name].values()))
    return {name: dict(people[name]) for name in order}


def tallies(
    history: Sequence[Summary], rules: Mapping[str, ScoredRules]
) -> Thinking[dict[str | None, DiceCount]]:
    """All that each person has thrown, most first. The computer's levels count as one side, under None."""
    sides: dict[str | None, DiceCount] = defaultdict(DiceCount)
    for at, summary in enumerate(history):
        if at % 50 == 0:
            yield
        # A day's dice may be played again and again, which would make fair dice look loaded.
        if scorer_of(summary.setup, rules).day_of(summary.setup):
            continue
        for seat, tally in zip(summary.seats, summary.standing.tallies, strict=False):
            sides[listed_name(seat) if seat.is_person else None] += tally
    return dict(
        sorted(((k, v) for k, v in sides.items() if any(v.faces)), key=lambda side: -sum(side[1].faces))
    )


def plays_in(name: str, summary: Summary) -> bool:
    return any(is_named(seat, name) for seat in summary.seats)


def is_named(seat: Seat, name: str) -> bool:
    return seat.is_at_home and seat.name == name


def listed_name(seat: Seat) -> str:
    """A friend is kept apart from somebody at home who has the same name."""
    # Translators: a friend who played on another device, in lists of players.
    return say("{name} (elsewhere)", name=shown_name(seat)) if seat.elsewhere else seat.name

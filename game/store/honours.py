"""The honours board: the household's table, its records, and who has beaten which of the regulars.

Nothing of it is stored. It follows from history, so it stays right after a rename, a deletion or a restore.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.message import Message
from game.core.record import Record
from game.core.regulars import Regular, regular_in
from game.core.scorer import Feat, Figures, ScoredRules
from game.core.thinking import Thinking
from game.store.careers import Career, Score, adopted, counts, people_here
from game.store.notes import Notes
from game.store.summary import Replay, Summary

STREAK = Message("Most wins in a row")
_SHORTEST_STREAK = 2
_MATCHES_A_BATCH = 20


class Honour(NamedTuple):
    """A record, and whoever made it first."""

    feat: Feat
    match: Summary

    @property
    def name(self) -> str:
        return self.match.seats[self.feat.seat].name


class Climb(NamedTuple):
    """A first win against a regular."""

    name: str
    regular: Regular


@dataclass
class Honours:
    careers: dict[tuple[str, str], Career] = field(default_factory=lambda: defaultdict(Career))
    """By name and game, until the table is drawn up."""
    records: dict[tuple[str, str, Message], Honour] = field(default_factory=dict)
    """By game, kind of match and title. The latest to be set comes last."""
    beaten: dict[tuple[str, str], set[Regular]] = field(default_factory=lambda: defaultdict(set))
    """By name and game."""
    news: dict[str, list[Honour | Climb]] = field(default_factory=dict)
    """By a match's id: the records that it broke, and the rungs that it climbed."""
    table: list[tuple[str, Score]] = field(default_factory=list)
    """Most wins first, and then fewest losses."""

    def highest_beaten(self, name: str, game: str) -> Regular | None:
        return max(self.beaten.get((name, game), ()), key=lambda regular: regular.rung, default=None)

    def enter(self, match: Summary, seats: Sequence[int], feats: Sequence[Feat]) -> None:
        """The next match in order of time. `seats` are the household's."""
        news: list[Honour | Climb] = []
        feats = [feat for feat in feats if feat.seat in seats and feat.value > 0]
        for seat in seats:
            career = self.careers[match.seats[seat].name, match.game]
            career.count(match, seat)
            if career.streak >= _SHORTEST_STREAK:
                feats.append(Feat(STREAK, "", seat, career.streak))
            news += self._climbs(match, seat)
        for feat in sorted(feats, key=lambda feat: -feat.value):
            key = match.game, feat.kind, feat.title
            standing = self.records.get(key)
            if standing is None or feat.value > standing.feat.value:
                self.records.pop(key, None)
                self.records[key] = Honour(feat, match)
                # A first match sets every record, which is no news.
                if standing:
                    news.append(self.records[key])
        if news:
            self.news[match.id] = news

    def draw_up_table(self) -> None:
        scores: dict[str, Score] = defaultdict(Score)
        for (name, _), career in self.careers.items():
            scores[name] += career.score
        self.table = sorted(scores.items(), key=lambda row: (-row[1].won, row[1].lost))
        # They hold every match's summary, and the menu keeps this for as long as the game is open.
        self.careers.clear()

    def _climbs(self, match: Summary, seat: int) -> list[Climb]:
        if match.result.winners != (seat,):
            return []
        name = match.seats[seat].name
        beaten = self.beaten[name, match.game]
        first_time = set(filter(None, map(regular_in, match.seats))) - beaten
        beaten |= first_time
        return [Climb(name, max(first_time, key=lambda regular: regular.rung))] if first_time else []


class HonoursBoard:
    """Works the honours out, and keeps the last answer for a screen to show meanwhile."""

    def __init__(
        self,
        history: Callable[[], Thinking[list[Summary]]],
        games_of: Callable[[str], Sequence[Record]],
        rules: Mapping[str, ScoredRules],
        notes: Notes,
    ) -> None:
        self._history, self._games_of, self._rules, self._notes = history, games_of, rules, notes
        self._replayed: dict[tuple[str, int], Figures] = {}
        self.last: Honours | None = None

    def reading(self) -> Thinking[Honours]:
        history, honours = (yield from self._history()), Honours()
        household = people_here(history, self._rules) | adopted(self._notes)
        for number, match in enumerate(reversed(history)):
            if number % _MATCHES_A_BATCH == 0:
                yield
            if counts(match, self._rules):
                seats = [seat for seat in match.setup.people if match.seats[seat].name in household]
                honours.enter(match, seats, (yield from self._feats(match)) if seats else ())
        honours.draw_up_table()
        self.last = honours
        return honours

    def _feats(self, match: Summary) -> Thinking[Sequence[Feat]]:
        if (rules := self._rules.get(match.game)) is None:
            return ()
        figures, key = match.standing.figures, (match.id, match.date)
        if rules.scorer.lacks_figures(figures):
            if key not in self._replayed:
                self._replayed[key] = yield from self._replaying(match, rules)
            figures = self._replayed[key]
        return rules.scorer.feats(match.setup, figures)

    def _replaying(self, match: Summary, rules: ScoredRules) -> Thinking[Figures]:
        """For a match that an earlier release summed up. One that cannot be replayed keeps what it has."""
        with suppress(BadInput):
            games = []
            for record in self._games_of(match.id):
                replay = yield from Replay.gradually(rules, record)
                games.append(rules.scorer.figures(replay.state))
            if games:
                return rules.scorer.match_figures(games)
        return match.standing.figures

"""The review of a match, in slices: a quick pass over everything, then the verdict on each choice."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Protocol

from game.backgammon.engine import evaluate, match_chance
from game.backgammon.engine.loading import prepare
from game.backgammon.engine.look_ahead import after_cube
from game.backgammon.engine.slots import slots_of
from game.backgammon.rules.notation import DROP
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.backgammon.tutor.advice import Advice, Kind, advise
from game.backgammon.tutor.moments import COST_STEPS, LUCK_STEPS, Finding, Moment, moments_of
from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.backgammon.tutor.verdict import is_final, verdict
from game.core.message import Message
from game.core.record import Match, Record
from game.core.thinking import Thinking

KEPT_CHOICES = 3
_WORST_FEW = 5
"""So many likely blunders get their verdict first, so that the desk soon has something to show."""


class ReviewStage(Enum):
    FIRST = Message("First pass")
    WORST = Message("Confirming the biggest mistakes")
    DEEPER = Message("Checking close calls")
    DEEPEST = Message("Confirming mistakes")
    LUCK = Message("Weighing the dice")
    DONE = Message("Done")

    @property
    def label(self) -> str:
        return self.value()


_EFFORT = {
    ReviewStage.FIRST: 1,
    ReviewStage.WORST: 25,
    ReviewStage.DEEPER: 4,
    ReviewStage.DEEPEST: 25,
    ReviewStage.LUCK: 2,
}
"""Of one look, roughly."""
_WORTH_KEEPING = 200


class Shelf(Protocol):
    """Where findings are kept between visits. Games count from 0."""

    def recall(self, game: int, moments: Sequence[Moment]) -> None:
        """Give each moment what is kept of it, unless it has something finer."""

    def keep(self, game: int, moments: Sequence[Moment]) -> None: ...


@dataclass
class _Game:
    record: Record
    ending: GameState
    moments: list[Moment] = field(default_factory=list)


class Review:
    """Every result can be read at any time, and improves as `run` goes on. Nothing is judged twice."""

    def __init__(self, match: Match, shelf: Shelf | None = None) -> None:
        self.match = match
        self.stage = ReviewStage.FIRST
        self.progress = 0.0
        """Through this stage, from 0 to 1."""
        self.verdicts = 0
        """How many were reached here, and not recalled."""
        self.met_outdated = False
        """Whether some findings were another engine's."""
        self.wanted: Sequence[int] = ()
        """Games to read before the others."""
        self.is_reading = False
        """Whether some games have yet to be replayed, and given what is kept of them."""
        self._shelf = shelf
        self._games: dict[int, _Game] = {}
        self._unsettled: set[int] = set()
        """The games that may need another look, so that a long session's earlier ones cost nothing."""
        self._unkept: set[int] = set()
        self._effort = 0

    @property
    def moments(self) -> list[Moment]:
        return [moment for game in self.games for moment in game]

    @property
    def games(self) -> list[list[Moment]]:
        """The moments of each game that has been read so far."""
        return [self._games[number].moments for number in sorted(self._games)]

    @property
    def unread(self) -> list[int]:
        """In order."""
        return [number for number in range(len(self.match.records)) if number not in self._games]

    @property
    def awaits_a_wanted_game(self) -> bool:
        return any(0 <= game < len(self.match.records) and game not in self._games for game in self.wanted)

    @property
    def is_over(self) -> bool:
        """Whether the match is, once the first pass is done."""
        return self.match.closed or self._games[len(self._games) - 1].ending.result().finished

    @property
    def has_every_verdict(self) -> bool:
        return self.stage in (ReviewStage.LUCK, ReviewStage.DONE)

    def follow(self, match: Match) -> None:
        """The match has gone on. A run takes it up after the look that it is taking."""
        self.match, self.stage, self.progress = match, ReviewStage.FIRST, 0.0

    def run(self) -> Thinking[None]:
        """Raises EngineUnavailable, or BadInput if a record breaks the rules."""
        while self.stage is not ReviewStage.DONE:
            yield from self._review(self.match)

    def keep(self) -> None:
        """Put on the shelf what has been found since the last time."""
        for game in sorted(self._unkept):
            if self._shelf and game in self._games:
                self._shelf.keep(game, self._games[game].moments)
        self._unkept, self._effort = set(), 0

    def _review(self, match: Match) -> Thinking[None]:
        """It gives up as soon as the match has gone on."""
        yield from self._read_all(match.records)
        stages: list[tuple[ReviewStage, Callable[[Moment], bool], Callable[[Moment], Thinking[None]]]] = [
            (ReviewStage.FIRST, lambda moment: moment.finding is None, _first_look),
            (
                ReviewStage.WORST,
                lambda moment: moment.cost >= BLUNDER and _lacks_a_verdict(moment),
                self._judge,
            ),
            (ReviewStage.DEEPER, _is_glanced_at, _closer_look),
            (ReviewStage.DEEPEST, _lacks_a_verdict, self._judge),
            (ReviewStage.LUCK, _lacks_luck, _weigh_the_throw),
        ]
        for stage, wanted, look in stages:
            if self.match is not match:
                return
            self.stage, self.progress = stage, 0.0
            yield
            moments = yield from self._costliest(wanted)
            if stage is ReviewStage.WORST:
                del moments[_WORST_FEW:]
            for done, moment in enumerate(moments, 1):
                if wanted(moment):  # Keeping may have brought another window's finding.
                    yield from look(moment)
                    self._unkept.add(moment.game)
                    self._effort += _EFFORT[stage]
                if self._effort >= _WORTH_KEEPING:
                    self.keep()
                if self.match is not match:
                    return
                self.progress = done / len(moments)
                yield
        self.keep()
        if self.match is match:
            self.stage, self.progress, self._unsettled = ReviewStage.DONE, 1.0, set()

    def _read_all(self, records: Sequence[Record]) -> Thinking[None]:
        games = self._games = {n: game for n, game in self._games.items() if n < len(records)}
        left = [n for n, record in enumerate(records) if n not in games or games[n].record is not record]
        while left:
            self.is_reading, self.progress = True, 1 - len(left) / len(records)
            left.remove(number := next((n for n in self.wanted if n in left), left[0]))
            yield from self._read(number, records[number])
        self.is_reading = False

    def _read(self, number: int, record: Record) -> Thinking[None]:
        """Moments that the game had already stay the same objects, with what was found of them."""
        known = self._games[number].moments if number in self._games else []
        moments: list[Moment] = []
        for count, found in enumerate(moments_of(number, record), 1):
            if isinstance(found, Moment):
                old = known[len(moments)] if len(moments) < len(known) else found
                same = (old.position, old.action, old.aid) == (found.position, found.action, found.aid)
                moments.append(old if same else found)
            else:
                game = _Game(record, found, moments)
            if count % 8 == 0:
                yield
        if self._shelf:
            self._shelf.recall(number, moments)
        self.met_outdated |= any(moment.finding and moment.finding.is_outdated for moment in moments)
        self._games[number] = game
        self._unsettled.add(number)
        yield

    def _costliest(self, wanted: Callable[[Moment], bool]) -> Thinking[list[Moment]]:
        """Those wanted, in the order in which a player would want to know about them."""
        moments: list[Moment] = []
        for count, number in enumerate(sorted(self._unsettled), 1):
            if number in self._games:
                moments += filter(wanted, self._games[number].moments)
            if count % 8 == 0:
                yield
        return sorted(moments, key=lambda moment: -moment.cost)

    def _judge(self, moment: Moment) -> Thinking[None]:
        yield from _note(moment, (yield from verdict(moment.position, moment.action)))
        self.verdicts += 1


def _is_glanced_at(moment: Moment) -> bool:
    return bool(moment.finding and not moment.finding.is_final and not moment.finding.depth)


def _lacks_a_verdict(moment: Moment) -> bool:
    return not (moment.finding and moment.finding.is_final and not moment.finding.is_outdated)


def _lacks_luck(moment: Moment) -> bool:
    return moment.kind is Kind.PLAY and not (moment.finding and moment.finding.luck_is_weighed)


def _first_look(moment: Moment) -> Thinking[None]:
    advice = yield from advise(moment.position, 0)
    luck = (yield from _luck(moment, advice, 0)) if moment.kind is Kind.PLAY else 0.0
    yield from _note(moment, advice, luck)


def _closer_look(moment: Moment) -> Thinking[None]:
    yield from _note(moment, (yield from advise(moment.position, 1, [moment.action])))


def _weigh_the_throw(moment: Moment) -> Thinking[None]:
    luck = yield from _luck(moment, (yield from advise(moment.position, 0)), 1)
    assert moment.finding
    moment.finding = replace(moment.finding, luck=luck, luck_is_weighed=True)


def _note(moment: Moment, advice: Advice, luck: float | None = None) -> Thinking[None]:
    """Costs are cut to what is stored, so that a review reopens with the figures that it had."""
    position = moment.position
    if advice.choices:
        chosen = advice.choice(moment.action)
        win, equity = 0.0 if chosen.action == DROP else chosen.chances.win, chosen.equity
        cost = math.floor(advice.cost(chosen) * COST_STEPS) / COST_STEPS
        final, is_decision = is_final(advice, chosen), advice.is_decision(chosen)
    else:
        after = yield from evaluate(position.passed(position.board))
        chosen, win, equity = None, 1 - after.chances.win, -after.equity
        cost, final, is_decision = 0.0, True, False
    finding = Finding(
        depth=advice.depth,
        is_final=final,
        is_decision=is_decision,
        cost=cost,
        best=advice.best.action if final and cost >= ERROR else "",
        game_chance=1 - win if moment.seat else win,
        match_chance=_match_chance(position, equity) if position.length else None,
        luck=moment.luck if luck is None else luck,
    )
    if moment.take(finding):
        moment.advice, moment.chosen = advice.trimmed(chosen, KEPT_CHOICES) if chosen else advice, chosen


def _match_chance(position: Position, equity: float) -> float:
    """Seat 0's, from the equity of the player who chose."""
    chance = match_chance(position, -equity if position.doubled else equity)
    return min(1.0, max(0.0, 1 - chance if position.mover else chance))


def _luck(moment: Moment, glance: Advice, depth: int) -> Thinking[float]:
    """What the best play of this throw is worth at a glance, less what the average throw's is."""
    before = replace(moment.position, dice=None)
    if glance.choices:
        thrown = glance.best.equity
    else:
        thrown = -(yield from evaluate(before.passed(before.board))).equity
    average = yield from _before_throw(before, depth)
    if moment.opening:
        # The opening throw also decides who starts.
        average = (average - (yield from _before_throw(before.passed(before.board), depth))) / 2
    return round((thrown - average) * LUCK_STEPS) / LUCK_STEPS


def _before_throw(position: Position, depth: int) -> Thinking[float]:
    """The mover's equity with no double. Unlike `judge_cube`, it looks ahead even when the cube is clear."""
    judge, stakes = yield from prepare(position)
    _, (worth,) = yield from after_cube(judge, slots_of(position.board), [stakes], depth)
    return stakes.normalised(worth)

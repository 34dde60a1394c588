"""The review of a match, in slices: a quick pass over everything, then a closer look where it matters."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum

from game.backgammon.engine import DEEPEST, evaluate, match_chance
from game.backgammon.engine.loading import prepare
from game.backgammon.engine.look_ahead import after_cube
from game.backgammon.engine.slots import slots_of
from game.backgammon.rules.notation import DROP
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.backgammon.tutor.advice import Kind, advise
from game.backgammon.tutor.moments import Moment, moments_of
from game.core.message import Message
from game.core.record import Match
from game.core.thinking import Thinking

CLOSE_PLAY = 0.06
"""A best play that leads the next by less is looked at again."""
CLOSE_CUBE = 0.3
SLIGHT = 0.01
"""A choice that costs this much gets the deepest look."""
KEPT_CHOICES = 3


class ReviewStage(Enum):
    FIRST = Message("First pass")
    DEEPER = Message("Checking close calls")
    LUCK = Message("Weighing the dice")
    DEEPEST = Message("Confirming mistakes")
    DONE = Message("Done")

    @property
    def label(self) -> str:
        return self.value()


class Review:
    """Every result can be read at any time, and improves as `run` goes on."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.moments: list[Moment] = []
        self.endings: list[GameState] = []
        """The last state of each game."""
        self.stage = ReviewStage.FIRST
        self.progress = 0.0
        """Through this stage, from 0 to 1."""
        self._thrown: dict[Moment, float] = {}

    def run(self) -> Thinking[None]:
        """Raises EngineUnavailable, or BadInput if a record breaks the rules."""
        for game, record in enumerate(self.match.records):
            for found in moments_of(game, record):
                if isinstance(found, Moment):
                    self.moments.append(found)
                else:
                    self.endings.append(found)
                yield
        yield from self._go_through(ReviewStage.FIRST, self.moments, self._first_look)
        close = yield from self._costliest(_is_close)
        yield from self._go_through(ReviewStage.DEEPER, close, lambda moment: _judge(moment, 1))
        yield from self._go_through(
            ReviewStage.LUCK, list(self._thrown), lambda moment: self._weigh(moment, 1)
        )
        costly = yield from self._costliest(lambda moment: moment.cost >= SLIGHT)
        yield from self._go_through(ReviewStage.DEEPEST, costly, lambda moment: _judge(moment, DEEPEST))
        self.stage, self.progress = ReviewStage.DONE, 1.0

    def _costliest(self, wanted: Callable[[Moment], bool]) -> Thinking[list[Moment]]:
        """Those wanted, in the order in which a player would want to know about them."""
        costs = {}
        for moment in self.moments:
            if wanted(moment):
                costs[moment] = moment.cost
            yield
        return sorted(costs, key=costs.__getitem__, reverse=True)

    def _go_through(
        self, stage: ReviewStage, moments: list[Moment], look: Callable[[Moment], Thinking[None]]
    ) -> Thinking[None]:
        self.stage, self.progress = stage, 0.0
        for done, moment in enumerate(moments, 1):
            yield from look(moment)
            self.progress = done / len(moments)
            yield

    def _first_look(self, moment: Moment) -> Thinking[None]:
        yield from _judge(moment, 0)
        if moment.kind is not Kind.PLAY:
            return
        if moment.advice and moment.advice.choices:
            self._thrown[moment] = moment.advice.best.equity
        else:
            after = yield from evaluate(moment.position.passed(moment.position.board))
            self._thrown[moment] = -after.equity
            _plot(moment, 1 - after.chances.win, -after.equity)
        yield from self._weigh(moment, 0)

    def _weigh(self, moment: Moment, depth: int) -> Thinking[None]:
        """Luck is what the best play of this throw is worth, less what the average throw's is."""
        before = replace(moment.position, dice=None)
        average = yield from _before_throw(before, depth)
        if moment.opening:
            # The opening throw also decides who starts.
            average = (average - (yield from _before_throw(before.passed(before.board), depth))) / 2
        moment.luck = self._thrown[moment] - average


def _judge(moment: Moment, depth: int) -> Thinking[None]:
    advice = yield from advise(moment.position, depth, [moment.action])
    if not advice.choices:
        moment.advice = advice
        return
    chosen = advice.choice(moment.action)
    moment.advice, moment.chosen = advice.trimmed(chosen, KEPT_CHOICES), chosen
    _plot(moment, 0.0 if chosen.action == DROP else chosen.chances.win, chosen.equity)


def _before_throw(position: Position, depth: int) -> Thinking[float]:
    """The mover's equity with no double. Unlike `judge_cube`, it looks ahead even when the cube is clear."""
    judge, stakes = yield from prepare(position)
    _, (worth,) = yield from after_cube(judge, slots_of(position.board), [stakes], depth)
    return stakes.normalised(worth)


def _plot(moment: Moment, win: float, equity: float) -> None:
    """Both are those of the player who chose."""
    position = moment.position
    moment.game_chance = 1 - win if moment.seat else win
    if position.length:
        chance = match_chance(position, -equity if position.doubled else equity)
        moment.match_chance = min(1.0, max(0.0, 1 - chance if position.mover else chance))


def _is_close(moment: Moment) -> bool:
    """Whether a deeper look could change what it cost."""
    advice = moment.advice
    if not advice or len(advice.choices) < 2:
        return False
    if moment.kind is Kind.PLAY:
        return moment.is_decision and (moment.cost > 0 or advice.cost(advice.choices[1]) < CLOSE_PLAY)
    return moment.is_decision or advice.cost(advice.choices[1]) < CLOSE_CUBE

"""A position before the throw: its worth, and whether to double and to take."""

from typing import NamedTuple

from game.backgammon.engine.chances import Chances, for_opponent
from game.backgammon.engine.endings import is_solvable
from game.backgammon.engine.loading import prepare
from game.backgammon.engine.look_ahead import WIDE, Outlook, after_cube, before_cube
from game.backgammon.engine.slots import slots_of
from game.backgammon.engine.stakes import answered
from game.backgammon.rules.board import flip, win_value
from game.backgammon.rules.position import Position
from game.core.thinking import Thinking, drain

# A decision that is settled by this much needs no closer look.
_CLEAR = 0.15
# When a double and a wait are this close, waiting is marked down by _DELAY: it can only lose the market.
_TIE = 0.001
_DELAY = 0.0001


class CubeVerdict(NamedTuple):
    """Normalised equities, all as the doubler sees them."""

    no_double: float
    take: float
    drop: float
    chances: Chances
    may_double: bool = True
    may_beaver: bool = False

    @property
    def doubled(self) -> float:
        """The equity after a double and the best answer to it."""
        return answered(self.take, self.drop, self.may_beaver)

    @property
    def double(self) -> bool:
        return self.may_double and self.doubled > self.no_double + _DELAY / 2

    @property
    def should_take(self) -> bool:
        return self.take <= self.drop

    @property
    def should_beaver(self) -> bool:
        return self.doubled < min(self.take, self.drop)


class Evaluation(NamedTuple):
    chances: Chances
    equity: float
    """Cubeful and normalised: a single win at the present cube is 1."""
    match_chance: float | None
    """The chance of winning the match, or None for money."""


def judge_cube(position: Position, depth: int, *, hurry: bool = False) -> Thinking[CubeVerdict]:
    """The dice, if any, are ignored. With `hurry`, look-ahead stops once the decisions are clear."""
    if hurry and depth > 1:
        verdict = yield from judge_cube(position, 1)
        if _clearness(verdict) > _CLEAR:
            return verdict
    judge, stakes = yield from prepare(position)
    slots, both = slots_of(position.board), [stakes, stakes.taken]

    def verdict_from(outlook: Outlook) -> CubeVerdict:
        odds, (held, taken) = outlook
        return verdict_on(position, stakes.normalised(held), stakes.normalised(taken), Chances(*odds))

    verdict = verdict_from((yield from after_cube(judge, slots, both, depth, WIDE, WIDE)))
    # Look-ahead is at its worst with the cube in a bear-off, so a close call there is worth solving.
    if depth > 1 and position.may_double and _clearness(verdict) <= _CLEAR and is_solvable(slots):
        return verdict_from((yield from judge.endings.solve(slots, both)))
    return verdict


def verdict_on(position: Position, no_double: float, take: float, chances: Chances) -> CubeVerdict:
    verdict = CubeVerdict(no_double, take, 1.0, chances, position.may_double, position.may_beaver)
    if verdict.may_double and chances.win > _TIE and -_DELAY < no_double - verdict.doubled < _TIE:
        return verdict._replace(no_double=verdict.doubled - _DELAY)
    return verdict


def evaluate(position: Position, depth: int = 0) -> Thinking[Evaluation]:
    """The mover's outlook before the throw, in a game that may be over. The dice, if any, are ignored."""
    judge, stakes = yield from prepare(position)
    if win_value(position.board):
        odds = for_opponent(judge.glance(slots_of(flip(position.board)))[0])
        worth = stakes.wins[win_value(position.board) - 1]
    else:
        odds, (worth,) = yield from before_cube(judge, slots_of(position.board), [stakes], depth)
    equity = stakes.normalised(worth)
    return Evaluation(Chances(*odds), equity, stakes.match_chance(equity) if position.length else None)


def match_chance(position: Position, equity: float) -> float:
    """The mover's chance of winning the match, given their normalised equity. Loads the engine if need be."""
    _, stakes = drain(prepare(position))
    return stakes.match_chance(equity)


def _clearness(verdict: CubeVerdict) -> float:
    """By how much the nearest of the decisions is settled."""
    gaps = [verdict.doubled - verdict.no_double, (verdict.take - verdict.drop) / 2]
    return min(map(abs, gaps))

"""Every legal play in order. Only those that stay close to the best are looked at more deeply."""

from collections.abc import Collection
from typing import NamedTuple

from game.backgammon.board import Board, flip, has_contact
from game.backgammon.engine.chances import Chances, for_opponent
from game.backgammon.engine.judge import Judge
from game.backgammon.engine.loading import prepare
from game.backgammon.engine.look_ahead import before_cube
from game.backgammon.engine.races import rolls_to_go
from game.backgammon.engine.slots import slots_of
from game.backgammon.engine.stakes import Stakes
from game.backgammon.plays import Play, legal_plays
from game.backgammon.position import Position
from game.core.thinking import Thinking

# For each further roll of look-ahead: the most plays that get it, and how far behind they may be.
_FILTERS = ((8, 0.12), (4, 0.03))
DEEPEST = len(_FILTERS)
# The equity charged for each roll that a play wastes in a race: enough to settle only what chances cannot.
_WASTE = 0.002
# A trace of cubeless equity settles ties: when every play leads to a drop, the opponent may not double.
_TRACE = 1e-5


class RankedPlay(NamedTuple):
    play: Play
    board: Board
    """Afterwards, still seen by the mover."""
    equity: float
    """Cubeful and normalised: a single win at the present cube is 1."""
    chances: Chances
    depth: int
    """The rolls of look-ahead that this play was given."""


def rank_plays(position: Position, depth: int, include: Collection[Board] = ()) -> Thinking[list[RankedPlay]]:
    """Every legal play, best first; none if no move is legal or the dice have not been thrown.

    Look-ahead stops short of `depth` once one play is clearly best. The results in `include` are judged
    as deeply as the best. A play dropped earlier keeps its distance from the one that led at the time.
    """
    judge, stakes = yield from prepare(position)
    plays = legal_plays(position.board, position.dice) if position.dice else {}
    yield
    waste = yield from _waste(judge, position.board, plays)
    ranked: list[RankedPlay] = []
    for board, play in plays.items():
        ranked.append((yield from _judged(judge, stakes, play, board, waste, 0)))
        yield
    ranked.sort(key=_best_first)
    for reached, (most, margin) in enumerate(_FILTERS[:depth]):
        rivals = [each for each in ranked if each.depth == reached]
        close = [
            each
            for place, each in enumerate(rivals)
            if (place < most and each.equity >= rivals[0].equity - margin) or each.board in include
        ]
        if len(close) < 2:
            break
        deeper = []
        for each in close:
            deeper.append((yield from _judged(judge, stakes, each.play, each.board, waste, reached + 1)))
        shift, chosen = deeper[0].equity - close[0].equity, {each.board for each in close}
        rest = [each._replace(equity=each.equity + shift) for each in ranked if each.board not in chosen]
        ranked = sorted(deeper + rest, key=_best_first)
    return ranked


def _best_first(ranked: RankedPlay) -> float:
    return -ranked.equity


def _waste(judge: Judge, board: Board, results: Collection[Board]) -> Thinking[dict[Board, float]]:
    if has_contact(board):
        return {}
    rolls = {}
    for result in results:
        rolls[result] = rolls_to_go(result, judge.bear_offs)
        yield
    fewest = min(rolls.values(), default=0)
    return {result: _WASTE * (needed - fewest) for result, needed in rolls.items()}


def _judged(
    judge: Judge, stakes: Stakes, play: Play, board: Board, waste: dict[Board, float], depth: int
) -> Thinking[RankedPlay]:
    odds, (worth,) = yield from before_cube(judge, slots_of(flip(board)), [stakes.opposite], depth)
    chances = Chances(*for_opponent(odds))
    equity = stakes.normalised(-worth) - waste.get(board, 0) + _TRACE * chances.cubeless
    return RankedPlay(play, board, equity, chances, depth)

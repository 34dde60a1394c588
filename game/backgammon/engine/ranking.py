"""Every legal play in order. Only those that stay close to the best are looked at more deeply."""

from collections.abc import Collection
from typing import NamedTuple

from game.backgammon.engine.chances import Chances, for_opponent
from game.backgammon.engine.endings import is_ending
from game.backgammon.engine.judge import Judge
from game.backgammon.engine.loading import prepare
from game.backgammon.engine.look_ahead import before_cube
from game.backgammon.engine.races import rolls_to_go
from game.backgammon.engine.slots import slots_of
from game.backgammon.engine.stakes import Stakes
from game.backgammon.rules.board import BAR, Board, flip, has_contact, rear_checker
from game.backgammon.rules.plays import Play
from game.backgammon.rules.position import Position
from game.core.thinking import Thinking

# For each further roll of look-ahead: how far behind the second play may be to get it, the third, and so on.
_FILTERS = ((0.12, 0.1, 0.08, 0.06, 0.05), (0.025,))
DEEPEST = len(_FILTERS)
# If the first roll moves two plays this far apart, the net is unsure here, and so many plays get that roll.
_SURPRISE = 0.12
_WHEN_UNSURE = 14
_FULL_PRIME = 6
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
    plays = position.plays()
    yield
    scales = _Scales(judge, stakes, plays)
    solved = depth > 0 and all(is_ending(slots_of(board)) or not rear_checker(board) for board in plays)
    if not has_contact(position.board):
        yield from scales.charge_for_waste(_TRACE if solved else _WASTE)
    ranked = sorted((yield from scales.weigh(plays, depth if solved else 0)), key=_best_first)
    if solved or not depth:
        return ranked
    wanted = {*include, *_prime_kept(position.board, ranked)}
    for reached, margins in enumerate(_FILTERS[:depth]):
        rivals = [each for each in ranked if each.depth == reached]
        close = _close(rivals, margins, wanted)
        if len(close) < 2:
            break
        deeper = yield from scales.weigh([each.board for each in close], reached + 1)
        if not reached and _surprise(close, deeper) > _SURPRISE:
            others = [each.board for each in rivals[:_WHEN_UNSURE] if each not in close]
            deeper += yield from scales.weigh(others, reached + 1)
        shift, chosen = deeper[0].equity - close[0].equity, {each.board for each in deeper}
        rest = [each._replace(equity=each.equity + shift) for each in ranked if each.board not in chosen]
        ranked = sorted(deeper + rest, key=_best_first)
    return ranked


class _Scales:
    """Weighs the plays of one roll."""

    def __init__(self, judge: Judge, stakes: Stakes, plays: dict[Board, Play]) -> None:
        self._judge, self._stakes, self._plays = judge, stakes, plays
        self._waste: dict[Board, float] = {}

    def charge_for_waste(self, price: float) -> Thinking[None]:
        rolls = {}
        for board in self._plays:
            rolls[board] = rolls_to_go(board, self._judge.bear_offs)
            yield
        fewest = min(rolls.values(), default=0)
        self._waste = {board: price * (needed - fewest) for board, needed in rolls.items()}

    def weigh(self, boards: Collection[Board], depth: int) -> Thinking[list[RankedPlay]]:
        weighed, theirs = [], [self._stakes.opposite]
        for board in boards:
            odds, (worth,) = yield from before_cube(self._judge, slots_of(flip(board)), theirs, depth)
            chances = Chances(*for_opponent(odds))
            equity = self._stakes.normalised(-worth) - self._waste.get(board, 0) + _TRACE * chances.cubeless
            weighed.append(RankedPlay(self._plays[board], board, equity, chances, depth))
            yield
        return weighed


def _best_first(ranked: RankedPlay) -> float:
    return -ranked.equity


def _close(rivals: list[RankedPlay], margins: tuple[float, ...], wanted: set[Board]) -> list[RankedPlay]:
    """The leader, those near enough for their place, and those wanted wherever they stand."""
    pairs = zip(rivals, (0.0, *margins), strict=False)
    near = {each.board for each, margin in pairs if each.equity >= rivals[0].equity - margin}
    return [each for each in rivals if each.board in near or each.board in wanted]


def _surprise(before: list[RankedPlay], after: list[RankedPlay]) -> float:
    changes = [new.chances.cubeless - old.chances.cubeless for old, new in zip(before, after, strict=True)]
    return max(changes) - min(changes)


def _prime_kept(board: Board, ranked: list[RankedPlay]) -> list[Board]:
    """The best result that keeps a full prime. It is never dropped unseen: nets undervalue distant primes."""
    if not has_full_prime(board):
        return []
    return [each.board for each in ranked if has_full_prime(each.board)][:1]


def has_full_prime(board: Board) -> bool:
    """Whether the mover has six points in a row, with one of the opponent's checkers behind them."""
    in_a_row = 0
    for point in range(BAR + 1 - rear_checker(flip(board)), BAR):
        in_a_row = in_a_row + 1 if board[point] > 1 else 0
        if in_a_row == _FULL_PRIME:
            return True
    return False

"""What the score and the cube's place do to a position: its take point, its gammons, and its neighbours."""

from dataclasses import replace
from typing import NamedTuple

from game.backgammon.engine import Chances
from game.backgammon.engine.loading import load, prepare
from game.backgammon.engine.match_equity import MatchEquity
from game.backgammon.engine.slots import slots_of
from game.backgammon.engine.stakes import Stakes
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.core.thinking import Thinking

_NO_GAMMONS = Chances(0.5, 0, 0, 0, 0)
_HALVINGS = 14
_TINY = 1e-9


class Prices(NamedTuple):
    """A take point is the least chance of winning with which a double can be taken."""

    take_point: float
    """With gammons as large a share of each side's wins as they are in this position."""
    gammonless_take_point: float
    money_take_point: float
    """With the same gammons, and no score."""
    gammon_values: tuple[float, float]
    """The doubler's, then the taker's: what a gammon adds to a win, where a loss turned into a win is 1."""
    gammon_values_if_taken: tuple[float, float]


def prices(position: Position, chances: Chances) -> Thinking[Prices]:
    """`chances` are those of the player on roll, who doubles. Raises EngineUnavailable."""
    judge, stakes = yield from prepare(position)
    _, efficiency = judge.glance(slots_of(position.board))
    return Prices(
        _take_point(stakes, chances, efficiency),
        _take_point(stakes, _NO_GAMMONS, efficiency),
        _take_point(stakes.on(for_money(position)), chances, efficiency),
        (_gammon_value(stakes), _gammon_value(stakes.opposite)),
        (_gammon_value(stakes.taken), _gammon_value(stakes.taken.opposite)),
    )


def match_equities() -> Thinking[MatchEquity]:
    """Raises EngineUnavailable."""
    _, table = yield from load()
    return table


def for_money(position: Position) -> Position:
    """With no Jacoby rule and no beavers, so that only the score has changed."""
    return _on_plain_terms(position, (0, 0), 0)


def at_score(position: Position, needs: int, opponent_needs: int) -> Position:
    """When the player on roll needs so many points for the match. At 1, the Crawford game is over."""
    length = max(needs, opponent_needs, position.length)
    return _on_plain_terms(position, (length - needs, length - opponent_needs), length)


def needs_shown(position: Position) -> list[int]:
    """The scores worth comparing, as points needed: from the fewest at which this cube is alive."""
    return [position.cube * times for times in (2, 3, 4, 5)]


def with_cube(position: Position, owner: Owner) -> Position:
    """Before any double, with the cube there: on 1 in the centre, or else turned at least once."""
    cube = 1 if owner is Owner.CENTRE else max(2, position.cube)
    return replace(position, cube=cube, owner=owner, doubled=False, crawford=False)


def _on_plain_terms(position: Position, score: tuple[int, int], length: int) -> Position:
    return Position(
        board=position.board,
        dice=position.dice,
        cube=position.cube,
        owner=position.owner,
        score=score,
        length=length,
        max_cube=max(MAX_CUBE, position.max_cube),
        mover=position.mover,
        doubled=position.doubled,
    )


def _take_point(stakes: Stakes, chances: Chances, efficiency: float) -> float:
    """Found by halving, from the worth that the engine itself puts on a take."""
    wins, losses = max(chances.win, _TINY), max(1 - chances.win, _TINY)
    low, high = 0.0, 1.0
    for _ in range(_HALVINGS):
        win = (low + high) / 2
        up, down = win / wins, (1 - win) / losses
        odds = (
            win,
            chances.win_gammon * up,
            chances.win_backgammon * up,
            chances.lose_gammon * down,
            chances.lose_backgammon * down,
        )
        low, high = (low, win) if stakes.taken.worth(odds, efficiency) > stakes.wins[0] else (win, high)
    return 1 - (low + high) / 2


def _gammon_value(stakes: Stakes) -> float:
    return (stakes.wins[1] - stakes.wins[0]) / max(stakes.wins[0] - stakes.losses[0], _TINY)

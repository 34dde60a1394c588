"""When to offer to resign, and which offers are enough."""

from game.backgammon.engine.cube import evaluate
from game.backgammon.engine.loading import prepare
from game.backgammon.engine.races import certain_losses
from game.backgammon.engine.ranking import rank_plays
from game.backgammon.rules.position import Position
from game.core.thinking import Thinking

# The net never says quite zero, so so small a hope of more is no reason to refuse.
_DOUBT = 0.001


def resignation(position: Position) -> Thinking[int]:
    """What the mover should offer before the throw: 1, 2 or 3, or 0 while the dice can still matter."""
    _, stakes = yield from prepare(position)
    costs = {stakes.losses[value - 1] for value in certain_losses(position.board)}
    # Under the Jacoby rule, or at the end of a match, a smaller offer may come to the same.
    return stakes.losses.index(costs.pop()) + 1 if len(costs) == 1 else 0


def is_enough(position: Position, value: int) -> Thinking[bool]:
    """Whether the mover's offer gives the opponent at least what playing on would."""
    _, stakes = yield from prepare(position)
    offer = stakes.losses[value - 1]
    if not position.dice:
        if (possible := certain_losses(position.board)) and offer <= stakes.losses[possible[-1] - 1]:
            return True
        equity = (yield from evaluate(position, 1)).equity
    elif plays := (yield from rank_plays(position, 1)):
        equity = plays[0].equity
    else:
        equity = -(yield from evaluate(position.passed(position.board), 1)).equity
    return stakes.normalised(offer) <= equity + _DOUBT

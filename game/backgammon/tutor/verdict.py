"""The one verdict on a choice. The tutor, a review and a stored review all wait for it.

A shallower look may clear a choice, or estimate a rating, but it never calls anything a mistake.
"""

from game.backgammon.engine import DEEPEST
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import OBVIOUS, Advice, Choice, advise
from game.core.state import Action
from game.core.thinking import Thinking

_CLEAR_CUBE = (0.3, OBVIOUS)
"""By depth: a cube action that leads by this much needs no deeper look."""
_DOUBT = (0.08, 0.04)
"""By depth: how much more a choice may turn out to cost."""


def verdict(position: Position, action: Action) -> Thinking[Advice]:
    """Raises EngineUnavailable."""
    for depth in () if position.dice else range(DEEPEST):
        advice = yield from advise(position, depth)
        if is_final(advice, advice.choice(action)):
            return advice
    return (yield from advise(position, DEEPEST, [action]))


def is_final(advice: Advice, chosen: Choice) -> bool:
    """Of advice that was asked to include the choice."""
    if advice.depth >= DEEPEST or not advice.choices[1:]:
        return True
    return advice.cube is not None and lead(advice, chosen) >= _CLEAR_CUBE[advice.depth]


def is_settled(advice: Advice, chosen: Choice) -> bool:
    """Whether advice that was not asked to include the choice gave it the last look all the same."""
    return advice.depth >= DEEPEST and (chosen is advice.best or chosen.depth >= DEEPEST)


def is_cleared(advice: Advice, chosen: Choice, threshold: float) -> bool:
    """Whether any advice on the position is enough to let the choice pass as costing less than that."""
    if not advice.choices[1:]:
        return True
    doubt = 0 if is_settled(advice, chosen) else _DOUBT[min(chosen.depth, DEEPEST - 1)]
    return doubt - lead(advice, chosen) < threshold


def lead(advice: Advice, chosen: Choice) -> float:
    """Over the best of the other choices. It is less than 0 by what a worse choice costs."""
    return advice.cost(advice.choices[1]) if chosen is advice.best else -advice.cost(chosen)

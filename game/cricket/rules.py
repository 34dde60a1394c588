"""Dice cricket, as the catalog sees it."""

from game.core.state import Action, Rules, Setup, State
from game.core.thinking import Thinking
from game.cricket.state import CricketState
from game.cricket.terms import GAME


def cricket(state: State) -> CricketState:
    """A state from the shared table, known to be one of ours."""
    assert isinstance(state, CricketState)
    return state


class CricketRules:
    name = GAME

    def start(self, setup: Setup) -> CricketState:
        return CricketState.start(setup)

    def decide(self, state: State, level: str) -> Thinking[Action]:
        from game.cricket import computer  # The menu has no need of it.

        return computer.decide(cricket(state), level)


RULES: Rules = CricketRules()

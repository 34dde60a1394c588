"""Dice cricket, as the catalog sees it."""

from game.core.players import Computer
from game.core.state import Action, Setup, State
from game.core.thinking import Thinking
from game.cricket.rules.options import GAME
from game.cricket.rules.scorer import CricketScorer
from game.cricket.rules.state import CricketState


def cricket(state: State) -> CricketState:
    """A state from the shared table, known to be one of ours."""
    assert isinstance(state, CricketState)
    return state


class CricketRules:
    name = GAME
    scorer = CricketScorer()

    def start(self, setup: Setup) -> CricketState:
        return CricketState.start(setup)

    def decide(self, state: State, level: str) -> Thinking[Action]:
        from game.cricket.computer import player as computer  # The menu has no need of it.

        return computer.decide(cricket(state), level)


RULES = CricketRules()
STAND_IN = Computer(RULES, "casual")
"""Plays for people who have asked for the rest of a match to be played out."""

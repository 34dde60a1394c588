"""Backgammon as the catalog, the store and the commands see it."""

from game.backgammon.rules.options import NAME
from game.backgammon.rules.plays import Play
from game.backgammon.rules.position import Position
from game.backgammon.rules.scorer import BackgammonScorer
from game.backgammon.rules.state import GameState
from game.core.state import Action, Setup, State
from game.core.thinking import Thinking


class BackgammonRules:
    name = NAME
    scorer = BackgammonScorer()

    def start(self, setup: Setup) -> GameState:
        return GameState.start(setup)

    def decide(self, state: State, level: str) -> Thinking[Action]:
        # Imported here so that replaying a record never loads the engine.
        from game.backgammon.computer import player as computer

        assert isinstance(state, GameState)
        return computer.decide(state, level)


def quick_play(position: Position) -> Thinking[Play]:
    """The best play at a glance, which is good enough for a race."""
    # Imported here so that two people can play without the engine.
    from game.backgammon.engine import rank_plays

    plays = yield from rank_plays(position, 0)
    return plays[0].play if plays else ()


RULES = BackgammonRules()

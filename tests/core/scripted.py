"""A player and dice that do as they are told."""

from game.core.dice_sources import DiceSource
from game.core.players import Player
from game.core.turn import Answer


class ScriptedPlayer(Player):
    """Gives its answers in order, and then none."""

    def __init__(self, *actions):
        self.left = list(actions)
        self._given = {}

    def answer(self, turn):
        if turn not in self._given and self.left:
            self._given[turn] = Answer(self.left.pop(0))
        return self._given.get(turn)


class ScriptedDice(DiceSource):
    """Gives its throws and lots in order, and then none."""

    def __init__(self, *actions):
        self.left = list(actions)

    def throw(self, turn, chance):
        return self.left.pop(0) if self.left else None

    lots = throw

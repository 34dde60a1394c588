"""What is done for a person without a tap."""

from collections.abc import Callable
from enum import Enum, auto

from game.core.players import Assistant, Player
from game.core.state import THROW
from game.core.turn import Answer, Turn
from game.cricket.definition import STAND_IN, cricket


class Hurry(Enum):
    """How much the people at the table have asked to be done for them."""

    NONE = auto()
    THROWS = auto()
    EVERYTHING = auto()
    """The rest of the match is played out, and their picks go to the die that scores more."""


class Autoplay(Assistant):
    """A throw that can be played only one way always plays itself."""

    def __init__(self, player: Player, hurry: Callable[[], Hurry]) -> None:
        super().__init__(player)
        self._hurry = hurry

    def answer(self, turn: Turn) -> Answer | None:
        if chosen := self.player.answer(turn):
            return chosen
        state = cricket(turn.state)
        if self._hurry() is Hurry.EVERYTHING:
            return STAND_IN.answer(turn)
        if state.dice:
            first, *others = state.actions()
            return None if others else Answer(first)
        return Answer(THROW) if self._hurry() is Hurry.THROWS else None

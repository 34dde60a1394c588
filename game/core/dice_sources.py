"""Where throws come from. The referee asks them all alike."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace

from game.core.dice import Seal, Share
from game.core.errors import IllegalAction
from game.core.record import Record
from game.core.state import Action, Lots, Throw, lots_action, throw_action
from game.core.turn import Turn


class DiceSource(ABC):
    seal: Seal | None = None
    """What the record keeps of it, so that the game goes on with the same dice."""
    by_hand = False
    """People throw the dice themselves, and tap in the faces."""
    takes_word = False
    """A player may add a word of their own before the first throw."""

    @property
    def fingerprint(self) -> str:
        """What players can note before the first throw, to check the dice by afterwards; or nothing."""
        return self.seal.fingerprint if self.seal else ""

    @property
    def word(self) -> str:
        return self.seal.word if self.seal else ""

    @abstractmethod
    def throw(self, turn: Turn, chance: Throw) -> Action | None:
        """The faces, or None while they are not known. Asked only once the player has chosen to throw."""

    @abstractmethod
    def lots(self, turn: Turn, chance: Lots) -> Action | None:
        """The numbers drawn, or None while they are not known."""

    def shares(self, turn: Turn) -> tuple[Share, ...]:
        """What the record keeps of dice that devices share, for the draws before this turn."""
        return ()

    def next_game(self) -> None:  # noqa: B027
        """Another game of the match begins."""

    def add_word(self, word: str) -> None:
        raise IllegalAction("These dice take no word.")

    def enter(self, turn: Turn, faces: Action) -> None:
        raise IllegalAction("These dice are not thrown by hand.")


class SealedDice(DiceSource):
    """Each throw follows from the seal and from how many came before. `later` seals the games to come."""

    seal: Seal
    takes_word = True

    def __init__(self, seal: Seal, later: Callable[[], Seal] = Seal.fresh) -> None:
        self.seal, self._later = seal, later

    def throw(self, turn: Turn, chance: Throw) -> Action:
        return throw_action(self.seal.throw(turn.throws + 1, chance.dice))

    def lots(self, turn: Turn, chance: Lots) -> Action:
        return lots_action(self.seal.lots(turn.lots + 1, chance.sizes))

    def next_game(self) -> None:
        self.seal = self._later()

    def add_word(self, word: str) -> None:
        self.seal = replace(self.seal, word=word)


class RealDice(DiceSource):
    by_hand = True

    def __init__(self) -> None:
        self._entered: dict[Turn, Action] = {}

    def throw(self, turn: Turn, chance: Throw) -> Action | None:
        return self._entered.get(turn)

    def lots(self, turn: Turn, chance: Lots) -> Action:
        """Nobody has a die with 64 faces, so the game draws these itself."""
        return lots_action(Seal.fresh().lots(1, chance.sizes))

    def enter(self, turn: Turn, faces: Action) -> None:
        self._entered = {turn: faces}


class ListedDice(DiceSource):
    """Throws and lots that are given beforehand, in order. After the last, the game waits."""

    def __init__(self, *actions: Action) -> None:
        self.actions = list(actions)

    def throw(self, turn: Turn, chance: Throw) -> Action | None:
        return self._due(turn)

    def lots(self, turn: Turn, chance: Lots) -> Action | None:
        return self._due(turn)

    def _due(self, turn: Turn) -> Action | None:
        drawn = turn.throws + turn.lots
        return self.actions[drawn] if drawn < len(self.actions) else None


def dice_of(record: Record) -> DiceSource:
    if record.shares:
        return ListedDice()  # They cannot be thrown without the other devices.
    return SealedDice(record.seal) if record.seal else RealDice()

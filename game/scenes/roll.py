"""The roll scene: the dice are thrown, or a player does something else first, such as double."""

from collections.abc import Sequence
from functools import partial

from game.core.message import say, say_as
from game.core.state import THROW, Action, Throw
from game.core.turn import Answer
from game.pages.dice.real_dice import asking
from game.scenes.panel import SEAL
from game.scenes.scene import SceneName
from game.scenes.table import TableScene
from game.ui.input.controls import Offer


class RollScene(TableScene):
    name = SceneName.ROLL

    def main_offer(self) -> Offer:
        referee = self.referee
        for_another = not referee.player.is_here and self.sitting.throw_needs_a_tap()
        ready = isinstance(referee.state.chance, Throw) and (referee.player.is_here or for_another)
        if referee.dice.by_hand:
            label = say("Tap in the throw")
        elif ready and for_another:
            label = say_as("begin the game", "Start")
        else:
            label = say_as("throw the dice", "Throw")
        throw = partial(self.view.choose, THROW)
        return Offer(label, throw, "dice", primary=True, enabled=ready, id="throw", quiet=True)

    def other_offers(self) -> Sequence[Offer]:
        """Only before a game's first throw."""
        referee = self.referee
        if referee.has_thrown or referee.state.chance is None:
            return ()
        if self.ways_to_end() or not referee.dice.fingerprint:
            return self.ways_to_end()
        label = say("Fair dice: {fingerprint}…", fingerprint=referee.dice.fingerprint[:6])
        return [Offer(label, partial(self.shell.routes.dice, referee), id=SEAL)]

    def take(self, answer: Answer) -> bool:
        referee, chance = self.referee, self.referee.state.chance
        if not (answer.action == THROW and isinstance(chance, Throw) and referee.dice.by_hand):
            return super().take(answer)

        def thrown(faces: Action) -> None:
            referee.dice.enter(referee.turn, faces)
            referee.take(answer)

        # Until the faces are in, the player may think again.
        referee.player.withdraw()
        self.shell.open(asking(self.shell, referee.state, chance, thrown))
        return False

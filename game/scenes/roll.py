"""The roll scene: the dice are thrown, or a player does something else first, such as double."""

from collections.abc import Sequence

from game.core.state import THROW, Action, Lots, Throw
from game.pages.dice.real_dice import asking
from game.scenes.scene import SceneName
from game.scenes.table import TableScene
from game.ui.input.controls import Offer


class RollScene(TableScene):
    name = SceneName.ROLL

    def main_offer(self) -> Offer:
        table = self.table
        ready = isinstance(table.state.chance, Throw) and (
            table.seat.is_person or (self.decision == THROW and self._waits_for_a_tap())
        )
        label = "Throw"
        if table.record.seal is None:
            label = "Tap in the throw"
        elif ready and not table.seat.is_person:
            label = "Start"
        return Offer(label, lambda: self.view.choose(THROW), "dice", True, ready, id="Throw", quiet=True)

    def other_offers(self) -> Sequence[Offer]:
        seal = self.table.record.seal
        if self.table.has_thrown or self.table.state.chance is None:
            return ()
        if seal is None or self.ways_to_end():
            return self.ways_to_end()
        label = f"Fair dice: {seal.fingerprint[:6]}…"
        return [Offer(label, lambda: self.shell.routes.dice(self.table), "shield", id="Seal")]

    def unprompted(self) -> Action | None:
        if isinstance(self.table.state.chance, Lots):
            return self.table.next_chance()
        action = super().unprompted()
        return None if action == THROW and self._waits_for_a_tap() else action

    def take(self, action: Action) -> None:
        chance = self.table.state.chance
        if action != THROW:
            super().take(action)
        elif self.table.record.seal or not isinstance(chance, Throw):
            super().take(self.table.next_chance())
        else:
            self.shell.open(asking(self.shell, self.table.state, chance, super().take))

    def _must_think(self) -> bool:
        return super()._must_think() and not isinstance(self.table.state.chance, Lots)

    def _waits_for_a_tap(self) -> bool:
        """Real dice must be tapped in; and before the first throw a player may want to add a word."""
        return self.table.record.seal is None or not self.table.has_thrown

"""A board's chances without look-ahead, from the rules, the bear-off table or the net."""

from operator import mul

from game.backgammon.engine import files, net, scout
from game.backgammon.engine.bear_off import BearOffs
from game.backgammon.engine.chances import Odds
from game.backgammon.engine.endings import Endings
from game.backgammon.engine.lanes import RowReader
from game.backgammon.engine.slots import EMPTY, SLOTS, Slots, flipped
from game.backgammon.rules.board import BAR, CHECKERS
from game.core.thinking import Thinking

Glance = tuple[Odds, float]
"""Chances, and how efficiently the cube can be used from there: 0 to 1."""

NET_SIZE = 2 * (net.WEIGHTS + scout.WEIGHTS)
_REMEMBERED = 12_000
_MINE = bytes(max(value - EMPTY, 0) for value in range(256))
_MOVER, _OTHER = 1, 2
_SIDES = bytes(_MOVER if value > EMPTY else _OTHER if value < EMPTY else 0 for value in range(256))

_CONTACT_EFFICIENCY = 0.68
_BEAR_OFF_EFFICIENCY = 0.6


class Judge:
    """What it remembers only saves time: the answers never depend on what was asked before."""

    def __init__(self) -> None:
        self.net, self.scout, self.bear_offs = net.Net(), scout.Scout(), BearOffs()
        self.endings = Endings()
        self._recent: dict[Slots, Glance] = {}
        self._older: dict[Slots, Glance] = {}

    def load(self) -> Thinking[None]:
        reader = RowReader((yield from files.read(files.NET, NET_SIZE)))
        yield from self.net.load(reader)
        yield from self.scout.load(reader)
        yield from self.bear_offs.load()

    def glance(self, slots: Slots) -> Glance:
        """For the side about to roll, who may already have lost."""
        known = self._recent.get(slots)
        if known is None:
            if len(self._recent) >= _REMEMBERED:
                self._recent, self._older = {}, self._recent
            known = self._recent[slots] = self._older.get(slots) or self._judged(slots)
        return known

    def _judged(self, slots: Slots) -> Glance:
        sides = slots.translate(_SIDES)
        rear, their_rear = sides.rfind(_MOVER), sides.find(_OTHER)
        if their_rear < 0:
            none_off = sum(slots.translate(_MINE)) == CHECKERS
            return (0.0, 0.0, 0.0, float(none_off), float(none_off and rear > 18)), 0.0
        if their_rear < rear:
            return self.net.chances(slots), _CONTACT_EFFICIENCY
        if rear <= 6 and their_rear >= BAR - 6:
            return self._bear_off(slots)
        win, gammon, backgammon, lose_gammon, lose_backgammon = self.net.chances(slots)
        # In a race, a backgammon needs a checker that is still in the winner's home.
        backgammon = backgammon if their_rear <= 6 else 0.0
        lose_backgammon = lose_backgammon if rear > 18 else 0.0
        odds = win, gammon, backgammon, lose_gammon, lose_backgammon
        # The longer the race, the smaller each swing, and the nearer a double can come to the take point.
        pips = sum(map(mul, slots.translate(_MINE), range(SLOTS)))
        return odds, min(max(0.55 + pips / 800, 0.6), 0.7)

    def _bear_off(self, slots: Slots) -> Glance:
        other = flipped(slots)
        win, their_rolls = self.bear_offs.race(slots, other)
        # A cube that is held now is no use if the other side is off next turn.
        efficiency = _BEAR_OFF_EFFICIENCY * min(their_rolls - 1, 1)
        if CHECKERS not in (sum(slots.translate(_MINE)), sum(other.translate(_MINE))):
            return (win, 0.0, 0.0, 0.0, 0.0), efficiency
        _, gammon, _, lose_gammon, _ = self.net.chances(slots)
        return (win, min(gammon, win), 0.0, min(lose_gammon, 1 - win), 0.0), efficiency


def is_lost(slots: Slots) -> bool:
    """Whether the other side has borne off its last checker."""
    return min(slots) >= EMPTY


def is_race(slots: Slots) -> bool:
    sides = slots.translate(_SIDES)
    return not 0 <= sides.find(_OTHER) < sides.rfind(_MOVER)

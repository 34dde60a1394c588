"""Chances of winning that have been worked out lately, so that the graph need not do it again."""

from collections.abc import Hashable

from game.core.thinking import Thinking
from game.cricket.computer.chances import Chances, winning_chances
from game.cricket.rules.state import CricketState

_MOST_KEPT = 400
_kept: dict[Hashable, Chances] = {}


def known(state: CricketState) -> Chances | None:
    return _kept.get(_key(state))


def forecast(state: CricketState) -> Thinking[Chances]:
    chances = known(state) or (yield from winning_chances(state))
    _kept[_key(state)] = chances
    if len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
    return chances


def _key(state: CricketState) -> Hashable:
    match = state.options, state.setup.seats, state.order, state.pitch
    return match, state.throws, state.turn, state.coins, state.cards, state.crossed, state.benched

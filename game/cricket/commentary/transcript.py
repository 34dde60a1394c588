"""A game told throw by throw, for the replay, the graphs and a table that is sat down to again."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.core.record import Match, Record
from game.cricket.commentary.commentator import Commentator
from game.cricket.rules.state import CricketState


class Delivery(NamedTuple):
    """One throw, played."""

    before: CricketState
    """With the dice lying thrown."""
    after: CricketState


def deliveries(record: Record) -> Iterator[Delivery]:
    for before, after in pairwise(_states(record)):
        if before.dice:
            yield Delivery(before, after)


def opening(record: Record) -> CricketState:
    """The state after the toss and the shuffle, as far as they have been drawn."""
    states = _states(record)
    state = next(states)
    while state.toss_due or state.shuffle_due:
        if (drawn := next(states, None)) is None:
            break
        state = drawn
    return state


def commentator(match: Match, game: int) -> Commentator:
    """Has the same words for a game each time that it is told."""
    return Commentator(f"{match.id}:{game}")


def _states(record: Record) -> Iterator[CricketState]:
    return accumulate(record.actions, CricketState.after, initial=CricketState.start(record.setup))

"""Where a player's equity goes: decisions sorted by the kind of position and by what had to be decided."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from game.backgammon.rules.board import BAR, Board, flip, has_contact, pip_count, rear_checker
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Kind, kind_of
from game.backgammon.tutor.features import HOME, rear_opponent, wall
from game.backgammon.tutor.moments import COST_STEPS, Moment
from game.backgammon.tutor.rating import Tally
from game.backgammon.tutor.settings import ERROR
from game.core.message import Message, say_as

VERSION = 1

_MIDPOINT = 13
_PRIME = 4
_STRONG_BOARD = 3
_OPENING_PIPS = 140


class GamePlan(Enum):
    """The kind of position. The values are stored."""

    OPENING = "opening"
    MIDDLE = "middle"
    BLITZ = "blitz"
    PRIME = "prime"
    HOLDING = "holding"
    COMING_HOME = "home"
    RACE = "race"
    BEAR_OFF = "off"


_PLANS = {
    GamePlan.OPENING: Message("The opening"),
    GamePlan.MIDDLE: Message("The middle game"),
    # Translators: positions with a checker on the bar against a strong home board.
    GamePlan.BLITZ: Message("Blitzes"),
    GamePlan.PRIME: Message("Primes"),
    # Translators: one waits with checkers far back, for a shot at an opponent who has escaped.
    GamePlan.HOLDING: Message("Holding games"),
    # Translators: one's last checkers have escaped, and must still pass the opponent's.
    GamePlan.COMING_HOME: Message("Coming home"),
    GamePlan.RACE: Message("Races"),
    GamePlan.BEAR_OFF: Message("Bear-offs"),
}


class LeakTopic(NamedTuple):
    plan: GamePlan
    kind: Kind

    @property
    def name(self) -> str:
        decision = {
            Kind.PLAY: say_as("a kind of decision", "Checker play"),
            Kind.DOUBLE: say_as("a kind of decision", "Doubling"),
            Kind.ANSWER: say_as("a kind of decision", "Take or drop"),
        }
        return f"{_PLANS[self.plan]()} · {decision[self.kind]}"

    @property
    def key(self) -> str:
        return f"{self.plan.value}-{self.kind.value}"

    def covers(self, position: Position) -> bool:
        return topic_of(position) == self


Losses = dict[LeakTopic, Tally]
"""One player's decisions."""

_TOPICS = {topic.key: topic for topic in (LeakTopic(plan, kind) for plan in GamePlan for kind in Kind)}


def topic_of(position: Position) -> LeakTopic:
    return LeakTopic(_plan_of(position.for_decider.board), kind_of(position))


def _plan_of(board: Board) -> GamePlan:
    """The first that fits, for the player who must choose."""
    sides = board, flip(board)
    if not has_contact(board):
        return GamePlan.BEAR_OFF if rear_checker(board) in HOME else GamePlan.RACE
    if rear_checker(board) <= _MIDPOINT:
        return GamePlan.COMING_HOME
    if rear_checker(flip(board)) <= _MIDPOINT:
        return GamePlan.HOLDING
    if any(len(wall(side)) >= _PRIME and rear_opponent(side) < wall(side).start for side in sides):
        return GamePlan.PRIME
    if any(flip(side)[BAR] > 0 and sum(side[at] > 1 for at in HOME) >= _STRONG_BOARD for side in sides):
        return GamePlan.BLITZ
    return GamePlan.OPENING if min(map(pip_count, sides)) >= _OPENING_PIPS else GamePlan.MIDDLE


def count_losses(moments: Iterable[Moment], by_seat: Sequence[Losses]) -> None:
    """The same decisions as go into a PR."""
    for moment in moments:
        if moment.is_rated:
            by_seat[moment.seat].setdefault(topic_of(moment.position), Tally()).count(moment.cost)


def added_up(matches: Iterable[Losses]) -> Losses:
    total: Losses = defaultdict(Tally)
    for losses in matches:
        for topic, tally in losses.items():
            total[topic] += tally
    return dict(total)


def part(losses: Losses, *kinds: Kind) -> Tally:
    return sum((tally for topic, tally in losses.items() if topic.kind in kinds), Tally())


def biggest_leaks(losses: Losses, count: int) -> list[tuple[LeakTopic, Tally]]:
    """By equity lost in all. Slips that are too small to be errors make no leak by themselves."""
    leaks = [
        (topic, tally)
        for topic, tally in losses.items()
        if tally.errors + tally.blunders and tally.lost >= ERROR
    ]
    return sorted(leaks, key=lambda leak: (-leak[1].lost, leak[0].key))[:count]


def write_digest(by_seat: Sequence[Losses], engine: str) -> dict[str, object]:
    seats = [
        {
            topic.key: [tally.decisions, round(tally.lost * COST_STEPS), tally.errors, tally.blunders]
            for topic, tally in losses.items()
        }
        for losses in by_seat
    ]
    return {"version": VERSION, "engine": engine, "seats": seats}


def is_up_to_date(digest: Mapping[str, object] | None, engine: str) -> bool:
    """Whether the filed PRs are known to be that engine's verdict. An old release's have no digest."""
    return digest is not None and digest.get("engine") == engine


def read_digest(data: Mapping[str, object] | None, seat: int) -> Losses | None:
    """None if there is none, or it cannot be read."""
    match data:
        case {"version": int(version), "seats": [dict(), dict()] as seats} if version == VERSION:
            losses = {}
            for key, figures in seats[seat].items():
                match figures:
                    case [int(decisions), int(lost), int(errors), int(blunders)] if key in _TOPICS and all(
                        0 <= number < 2**36 for number in figures
                    ):
                        losses[_TOPICS[key]] = Tally(decisions, lost / COST_STEPS, errors, blunders)
                    case _:
                        return None
            return losses
    return None

"""Why one play beats another, found by comparing the two boards that they leave.

Every reason is a count or a fact that differs between the boards, so it is true whatever the engine
thinks. Its weight only guesses how much it matters, to put the reasons in order. `reason_words` says them.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.backgammon.rules.board import BAR, Board, borne_off, flip, has_contact, pip_count, rear_checker
from game.backgammon.tutor import features
from game.backgammon.tutor.features import FAR_HOME, HOME, POINTS, blots, checkers, on_bar
from game.core.thinking import Thinking

# What holding each point is worth while the opponent has yet to pass it. The rest are worth 1.
POINT_WORTH = {5: 8, 4: 7, 6: 8, 7: 6, 3: 5, 8: 4, 2: 3, 9: 3, 10: 2.5, 11: 2.5, 13: 3}
ANCHOR_WORTH = {20: 8, 21: 7, 18: 6, 22: 5, 19: 5, 23: 3, 24: 3}
CLEAR = 2
"""A difference that weighs less than this does not clearly separate two plays."""


class Merit(Enum):
    """What the better play does."""

    WINS_THE_GAME = auto()
    FEWER_SHOTS = auto()
    FEWER_SHOTS_IN_FRONT = auto()
    SAFER_NEXT_TURN = auto()
    FEWER_BLOTS = auto()
    HITS = auto()
    HITS_MORE = auto()
    SENDS_BACK = auto()
    MAKES_POINT = auto()
    MAKES_ANCHOR = auto()
    LONGER_PRIME = auto()
    SHUTS_OUT = auto()
    RUNS = auto()
    ESCAPES = auto()
    SPLITS = auto()
    STEPS_UP = auto()
    RACES_AHEAD = auto()
    SLOTS = auto()
    BUILDERS = auto()
    CLEARS = auto()
    BEARS_OFF = auto()
    COMES_HOME = auto()
    WASTES_LESS = auto()
    FILLS_GAP = auto()
    MORE_WINS = auto()
    MORE_GAMMONS = auto()


class Fault(Enum):
    """What the worse play does."""

    LOOSE_HIT = auto()
    GIVES_UP_POINT = auto()
    GIVES_UP_ANCHOR = auto()
    RACES_BEHIND = auto()
    BURIES = auto()
    STACKS = auto()
    LOSES_GAMMONS = auto()


class Reason(NamedTuple):
    why: Merit | Fault
    weight: float
    number: int = 0
    """Of shots, checkers or pips, for the play that it speaks of."""
    instead: int = 0
    """The same for the other play."""
    point: int = 0

    @property
    def is_fault(self) -> bool:
        return isinstance(self.why, Fault)


class Boards(NamedTuple):
    start: Board
    better: Board
    worse: Board


def board_reasons(start: Board, better: Board, worse: Board) -> Thinking[list[Reason]]:
    """What clearly speaks for the better of two results, weightiest first. May be empty."""
    if better == worse:
        return []
    if not rear_checker(better):
        return [Reason(Merit.WINS_THE_GAME, 100)]
    boards = Boards(start, better, worse)
    found = [reason for rule in (CONTACT if has_contact(start) else RACE) for reason in rule(boards)]
    found += yield from _risks(boards)
    return sorted((reason for reason in found if reason.weight >= CLEAR), key=lambda reason: -reason.weight)


def _risks(boards: Boards) -> Thinking[list[Reason]]:
    _, better, worse = boards
    closed = sum(worse[point] <= -2 for point in FAR_HOME)
    # Against a weak home board, players do not count the shots at checkers that stand in it.
    aside = closed <= 3 and any(point in FAR_HOME for point in blots(better) + blots(worse))
    below = FAR_HOME[0] if aside else BAR
    few, many = (yield from features.shots(better, below)), (yield from features.shots(worse, below))
    if few < many:
        # A hit costs more against a strong home board, and next to nothing far back.
        danger = 1 + closed / 3
        dearest = min(set(blots(worse)) - set(blots(better)) or blots(worse))
        stake = min(1, (BAR - dearest) / 14)
        weight = (min(many - few, 14) / 4 + (2 if few == 0 else 1)) * danger * stake
        return [Reason(Merit.FEWER_SHOTS_IN_FRONT if aside else Merit.FEWER_SHOTS, weight, few, many)]
    if few == many == 0 and all(has_contact(board) and rear_checker(board) <= 8 for board in (better, worse)):
        few, many = (yield from features.awkward_rolls(better)), (yield from features.awkward_rolls(worse))
        if few < many:
            return [Reason(Merit.SAFER_NEXT_TURN, 2 + (many - few) / 2, few, many)]
    return []


def _hits(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    more, fewer = on_bar(better) - on_bar(start), on_bar(worse) - on_bar(start)
    far, near = (pip_count(flip(board)) - pip_count(flip(start)) for board in (better, worse))
    weight = 7 + max(0, far - near) / 5
    if more == 1 and not fewer:
        where = next(point for point in POINTS if start[point] == -1 and better[point] >= 0)
        yield Reason(Merit.HITS, weight, point=where)
    elif more > fewer:
        yield Reason(Merit.HITS_MORE, weight, more, fewer)
    elif more == fewer and far > near:
        yield Reason(Merit.SENDS_BACK, (far - near) / 2, far, near)
    elif more < fewer:
        loose = [point for point in HOME if start[point] == -1 == better[point] and worse[point] == 1]
        if loose:
            yield Reason(Fault.LOOSE_HIT, 4, point=loose[0])


def _points(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    for point in range(features.rear_opponent(better) + 1, BAR):
        if better[point] < 2 or worse[point] >= 2:
            continue
        worth, is_new = ANCHOR_WORTH.get(point) or POINT_WORTH.get(point, 1), start[point] < 2
        if point not in ANCHOR_WORTH:
            yield Reason(Merit.MAKES_POINT if is_new else Fault.GIVES_UP_POINT, worth, point=point)
        elif is_new:
            yield Reason(Merit.MAKES_ANCHOR, worth, point=point)
        elif point < 24 or not any(worse[other] >= 2 for other in ANCHOR_WORTH):
            yield Reason(Fault.GIVES_UP_ANCHOR, worth, point=point)


def _prime(boards: Boards) -> Iterator[Reason]:
    longer, shorter = features.prime(boards.better), features.prime(boards.worse)
    if longer > shorter and longer >= 3 and has_contact(boards.worse):
        yield Reason(Merit.LONGER_PRIME, 2 * longer - 2.5, longer, shorter)


def _shuts_out(boards: Boards) -> Iterator[Reason]:
    _, better, worse = boards
    more, fewer = features.shut_out(better), features.shut_out(worse)
    if on_bar(better) and on_bar(worse) and more > fewer:
        yield Reason(Merit.SHUTS_OUT, 1 + (more - fewer) / 2, more, fewer)


def _blots(boards: Boards) -> Iterator[Reason]:
    few, many = len(blots(boards.better)), len(blots(boards.worse))
    if 0 < few < many:
        yield Reason(Merit.FEWER_BLOTS, 1.4 * (many - few), few, many)


def _back_checkers(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    before, left, kept = (checkers(board, range(17, BAR + 1)) for board in boards)
    if left < min(before, kept):
        yield Reason(Merit.RUNS, 3, before - left) if left else Reason(Merit.ESCAPES, 6, before)
    elif left == kept == before and not start[BAR]:
        rear = rear_checker(start)
        if start[rear] == worse[rear] == before == 2 and better[rear] == 1:
            yield Reason(Merit.SPLITS, 3)
        elif rear >= 19 and rear_checker(worse) == rear > rear_checker(better):
            yield Reason(Merit.STEPS_UP, 2.5, point=rear)


def _contact(boards: Boards) -> Iterator[Reason]:
    _, better, worse = boards
    lead = pip_count(flip(better)) - pip_count(better)
    if not has_contact(better) and has_contact(worse) and lead > 0:
        yield Reason(Merit.RACES_AHEAD, 7.5, lead)
    behind = pip_count(worse) - pip_count(flip(worse))
    if has_contact(better) and not has_contact(worse) and behind > 0:
        yield Reason(Fault.RACES_BEHIND, 7.5, behind)


def _shape(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    if rear_checker(start) <= 7 or not (has_contact(better) and has_contact(worse)):
        return
    for point in (1, 2):
        extra = worse[point] - max(start[point], better[point], 0)
        if extra > 0 and checkers(worse, range(1, 3)) > checkers(better, range(1, 3)):
            yield Reason(Fault.BURIES, 2.2 + extra - point / 2, extra, point=point)
            break
    tallest = max(POINTS, key=lambda point: worse[point])
    if worse[tallest] >= 6 and worse[tallest] > max(start[tallest], better[tallest]):
        yield Reason(Fault.STACKS, 2.6, worse[tallest], point=tallest)
    target = next((point for point in (5, 4, 7, 3) if -1 <= better[point] < 2 > worse[point] >= -1), 0)
    if (
        target > features.rear_opponent(better)
        and better[target] == 1
        and worse[target] == start[target] == 0
    ):
        yield Reason(Merit.SLOTS, 2.4, point=target)
    elif target and better[target] <= 0 >= worse[target]:
        more, fewer = features.builders(better, target), features.builders(worse, target)
        if more > fewer and more >= 2:
            yield Reason(Merit.BUILDERS, 1.3 + more - fewer, more, fewer, target)


def _clears(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    rear = rear_checker(start)
    if rear <= 13 and start[rear] >= 2 and better[rear] <= 0 < worse[rear]:
        yield Reason(Merit.CLEARS, 3.5, point=rear)


def _bears_off(boards: Boards) -> Iterator[Reason]:
    before, more, fewer = map(borne_off, boards)
    if more > fewer:
        yield Reason(Merit.BEARS_OFF, 3 if has_contact(boards.better) else 8, more - before, fewer - before)


def _comes_home(boards: Boards) -> Iterator[Reason]:
    before, few, many = (checkers(board, range(7, BAR)) for board in boards)
    if few < many:
        yield Reason(Merit.COMES_HOME, 6, before - few, before - many)
    short, long = (sum(max(0, board[p]) * (p - 6) for p in range(7, BAR)) for board in boards[1:])
    if 0 < short < long:
        yield Reason(Merit.WASTES_LESS, 4, short, long)


def _fills_gap(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    for point in reversed(HOME):
        if point < rear_checker(better) and start[point] == worse[point] == 0 < better[point]:
            yield Reason(Merit.FILLS_GAP, 2 + point / 3, point=point)
            break


Rule = Callable[[Boards], Iterator[Reason]]
CONTACT: tuple[Rule, ...] = (
    _hits, _points, _prime, _shuts_out, _blots, _back_checkers, _contact, _shape, _clears, _bears_off,
)  # fmt: skip
RACE: tuple[Rule, ...] = (_bears_off, _comes_home, _fills_gap)

"""Reasons about the points that a player holds, and the spare checkers that will make more."""

from collections.abc import Iterator

from game.backgammon.rules.board import has_contact, rear_checker
from game.backgammon.tutor import features
from game.backgammon.tutor.features import HOME, POINTS, checkers, on_bar, rear_opponent
from game.backgammon.tutor.reasons.facts import Boards, Fault, Merit, Reason

# What holding each point is worth while the opponent has yet to pass it. The rest are worth 1.
_WORTH = {5: 8, 4: 7, 6: 8, 7: 6, 3: 5, 8: 4, 2: 3, 9: 3, 10: 2.5, 11: 2.5, 13: 3}
_BEST_TO_MAKE = (5, 4, 7, 3)
_DEEP = range(1, 3)
_TALL = 5


def _points(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    # With checkers still to bring round, a hit may come, and then the home board counts.
    may_hit = has_contact(better) and rear_checker(better) > 12
    for point in range(1, 18):
        if better[point] < 2 or worse[point] >= 2:
            continue
        worth, is_new = _WORTH.get(point, 1), start[point] < 2
        if point > rear_opponent(better):
            yield Reason(Merit.MAKES_POINT if is_new else Fault.GIVES_UP_POINT, worth, points=(point,))
        elif point in HOME and may_hit:
            yield Reason(Merit.BUILDS_BOARD if is_new else Fault.GIVES_UP_POINT, 0.7 * worth, points=(point,))


def _wall(boards: Boards) -> Iterator[Reason]:
    _, better, worse = boards
    longer, shorter = features.wall(better), features.wall(worse)
    if len(longer) >= 4 and len(longer) > len(shorter) and rear_opponent(better) < longer[0]:
        yield Reason(Merit.LONGER_WALL, 2 * len(longer) - 3.5, len(longer), len(shorter))


def _is_building(boards: Boards) -> bool:
    """Whether the shape of the position still matters."""
    return rear_checker(boards.start) > 7 and has_contact(boards.better) and has_contact(boards.worse)


def _dead_checkers(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    if not _is_building(boards):
        return
    for point in _DEEP:
        extra = worse[point] - max(start[point], 0)
        if (
            extra > 0
            and better[point] <= max(start[point], 0)
            and checkers(worse, _DEEP) > checkers(better, _DEEP)
        ):
            yield Reason(Fault.BURIES, 2.2 + extra - point / 2, extra, points=(point,))
            return
    tallest = max(POINTS, key=lambda point: worse[point])
    if worse[tallest] > _TALL and worse[tallest] > max(start[tallest], better[tallest]):
        yield Reason(Fault.STACKS, 2.6, worse[tallest], points=(tallest,))


def _spares(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    if not _is_building(boards):
        return
    tallest = max(range(6, 14), key=lambda point: start[point])
    buries = checkers(better, _DEEP) > checkers(start, _DEEP)
    if better[tallest] < start[tallest] <= worse[tallest] and start[tallest] >= _TALL and not buries:
        yield Reason(Merit.UNSTACKS, 2.1, points=(tallest,))
    for point in (13, 8, 6):
        if start[point] > 2 == worse[point] < better[point] and rear_opponent(worse) < point:
            yield Reason(Fault.STRIPS, 2.05, points=(point,))
            return


def _next_point(boards: Boards) -> Iterator[Reason]:
    """Starting the best point that neither play has made, or getting ready to make it."""
    start, better, worse = boards
    # Outside the home board, a point is only worth making in front of a checker that is free to run.
    blocks = rear_opponent(better) < 7 and not on_bar(better)
    wanted = [point for point in _BEST_TO_MAKE if point in HOME or blocks]
    target = next((point for point in wanted if -1 <= better[point] < 2 and -1 <= worse[point] < 2), 0)
    if not (target and _is_building(boards)):
        return
    if better[target] == 1 and worse[target] == start[target] == 0:
        yield Reason(Merit.SLOTS, 2.4, points=(target,))
    elif max(better[target], 0) == max(worse[target], 0):
        more, fewer = features.builders(better, target), features.builders(worse, target)
        if more > fewer and more >= 2:
            yield Reason(Merit.BUILDERS, 1.3 + more - fewer, more, fewer, (target,))


def _clears(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    rear = rear_checker(start)
    if rear > 18 or start[rear] < 2:
        return
    if better[rear] <= 0 < worse[rear]:
        yield Reason(Merit.CLEARS, 3.5, points=(rear,))
    elif rear > 12 and better[rear] == 1 and worse[rear] >= 2:
        yield Reason(Merit.STARTS_TO_CLEAR, 3, points=(rear,))


RULES = (_points, _wall, _dead_checkers, _spares, _next_point, _clears)

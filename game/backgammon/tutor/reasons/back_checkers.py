"""Reasons about the checkers on the far side of the board: when to anchor, to run and to stay."""

from collections.abc import Iterator

from game.backgammon.rules.board import BAR, Board, flip, has_contact, pip_count, rear_checker
from game.backgammon.tutor import features
from game.backgammon.tutor.features import FAR_HOME, checkers, rear_opponent
from game.backgammon.tutor.reasons.facts import Boards, Fault, Merit, Reason

_ANCHOR_WORTH = {20: 8, 21: 7, 18: 6, 22: 5, 19: 5, 23: 3, 24: 3}
_BACK = range(FAR_HOME[0], BAR + 1)
_BAR_POINT = 18
"""The opponent's, just outside their home board. A checker there has not got away."""
_WELL_BEHIND = 15
"""Pips."""


def _anchors(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    has_another = any(worse[point] >= 2 for point in _ANCHOR_WORTH)
    # Leaving the 24 point is only a loss when there is a board to be attacked in.
    in_danger = sum(worse[point] <= -2 for point in FAR_HOME) >= 3
    for point, worth in _ANCHOR_WORTH.items():
        if better[point] < 2 or worse[point] >= 2 or point < rear_opponent(better):
            continue
        if start[point] < 2:
            yield Reason(Merit.MAKES_ANCHOR, worth, points=(point,))
        elif point < 24 or (in_danger and not has_another):
            yield Reason(Fault.GIVES_UP_ANCHOR, worth, points=(point,))


def runs(boards: Boards) -> Iterator[Reason]:
    before, left, kept = (checkers(board, _BACK) for board in boards)
    if left >= min(before, kept):
        return
    start, better, worse = boards
    if (
        better[_BAR_POINT] == 1 > max(start[_BAR_POINT], worse[_BAR_POINT])
        and rear_opponent(better) < _BAR_POINT
    ):
        yield Reason(Merit.FIGHTS_FOR_BAR_POINT, 3, points=(_BAR_POINT,))
    else:
        yield Reason(Merit.RUNS, 3, before - left) if left else Reason(Merit.ESCAPES, 6, before)


def _moves_up(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    rear = rear_checker(worse)
    together = checkers(start, _BACK) == start[rear] == worse[rear] == 2
    if rear not in FAR_HOME:
        return
    if together and better[rear] == 1 and checkers(better, range(18, BAR)) == checkers(start, range(18, BAR)):
        yield Reason(Merit.SPLITS, 3)
    elif FAR_HOME[0] <= rear_checker(better) < rear and rear >= 23:
        yield Reason(Merit.STEPS_UP, 2.5, instead=rear, points=(rear_checker(better),))


def _edge(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    theirs = features.wall(flip(better))
    if len(theirs) in (4, 5):
        edge = BAR + 1 - theirs[0]
        if edge < BAR and better[edge] > 0 >= max(start[edge], worse[edge]):
            yield Reason(Merit.REACHES_EDGE, len(theirs), len(theirs), points=(edge,))


def _under_attack(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    for point in range(FAR_HOME[0], 23):
        attackers = features.builders(flip(worse), BAR - point)
        is_new = worse[point] == 1 and max(start[point], better[point]) <= 0
        if is_new and attackers >= 2 and attackers > _most_attackers(better) and not features.on_bar(worse):
            yield Reason(Fault.UNDER_ATTACK, 0.5 + attackers, attackers, points=(point,))
            return


def _most_attackers(board: Board) -> int:
    lone = (point for point in range(18, 23) if board[point] == 1)
    return max((features.builders(flip(board), BAR - point) for point in lone), default=0)


def _stays_back(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    rear, behind = rear_checker(better), pip_count(better) - pip_count(flip(better))
    stays = rear < BAR and start[rear] > 0 and rear_checker(worse) <= rear - 2
    if stays and rear > 12 and has_contact(better) and behind >= _WELL_BEHIND:
        yield Reason(Merit.STAYS_BACK, 3, behind, points=(rear,))


RULES = (_anchors, runs, _moves_up, _edge, _under_attack, _stays_back)

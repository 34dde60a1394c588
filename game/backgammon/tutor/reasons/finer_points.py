"""Smaller things that a teacher would point to, when nothing weightier separates two plays."""

from collections.abc import Iterator

from game.backgammon.rules.board import BAR, borne_off, flip, has_contact, rear_checker
from game.backgammon.tutor import features
from game.backgammon.tutor.features import HOME, checkers, on_bar, rear_opponent
from game.backgammon.tutor.reasons.facts import CLEAR, Boards, Fault, Merit, Reason
from game.backgammon.tutor.reasons.race import comes_home
from game.core.thinking import Thinking

_BEST_ANCHORS = 20, 21
_LOW = 3
_STRONG_BOARD = 4
_MORE_ROLLS = 4


def finer_points(boards: Boards) -> Thinking[list[Reason]]:
    """The first that applies."""
    if not (has_contact(boards.better) and has_contact(boards.worse)):
        return []
    found = yield from _threatens(boards)
    found += (reason for rule in _RULES for reason in rule(boards))
    return found[:1]


def _threatens(boards: Boards) -> Thinking[list[Reason]]:
    """Only against an opponent on the bar, who may get no chance to tidy up."""
    _, better, worse = boards
    if not 0 < on_bar(better) == on_bar(worse):
        return []
    more, fewer = (yield from features.shots(flip(better))), (yield from features.shots(flip(worse)))
    return [Reason(Merit.THREATENS, CLEAR, more, fewer)] if more - fewer >= _MORE_ROLLS else []


def _covers(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    for point in reversed(HOME):
        if start[point] == worse[point] == 1 < better[point]:
            yield Reason(Merit.COVERS, CLEAR, points=(point,))


def _runs_off_the_gammon(boards: Boards) -> Iterator[Reason]:
    """Once the opponent is bearing off, it is time to come home, though a checker still waits for a shot."""
    if rear_checker(flip(boards.better)) in HOME and not borne_off(boards.start):
        yield from (reason for reason in comes_home(boards) if reason.why is not Merit.WASTES_LESS)


def _starts_anchor(boards: Boards) -> Iterator[Reason]:
    _, better, worse = boards
    if on_bar(better) or any(max(better[point], worse[point]) >= 2 for point in _BEST_ANCHORS):
        return
    for point in _BEST_ANCHORS:
        has_partner = checkers(better, range(point + 1, BAR + 1))
        if better[point] == 1 > worse[point] and has_partner and rear_opponent(better) < point:
            yield Reason(Merit.STARTS_ANCHOR, CLEAR, points=(point,))


def _low_spare(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    for point in range(1, _LOW + 1) if rear_checker(worse) not in HOME else ():
        low = range(1, point + 1)
        is_new_spare = worse[point] > max(2, start[point], better[point])
        if is_new_spare and checkers(worse, low) > checkers(better, low):
            yield Reason(Fault.LOW_SPARE, CLEAR, points=(point,))


def _guards(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    rear = rear_checker(better)
    traps = sum(better[point] >= 2 for point in HOME) >= _STRONG_BOARD and rear_opponent(better) <= HOME[-1]
    if traps and 12 < rear < BAR and start[rear] > 0 and rear_checker(worse) < rear:
        yield Reason(Merit.GUARDS, CLEAR, points=(rear,))


_RULES = (_covers, _runs_off_the_gammon, _starts_anchor, _low_spare, _guards)

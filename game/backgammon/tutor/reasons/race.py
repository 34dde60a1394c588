"""Reasons about the race: whether to make it one, coming home, and bearing off."""

from collections.abc import Iterator

from game.backgammon.rules.board import BAR, borne_off, flip, has_contact, pip_count, rear_checker
from game.backgammon.tutor.features import HOME, checkers, crossovers
from game.backgammon.tutor.reasons.back_checkers import runs
from game.backgammon.tutor.reasons.facts import Boards, Fault, Merit, Reason

_OUTSIDE = range(7, BAR + 1)


def _breaks_contact(boards: Boards) -> Iterator[Reason]:
    _, better, worse = boards
    lead = pip_count(flip(better)) - pip_count(better)
    if not has_contact(better) and has_contact(worse) and lead > 0:
        yield Reason(Merit.RACES_AHEAD, 7.5, lead)
    behind = pip_count(worse) - pip_count(flip(worse))
    if has_contact(better) and not has_contact(worse) and behind > 0:
        yield Reason(Fault.RACES_BEHIND, 7.5, behind)


def _bears_off(boards: Boards) -> Iterator[Reason]:
    before, more, fewer = map(borne_off, boards)
    if more > fewer:
        yield Reason(Merit.BEARS_OFF, 3 if has_contact(boards.better) else 8, more - before, fewer - before)


def comes_home(boards: Boards) -> Iterator[Reason]:
    before, few, many = (checkers(board, _OUTSIDE) for board in boards)
    if few < many:
        yield Reason(Merit.COMES_HOME, 6, before - few, before - many)
    before, few, many = map(crossovers, boards)
    if few < many:
        yield Reason(Merit.CROSSES, 4.5, before - few, before - many)
    short, long = (sum(max(0, board[point]) * (point - 6) for point in _OUTSIDE) for board in boards[1:])
    if 0 < short < long:
        yield Reason(Merit.WASTES_LESS, 4, short, long)


def _fills_gap(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    for point in reversed(HOME):
        if point < rear_checker(better) and start[point] == worse[point] == 0 < better[point]:
            yield Reason(Merit.FILLS_GAP, 2 + point / 3, points=(point,))
            return


IN_CONTACT = (_breaks_contact, _bears_off)
RULES = (_bears_off, comes_home, _fills_gap, runs)

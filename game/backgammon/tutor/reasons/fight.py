"""Reasons about hitting and being hit."""

from collections.abc import Iterator

from game.backgammon.rules.board import BAR, Board, flip, has_contact, pip_count, rear_checker
from game.backgammon.tutor import features
from game.backgammon.tutor.features import FAR_HOME, HOME, POINTS, blots, on_bar
from game.backgammon.tutor.reasons.facts import Boards, Fault, Merit, Reason
from game.core.thinking import Thinking

_IN_FRONT = range(1, FAR_HOME[0])
_WEAK_BOARD = 3
"""Against a home board of so few points, players do not count the shots at checkers that stand in it."""
_BEARING_IN = 10
"""With no checker further back, the next roll's dangers can be counted."""


def risks(boards: Boards) -> Thinking[list[Reason]]:
    """The shots that the plays leave now or, if neither leaves any, next turn."""
    _, better, worse = boards
    closed = sum(worse[point] <= -2 for point in FAR_HOME)
    aside = closed <= _WEAK_BOARD and any(point in FAR_HOME for point in blots(better) + blots(worse))
    counted = _IN_FRONT if aside else POINTS
    few, many = (yield from features.shots(better, counted)), (yield from features.shots(worse, counted))
    if few == many == 0:
        return (yield from _next_turn(better, worse))
    if many - few < (2 if few > 5 else 1):  # Nobody chooses a play for 16 shots instead of 17.
        return []
    exposed = []
    for point in reversed(blots(worse)):
        if point in counted and (yield from features.shots(worse, [point])):
            exposed.append(point)
    # A hit costs more against a strong home board, and next to nothing far back.
    danger = 1 + closed / 3
    stake = min(1, (BAR - min(set(exposed) - set(blots(better)) or exposed)) / 14)
    weight = (min(many - few, 14) / 4 + (1 if few else 2)) * danger * stake
    if few:
        weight = min(weight, 1 + many - few)
        return [Reason(Merit.FEWER_SHOTS_IN_FRONT if aside else Merit.FEWER_SHOTS, weight, few, many)]
    return [
        Reason(Fault.LEAVES_BLOTS if exposed[1:] else Fault.LEAVES_BLOT, weight, many, points=(*exposed,))
    ]


def is_safer(board: Board, other: Board) -> Thinking[bool]:
    """Plainly, and with every blot counted, wherever it stands."""
    return (yield from features.shots(board)) + 4 <= (yield from features.shots(other))


def _next_turn(better: Board, worse: Board) -> Thinking[list[Reason]]:
    if not all(has_contact(board) and rear_checker(board) <= _BEARING_IN for board in (better, worse)):
        return []
    few, many = (yield from features.awkward_rolls(better)), (yield from features.awkward_rolls(worse))
    return [Reason(Merit.SAFER_NEXT_TURN, 2 + (many - few) / 2, few, many)] if few < many else []


def _hits(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    more, fewer = on_bar(better) - on_bar(start), on_bar(worse) - on_bar(start)
    far, near = (pip_count(flip(board)) - pip_count(flip(start)) for board in (better, worse))
    # A hit is what a player sees first, so it outweighs all else.
    weight = 12 + max(0, far - near) / 5
    if more == 1 and not fewer:
        where = next(point for point in POINTS if start[point] == -1 and better[point] >= 0)
        yield Reason(Merit.HITS, weight, points=(where,))
    elif more > fewer:
        yield Reason(Merit.HITS_MORE, weight, more, fewer)
    elif more == fewer and far > near:
        yield Reason(Merit.SENDS_BACK, (far - near) / 2, far, near)
    elif more < fewer:
        loose = [point for point in HOME if start[point] == -1 == better[point] and worse[point] == 1]
        if loose:
            yield Reason(Fault.LOOSE_HIT, 4, points=(loose[0],))


def _shuts_out(boards: Boards) -> Iterator[Reason]:
    _, better, worse = boards
    more, fewer = features.shut_out(better), features.shut_out(worse)
    if on_bar(better) and on_bar(worse) and more > fewer:
        yield Reason(Merit.SHUTS_OUT, min(1 + (more - fewer) / 2, 4.9), more, fewer)


def _blots(boards: Boards) -> Iterator[Reason]:
    # A player counts every lone checker, so nothing is said if some are past all danger.
    few, many = (board[1:BAR].count(1) for board in boards[1:])
    if 0 < few < many and (few, many) == (len(blots(boards.better)), len(blots(boards.worse))):
        yield Reason(Merit.FEWER_BLOTS, 0.7 + 1.4 * (many - few), few, many)


RULES = (_hits, _shuts_out, _blots)

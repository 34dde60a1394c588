"""Comparing the results of two plays by every rule that applies, and putting the findings in order."""

from collections.abc import Callable, Iterator

from game.backgammon.rules.board import Board, has_contact, rear_checker
from game.backgammon.tutor.reasons import back_checkers, fight, race, structure
from game.backgammon.tutor.reasons.facts import CLEAR, Boards, Fault, Lure, Merit, Reason
from game.backgammon.tutor.reasons.finer_points import finer_points
from game.core.thinking import Thinking

Rule = Callable[[Boards], Iterator[Reason]]

_IN_CONTACT: tuple[Rule, ...] = (*fight.RULES, *structure.RULES, *back_checkers.RULES, *race.IN_CONTACT)
# Each of these makes the others not worth saying.
_COVERS: dict[Merit | Fault | Lure, set[Merit | Fault]] = {
    Merit.MAKES_ANCHOR: {Merit.STEPS_UP, Merit.SPLITS, Merit.REACHES_EDGE, Merit.RUNS, Fault.UNDER_ATTACK},
    Merit.REACHES_EDGE: {Merit.STEPS_UP, Merit.SPLITS},
    Merit.ESCAPES: {Merit.STEPS_UP, Fault.UNDER_ATTACK},
    Merit.RACES_AHEAD: {Merit.CLEARS, Merit.ESCAPES},
    Merit.FEWER_SHOTS: {Merit.FEWER_BLOTS},
    Merit.FEWER_SHOTS_IN_FRONT: {Merit.FEWER_BLOTS},
    Merit.COMES_HOME: {Merit.CROSSES},
    Fault.LEAVES_BLOT: {Merit.FEWER_BLOTS, Fault.LOOSE_HIT},
    Fault.LEAVES_BLOTS: {Merit.FEWER_BLOTS, Fault.LOOSE_HIT},
    Fault.LOOSE_HIT: {Fault.BURIES},
    Fault.RACES_BEHIND: {Merit.STAYS_BACK},
    Fault.GIVES_UP_ANCHOR: {Merit.STAYS_BACK, Fault.UNDER_ATTACK},
}
_LURES: dict[Merit | Fault | Lure, Lure] = {
    Merit.HITS: Lure.HITS,
    Merit.FEWER_SHOTS: Lure.IS_SAFER,
    Fault.LEAVES_BLOT: Lure.IS_SAFER,
    Fault.LEAVES_BLOTS: Lure.IS_SAFER,
    Merit.MAKES_POINT: Lure.MAKES_POINT,
    Merit.MAKES_ANCHOR: Lure.MAKES_POINT,
}
_TEMPTING = 4.5


def board_reasons(start: Board, better: Board, worse: Board) -> Thinking[list[Reason]]:
    """What clearly speaks for the better of two results, weightiest first. May be empty."""
    if better == worse:
        return []
    if not rear_checker(better):
        return [Reason(Merit.WINS_THE_GAME, 100)]
    boards = Boards(start, better, worse)
    rules = _IN_CONTACT if has_contact(better) or has_contact(worse) else race.RULES
    found = [reason for rule in rules for reason in rule(boards)]
    found += yield from fight.risks(boards)
    clear = sorted((reason for reason in found if reason.weight >= CLEAR), key=lambda reason: -reason.weight)
    if not clear:
        return (yield from finer_points(boards))
    return _merged([reason for reason in clear if not any(_covers(other, reason) for other in clear)])


def lure(start: Board, better: Board, worse: Board) -> Thinking[Reason | None]:
    """What plainly speaks for the worse result, if anything does."""
    for reason in (yield from board_reasons(start, worse, better)):
        hits_instead_of_none = reason.why is Merit.HITS_MORE and not reason.instead
        why = Lure.HITS if hits_instead_of_none else _LURES.get(reason.why)
        if why is Lure.IS_SAFER and not (yield from fight.is_safer(worse, better)):
            continue
        if why and reason.weight >= _TEMPTING:
            return Reason(why, reason.weight, points=reason.points[:1] if why is Lure.MAKES_POINT else ())
    return None


def _covers(one: Reason, other: Reason) -> bool:
    """Whether saying the one makes the other needless."""
    if one.why in (Fault.LEAVES_BLOT, Fault.LEAVES_BLOTS) and other.why is Fault.GIVES_UP_POINT:
        return other.points[0] in one.points
    return other.why in _COVERS.get(one.why, ())


def _merged(reasons: list[Reason]) -> list[Reason]:
    """Two points that are made, or given up, are one reason."""
    first_of: dict[Merit | Fault | Lure, Reason] = {}
    for reason in reasons:
        first = first_of.setdefault(reason.why, reason)
        if first is not reason and reason.why in (Merit.MAKES_POINT, Fault.GIVES_UP_POINT):
            points = sorted(first.points + reason.points, reverse=True)
            first_of[reason.why] = first._replace(points=tuple(points))
    return list(first_of.values())

"""Why one play beats another, found by comparing the two boards that they leave.

Every reason is a count or a fact that differs between the boards, so it is true whatever the engine
thinks. Its weight only guesses how much it matters, to put the reasons in order.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.backgammon.rules.board import BAR, Board, borne_off, flip, has_contact, pip_count, rear_checker
from game.backgammon.tutor import features
from game.backgammon.tutor.features import FAR_HOME, HOME, POINTS, blots, checkers, on_bar
from game.backgammon.tutor.words import point_name
from game.core.english import counted
from game.core.thinking import Thinking

# What holding each point is worth while the opponent has yet to pass it. The rest are worth 1.
POINT_WORTH = {5: 8, 4: 7, 6: 8, 7: 6, 3: 5, 8: 4, 2: 3, 9: 3, 10: 2.5, 11: 2.5, 13: 3}
ANCHOR_WORTH = {20: 8, 21: 7, 18: 6, 22: 5, 19: 5, 23: 3, 24: 3}
CLEAR = 2
"""A difference that weighs less than this does not clearly separate two plays."""


@dataclass(frozen=True)
class Reason:
    kind: str
    weight: float
    text: str
    """What the play does, with no subject: "makes your 5 point"."""
    fault: bool = False
    """The text is about the worse play, not the better one."""


class Boards(NamedTuple):
    start: Board
    better: Board
    worse: Board


def board_reasons(start: Board, better: Board, worse: Board) -> Thinking[list[Reason]]:
    """What clearly speaks for the better of two results, weightiest first. May be empty."""
    if better == worse:
        return []
    if not rear_checker(better):
        return [Reason("wins", 100, "wins the game")]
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
        text = f"leaves {counted(few, 'shot') if few else 'no shots'} instead of {many}"
        text += " (the far home board aside)" * aside
        # A hit costs more against a strong home board, and next to nothing far back.
        danger = 1 + closed / 3
        dearest = min(set(blots(worse)) - set(blots(better)) or blots(worse))
        stake = min(1, (BAR - dearest) / 14)
        return [Reason("shots", (min(many - few, 14) / 4 + (2 if few == 0 else 1)) * danger * stake, text)]
    if few == many == 0 and all(has_contact(board) and rear_checker(board) <= 8 for board in (better, worse)):
        few, many = (yield from features.awkward_rolls(better)), (yield from features.awkward_rolls(worse))
        if few < many:
            rolls = counted(few, "roll") if few else "no rolls"
            text = f"leaves {rolls} that would force a blot next turn instead of {many}"
            return [Reason("next turn", 2 + (many - few) / 2, text)]
    return []


def _hits(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    more, fewer = on_bar(better) - on_bar(start), on_bar(worse) - on_bar(start)
    far, near = (pip_count(flip(board)) - pip_count(flip(start)) for board in (better, worse))
    if more > fewer:
        where = next(point for point in reversed(POINTS) if start[point] == -1 and better[point] >= 0)
        text = f"hits on {point_name(where)}" if more == 1 else f"hits {more} checkers"
        yield Reason("hits", 7 + max(0, far - near) / 5, text + (f" instead of {fewer}" if fewer else ""))
    elif more == fewer and far > near:
        yield Reason("sends back", (far - near) / 2, f"sends your opponent back {far} pips instead of {near}")
    elif more < fewer:
        for point in HOME:
            if start[point] == -1 == better[point] and worse[point] == 1:
                text = f"hits on {point_name(point)} and leaves that checker alone"
                yield Reason("loose hit", 4, text, fault=True)
                break


def _points(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    for point in range(features.rear_opponent(better) + 1, BAR):
        if better[point] < 2 or worse[point] >= 2:
            continue
        worth, name = ANCHOR_WORTH.get(point) or POINT_WORTH.get(point, 1), point_name(point)
        if point not in ANCHOR_WORTH:
            made = start[point] < 2
            yield Reason("point", worth, f"makes {name}" if made else f"gives up {name}", fault=not made)
        elif start[point] < 2:
            yield Reason("anchor", worth, f"makes an anchor on {name}")
        elif point < 24 or not any(worse[other] >= 2 for other in ANCHOR_WORTH):
            yield Reason("anchor", worth, f"gives up your anchor on {name}", fault=True)


def _prime(boards: Boards) -> Iterator[Reason]:
    longer, shorter = features.prime(boards.better), features.prime(boards.worse)
    if longer > shorter and longer >= 3 and has_contact(boards.worse):
        yield Reason("prime", 2 * longer - 2.5, f"holds {longer} points in a row instead of {shorter}")


def _shuts_out(boards: Boards) -> Iterator[Reason]:
    _, better, worse = boards
    more, fewer = features.shut_out(better), features.shut_out(worse)
    if on_bar(better) and on_bar(worse) and more > fewer:
        text = f"keeps your opponent on the bar with {counted(more, 'roll')} in 36 instead of {fewer}"
        yield Reason("shuts out", 1 + (more - fewer) / 2, text)


def _blots(boards: Boards) -> Iterator[Reason]:
    few, many = len(blots(boards.better)), len(blots(boards.worse))
    if 0 < few < many:
        yield Reason("blots", 1.4 * (many - few), f"leaves {counted(few, 'blot')} instead of {many}")


def _back_checkers(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    before, left, kept = (checkers(board, range(17, BAR + 1)) for board in boards)
    if left < min(before, kept):
        if left:
            yield Reason("escapes", 3, "runs a back checker" if before - left == 1 else "runs back checkers")
        else:
            yield Reason("escapes", 6, f"gets your last back checker{'s' * (before > 1)} out")
    elif left == kept == before and not start[BAR]:
        rear = rear_checker(start)
        if start[rear] == worse[rear] == before == 2 and better[rear] == 1:
            yield Reason("splits", 3, "splits your back checkers")
        elif rear >= 19 and rear_checker(worse) == rear > rear_checker(better):
            yield Reason("steps up", 2.5, f"moves your last checker up from {point_name(rear)}")


def _contact(boards: Boards) -> Iterator[Reason]:
    _, better, worse = boards
    lead = pip_count(flip(better)) - pip_count(better)
    if not has_contact(better) and has_contact(worse) and lead > 0:
        yield Reason("race", 7.5, f"turns the game into a race that you lead by {counted(lead, 'pip')}")
    behind = pip_count(worse) - pip_count(flip(worse))
    if has_contact(better) and not has_contact(worse) and behind > 0:
        text = f"turns the game into a race that you trail by {counted(behind, 'pip')}"
        yield Reason("stays", 7.5, text, fault=True)


def _shape(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    if rear_checker(start) <= 7 or not (has_contact(better) and has_contact(worse)):
        return
    for point in (1, 2):
        extra = worse[point] - max(start[point], better[point], 0)
        if extra > 0 and checkers(worse, range(1, 3)) > checkers(better, range(1, 3)):
            text = f"buries {'a checker' if extra == 1 else f'{extra} checkers'} on {point_name(point)}"
            yield Reason("buries", 2.2 + extra - point / 2, text, fault=True)
            break
    tallest = max(POINTS, key=lambda point: worse[point])
    if worse[tallest] >= 6 and worse[tallest] > max(start[tallest], better[tallest]):
        yield Reason("stacks", 2.6, f"piles {worse[tallest]} checkers on {point_name(tallest)}", fault=True)
    target = next((point for point in (5, 4, 7, 3) if -1 <= better[point] < 2 > worse[point] >= -1), 0)
    if (
        target > features.rear_opponent(better)
        and better[target] == 1
        and worse[target] == start[target] == 0
    ):
        yield Reason("slots", 2.4, f"starts {point_name(target)}")
    elif target and better[target] <= 0 >= worse[target]:
        more, fewer = features.builders(better, target), features.builders(worse, target)
        if more > fewer and more >= 2:
            text = f"aims {more} builders at {point_name(target)} instead of {fewer}"
            yield Reason("builders", 1.3 + more - fewer, text)


def _clears(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    rear = rear_checker(start)
    if rear <= 13 and start[rear] >= 2 and better[rear] <= 0 < worse[rear]:
        yield Reason("clears", 3.5, f"clears {point_name(rear)}")


def _bears_off(boards: Boards) -> Iterator[Reason]:
    before, more, fewer = map(borne_off, boards)
    if more > fewer:
        text = f"bears off {counted(more - before, 'checker')} instead of {fewer - before or 'none'}"
        yield Reason("bears off", 3 if has_contact(boards.better) else 8, text)


def _comes_home(boards: Boards) -> Iterator[Reason]:
    before, few, many = (checkers(board, range(7, BAR)) for board in boards)
    if few < many:
        text = f"brings {counted(before - few, 'checker')} home instead of {before - many or 'none'}"
        yield Reason("comes home", 6, text)
    short, long = (sum(max(0, board[p]) * (p - 6) for p in range(7, BAR)) for board in boards[1:])
    if 0 < short < long:
        yield Reason("wastes", 4, f"leaves {counted(short, 'pip')} to get everybody home instead of {long}")


def _fills_gap(boards: Boards) -> Iterator[Reason]:
    start, better, worse = boards
    for point in reversed(HOME):
        if point < rear_checker(better) and start[point] == worse[point] == 0 < better[point]:
            yield Reason("gap", 2 + point / 3, f"fills the gap on {point_name(point)}")
            break


Rule = Callable[[Boards], Iterator[Reason]]
CONTACT: tuple[Rule, ...] = (
    _hits, _points, _prime, _shuts_out, _blots, _back_checkers, _contact, _shape, _clears, _bears_off,
)  # fmt: skip
RACE: tuple[Rule, ...] = (_bears_off, _comes_home, _fills_gap)

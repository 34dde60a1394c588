"""Races: tidy play when chances no longer tell plays apart, and results that are already certain."""

from game.backgammon.engine.bear_off import BearOffs
from game.backgammon.engine.slots import slots_of
from game.backgammon.rules.board import Board, borne_off, flip, has_contact, pip_count, rear_checker
from game.backgammon.rules.plays import legal_plays

_PIPS_A_ROLL = 49 / 6
_BEST_DIE, _BEST_DICE = 6, 4
_WORST_ROLL = (2, 1)


def rolls_to_go(board: Board, table: BearOffs) -> float:
    """How far the mover is from finishing a race: once all are home, exactly the mean number of rolls."""
    outside = [(point, count) for point, count in enumerate(board) if point > 6 and count > 0]
    home = list(board)
    home[6] = max(home[6], 0) + sum(count for _, count in outside)
    # Pips outside count for more than they are worth, and those in the other side's home for more again,
    # so that stragglers come first.
    pips = sum(count * (1.5 * (point - 5) + max(point - 18, 0)) for point, count in outside)
    return table.mean_rolls(slots_of(tuple(home))) + pips / _PIPS_A_ROLL


def certain_losses(board: Board) -> range:
    """What the side about to roll may yet lose (1, 2 or 3), or nothing unless it loses whatever the dice."""
    if has_contact(board):
        return range(0)
    theirs = flip(board)
    fewest_turns = _rolls_at_best(theirs, 0)
    # That is cheap, and rules out most races before they are played through.
    if _rolls_at_best(board, 0) <= pip_count(theirs) // 4:
        return range(0)
    most_turns = len(_at_worst(theirs))
    if _rolls_at_best(board, 0) <= most_turns:
        return range(0)
    if borne_off(board):
        return range(1, 2)
    least = 1 + (_rolls_at_best(board, 6, 1) > most_turns) + (_rolls_at_best(board, 18) > most_turns)
    # Large dice can miss where small ones would not, so a gammon is possible until a checker is off.
    return range(least, 4 if rear_checker(_at_worst(board, fewest_turns)[-1]) > 18 else 3)


def _rolls_at_best(board: Board, line: int, more_dice: int = 0) -> int:
    """Double sixes needed to bring every checker down to `line`, and then to play some more dice."""
    dice = sum(
        count * -((line - point) // _BEST_DIE)
        for point, count in enumerate(board)
        if point > line and count > 0
    )
    return -(-(dice + more_dice) // _BEST_DICE)


def _at_worst(board: Board, rolls: int = -1) -> list[Board]:
    """The board after each of so many rolls of 2-1, or of as many as it takes to finish."""
    boards: list[Board] = []
    while rear_checker(board) and len(boards) != rolls:
        board = min(legal_plays(board, _WORST_ROLL), key=_still_to_do)
        boards.append(board)
    return boards


def _still_to_do(board: Board) -> tuple[int, ...]:
    beyond = [
        sum((point - line) * count for point, count in enumerate(board) if point > line and count > 0)
        for line in (18, 6)
    ]
    return *beyond, -borne_off(board), pip_count(board)

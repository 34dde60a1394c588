"""Legal moves: one die at a time, and whole plays."""

from collections.abc import Iterator
from typing import NamedTuple

from game.backgammon.rules.board import BAR, OFF, Board, Dice, rear_checker


class Step(NamedTuple):
    """One checker moved by one die."""

    start: int
    die: int

    @property
    def end(self) -> int:
        return max(self.start - self.die, OFF)


Play = tuple[Step, ...]


def dice_to_play(dice: Dice) -> tuple[int, ...]:
    return dice * 2 if dice[0] == dice[1] else dice


def open_steps(board: Board, die: int) -> list[Step]:
    """The steps that one die allows, with no thought for the other die."""
    rear = rear_checker(board)
    return [
        Step(start, die)
        for start in ((BAR,) if rear == BAR else range(rear, 0, -1))
        if board[start] > 0
        and (board[start - die] >= -1 if start > die else rear <= 6 and start in (die, rear))
    ]


def hits(board: Board, step: Step) -> bool:
    return step.end != OFF and board[step.end] == -1


def after_step(board: Board, step: Step) -> Board:
    """The step is not checked."""
    slots = list(board)
    slots[step.start] -= 1
    if hits(board, step):
        slots[step.end] = 0
        slots[0] -= 1
    if step.end != OFF:
        slots[step.end] += 1
    return tuple(slots)


def after_play(board: Board, play: Play) -> Board:
    """The board afterwards, still seen by the mover. The play is not checked."""
    for step in play:
        board = after_step(board, step)
    return board


def legal_plays(board: Board, dice: Dice) -> dict[Board, Play]:
    """One play for each distinct result, by that result. Empty if no move is legal."""
    high, low = max(dice), min(dice)
    found = list(_extend(board, dice_to_play((high, low)), (), BAR))
    if high != low:
        found += _extend(board, (low, high), (), BAR)
    # The most pips means the most dice and, where only one can be played, the higher.
    pips = [sum(step.die for step in play) for _, play in found]
    most = max(pips)
    plays: dict[Board, Play] = {}
    for (result, play), played in zip(found, pips, strict=True):
        if play and played == most:
            plays.setdefault(result, play)
    return plays


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    """The dice that are left once one has been played."""
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


def is_legal(board: Board, dice: Dice, play: Play) -> bool:
    """Whether these steps, in this order, are a whole legal play. With no legal move, the empty play is."""
    left, result = dice_to_play(dice), board
    for step in play:
        if step.die not in left or step not in open_steps(result, step.die):
            return False
        left, result = without(left, step.die), after_step(result, step)
    if any(open_steps(result, die) for die in left):
        return False
    return not left or not play or result in legal_plays(board, dice)


def _extend(board: Board, dice: tuple[int, ...], play: Play, top: int) -> Iterator[tuple[Board, Play]]:
    steps = [step for step in open_steps(board, dice[0]) if step.start <= top] if dice else []
    if not steps:
        yield board, play
    for step in steps:
        # With doubles, moving from the back to the front reaches every result.
        limit = step.start if dice[1:2] == dice[:1] else BAR
        yield from _extend(after_step(board, step), dice[1:], (*play, step), limit)

"""Why a checker may not move as the player tried to move it, in one line."""

from dataclasses import replace
from itertools import permutations

from game.backgammon.rules.board import BAR, OFF, Board, rear_checker
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.plays import Step, after_step, legal_plays, open_steps
from game.core.message import Message, say

_HOUSE_RULE = Message("No hit-and-run: it may not run to safety.")
# Translators: dice that are still to be played, after a double such as 5-5.
_ALIKE = {
    1: Message("a {die}"),
    2: Message("two {die}s"),
    3: Message("three {die}s"),
    4: Message("four {die}s"),
}


def dice_left(dice: tuple[int, ...]) -> str:
    """ "a 6 and a 3", "two 5s"."""
    if len(set(dice)) > 1:
        return say("a {first} and a {second}", first=dice[0], second=dice[1])
    return _ALIKE[len(dice)](die=dice[0])


def why_stuck(draft: Draft, start: int) -> str:
    """For a point that is not among `draft.movable`."""
    board, left = draft.board, draft.left
    if draft.complete:
        return say("There is nothing more to play.")
    if board[start] < 0:
        return say("Those are your opponent’s checkers.")
    if board[start] == 0:
        return say("You have no checker there.")
    if board[BAR] and start != BAR:
        return say("Enter from the bar first.")
    if start in replace(draft, no_hit_and_run=False).movable:
        return _HOUSE_RULE()
    if any(Step(start, die) in open_steps(board, die) for die in left):
        return _dice_rule(draft)
    if all(die >= start for die in left):
        return _bearing_off_rule(draft, start)
    if len(set(left)) > 1:
        return say("That checker cannot play a {first} or a {second}.", first=left[0], second=left[1])
    return say("That checker cannot play a {die}.", die=left[0])


def why_not(draft: Draft, start: int, end: int) -> str:
    """For a drop on a place that is not among `draft.ways(start)`."""
    board = draft.board
    if draft.complete or board[start] <= 0 or (board[BAR] and start != BAR):
        return why_stuck(draft, start)
    if end >= start:
        return say("Checkers only move forward, towards home.")
    if end != OFF and board[end] < -1:
        return say("That point is blocked: your opponent holds it.")
    if end in replace(draft, no_hit_and_run=False).ways(start):
        return _HOUSE_RULE()
    orders = [
        dice
        for count in range(1, len(draft.left) + 1)
        for dice in permutations(draft.left, count)
        if sum(dice[:-1]) < start and max(start - sum(dice), OFF) == end
    ]
    if any(_is_open(board, start, dice) for dice in orders):
        return _dice_rule(draft)
    others_outside = sum(count for count in board[7:] if count > 0) - (1 if start > 6 else 0)
    if end == OFF and others_outside:
        return _bearing_off_rule(draft, start)
    if not orders:
        dice = dice_left(draft.left)
        return say("That is {distance} away, and you have {dice} to play.", distance=start - end, dice=dice)
    if board[BAR] > 1:
        return say("Enter every checker from the bar first.")
    if end != OFF:
        return say("The way there is blocked.")
    if rear_checker(board) > start and all(sum(dice) > start for dice in orders):
        return _bearing_off_rule(draft, start)
    return say("The dice cannot take that checker off.")


def _is_open(board: Board, start: int, dice: tuple[int, ...]) -> bool:
    for die in dice:
        step = Step(start, die)
        if step not in open_steps(board, die):
            return False
        board, start = after_step(board, step), step.end
    return True


def _dice_rule(draft: Draft) -> str:
    if any(len(play) > 1 for play in legal_plays(draft.before, draft.dice).values()):
        return say("You must play both dice, and that would waste one.")
    return say("Only one die can be played, so it must be the {die}.", die=max(draft.dice))


def _bearing_off_rule(draft: Draft, start: int) -> str:
    rear = rear_checker(draft.board)
    if rear > 6:
        return say("Bring all your checkers home before bearing off.")
    return say(
        "A die higher than {start} must be played from your {rear} point first.", start=start, rear=rear
    )

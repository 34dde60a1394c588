"""Why a checker may not move as the player tried to move it, in one line."""

from itertools import permutations

from game.backgammon.rules.board import BAR, OFF, Board, rear_checker
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.plays import Step, after_step, legal_plays, open_steps


def why_stuck(draft: Draft, start: int) -> str:
    """For a point that is not among `draft.movable`."""
    board = draft.board
    if draft.complete:
        return "There is nothing more to play."
    if board[start] <= 0:
        return "Those are your opponent’s checkers." if board[start] else "You have no checker there."
    if board[BAR] and start != BAR:
        return "Enter from the bar first."
    if any(Step(start, die) in open_steps(board, die) for die in draft.left):
        return _dice_rule(draft)
    if all(die >= start for die in draft.left):
        return _bearing_off_rule(draft, start)
    return f"That checker cannot play {dice_in_words(draft.left, 'or')}."


def why_not(draft: Draft, start: int, end: int) -> str:
    """For a drop on a place that is not among `draft.ways(start)`."""
    board = draft.board
    if draft.complete or board[start] <= 0 or (board[BAR] and start != BAR):
        return why_stuck(draft, start)
    if end >= start:
        return "Checkers only move forward, towards home."
    if end != OFF and board[end] < -1:
        return "That point is blocked: your opponent holds it."
    orders = [
        dice
        for count in range(1, len(draft.left) + 1)
        for dice in permutations(draft.left, count)
        if sum(dice[:-1]) < start and max(start - sum(dice), OFF) == end
    ]
    if any(_is_open(board, start, dice) for dice in orders):
        return _dice_rule(draft)
    if end == OFF and sum(count for count in board[7:] if count > 0) > (start > 6):
        return _bearing_off_rule(draft, start)
    if not orders:
        return f"That is {start - end} away, and you have {dice_in_words(draft.left, 'and')} to play."
    if board[BAR] > 1:
        return "Enter every checker from the bar first."
    if end == OFF and rear_checker(board) > start and all(sum(dice) > start for dice in orders):
        return _bearing_off_rule(draft, start)
    return "The way there is blocked." if end != OFF else "The dice cannot take that checker off."


def _is_open(board: Board, start: int, dice: tuple[int, ...]) -> bool:
    for die in dice:
        step = Step(start, die)
        if step not in open_steps(board, die):
            return False
        board, start = after_step(board, step), step.end
    return True


def _dice_rule(draft: Draft) -> str:
    if any(len(play) > 1 for play in legal_plays(draft.before, draft.dice).values()):
        return "You must play both dice, and that would waste one."
    return f"Only one die can be played, so it must be the {max(draft.dice)}."


def _bearing_off_rule(draft: Draft, start: int) -> str:
    rear = rear_checker(draft.board)
    if rear > 6:
        return "Bring all your checkers home before bearing off."
    return f"A die higher than {start} must be played from your {rear} point first."


def dice_in_words(dice: tuple[int, ...], joiner: str) -> str:
    if len(set(dice)) > 1:
        return f"a {dice[0]} {joiner} a {dice[1]}"
    if joiner == "or" or len(dice) == 1:
        return f"a {dice[0]}"
    return f"{('two', 'three', 'four')[len(dice) - 2]} {dice[0]}s"

"""What the plate beside the board says: whose turn it is, and what they can do."""

from game.backgammon import words
from game.backgammon.rules.board import BAR, rear_checker
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.refusals import dice_in_words
from game.backgammon.rules.state import GameState, points_in_words
from game.backgammon.rules.transcript import RESIGNED
from game.ui.screens.table_view import Prompt

_TIP = "Tap or drag a checker."


def prompt_for(state: GameState, draft: Draft | None, doing: str) -> Prompt:
    """`doing` takes the place of the usual line."""
    if state.outcome:
        line = f"{words.how_won(state)}: {points_in_words(state.outcome.points)}."
        return Prompt(state.outcome.winner, line, words.verdict(state))
    if state.opening:
        heading = "Crawford game" if state.position.crawford else "Who starts?"
        rule = "No doubling. Throw to start." if state.position.crawford else "The higher die begins."
        return Prompt(None, doing or rule, heading)
    tip = f" {_TIP}" if draft and not (draft.steps or draft.complete) else ""
    return Prompt(state.turn, doing or asked(state, draft) + tip)


def asked(state: GameState, draft: Draft | None) -> str:
    """What the seat in turn has to do."""
    position = state.position
    if not state.setup.seats[state.turn].is_person:
        return "Thinking…" if state.chance is None else "To throw."
    if state.resignation:
        worth = points_in_words(state.worth(state.resignation))
        return (
            f"{words.name_of(state, state.resigner)} resigns {RESIGNED[state.resignation]}: {worth}. Accept?"
        )
    if position.doubled:
        return f"Play on for {position.cube * 2} points, or drop and lose {position.cube}?"
    if draft is None:
        if position.board[BAR]:
            return "You were hit. Throw to come in" + ", or double" * position.may_double + "."
        return "Throw, or double." if position.may_double else "Your throw."
    if draft.complete:
        if not draft.steps:
            return "No legal move."
        return "No more can be played. Tap the dice." if draft.left else "Tap the dice to finish."
    dice = dice_in_words(draft.left, "and")
    if draft.board[BAR]:
        return f"Enter from the bar, with {dice}."
    return f"Bear off with {dice}." if rear_checker(draft.board) <= 6 else f"Play {dice}."

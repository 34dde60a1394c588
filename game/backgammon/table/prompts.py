"""What the plate beside the board says: whose turn it is, and what they can do."""

from collections.abc import Collection

from game.backgammon import words
from game.backgammon.rules.board import BAR, is_shut_out, rear_checker
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.position import Position
from game.backgammon.rules.refusals import dice_left
from game.backgammon.rules.state import GameState
from game.backgammon.rules.tavla import call_of
from game.core.message import Message, say
from game.ui.screens.table_view import Prompt

_RESIGNS = {
    1: Message("{name} resigns a single game: {points}. Accept?"),
    2: Message("{name} resigns a gammon: {points}. Accept?"),
    3: Message("{name} resigns a backgammon: {points}. Accept?"),
}
_RESIGNS_A_MARS = Message("{name} resigns a mars: {points}. Accept?")


def prompt_for(state: GameState, draft: Draft | None, doing: str, people: Collection[int]) -> Prompt:
    """`doing` takes the place of the usual line. `people` are the seats at this screen."""
    if outcome := state.outcome:
        line = say(
            "{result}: {points}.", result=words.how_won(state), points=words.points_in_words(outcome.points)
        )
        return Prompt(outcome.winner, line, words.verdict(state))
    if state.opening and state.position.crawford:
        return Prompt(None, doing or say("No doubling. Throw to start."), say("Crawford game"))
    if state.opening:
        return Prompt(None, doing or say("The higher die begins."), say("Who starts?"))
    if state.turn not in people:
        return Prompt(state.turn, doing or (say("Thinking…") if state.chance is None else say("To throw.")))
    line = asked(state, draft)
    if draft and not (draft.steps or draft.complete):
        line = (
            f"{call_of(draft.dice)}! {line}"
            if state.position.tavla
            else line + " " + say("Tap or drag a checker.")
        )
    return Prompt(state.turn, doing or line)


def asked(state: GameState, draft: Draft | None) -> str:
    """What the person in turn has to do."""
    position = state.position
    if state.resignation:
        worth = words.points_in_words(state.worth(state.resignation))
        resigns = (
            _RESIGNS_A_MARS if position.tavla and state.resignation == 2 else _RESIGNS[state.resignation]
        )
        return resigns(name=words.name_of(state, state.resigner), points=worth)
    if position.doubled:
        return say(
            "Play on for {doubled} points, or drop and lose {stake}?",
            doubled=position.cube * 2,
            stake=position.cube,
        )
    return _to_move(draft) if draft else _to_throw(position)


def _to_throw(position: Position) -> str:
    if is_shut_out(position.board):
        return (
            say("Shut out. Auto lets these turns pass.") if position.may_double else say("You are shut out.")
        )
    if not position.board[BAR]:
        return say("Throw, or double.") if position.may_double else say("Your throw.")
    if position.may_double:
        return say("You were hit. Throw to come in, or double.")
    return say("You were hit. Throw to come in.")


def _to_move(draft: Draft) -> str:
    if draft.complete:
        if not draft.steps:
            return say("No legal move.")
        return say("No more can be played. Tap the dice.") if draft.left else say("Tap the dice to finish.")
    dice = dice_left(draft.left)
    if draft.board[BAR]:
        return say("Enter from the bar, with {dice}.", dice=dice)
    if rear_checker(draft.board) <= 6:
        return say("Bear off with {dice}.", dice=dice)
    return say("Play {dice}.", dice=dice)

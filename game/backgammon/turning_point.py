"""The throw that decided a match: the one, in its last game, that did most for the winner's chances."""

from functools import partial

from game.backgammon.engine import evaluate
from game.backgammon.rules.board import Dice
from game.backgammon.rules.state import GameState
from game.backgammon.rules.transcript import Entry, entry_for
from game.backgammon.words import entry_line
from game.core.message import percent, say
from game.core.names import shown_name
from game.core.record import Match
from game.core.thinking import Thinking
from game.pages.board_game import TurningPoint
from game.ui.draw.canvas import Canvas
from game.ui.layout import Box
from game.ui.pieces.checkers import PAINTS
from game.ui.pieces.dice import die

_NEVER_SURE = 0.01
"""So that a chance is not rounded to 0% or 100% while the game goes on."""


def turning_point(match: Match) -> Thinking[TurningPoint | None]:
    """By the net alone, with no look-ahead. Raises BadInput if the engine cannot be loaded."""
    record = match.records[-1]
    states = [GameState.start(record.setup)]
    for action in record.actions:
        states.append(states[-1].after(action))
        yield
    outcome = states[-1].outcome
    if outcome is None or states[-1].result().winners != (outcome.winner,):
        return None
    swings: list[tuple[float, float, Entry]] = []
    chance = yield from _chance_of(outcome.winner, states[0])
    for before, action, after in zip(states, record.actions, states[1:], strict=False):
        if (entry := entry_for(before, action)) and entry.dice:
            was, chance = chance, (yield from _chance_of(outcome.winner, after))
            swings.append((was, chance, entry))
    was, chance, entry = max(swings, key=_weight, default=(0, 0, None))
    if entry is None or entry.dice is None or chance <= was:
        return None
    thrower, dice = record.setup.seats[entry.seat], "{}-{}".format(*entry.dice)
    if entry.play:
        threw = say(
            "{name} threw {dice} and played {play}.",
            name=shown_name(thrower),
            dice=dice,
            play=entry_line(entry),
        )
    else:
        threw = say("{name} threw {dice} and could not move.", name=shown_name(thrower), dice=dice)
    winner = shown_name(record.setup.seats[outcome.winner])
    swung = say(
        "The chances for {name} went from {before} to {after}.",
        name=winner,
        before=percent(was),
        after=percent(chance),
    )
    colour = thrower.colour if thrower.colour in PAINTS else "ivory"
    return TurningPoint(
        say("The deciding throw"), f"{threw} {swung}", partial(_paint_dice, entry.dice, colour), 2
    )


def _weight(swing: tuple[float, float, Entry]) -> float:
    """A gain counts for less, the more nearly the game was won already."""
    was, became, _ = swing
    return (became - was) * (1 - was)


def _chance_of(seat: int, state: GameState) -> Thinking[float]:
    if state.opening:
        return 0.5
    win = (yield from evaluate(state.position)).chances.win
    win = win if state.outcome else min(1 - _NEVER_SURE, max(_NEVER_SURE, win))
    return win if state.position.mover == seat else 1 - win


def _paint_dice(dice: Dice, colour: str, c: Canvas, box: Box) -> None:
    for face, place in zip(dice, box.columns(2), strict=True):
        c.picture(die(face, c.px(place.h), colour), place.centre)

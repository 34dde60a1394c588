"""A game told move by move, for the record on the scorecard, the last play's marks and screen readers."""

from collections.abc import Iterable
from typing import NamedTuple

from game.backgammon.rules.board import Board, Dice
from game.backgammon.rules.notation import DECLARE, DOUBLE, PLACE, RESIGN, action_play, is_play, split_action
from game.backgammon.rules.plays import Play
from game.backgammon.rules.state import GameState
from game.core.record import Record
from game.core.state import Action, faces_of


class Entry(NamedTuple):
    """One thing that a player did, which `words.entry_line` says. A throw belongs to its play."""

    seat: int
    deed: str
    """The action, without its numbers."""
    board: Board
    """Beforehand, as the player on roll saw it."""
    dice: Dice | None = None
    play: Play = ()
    cube: int = 1
    """The value that a double, a beaver or a raccoon asks for."""
    resigned: int = 0
    """In an offer to resign: 1, 2 for a gammon, or 3 for a backgammon."""


def entry_for(state: GameState, action: Action) -> Entry | None:
    """What a legal action adds to the record; None for a throw or a declared result."""
    position = state.position
    deed, _ = split_action(action)
    if faces_of(action) or deed == DECLARE:
        return None
    if position.dice and (is_play(action) or deed == PLACE):
        play = action_play(action) if is_play(action) else ()
        return Entry(state.turn, deed, position.board, (max(position.dice), min(position.dice)), play)
    after = state.after(action)
    if deed == RESIGN:
        return Entry(after.resigner, deed, position.board, resigned=after.resignation)
    cube = 2 * position.cube if action == DOUBLE else after.position.cube
    return Entry(state.turn, deed, position.board, cube=cube)


def transcript(record: Record) -> list[Entry]:
    state, entries = GameState.start(record.setup), []
    for action in record.actions:
        if entry := entry_for(state, action):
            entries.append(entry)
        state = state.after(action)
    return entries


def begins_a_row(seat: int, last_seat: int) -> bool:
    """Whether that seat's entry needs a new row, after one by `last_seat`."""
    return seat <= last_seat


def rows(entries: Iterable[Entry]) -> list[list[Entry | None]]:
    """The entries in two columns, seat 0 on the left, to be read across and then down."""
    table: list[list[Entry | None]] = []
    last_seat = 1
    for entry in entries:
        if begins_a_row(entry.seat, last_seat):
            table.append([None, None])
        table[-1][entry.seat], last_seat = entry, entry.seat
    return table

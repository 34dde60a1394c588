"""A game told move by move, for the record on the scorecard, the last play's marks and screen readers."""

from collections.abc import Iterable
from typing import NamedTuple

from game.backgammon.rules.board import Board, Dice
from game.backgammon.rules.notation import (
    ACCEPT,
    BEAVER,
    DOUBLE,
    DROP,
    RACCOON,
    REJECT,
    TAKE,
    action_play,
    describe,
    is_play,
    split_action,
)
from game.backgammon.rules.plays import Play
from game.backgammon.rules.state import GameState
from game.core.record import Record
from game.core.state import Action

RESIGNED = {1: "a single game", 2: "a gammon", 3: "a backgammon"}


class Entry(NamedTuple):
    """One thing that a player did. A throw belongs to the play that was made with it."""

    seat: int
    words: str
    board: Board
    """Beforehand, as the player on roll saw it."""
    dice: Dice | None = None
    play: Play = ()


def entry_for(state: GameState, action: Action) -> Entry | None:
    """What the action, taken in this state, adds to the record; None for a throw or a declared result."""
    position = state.position
    word, numbers = split_action(action)
    if position.dice and (is_play(action) or word == "place"):
        play = action_play(action) if is_play(action) else ()
        words = describe(position.board, play) if is_play(action) else "an illegal move"
        return Entry(state.turn, words, position.board, (max(position.dice), min(position.dice)), play)
    if word == "resign":
        return Entry(state.after(action).resigner, f"offers to resign {RESIGNED[numbers[0]]}", position.board)
    said = {
        DOUBLE: f"doubles to {position.cube * 2}",
        TAKE: "takes",
        DROP: "drops",
        BEAVER: f"beavers to {position.cube * 4}",
        RACCOON: f"raccoons to {position.cube * 2}",
        ACCEPT: "accepts",
        REJECT: "plays on",
    }
    return Entry(state.turn, said[action], position.board) if action in said else None


def transcript(record: Record) -> list[Entry]:
    state, entries = GameState.start(record.setup), []
    for action in record.actions:
        if entry := entry_for(state, action):
            entries.append(entry)
        state = state.after(action)
    return entries


def rows(entries: Iterable[Entry]) -> list[list[Entry | None]]:
    """The entries in two columns, seat 0 on the left, to be read across and then down."""
    table: list[list[Entry | None]] = []
    for entry in entries:
        if not table or any(table[-1][entry.seat :]):
            table.append([None, None])
        table[-1][entry.seat] = entry
    return table

"""What the referee asks, and what a player answers."""

from dataclasses import dataclass

from game.core.aids import AidKind
from game.core.state import Action, State


@dataclass(frozen=True, eq=False)
class Turn:
    """One decision that is due. Each is a new object, so an answer to an earlier one is easy to tell."""

    state: State
    game: int
    """In its match, counted from 0."""
    number: int
    """How many actions this game has had."""
    throws: int
    """How many of those were throws."""
    lots: int
    """How many were drawings of lots."""


@dataclass(frozen=True)
class Answer:
    action: Action
    """A choice that the rules offer, or THROW. Never the faces: those are for the dice source to say."""
    tapped: bool = False
    """A person at this screen chose it just now."""
    aid: AidKind | None = None
    """What the record should say of how it was found."""

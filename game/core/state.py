"""The one interface behind both games.

A game is a setup plus a list of actions. An action is a short string. Chance is an action too, which
carries its result, so a record replays without a generator.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Protocol, Self

from game.core.thinking import Thinking

Action = str
Option = bool | int | str | tuple[int, ...]
Options = Mapping[str, Option]

# What a computer player answers when it wants the dice. It never enters a record: the faces do.
THROW: Action = "throw"


@dataclass(frozen=True)
class Seat:
    name: str
    colour: str
    level: str | None = None
    """The computer's level, or None for a person."""
    elsewhere: bool = False
    """It was played at another device. Each device's record says so from its own side."""

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def is_at_home(self) -> bool:
        """A person, and no friend elsewhere."""
        return self.is_person and not self.elsewhere


@dataclass(frozen=True)
class Setup:
    """All that one game starts from, the score of its match so far included."""

    game: str
    seats: tuple[Seat, ...]
    options: Options

    @property
    def people(self) -> list[int]:
        """The seats of the people at home. In a live match, the referee knows who is here."""
        return [number for number, seat in enumerate(self.seats) if seat.is_at_home]


class Phase(Enum):
    ROLL = "roll"
    """Before a throw. A double, and the answer to one, belong here too."""
    MOVE = "move"
    OVER = "over"


@dataclass(frozen=True)
class Throw:
    """Six-sided dice. Its action is the faces side by side: "6", "31"."""

    dice: int
    one_each: bool = False
    """Each seat throws one of them, and the faces are in the seats' order."""


@dataclass(frozen=True)
class Lots:
    """Chance that needs no dice, such as a toss: a number from 1 to each size. Its action is "#2,17"."""

    sizes: tuple[int, ...]


def throw_action(faces: Sequence[int]) -> Action:
    return "".join(map(str, faces))


def lots_action(numbers: Sequence[int]) -> Action:
    return "#" + ",".join(map(str, numbers))


def faces_of(action: Action) -> tuple[int, ...]:
    """The faces of a throw; empty for any other action."""
    return () if action.strip("123456") else tuple(map(int, action))


def lots_of(action: Action) -> tuple[int, ...]:
    """The numbers that were drawn; empty for any other action."""
    numbers = action[1:].split(",")
    if action.startswith("#") and all(n.isascii() and n.isdigit() and len(n) < 5 for n in numbers):
        return tuple(map(int, numbers))
    return ()


@dataclass(frozen=True)
class Result:
    """Where a match stands, as history lists it."""

    finished: bool
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    line: str
    """In the game's own words: "Ann won by 12 runs", "Bob leads 3–1"."""


class State(Protocol):
    """A frozen moment of one game."""

    @property
    def setup(self) -> Setup: ...

    @property
    def phase(self) -> Phase: ...

    @property
    def turn(self) -> int:
        """The seat that must act now."""

    @property
    def chance(self) -> Throw | Lots | None:
        """The chance action that may come next, if any."""

    def actions(self) -> Sequence[Action]:
        """The choices of the seat in turn, chance aside: one for each distinct outcome."""

    def after(self, action: Action) -> Self:
        """The next state. Raises IllegalAction, whatever the text, unless the rules allow it."""

    def next_setup(self) -> Setup | None:
        """Once this game is over: the next game of its match, or None if the match is over too."""

    def result(self) -> Result: ...


class Rules(Protocol):
    @property
    def name(self) -> str:
        """The game's key in setups and files."""

    def start(self, setup: Setup) -> State:
        """Raises BadInput unless the seats and options make a game."""

    def decide(self, state: State, level: str) -> Thinking[Action]:
        """The computer's action, or THROW. It is given the state alone, never the dice to come."""

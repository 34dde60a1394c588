"""The terms of a match: a setup's options, checked. The options' names are stored in saves for ever."""

from dataclasses import dataclass, fields
from typing import Self

from game.core.errors import BadInput
from game.core.state import Option, Options, Setup

GAME = "cricket"
MOST_PLAYERS = 6
MOST_PLAYS = 500
WHOLE_BOARD = "all"
SERIES_LENGTHS = (1, 3, 5, 7)
LEVELS = ("beginner", "casual", "expert")


@dataclass(frozen=True)
class Terms:
    """Each field is an option of the same name. One that a setup leaves out has the default given here."""

    plays: int | str = 20
    """For each player, or WHOLE_BOARD."""
    toss: bool = False
    starting_six_scores: bool = False
    failed_starts_count: bool = False
    wicket_costs_turn: bool = False
    captains_choice: bool = False
    fresh_pitch: bool = False
    super_over: bool = False
    series: int = 1

    # The rest say where this game stands in its series.
    match: int = 1
    first: int = 0
    """The seat that throws first in this match, unless there is a toss."""
    wins: tuple[int, ...] = ()
    """Matches that each seat has won so far; empty before the first is over."""
    tied: tuple[int, ...] = ()
    """In a super over, those who play it, in the order of their turns."""

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """Raises BadInput unless the seats and options make a match."""
        if setup.game != GAME:
            raise BadInput("This is not a game of dice cricket.")
        if not 1 <= len(setup.seats) <= MOST_PLAYERS:
            raise BadInput(f"Dice cricket is for 1 to {MOST_PLAYERS} players, not {len(setup.seats)}.")
        for seat in setup.seats:
            if seat.level is not None:
                check_level(seat.level)
        defaults = {field.name: field.default for field in fields(cls)}
        for name, value in setup.options.items():
            if name not in defaults:
                raise BadInput(f"Dice cricket has no option called {name[:40]!r}.")
            if name != "plays" and not _same_kind(value, defaults[name]):
                raise BadInput(f"The option {name!r} has the wrong kind of value.")
        terms = cls(**setup.options)  # type: ignore[arg-type]  # the kinds have just been checked
        terms._check(len(setup.seats))
        return terms

    def options(self) -> Options:
        """The length, and whatever else differs from the defaults."""
        chosen = {f.name: getattr(self, f.name) for f in fields(self) if getattr(self, f.name) != f.default}
        return {"plays": self.plays, **chosen}

    def _check(self, players: int) -> None:
        seats = range(players)
        if self.plays != WHOLE_BOARD and not (type(self.plays) is int and 1 <= self.plays <= MOST_PLAYS):
            raise BadInput(f"A match is 1 to {MOST_PLAYS} plays, or {WHOLE_BOARD!r} for the whole board.")
        if self.series not in SERIES_LENGTHS:
            raise BadInput("A series is 1, 3, 5 or 7 matches.")
        if not 1 <= self.match <= self.series:
            raise BadInput("The match's number is not in its series.")
        if self.first not in seats:
            raise BadInput("The first player is not one of the seats.")
        if self.wins and (len(self.wins) != players or min(self.wins) < 0 or sum(self.wins) >= self.match):
            raise BadInput("The wins so far do not fit the series.")
        if self.tied and not (self.super_over and 2 <= len(self.tied) == len(set(self.tied) & set(seats))):
            raise BadInput("A super over needs two or more different seats, and the super over option.")
        if self.toss and (self.tied or self.match > 1):
            raise BadInput("Only the first match of a series has a toss.")


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise BadInput(f"Dice cricket has no level {level[:40]!r}: choose from {', '.join(LEVELS)}.")


def _same_kind(value: Option, default: object) -> bool:
    if isinstance(value, tuple) and any(type(number) is not int for number in value):
        return False
    return type(value) is type(default)

"""A match's options: their names, types, defaults and checks. The names are stored in saves for ever."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Self

from game.core.errors import BadInput
from game.core.message import say
from game.core.state import Option, Options, Setup
from game.core.today import LAST_DAY
from game.cricket.rules import family

GAME = "cricket"
MOST_PLAYERS = 6
MOST_PLAYS = 500
WHOLE_BOARD = "all"
SERIES_LENGTHS = (1, 3, 5, 7)
LEVELS = ("beginner", "casual", "expert")


class Format(StrEnum):
    CLASSIC = "classic"
    FAMILY = "family"
    OWN = "own"


@dataclass(frozen=True)
class CricketOptions:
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

    format: str = ""
    """A Format's value. Classic and Family set aside the options above, bar the toss, so that set-up can
    remember a household's own rules meanwhile. Without it, the options speak for themselves."""
    day: int = 0
    """In today's match, the day whose dice it has."""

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
            raise BadInput(say("This is not a game of dice cricket."))
        check_players(len(setup.seats))
        for seat in setup.seats:
            if seat.level is not None:
                check_level(seat.level)
        defaults = {field.name: field.default for field in fields(cls)}
        for name, value in setup.options.items():
            if name not in defaults:
                raise BadInput(say("Dice cricket has no option called {name}.", name=repr(name[:40])))
            if name != "plays" and not _same_kind(value, defaults[name]):
                raise BadInput(say("The option {name} has the wrong kind of value.", name=repr(name)))
        options = cls(**setup.options)  # type: ignore[arg-type]  # the kinds have just been checked
        options._check(len(setup.seats))
        return options

    @classmethod
    def family(cls, *, toss: bool = False, first: int = 0) -> Self:
        return cls(plays=family.PLAYS, toss=toss, format=Format.FAMILY.value, first=first)

    @property
    def is_family(self) -> bool:
        return self.format == Format.FAMILY

    @property
    def chosen_format(self) -> Format:
        if self.format:
            return Format(self.format)
        return Format.CLASSIC if self == type(self)(toss=self.toss, first=self.first) else Format.OWN

    def with_format(self, chosen: Format) -> Self:
        return replace(self, format=chosen.value)

    def in_force(self) -> Self:
        """Without what the format sets aside."""
        if self.is_family:
            return replace(self.family(toss=self.toss, first=self.first), day=self.day)
        if self.format == Format.CLASSIC:
            return type(self)(toss=self.toss, first=self.first)
        return replace(self, format="")

    @property
    def picks_a_die(self) -> bool:
        """Whether a throw is of two dice, to pick from."""
        return self.captains_choice or self.is_family

    @property
    def has_house_rules(self) -> bool:
        return self.starting_six_scores or self.failed_starts_count or self.wicket_costs_turn

    def stored(self) -> Options:
        """The length, and whatever else differs from the defaults."""
        chosen = {f.name: getattr(self, f.name) for f in fields(self) if getattr(self, f.name) != f.default}
        return {"plays": self.plays, **chosen}

    def _check(self, players: int) -> None:
        seats = range(players)
        if self.plays != WHOLE_BOARD and not (type(self.plays) is int and 1 <= self.plays <= MOST_PLAYS):
            raise BadInput(
                say(
                    "A match is 1 to {most} plays, or {word} for the whole board.",
                    most=MOST_PLAYS,
                    word=repr(WHOLE_BOARD),
                )
            )
        if self.format not in ("", *Format):
            raise BadInput(say("Dice cricket has no format called {name}.", name=repr(self.format[:40])))
        if self.day and not (self.is_family and 0 < self.day <= LAST_DAY):
            raise BadInput(say("Only a Family match can have a day’s dice, from 2020 to 2109."))
        if self.series not in SERIES_LENGTHS:
            raise BadInput(say("A series is 1, 3, 5 or 7 matches."))
        if not 1 <= self.match <= self.series:
            raise BadInput(say("The match's number is not in its series."))
        if self.first not in seats:
            raise BadInput(say("The first player is not one of the seats."))
        if self.wins and (len(self.wins) != players or min(self.wins) < 0 or sum(self.wins) >= self.match):
            raise BadInput(say("The wins so far do not fit the series."))
        if self.tied and not (self.super_over and 2 <= len(self.tied) == len(set(self.tied) & set(seats))):
            raise BadInput(say("A super over needs two or more different seats, and the super over option."))
        if self.toss and (self.tied or self.match > 1):
            raise BadInput(say("Only the first match of a series has a toss."))


def check_players(count: int) -> None:
    if not 1 <= count <= MOST_PLAYERS:
        raise BadInput(
            say("Dice cricket is for 1 to {most} players, not {count}.", most=MOST_PLAYERS, count=count)
        )


def check_level(level: str) -> None:
    if level not in LEVELS:
        given, known = repr(level[:40]), ", ".join(LEVELS)
        raise BadInput(
            say("Dice cricket has no level {level}: choose from {levels}.", level=given, levels=known)
        )


def _same_kind(value: Option, default: object) -> bool:
    if isinstance(value, tuple) and any(type(number) is not int for number in value):
        return False
    return type(value) is type(default)

"""The terms of a table, and which device holds each seat."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.state import Seat, Setup
from game.store.format.codec import read_setup, write_setup
from game.store.format.untrusted_json import Json, dumps, each, field, typed

MOST_SEATS = 6
LONGEST_NAME = 24
"""In whole letters, as in set-up."""
OPEN = ""
_MOST_CHARACTERS = 120
"""One letter may be many characters, and six names must fit in a packet."""
_IMPORTED = "imported"
_HEAD_STARTS = ("board", "crawford", "day")

_NOT_FOR_NAMES = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_HOLDER = re.compile("([0-9a-f]{64})?")


@dataclass(frozen=True)
class Sitter:
    """Somebody who asks for a seat. Its colour is the host's choice."""

    name: str
    level: str | None = None


@dataclass(frozen=True)
class Plan:
    host: str
    setup: Setup
    holders: tuple[str, ...]
    """For each seat: a device's key, or OPEN."""
    aids: bool = False
    """Everybody so far allows hints and the tutor."""

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat, holder in enumerate(self.holders) if holder == OPEN]

    @property
    def starts_level(self) -> bool:
        """From the opening, at no score. The terms on screen would not show anything else."""
        options = self.setup.options
        return not any(map(options.get, _HEAD_STARTS)) and options.get("score") in (None, (0, 0), [0, 0])

    @cached_property
    def devices(self) -> tuple[str, ...]:
        """The host first. A device's number is its place here."""
        return tuple(dict.fromkeys(key for key in (self.host, *self.holders) if key != OPEN))

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(dumps(write_plan(self)).encode()).hexdigest()

    def device_of(self, seat: int) -> int:
        return self.devices.index(self.holders[seat])

    def seats_of(self, device: int) -> tuple[int, ...]:
        return tuple(seat for seat, holder in enumerate(self.holders) if holder == self.devices[device])

    def match_id(self, number: int) -> str:
        """The same on every device. `number` counts rematches."""
        return hashlib.sha256(f"{self.digest}:{number}".encode()).hexdigest()[:16]

    def setup_at(self, key: str, asked: Sequence[str] = ()) -> Setup:
        """As that device records it, with the others' seats marked.

        `asked` are the names that its players gave. One that a friend had already was given a number, and
        here the two change names, so that everybody's match counts in their own records.
        """
        seats = [
            replace(seat, elsewhere=holder != key)
            for seat, holder in zip(self.setup.seats, self.holders, strict=True)
        ]
        for own, name in zip(self.seats_of(self.devices.index(key)), map(plain_name, asked), strict=False):
            for other, seat in enumerate(seats):
                if seat.name == name and seat.elsewhere and seat.is_person:
                    seats[other], seats[own] = (
                        replace(seat, name=seats[own].name),
                        replace(seats[own], name=name),
                    )
        return replace(self.setup, seats=tuple(seats))

    def seating(self, key: str, sitters: Sequence[Sitter], *, aids: bool) -> "Plan":
        """With that device's players in the first open seats, of which there must be enough."""
        seats, holders = list(self.setup.seats), list(self.holders)
        for place, sitter in zip(self.open_seats, sitters, strict=False):
            others = {seat.name for seat, holder in zip(seats, holders, strict=True) if holder != OPEN}
            name = _unlike(plain_name(sitter.name) or seats[place].name, others)
            seats[place], holders[place] = Seat(name, seats[place].colour, sitter.level), key
        return Plan(self.host, replace(self.setup, seats=tuple(seats)), tuple(holders), self.aids and aids)


def plain_name(name: str) -> str:
    """One short line, with nothing in it that could steer a terminal or turn text round."""
    return first_letters(
        " ".join(_NOT_FOR_NAMES.sub(" ", name).split())[:_MOST_CHARACTERS], LONGEST_NAME
    ).strip()


def write_plan(plan: Plan) -> Json:
    return {"host": plan.host, "setup": write_setup(plan.setup), "holders": plan.holders, "aids": plan.aids}


def read_plan(plan: Json) -> Plan:
    """Raises BadInput. Whether the setup makes a game is for the rules to say."""
    host, setup = field(plan, "host", str), read_setup(plan.get("setup"))
    holders = each(plan.get("holders"), lambda key: typed(key, str, "holders"), "holders", MOST_SEATS)
    if len(holders) != len(setup.seats) or host not in holders or not all(map(_HOLDER.fullmatch, holders)):
        raise BadInput('"holders" should name a device for each seat')
    if any(seat.name != plain_name(seat.name) for seat in setup.seats):
        raise BadInput("a name is not plain text")
    if setup.options.get(_IMPORTED):
        raise BadInput("its terms are those of a match file, in which a player may set up any position")
    return Plan(host, setup, holders, field(plan, "aids", bool))


def _unlike(name: str, taken: set[str]) -> str:
    numbered = (
        f"{first_letters(name, LONGEST_NAME - 2).strip()} {number}" for number in range(2, MOST_SEATS + 2)
    )
    return next(choice for choice in (name, *numbered) if choice not in taken)

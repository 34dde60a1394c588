"""What a tap on the board means, to those who move with one tap and those who then tap the destination.

A tap on a checker moves it at once. The next tap may be on a place where it could have gone, and sends it
there. If a checker that can move stands on that place, only the player can say which is meant.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from game.backgammon.board.geometry import Geometry
from game.backgammon.board.places import Place
from game.backgammon.rules.board import OFF
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.plays import Play
from game.backgammon.settings import ASK, DESTINATION, NEXT_CHECKER
from game.ui.layout import Point

# How far outside a point, in CSS pixels, a finger may be and still mean it: less if it is on something else.
NEAR_MISS, _CLOSE_MISS = 20, 7
_DOT = 0.4
"""How near the middle of a landing place, in checkers, a tap must be to mean it and not its neighbour."""


class Intent(Enum):
    SWAP = auto()
    FINISH = auto()
    FROM = auto()
    TO = auto()
    TO_OR_FROM = auto()


_ON_A_CHECKER = {ASK: Intent.TO_OR_FROM, NEXT_CHECKER: Intent.FROM, DESTINATION: Intent.TO}


class Meaning(NamedTuple):
    intent: Intent
    point: int = OFF


@dataclass(frozen=True)
class Tapped:
    """The checker that a tap has just moved or picked, and the drafts on either side of that."""

    start: int
    before: Draft
    after: Draft

    @property
    def waits(self) -> bool:
        return self.after is self.before

    @property
    def landed(self) -> int:
        """Where it stands."""
        return self.start if self.waits else self.after.steps[-1].end

    @cached_property
    def ways(self) -> dict[int, list[Play]]:
        return self.before.ways(self.start)


@dataclass(frozen=True)
class TapReader:
    """Reads taps on the board as it stands. `dotted` is whether landing places are marked."""

    draft: Draft
    side: int
    tapped: Tapped | None
    second_tap: str
    dotted: bool

    @property
    def rings(self) -> Sequence[int]:
        """The checkers that can move, or the one that is waiting to be told where."""
        return [self.tapped.start] if self.tapped and self.tapped.waits else self.draft.movable

    @cached_property
    def dots(self) -> list[int]:
        """The points to which a tap brings a checker."""
        if self.tapped and self.tapped.waits:
            return sorted(self.tapped.ways)
        ends = {step.end for step in self.draft.next_steps}
        if self.tapped and not self.draft.touch_move:
            ends |= self.tapped.ways.keys() - {self.tapped.landed}
        if self.tapped and self.second_tap != NEXT_CHECKER:
            ends.discard(self.tapped.landed)
        return sorted(ends)

    def names_destination(self, point: int) -> bool:
        """Whether a tap that sends a checker there is about the one just tapped."""
        tapped = self.tapped
        return bool(tapped and point in tapped.ways and (point != tapped.landed or point not in self.dots))

    def meaning(self, g: Geometry, point: Point) -> Meaning:
        under = g.place_at(point, self.side)
        if self._on_dot(g, point, under):
            return Meaning(Intent.TO, under.point)
        if self.means_dice(g, point):
            return Meaning(Intent.FINISH if self.draft.complete else Intent.SWAP)
        if self.names_destination(under.point):
            intent = _ON_A_CHECKER[self.second_tap] if under.point in self.draft.movable else Intent.TO
            return Meaning(intent, under.point)
        checker = self.checker(g, point)
        is_open = checker == under and self.draft.board[under.point] <= 0 and under.point in self.dots
        return Meaning(Intent.TO if is_open else Intent.FROM, checker.point)

    def means_dice(self, g: Geometry, point: Point) -> bool:
        """The dice take a generous strip, but never a tap on a checker that can move."""
        if not g.lawn(self.side).contains(point):
            return False
        place = g.place_at(point, self.side)
        if place.point not in self.draft.movable:
            return True
        return abs(g.slot(place, self.draft.board[place.point] - 1)[1] - point[1]) > g.checker / 2

    def checker(self, g: Geometry, point: Point) -> Place:
        """The place under the finger, or one very near it from which a checker can move."""
        under = g.place_at(point, self.side)
        if under.point in self.draft.movable or self.draft.complete:
            return under
        movable, distance = g.nearest(point, (Place(self.side, start) for start in self.draft.movable))
        on_own_checker = self.draft.board[under.point] > 0
        return movable if distance <= (_CLOSE_MISS if on_own_checker else NEAR_MISS) else under

    def _on_dot(self, g: Geometry, point: Point, place: Place) -> bool:
        count = max(0, self.draft.board[place.point]) if place.point != OFF else 0
        if place.point not in self.dots or count >= g.shown(place) or (count and not self.dotted):
            return False
        return math.dist(point, g.slot(place, count)) < g.checker * _DOT

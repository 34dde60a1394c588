"""A person's hand on the board: it turns taps, drags and keys into changes to the draft of a turn."""

import math
from collections.abc import Callable
from functools import partial

from game.backgammon.board import BAR, OFF
from game.backgammon.draft import Draft
from game.backgammon.notation import journeys, point_name
from game.backgammon.plays import Play
from game.backgammon.refusals import why_not, why_stuck
from game.backgammon.view.flights import Spot
from game.backgammon.view.geometry import Geometry
from game.backgammon.view.places import Place
from game.ui.controls import Offer
from game.ui.dialogs import Question
from game.ui.layout import Point
from game.ui.screen import Shell

# How far outside a point, in CSS pixels, a finger may be and still mean it: less if it is on something else.
_NEAR_MISS, _CLOSE_MISS = 20, 7
_DOT = 0.35
"""How near the middle of a landing place, in checkers, a tap must be to mean it and not its neighbour."""
_UNSTEADY = 16
"""How far a finger may slip on a checker and still have tapped it."""


class Hand:
    """`changed` gets each new draft, and where the checker was let go if it was dragged.

    `refused` gets the reason, and the place and spot of a checker that must slide back. `done` gets the play.
    """

    def __init__(
        self,
        shell: Shell,
        draft: Draft,
        side: int,
        changed: Callable[[Draft, Spot | None], None],
        refused: Callable[[str, tuple[Place, Spot] | None], None],
        done: Callable[[Play], object],
    ) -> None:
        self._shell, self._changed, self._refused, self._done = shell, changed, refused, done
        self.draft = draft
        self.side = side
        self.held: Place | None = None
        self.pointer: Spot = (0, 0)
        self._picked_up: Point = (0, 0)
        self._strayed = False
        self.ways: dict[int, list[Play]] = {}
        """Where the held checker may go."""

    def tap(self, g: Geometry, point: Point) -> None:
        if self._means_dice(g, point):
            self.tap_dice()
            return
        place = self._meant_checker(g, point)
        if arrival := self._meant_arrival(g, point, place):
            self._change(self.draft.moved(arrival))
        elif place.point in self.draft.movable:
            self.move(place.point)
        elif self.draft.board[place.point] and place.point != OFF:
            self._refused(why_stuck(self.draft, place.point), None)
        elif not self.draft.complete:
            self._refused("Tap or drag one of your own checkers.", None)

    def would_move(self, g: Geometry, point: Point) -> bool:
        """Whether a tap there is on a checker that can move."""
        return not self._means_dice(g, point) and self._meant_checker(g, point).point in self.draft.movable

    def tap_dice(self) -> None:
        if self.draft.complete:
            self.confirm()
        elif len(set(self.draft.left)) > 1:
            self._change(self.draft.swapped())

    def move(self, start: int) -> None:
        """Play the left die from that point if it can be, else the other."""
        if step := self.draft.tap(start):
            self._change(self.draft.moved((step,)))

    def undo(self) -> None:
        if self.draft.may_undo:
            self._change(self.draft.undone())

    def confirm(self) -> None:
        if self.draft.complete:
            self._done(self.draft.steps)

    def grab(self, g: Geometry, point: Point) -> bool:
        place = self._meant_checker(g, point)
        own = self.draft.board[place.point] > 0
        if not own or self._means_dice(g, point):
            return False
        self.held, self.pointer, self.ways = place, g.spot(point), self.draft.ways(place.point)
        self._picked_up, self._strayed = point, False
        return True

    def carry(self, g: Geometry, point: Point) -> None:
        self.pointer = g.spot(point)
        self._strayed |= math.dist(point, self._picked_up) > _UNSTEADY

    def aimed_at(self, g: Geometry) -> Place:
        """Where the held checker would be put down: the place under it, or a legal one very near."""
        point = g.case.at(*self.pointer)
        under = g.place_at(point, self.side)
        if self.ways and under != self.held and under.point not in self.ways:
            legal, distance = g.nearest(point, (Place(self.side, end) for end in self.ways))
            if distance <= min(_NEAR_MISS, g.column * 0.4):
                return legal
        return under

    def drop(self, g: Geometry) -> None:
        if self.held is None:
            return
        start, end, spot = self.held, self.aimed_at(g).point, self.pointer
        self.held = None
        ways = self.ways.get(end, [])
        if len(ways) == 1:
            self._change(self.draft.moved(ways[0]), spot)
        elif ways:
            self._ask_which(ways, spot)
        elif earlier := self.draft.dragged_back(start.point, end):
            self._change(earlier, spot)
        elif end == start.point and self.ways and not self._strayed:
            self.move(start.point)  # An unsteady tap.
        else:
            self._refused("" if end == start.point else why_not(self.draft, start.point, end), (start, spot))

    def put_back(self) -> None:
        if held := self.held:
            self.held = None
            self._refused("", (held, self.pointer))

    def key_offers(self) -> list[tuple[Place, Offer]]:
        """Each movable checker as a control for the keyboard and screen readers."""
        offers = []
        for start in self.draft.movable:
            step = self.draft.tap(start)
            assert step is not None
            hit = ", hitting" if step.end != OFF and self.draft.board[step.end] == -1 else ""
            words = f"Move {point_name(start)} to {point_name(step.end)}{hit}"
            offers.append(
                (Place(self.side, start), Offer(words, partial(self.move, start), id=control_id(start)))
            )
        return offers

    def _change(self, draft: Draft, let_go: Spot | None = None) -> None:
        self.held = None
        self._changed(draft, let_go)

    def _means_dice(self, g: Geometry, point: Point) -> bool:
        """The dice take a generous strip, but never a tap on a checker that can move."""
        if not g.lawn(self.side).contains(point):
            return False
        place = g.place_at(point, self.side)
        if place.point not in self.draft.movable:
            return True
        return abs(g.slot(place, self.draft.board[place.point] - 1)[1] - point[1]) > g.checker / 2

    def _meant_checker(self, g: Geometry, point: Point) -> Place:
        under = g.place_at(point, self.side)
        if under.point in self.draft.movable or self.draft.complete:
            return under
        movable, distance = g.nearest(point, (Place(self.side, start) for start in self.draft.movable))
        on_own_checker = self.draft.board[under.point] > 0
        return movable if distance <= (_CLOSE_MISS if on_own_checker else _NEAR_MISS) else under

    def _meant_arrival(self, g: Geometry, point: Point, meant: Place) -> Play:
        """The steps to an open point, for a tap on its dot, or on it and near no checker that can move."""
        under = g.place_at(point, self.side)
        on_dot = math.dist(point, g.slot(under, 0)) < g.checker * _DOT
        return (
            self.draft.to(under.point)
            if self.draft.board[under.point] <= 0 and (on_dot or under == meant)
            else ()
        )

    def _ask_which(self, ways: list[Play], let_go: Spot) -> None:
        draft, offers = self.draft, []
        for way in ways:
            hit = [point for point, hits in journeys(draft.board, way)[0][:-1] if hits]
            label = f"Hit on {hit[0]}" if hit else "Don’t hit"
            offers.append(Offer(label, partial(self._change, draft.moved(way), let_go)))
        end = ways[0][-1].end
        there = "off" if end == OFF else f"to the {end} point"
        self._shell.open(Question(self._shell, "Which way?", f"This checker has two ways {there}.", *offers))


def control_id(point: int) -> str:
    return "Bar" if point == BAR else f"Point {point}"

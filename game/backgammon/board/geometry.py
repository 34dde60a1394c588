"""Where everything on the board is: a pure function of the box that it is given, in CSS pixels."""

import math
from collections.abc import Iterable
from functools import lru_cache

from game.backgammon.board.flights import Spot
from game.backgammon.board.places import FAR, NEAR, Place
from game.backgammon.rules.board import BAR, CHECKERS, OFF
from game.ui.layout import Box, Point
from game.ui.theme import TOUCH

SHAPE = (0.7, 1.5)
"""The narrowest and the widest box that a board fills, as width over height."""

# Lengths in checkers: the least that each part needs, and the most that it may stretch to.
_COLUMN, _WIDEST_COLUMN = 1.02, 1.27
_FIELD, _TALLEST_FIELD = 11.15, 16.5
_BAR, _WALL, _TRAY, _RAIL = 1.0, 0.3, 1.0, 0.42
_NUMBERED_FROM, _NUMBER_RAIL = 16, 14


class Geometry:
    """The trays lie beside the home boards, or along the players' edges if that makes the checkers larger."""

    def __init__(self, box: Box, home_left: bool) -> None:
        self.home_left = home_left
        self.trays_beside = _checker_size(box, trays_beside=True) >= _checker_size(box, trays_beside=False)
        self.checker = size = max(1.0, _checker_size(box, trays_beside=self.trays_beside))
        self.has_numbers = size >= _NUMBERED_FROM
        self.rail = max(_RAIL * size, _NUMBER_RAIL if self.has_numbers else 0)
        across, down = (length * size for length in _woodwork(trays_beside=self.trays_beside))
        down += 2 * self.rail
        self.column = max(1.0, min(_WIDEST_COLUMN * size, (box.w - across) / 12))
        height = max(1.0, min(_TALLEST_FIELD * size, box.h - down))
        self.case = Box.around(box.centre, 12 * self.column + across, height + down)
        wall = _WALL * size
        tray_first = self.trays_beside and home_left
        left = self.case.x + wall + (_TRAY * size + wall if tray_first else 0)
        self.playing = Box(left, self.case.y + down / 2, 12 * self.column + _BAR * size, height)
        self.halves = self.playing.columns(2, _BAR * size)
        self.bar = self.playing.inset(6 * self.column, 0)
        self.die = min(1.24 * self.column, max(1.12 * size, min(1.4 * size, height - 10 * size)))
        self.rows = max(5, min(7, int((height - self.die * 1.2) / size / 2)))
        """How many checkers show on a point; the last of a taller stack carries its number."""
        self.point_length = min(height / 2 - self.die * 0.55, height * 0.43)
        self._zones: dict[Place, Box] = {}

    def well(self, side: int, *, home: bool = True) -> Box:
        """A side's tray; or, when trays lie along the edges, the well beside it that holds the cube."""
        wall, depth = _WALL * self.checker, _TRAY * self.checker
        if self.trays_beside:
            x = self.case.x + wall if self.home_left else self.case.right - wall - depth
            return Box(x, self.playing.y, depth, self.playing.h).rows(2, self.checker * 0.9)[1 - side]
        half = self.halves[0 if home == self.home_left else 1]
        y = self.case.y + wall if side == FAR else self.case.bottom - wall - depth * 0.86
        return Box(half.x, y, half.w, depth * 0.86)

    def zone(self, place: Place) -> Box:
        """The part of the board that belongs to a place."""
        if place not in self._zones:
            self._zones[place] = self._zone(place)
        return self._zones[place]

    def _zone(self, place: Place) -> Box:
        if place.point == OFF:
            return self.well(place.side)
        if place.point == BAR:
            return self.bar
        point = place.point if place.side == NEAR else BAR - place.point
        column = point - 13 if point > 12 else 12 - point
        column = 11 - column if self.home_left else column
        half = self.halves[column // 6]
        return Box(half.x + column % 6 * self.column, half.y, self.column, half.h).rows(2)[
            0 if point > 12 else 1
        ]

    def slot(self, place: Place, index: int) -> Point:
        """The centre of a place's nth checker, counted from 0."""
        if place.point == OFF:
            return self.edge(place.side, index).centre
        zone, index = self.zone(place), min(index, self.shown(place) - 1)
        if place.point == BAR:
            # A hit checker waits on the side of the home board that it must enter.
            away = (1.15 + index) * self.checker
            return zone.centre[0], zone.centre[1] + (-away if place.side == NEAR else away)
        reach = (index * 0.985 + 0.52) * self.checker
        return zone.centre[0], zone.y + reach if self.hangs(place) else zone.bottom - reach

    def shown(self, place: Place) -> int:
        """How many checkers a place has room to show."""
        return {OFF: CHECKERS, BAR: 2}.get(place.point, self.rows)

    def hangs(self, place: Place) -> bool:
        """Whether a point is on the far side of the board."""
        return (place.point > 12) == (place.side == NEAR)

    def edge(self, side: int, index: int) -> Box:
        """A borne-off checker, standing on its edge in the tray."""
        tray = self.well(side).inset(self.checker * 0.05)
        if self.trays_beside:
            return tray.rows(CHECKERS)[index if side == FAR else -1 - index]
        return tray.columns(CHECKERS)[index if self.home_left else -1 - index]

    def cube(self, side: int | None) -> Box:
        """Where the cube lies when that side owns it, or nobody."""
        size = self.checker * 0.96
        if side is None:
            return Box.around(self.bar.centre, size)
        if not self.trays_beside:
            return Box.around(self.well(side, home=False).centre, size * 0.94)
        y = self.bar.y + size * 0.5 if side == FAR else self.bar.bottom - size * 0.5
        return Box.around((self.bar.centre[0], y), size)

    def lawn(self, side: int) -> Box:
        """The strip between the points where a side throws: the half on that player's right hand."""
        half = self.halves[1 if side == NEAR else 0]
        return Box.around(half.centre, half.w, max(TOUCH, self.die * 1.3))

    def dice(self, side: int, count: int) -> list[Point]:
        x, y = self.lawn(side).centre
        return [(x + (n - (count - 1) / 2) * self.die * 1.12, y) for n in range(count)]

    def thrown_from(self, side: int, rest: Point) -> Point:
        """Where a die leaves the hand: at its thrower's edge of the board, towards the corner."""
        towards = 1 if side == NEAR else -1
        return rest[0] + towards * self.column * 1.2, rest[1] + towards * self.playing.h * 0.44

    def place_at(self, point: Point, side: int) -> Place:
        """The side's place under the pointer, or the one nearest to it."""
        return self.nearest(point, (Place(side, number) for number in range(BAR + 1)))[0]

    def nearest(self, point: Point, places: Iterable[Place]) -> tuple[Place, float]:
        """The place nearest to the pointer, and how far outside it the pointer is."""
        return min(((place, self._distance(point, place)) for place in places), key=lambda found: found[1])

    def spot(self, point: Point) -> Spot:
        return (point[0] - self.case.x) / self.case.w, (point[1] - self.case.y) / self.case.h

    def _distance(self, point: Point, place: Place) -> float:
        zone = self.zone(place)
        if place.point == OFF:
            # Either end of the tray's wall will do for bearing off.
            beside = Box(zone.x, self.case.y, zone.w, self.case.h)
            zone = beside if self.trays_beside else Box(self.case.x, zone.y, self.case.w, zone.h)
        return math.hypot(
            max(zone.x - point[0], 0, point[0] - zone.right),
            max(zone.y - point[1], 0, point[1] - zone.bottom),
        )


geometry = lru_cache(maxsize=32)(Geometry)


def _woodwork(*, trays_beside: bool) -> tuple[float, float]:
    """What the bar, the walls and the trays take up, across and down, in checkers."""
    tray = _TRAY + _WALL
    return (_BAR + 2 * _WALL + tray, 0) if trays_beside else (_BAR + 2 * _WALL, 2 * (_TRAY * 0.86 + _WALL))


def _checker_size(box: Box, *, trays_beside: bool) -> float:
    across, down = _woodwork(trays_beside=trays_beside)
    size = min(box.w / (12 * _COLUMN + across), box.h / (_FIELD + down + 2 * _RAIL))
    with_numbers = min(size, (box.h - 2 * _NUMBER_RAIL) / (_FIELD + down))
    return with_numbers if with_numbers >= _NUMBERED_FROM else min(size, _NUMBERED_FROM - 0.01)

"""The editor's board: a tap fills or empties a point up to the finger, and any checker can be dragged."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from game.backgammon.board import marks, pieces
from game.backgammon.board.geometry import geometry
from game.backgammon.board.hand import control_id
from game.backgammon.board.look import Look, colour_name
from game.backgammon.board.places import FAR, NEAR, Place, Stacks, stacks_of
from game.backgammon.board.view import paint_board
from game.backgammon.editor import changes
from game.backgammon.rules.board import BAR, OFF
from game.backgammon.rules.plays import dice_to_play
from game.backgammon.rules.position import Position
from game.core.errors import BadInput
from game.core.message import say
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.input.controls import Offer, Pad
from game.ui.layout import Box, Point
from game.ui.screens.screen import Shell

_POINTS = [Place(NEAR, point) for point in range(1, BAR)]


class Accessory(Enum):
    """What lies on the board besides the checkers."""

    DICE = auto()
    CUBE = auto()


class EditorBoard(Pad):
    """`changed` gets each new position, and `tapped` the dice or the cube when one of those is tapped."""

    def __init__(
        self,
        shell: Shell,
        position: Callable[[], Position],
        look: Look,
        changed: Callable[[Position], None],
        tapped: Callable[[Accessory], None],
    ) -> None:
        self._shell, self._position, self._look = shell, position, look
        self._changed, self._tapped = changed, tapped
        self.brush = look.near
        """The seat whose checkers go on an empty point."""
        self.geometry = geometry(Box(0, 0, 400, 300), look.home_left)
        """Of the still picture, which taps and sprites must line up with."""
        self._held: Place | None = None
        self._pointer: Point | None = None

    @property
    def position(self) -> Position:
        return self._position()

    @property
    def has_focus(self) -> bool:
        return self._shell.focused in self._places

    def choose_brush(self, seat: int) -> None:
        self.brush = seat

    def paint(self, c: Canvas, box: Box) -> None:
        shown, held = self.position, self._held
        if held and held.point != OFF:
            shown = changes.moved(shown, self._seat(held), held.point, OFF)
        self.geometry = paint_board(c, box, shown, self._look)
        c.pad(self.geometry.case, self)
        self._add_controls(c)

    def sprites(self, c: Canvas) -> list[Sprite]:
        g, held, pointer = self.geometry, self._held, self._pointer
        if pointer is None:
            return []
        if held:
            target = self._target(held.side, pointer)
            aim = [] if target == held or target.point == OFF else [marks.aim(c, g, self._stacks, target)]
            return aim + pieces.lifted(c, g, self._look.colour(held.side), pointer, 1)
        if not g.case.contains(pointer) or self._part_at(pointer):
            return []
        # A finger hides the point that it is on, so the checkers that would change are lit.
        place, stacks = self._owned(self._under(pointer)), self._stacks
        low, high = sorted((stacks[place], self._count_at(place, pointer)))
        rows = {min(row, g.shown(place) - 1) for row in range(low, high)}
        return [marks.aim(c, g, {place: row}, place) for row in rows]

    def press(self, point: Point) -> None:
        self._pointer = point

    def release(self) -> None:
        self._pointer = self._held = None

    def aim(self, point: Point) -> bool:
        """Whether a tap would add checkers, so that a double tap does not take them off again."""
        place = self._owned(self._under(point))
        return self._count_at(place, point) > self._stacks[place]

    def tap(self, point: Point) -> None:
        place = self._owned(self._under(point))
        if part := self._part_at(point):
            self._tapped(part)
        elif place.point == OFF:
            self.brush = self._seat(place)
            self._shell.sounds.play("tap")
        else:
            self._stack(place, self._count_at(place, point))

    def grab(self, point: Point) -> bool:
        """On a checker, or just past it, the hand picks it up. Elsewhere it slides to better its aim."""
        place = self._owned(self._under(point))
        count = self._stacks[place]
        if count > 0 and self._count_at(place, point) <= count + 1 and not self._part_at(point):
            self._held = place
        return True

    def drag(self, point: Point) -> None:
        self._pointer = point

    def drop(self, point: Point) -> None:
        held, self._held = self._held, None
        if held is None:
            if self.geometry.case.contains(point):
                self.tap(point)
            return
        if (target := self._target(held.side, point)) == held:
            return
        try:
            self._changed(changes.moved(self.position, self._seat(held), held.point, target.point))
        except BadInput as error:
            self._shell.sounds.play("illegal")
            self._shell.toast(str(error))
        else:
            self._shell.sounds.play("bear-off" if target.point == OFF else "checker")

    def type_on(self, control: str, typed: str) -> bool:
        """A digit sets the count of the place with that control, and "-" takes one off. False if neither."""
        place = self._places.get(control)
        if place and typed == "-":
            place = self._owned(place)
            self._stack(place, self._stacks[place] - 1)
        elif place and typed.isascii() and typed.isdigit():
            self._stack(self._for_brush(place), int(typed))
        else:
            return False
        return True

    @property
    def _stacks(self) -> Stacks:
        return stacks_of(self.position.board, self._look.side(self.position.mover))

    def _seat(self, place: Place) -> int:
        return self._look.seat(place.side)

    def _stack(self, place: Place, count: int) -> None:
        after = changes.stacked(self.position, self._seat(place), place.point, count)
        if after != self.position:
            self._shell.sounds.play("checker" if count > self._stacks[place] else "bear-off")
            self._changed(after)
            self._shell.announce(self._spoken(place))

    def _count_at(self, place: Place, point: Point) -> int:
        """What a tap there leaves on the place. At the top of a tall stack it changes by one."""
        g, count = self.geometry, self._stacks[place]
        if place.point == OFF:
            return count
        first, second, shown = g.slot(place, 0)[1], g.slot(place, 1)[1], g.shown(place)
        row = max(0, round((point[1] - first) / (second - first)))
        if row >= min(count, shown):
            return max(count, min(row, shown - 1)) + 1
        return count - 1 if row == shown - 1 else row

    def _add_one(self, place: Place) -> None:
        place = self._for_brush(place)
        self._stack(place, self._stacks[place] + 1)

    def _under(self, point: Point) -> Place:
        g = self.geometry
        if g.bar.contains(point):
            return Place(NEAR if point[1] < g.bar.centre[1] else FAR, BAR)
        for side in (NEAR, FAR):
            if g.well(side).inset(-g.checker * 0.2).contains(point):
                return Place(side, OFF)
        return g.nearest(point, _POINTS)[0]

    def _target(self, side: int, point: Point) -> Place:
        """Where a checker of that side lands. Anywhere off the board is its tray."""
        under = self._under(point) if self.geometry.case.contains(point) else Place(side, OFF)
        return Place(side, under.point) if under.point in (OFF, BAR) else _seen_from(side, under)

    def _for_brush(self, place: Place) -> Place:
        return _seen_from(self._look.side(self.brush), place)

    def _owned(self, place: Place) -> Place:
        """The same point, as the side that holds it counts; an empty one goes to the chosen colour."""
        mine = self._for_brush(place)
        theirs = _seen_from(1 - mine.side, mine)
        return theirs if self._stacks[theirs] > 0 else mine

    def _part_at(self, point: Point) -> Accessory | None:
        g, position = self.geometry, self.position
        cube = pieces.cube_of(g, self._look, position)
        if cube and cube.box.contains(point):
            return Accessory.CUBE
        dice = (
            g.dice(self._look.side(position.mover), len(dice_to_play(position.dice))) if position.dice else []
        )
        return Accessory.DICE if any(math.dist(point, centre) < g.die * 0.6 for centre in dice) else None

    def _number(self, place: Place) -> int:
        """Points carry the numbers that are on the board, which are those of whoever must choose."""
        return _seen_from(self._look.side(self.position.decider), place).point

    @property
    def _places(self) -> dict[str, Place]:
        """By the ids of their controls."""
        points = {control_id(self._number(place)): place for place in _POINTS}
        return points | {"near-bar": Place(NEAR, BAR), "far-bar": Place(FAR, BAR)}

    def _spoken(self, place: Place) -> str:
        place = self._owned(place)
        count, colour = self._stacks[place], colour_name(self._look.colour(place.side))
        if place.point == BAR:
            return say("{colour} bar: {count}", colour=colour, count=count)
        if not count:
            return say("Point {point}: empty", point=self._number(place))
        return say("Point {point}: {count} {colour}", point=self._number(place), count=count, colour=colour)

    def _add_controls(self, c: Canvas) -> None:
        g = self.geometry
        for name, place in self._places.items():
            box = g.bar.rows(2)[place.side] if place.point == BAR else g.zone(place)
            offer = Offer(self._spoken(place), partial(self._add_one, place), id=name, quiet=True)
            c.control(box.inset(1, 3), offer, keyboard_only=True, radius=4)


def _seen_from(side: int, place: Place) -> Place:
    """A bar or a tray stays its owner's."""
    return place if place.side == side or place.point in (OFF, BAR) else Place(side, BAR - place.point)

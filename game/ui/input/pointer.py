"""Turns presses, movement and releases into taps, drags and scrolling. A finger and a mouse are alike."""

import math
from collections.abc import Callable
from enum import Enum, auto

from game.ui.input.controls import Control, Pad, Scroll, Targets
from game.ui.layout import Point

_DRAG_AFTER = 9
"""CSS pixels that a press travels before it is a drag."""
_WOBBLE = 24
"""How far a press that nothing wants as a drag may travel and still be a tap."""
_FRICTION = 4.5


class _Gesture(Enum):
    NONE = auto()
    PRESS = auto()
    WANDER = auto()
    DRAG = auto()
    SCROLL = auto()


class Pointer:
    """`take` activates a control; `changed` asks for the still picture to be painted again."""

    def __init__(self, take: Callable[[Control], None], changed: Callable[[], None]) -> None:
        self._take, self._changed = take, changed
        self._gesture = _Gesture.NONE
        self._target: Control | Pad | None = None
        self._scroll: Scroll | None = None
        self._start = self._last = (0.0, 0.0)
        self._speed = self._travelled = 0.0

    @property
    def held(self) -> Control | Pad | None:
        return None if self._gesture is _Gesture.NONE else self._target

    @property
    def pressed(self) -> str | None:
        """The id of the control that is held down."""
        held = self._gesture in (_Gesture.PRESS, _Gesture.WANDER) and isinstance(self._target, Control)
        return self._target.id if held and isinstance(self._target, Control) else None

    @property
    def active(self) -> bool:
        return self._gesture is not _Gesture.NONE or bool(self._speed)

    def press(self, point: Point, targets: Targets, *, seen: bool) -> None:
        """A press on something that has not been seen can only scroll."""
        stopped_a_fling = abs(self._speed) > 200
        self.cancel()
        self._gesture, self._start, self._last = _Gesture.PRESS, point, point
        self._target = targets.at(point) if seen and not stopped_a_fling else None
        self._scroll = targets.scroll_at(point)
        if isinstance(self._target, Pad):
            self._target.press(point)

    def move(self, point: Point) -> None:
        if self._gesture is _Gesture.PRESS and math.dist(point, self._start) > _DRAG_AFTER:
            if isinstance(self._target, Pad) and self._target.grab(self._start):
                self._gesture = _Gesture.DRAG
                self._changed()
            else:
                self._gesture = _Gesture.SCROLL if self._scroll else _Gesture.WANDER
        if self._gesture is _Gesture.DRAG and isinstance(self._target, Pad):
            self._target.drag(point)
        elif self._gesture is _Gesture.SCROLL and self._scroll:
            self._travelled += self._last[1] - point[1]
            if self._scroll.move(self._last[1] - point[1]):
                self._changed()
        self._last = point

    def release(self, point: Point, targets: Targets) -> None:
        self.move(point)
        gesture, target, self._gesture = self._gesture, self._target, _Gesture.NONE
        if isinstance(target, Control) and gesture in (_Gesture.PRESS, _Gesture.WANDER):
            # The screen may have been painted again since the press, so the control is looked up afresh.
            now = targets.controls.get(target.id)
            if now and now.offer.enabled and now.reach.inset(-_DRAG_AFTER).contains(point):
                self._take(now)
        elif isinstance(target, Pad) and gesture is not _Gesture.NONE:
            if gesture is _Gesture.DRAG:
                target.drop(point)
            elif gesture is not _Gesture.SCROLL and math.dist(point, self._start) <= _WOBBLE:
                target.tap(self._start)
            target.release()
            self._changed()

    def cancel(self) -> None:
        """Call off the press, so that it is neither a tap nor a drop."""
        gesture, self._gesture = self._gesture, _Gesture.NONE
        self._speed = self._travelled = 0
        if gesture is not _Gesture.NONE and isinstance(self._target, Pad):
            self._target.release()
            self._changed()

    def update(self, seconds: float) -> None:
        """A flung column glides to a stop."""
        if self._gesture is _Gesture.SCROLL and seconds:
            self._speed += (self._travelled / seconds - self._speed) * 0.4
            self._travelled = 0
        elif self._speed and self._scroll:
            self._speed *= math.exp(-_FRICTION * seconds)
            if abs(self._speed) > 40 and self._scroll.move(self._speed * seconds):
                self._changed()
            else:
                self._speed = 0

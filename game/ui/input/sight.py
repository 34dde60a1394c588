"""A tap acts only on what the player has seen."""

import math
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, replace

from game.ui.input.controls import Pad, Targets
from game.ui.layout import Point

GLANCE = 0.2
"""Seconds. Nobody sees a thing, aims and taps in less."""
DOUBLE_TAP = 0.35
"""A tap that comes within these seconds of another, and on the same spot, is aimed at the same picture."""
INSISTING = 1.5
"""Seconds after which even a finger that never pauses means what is under it."""
_SAME_SPOT = 32


@dataclass(frozen=True)
class Glimpse:
    page: int
    """Changes when another screen comes to the top, whose buttons may have the same names."""
    targets: Targets

    def meaning(self, point: Point) -> object:
        return self.page, self.targets.meaning(point)

    def aim(self, point: Point) -> Hashable:
        target = self.targets.at(point)
        return target.aim(point) if isinstance(target, Pad) else None


@dataclass(frozen=True)
class _Tap:
    """A tap, and any that repeat it."""

    picture: Glimpse
    point: Point
    aim: Hashable
    began: float
    ended: float = -math.inf


class Sight:
    """Remembers the latest pictures, and judges each press by the one that it was aimed at."""

    def __init__(self) -> None:
        self._gone: deque[tuple[float, Glimpse]] = deque()
        """When each left the display."""
        self._showing: Glimpse | None = None
        self._last: _Tap | None = None
        self._pressing: _Tap | None = None
        self._deaf_for = 0.0

    def show(self, picture: Glimpse, now: float, took: float) -> None:
        """The picture is on the display. A press that came while the frame was made may be `took` old."""
        self._deaf_for = took
        if self._showing and self._showing != picture:
            self._gone.append((now, self._showing))
        self._showing = picture
        while self._gone and self._gone[0][0] < now - INSISTING:
            self._gone.popleft()

    def has_seen(self, point: Point, picture: Glimpse, now: float) -> bool:
        """Whether a press there means what `picture`, the present one, has there."""
        now -= self._deaf_for
        meaning, last = picture.meaning(point), self._repeated(point, now)
        if last and last.picture.meaning(point) == meaning:
            aims = {last.aim, picture.aim(last.point)} - {None}
            return len(aims) < 2 or now - last.began > INSISTING
        lately = self._since(now - (INSISTING if last else GLANCE))
        return all(earlier.meaning(point) == meaning for earlier in lately)

    def press(self, point: Point, picture: Glimpse, now: float) -> bool:
        """False if the press must not act."""
        if seen := self.has_seen(point, picture, now):
            self._pressing = _Tap(picture, point, picture.aim(point), now)
        else:
            now -= self._deaf_for
            self._pressing = self._repeated(point, now) or _Tap(
                self._since(now - GLANCE)[0], point, None, now
            )
        return seen

    def release(self, point: Point, now: float) -> None:
        tap, self._pressing = self._pressing, None
        self._last = replace(tap, ended=now) if tap and math.dist(point, tap.point) <= _SAME_SPOT else None

    def _repeated(self, point: Point, now: float) -> _Tap | None:
        last = self._last
        soon = last and now - last.ended < DOUBLE_TAP and math.dist(point, last.point) <= _SAME_SPOT
        return last if soon else None

    def _since(self, moment: float) -> list[Glimpse]:
        """What has been on the display since then, oldest first."""
        pictures = [picture for left, picture in self._gone if left > moment]
        return [*pictures, self._showing] if self._showing else pictures

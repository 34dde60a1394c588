"""What a painted screen offers to a finger, a mouse or the keyboard."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum

from game.core.message import say
from game.ui.input.parts import Passage
from game.ui.layout import Box, Point


class Role(Enum):
    """What kind of control it is. The values are ARIA's."""

    BUTTON = "button"
    LINK = "link"
    """It leads to another page."""
    SWITCH = "switch"
    RADIO = "radio"
    """One of a few, of which one is chosen."""
    TAB = "tab"
    """As a radio, but it chooses what the page shows."""


@dataclass(frozen=True)
class Offer:
    """Something the player can do, before it is given a place on the screen."""

    label: str
    action: Callable[[], object]
    icon: str = ""
    primary: bool = False
    """The one obvious next action: it is drawn in brass, and Enter or Space takes it."""
    enabled: bool = True
    key: str = ""
    """A letter or digit that takes it."""
    id: str = field(kw_only=True)
    """What logic and tests call it, in every language: lower-case words with hyphens."""
    danger: bool = False
    quiet: bool = False
    """It has a sound of its own, so the button makes none."""
    spoken: str = ""
    """What a screen reader says, if the label alone would not do."""
    rival: bool = False
    """An answer as weighty as the primary one. At the table it stands beside it, and is as large."""
    role: Role = Role.BUTTON
    chosen: bool | None = None
    """Whether a switch is on, or a radio or a tab is the chosen one. None for what has no such state."""
    group: str = ""
    """The label of the set that a radio or a tab belongs to."""
    language: str = ""
    """The code of its label's language, if that is not the game's."""

    @property
    def name(self) -> str:
        return self.spoken or self.label

    def in_words(self) -> str:
        """Its name, set and state, for a listener."""
        name = say("{group}: {option}", group=self.group, option=self.name) if self.group else self.name
        if self.role is Role.SWITCH:
            return say("{switch}: on", switch=name) if self.chosen else say("{switch}: off", switch=name)
        return say("{option}, chosen", option=name) if self.chosen else name


class Scroll:
    """How far a column has been scrolled. It outlives each painting."""

    def __init__(self) -> None:
        self.offset = 0.0
        self.limit = 0.0
        self.box = Box(0, 0, 0, 0)

    def move(self, distance: float) -> bool:
        """True if it moved."""
        before, self.offset = self.offset, min(self.limit, max(0.0, self.offset + distance))
        return self.offset != before


@dataclass(frozen=True)
class Control:
    id: str
    offer: Offer
    box: Box
    reach: Box
    """Where a pointer finds it: `box`, less what is scrolled out of sight."""
    scroll: Scroll | None
    radius: float


class Pad:
    """An area that takes taps and drags itself, such as a board. Points are in CSS pixels."""

    def press(self, point: Point) -> None:
        """A pointer came down. `release` always follows, after any tap or drop."""

    def release(self) -> None:
        """The press is over. If it was called off there has been no drop: put back whatever is held."""

    def aim(self, point: Point) -> Hashable:
        """What a tap there would act on, if one tap can change that for the next; otherwise None."""
        return None

    def tap(self, point: Point) -> None:
        """A press and a release in about the same place."""

    def grab(self, point: Point) -> bool:
        """A press at `point` has begun to travel. True to take the drag; if not, it may scroll."""
        return False

    def drag(self, point: Point) -> None:
        """The pointer moved after a grab."""

    def drop(self, point: Point) -> None:
        """The pointer was lifted after a grab."""


class TapPad(Pad):
    def __init__(self, on_tap: Callable[[Point], object]) -> None:
        self._on_tap = on_tap

    def tap(self, point: Point) -> None:
        self._on_tap(point)


class Targets:
    """All that one painting registered. Later ones lie on top."""

    def __init__(self) -> None:
        self.controls: dict[str, Control] = {}
        self.scrolls: list[Scroll] = []
        self.words: list[str] = []
        """Every piece of text that was painted, in order."""
        self.outline: list[Passage | Control] = []
        """What a screen reader finds, in order."""
        self.unseen: dict[str, Control] = {}
        """Controls for listeners alone: a screen reader or their key takes them, and Tab passes them by."""
        self._layers: list[tuple[Box, Control | Pad]] = []

    def add_control(self, offer: Offer, box: Box, reach: Box, scroll: Scroll | None, radius: float) -> None:
        name = base = offer.id
        repeats = 1
        while name in self.controls:
            repeats += 1
            name = f"{base} #{repeats}"
        self.controls[name] = control = Control(name, offer, box, reach, scroll, radius)
        self._layers.append((reach, control))
        self.outline.append(control)

    def add_unseen(self, offer: Offer) -> None:
        nowhere = Box(0, 0, 0, 0)
        self.unseen[offer.id] = control = Control(offer.id, offer, nowhere, nowhere, None, 0)
        self.outline.append(control)

    def add_pad(self, box: Box, pad: Pad) -> None:
        self._layers.append((box, pad))

    def at(self, point: Point) -> Control | Pad | None:
        under = (target for box, target in reversed(self._layers) if box.contains(point))
        return next((target for target in under if isinstance(target, Pad) or target.offer.enabled), None)

    def meaning(self, point: Point) -> object:
        """Equal in two paintings of a screen that show the same thing there, enabled or not."""
        for box, target in reversed(self._layers):
            if box.contains(point):
                return target.id if isinstance(target, Control) else (type(target), box)
        return None

    def scroll_at(self, point: Point) -> Scroll | None:
        return next((s for s in reversed(self.scrolls) if s.limit and s.box.contains(point)), None)

    def enabled(self) -> list[Control]:
        return [control for control in self.controls.values() if control.offer.enabled]

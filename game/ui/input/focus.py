"""The keyboard's way round a screen: Tab and the arrows move the focus, Enter and Space take it."""

import math
from collections.abc import Callable

import pygame

from game.ui.input.controls import Control, Scroll, Targets
from game.ui.theme import GAP

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAGES = {pygame.K_PAGEUP: -0.85, pygame.K_PAGEDOWN: 0.85, pygame.K_HOME: -1e4, pygame.K_END: 1e4}
_TAKE = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_LINE = 80


class Focus:
    def __init__(self, take: Callable[[Control], None], announce: Callable[[str], None]) -> None:
        self._take, self._announce = take, announce
        self.wanted: str | None = None
        """The id last focused. While that control is away, the focus rests on the primary one."""
        self.visible = False
        """The keyboard was used more lately than a pointer."""
        self._spoken = ""
        self._reached_disabled: str | None = None
        """A screen reader stops at a disabled control too, and must not be sent elsewhere."""

    @property
    def shown(self) -> str:
        return (self.wanted or "") if self.visible else ""

    def control(self, targets: Targets) -> Control | None:
        wanted = targets.controls.get(self.wanted or "")
        if self.visible and wanted and self._holds(wanted):
            return wanted
        return next((control for control in reversed(targets.enabled()) if control.offer.primary), None)

    def _holds(self, control: Control) -> bool:
        """One in a page's sheet keeps the focus when it is used up, or one Enter too many would take Play."""
        return control.offer.enabled or control.scroll is not None or control.id == self._reached_disabled

    def key(self, event: pygame.event.Event, targets: Targets) -> bool:
        """True if the key was one of the focus's."""
        now = self.control(targets)
        if event.key in _TAKE and self.visible and (unseen := targets.unseen.get(self.wanted or "")):
            self._take(unseen)
        elif event.key in _TAKE and now:
            if now.offer.enabled:
                self._take(now)
        elif event.key in _TAKE or event.key == pygame.K_TAB:
            self._step(targets, now, -1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in _ARROWS:
            self._towards(targets, now, *_ARROWS[event.key])
        elif event.key in _PAGES and (scroll := _scroll_of(now, targets)):
            scroll.move(_PAGES[event.key] * scroll.box.h)
        elif hot := _hot_key(event, targets):
            self._take(hot)
        else:
            return False
        return True

    def speak(self, targets: Targets) -> None:
        """Say what has the focus, if that has changed."""
        now = self.control(targets) if self.visible else None
        words = now.offer.in_words() if now else ""
        if words and words != self._spoken:
            self._announce(words)
        self._spoken = words

    def _step(self, targets: Targets, now: Control | None, direction: int) -> None:
        if controls := [each for each in targets.controls.values() if each.offer.enabled or each is now]:
            # The first press only shows where the focus rests.
            step = direction if self.visible else 0
            index = controls.index(now) + step if now else min(0, direction)
            self.go(controls[index % len(controls)])

    def _towards(self, targets: Targets, now: Control | None, dx: int, dy: int) -> None:
        scroll = _scroll_of(now, targets)
        controls = targets.enabled()
        best = _nearest(now, controls, dx, dy) if now and self.visible else now or next(iter(controls), None)
        # Text between two controls, or after the last, must come into view too.
        beyond = best is None or (best.scroll is not scroll and now is not None and now.scroll is scroll)
        far = scroll and best and best.scroll and not scroll.box.inset(0, -_LINE).contains(best.box.centre)
        plain = scroll and not any(control.scroll for control in controls)
        if dy and scroll and (beyond or far or plain) and scroll.move(dy * _LINE):
            return
        if best:
            self.go(best)

    def go(self, control: Control) -> None:
        """Put the focus there, and scroll it into view."""
        self.wanted, self.visible = control.id, True
        self._reached_disabled = None if control.offer.enabled else control.id
        if scroll := control.scroll:
            above, below = (
                control.box.y - scroll.box.y - 5 * GAP,
                control.box.bottom - scroll.box.bottom + 2 * GAP,
            )
            scroll.move(above if above < 0 else max(0, min(below, above)))


def _nearest(now: Control, controls: list[Control], dx: int, dy: int) -> Control | None:
    """The next control in that direction, favouring those in line, and those that scroll with this one."""

    def cost(other: Control) -> float:
        (x, y), (ox, oy), a, b = now.box.centre, other.box.centre, now.box, other.box
        ahead = (ox - x) * dx + (oy - y) * dy
        aside = (
            max(0, a.y - b.bottom + 2, b.y - a.bottom + 2)
            if dx
            else max(0, a.x - b.right + 2, b.x - a.right + 2)
        )
        if ahead <= 4 or (dx and aside > ahead):
            return math.inf
        leaving = 1e4 if now.scroll is not None and other.scroll is not now.scroll else 0
        return ahead + aside * (3 if dx else 0.4) + 0.05 * math.dist((x, y), (ox, oy)) + leaving

    best = min(controls, key=cost, default=now)
    return best if cost(best) < math.inf else None


def _scroll_of(control: Control | None, targets: Targets) -> Scroll | None:
    return (control and control.scroll) or next((s for s in reversed(targets.scrolls) if s.limit), None)


def _hot_key(event: pygame.event.Event, targets: Targets) -> Control | None:
    letter = event.unicode.lower()
    if not letter.isascii() and pygame.KSCAN_A <= getattr(event, "scancode", 0) <= pygame.KSCAN_Z:
        # A Tamil keyboard has no H, but it has the key where H would be.
        letter = chr(ord("a") + event.scancode - pygame.KSCAN_A)
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        letter = "u" if event.key == pygame.K_z else ""  # The usual key for Undo.
    keyed = (control for control in (*targets.enabled(), *targets.unseen.values()) if control.offer.enabled)
    return next((control for control in keyed if letter and control.offer.key == letter), None)

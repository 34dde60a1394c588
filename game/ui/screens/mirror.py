"""Keeping the page's real elements in step with the picture, without costing the frames that move."""

import math

from game.host.base import Host
from game.host.listeners import Element
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Targets
from game.ui.input.focus import Focus
from game.ui.listeners.outline import outline
from game.ui.screens.screen import Screen

# Seconds between outlines while things move: with keys or a screen reader, and with a pointer.
_KEEN, _LAZY = 0.5, 4


class Mirror:
    def __init__(self, host: Host, focus: Focus) -> None:
        self._host, self._focus = host, focus
        self._drawn: Canvas | None = None
        self._outlined: Canvas | None = None
        self._outlined_at = -math.inf
        self._elements: tuple[Element, ...] = ()
        self._focused: str | None = None

    def follow(self, c: Canvas, screen: Screen, *, moving: bool) -> None:
        """After each frame. It waits for one in which nothing was painted, unless none comes."""
        painted, self._drawn = c is not self._drawn, c
        if c is not self._outlined:
            waited, pause = self._host.now() - self._outlined_at, _KEEN if self._focus.visible else _LAZY
            due = waited >= (2 * pause if painted else pause) if moving else not painted
            if not due:
                return
            self._outlined, self._outlined_at = c, self._host.now()
            if (elements := outline(c, screen.title, dialog=screen.floats)) != self._elements:
                self._elements = elements
                self._host.mirror(elements)
        if (focused := self._in_focus(c.targets)) != self._focused:
            self._focused = focused
            self._host.mirror_focus(focused)

    def _in_focus(self, targets: Targets) -> str | None:
        if not self._focus.visible:
            return None
        if self._focus.wanted in targets.unseen:
            return self._focus.wanted
        if control := self._focus.control(targets):
            return control.id
        # It waits out another player's turn on the button last used, or the title would be read each time.
        return next((used for used in (self._focused, self._focus.wanted) if used in targets.controls), "")

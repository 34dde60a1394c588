"""Keeping a browser's Back button and its Tab order in step with the screens."""

import pygame

from game.host.base import Bearings, HostEvent, TabbedIn, TabbedOut, WentBack
from game.ui.screens.window import Window


def bearings(window: Window, at_table: bool) -> Bearings:
    depth = len(window.stack) - 1 + at_table
    if not window.focus.visible:
        return Bearings(depth)
    controls, focused = window.targets.enabled(), window.focus.control(window.targets)
    if not controls:
        return Bearings(depth, at_first=True, at_last=True)
    return Bearings(depth, at_first=focused is controls[0], at_last=focused is controls[-1])


def take(window: Window, event: pygame.event.Event | HostEvent) -> bool:
    """False if the event is none of these."""
    if isinstance(event, WentBack):
        window.handle(_key(pygame.K_ESCAPE))
    elif isinstance(event, TabbedOut):
        window.focus.visible = False
        window.refresh()
    elif isinstance(event, TabbedIn) and (controls := window.targets.enabled()):
        # A step round from the far end, which also scrolls the near one into view.
        window.focus.wanted, window.focus.visible = controls[0 if event.backwards else -1].id, True
        window.handle(_key(pygame.K_TAB, pygame.KMOD_SHIFT if event.backwards else 0))
    return isinstance(event, WentBack | TabbedOut | TabbedIn)


def _key(key: int, mod: int = 0) -> pygame.event.Event:
    return pygame.event.Event(pygame.KEYDOWN, key=key, mod=mod, unicode="")

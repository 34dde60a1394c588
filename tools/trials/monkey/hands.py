"""The monkey's input. It favours controls that it has seldom tried, so that it reaches every page."""

import random
import re
from collections import Counter
from collections.abc import Callable

import pygame

from game.host.base import Pasted, Typed
from game.ui.input.controls import Control
from game.ui.layout import Point
from tools.driver import SIZES, Driver
from tools.trials.monkey import stock

_KEYS = (
    *("return",) * 8,
    *("tab", "space", "up", "down", "left", "right") * 3,
    *("escape", "backspace", "delete", "home", "end", "page up", "page down", "f1", "f11"),
    *"abcdefghijklmnopqrstuvwxyz0123456789?-=[],.",
)
_MODS = (*(0,) * 10, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)
_WAYS_OUT = ("back", "leave", "close", "cancel", "menu")


def window(chance: random.Random) -> tuple[tuple[int, int], float]:
    """Mostly few pixels, which are cheap, in every layout; now and then a sharp screen or an absurd shape."""
    size = chance.choice(list(SIZES.values()))
    if chance.random() < 0.3:
        size = chance.randint(120, 1500), chance.randint(120, 1200)
    return size, chance.choice((1, 1.5)) if chance.random() < 0.04 else min(1, 400 / max(size))


class Hands:
    def __init__(self, driver: Driver, chance: random.Random) -> None:
        self.driver, self._chance = driver, chance
        self._tried: Counter[tuple[type, str]] = Counter()
        self._moves: dict[Callable[[], str], float] = {
            self._tap_control: 44,
            self._tap_anywhere: 14,
            self._key: 25,
            self._drag: 12,
            self._stray_pointer: 2,
            self._wheel: 1.5,
            self._type: 1,
            self._paste: 0.25,
            self._drop_file: 0.25,
            self._resize: 0.7,
        }

    def move(self) -> str:
        """One gesture. Returns what it was, with its kind as the first word."""
        if self.driver.host.field and self._chance.random() < 0.3:
            return self._type()
        if self.driver.host.picks:
            self.driver.host.picks = 0
            return self._drop_file()
        (move,) = self._chance.choices(list(self._moves), list(self._moves.values()))
        return move()

    def _name(self, control: Control) -> tuple[type, str]:
        """Rows of a list, and places on a board, count as one control."""
        return type(self.driver.top), re.sub(r"\w*\d\w*", "", control.id)

    def _tap_control(self) -> str:
        controls = self.driver.app.window.targets.enabled()
        if not controls:
            return self._tap_anywhere()
        names = list(map(self._name, controls))
        alike = Counter(names)
        weights = [
            (3 if control.offer.primary else 0.3 if control.id in _WAYS_OUT else 1)
            / (1 + (0 if control.offer.primary else self._tried[name]))
            / alike[name] ** 0.5
            for control, name in zip(controls, names, strict=True)
        ]
        (control,) = self._chance.choices(controls, weights)
        self._tried[self._name(control)] += 1
        if control.scroll and control.reach.h < control.box.h - 1:
            control.scroll.move(control.box.centre[1] - control.scroll.box.centre[1])
            self.driver.app.refresh()
        point = self.driver.controls.get(control.id, control).box.centre
        if not self.driver.app.window.heeds(point) and self._chance.random() < 0.8:
            # Or most taps would come too soon to count, and the deeper screens would never be reached.
            self.driver.wait(0.4, 0.1)
        self._tap(point)
        return f"tap {control.id!a}"

    def _tap_anywhere(self) -> str:
        self._tap(point := self._point())
        return f"tap at {point}"

    def _tap(self, point: Point) -> None:
        for _ in range(2 if self._chance.random() < 0.05 else 1):
            self._queue(pygame.MOUSEBUTTONDOWN, point)
            self._queue(pygame.MOUSEBUTTONUP, point)

    def _drag(self) -> str:
        start, end = self._place(), self._place()
        self._queue(pygame.MOUSEBUTTONDOWN, start)
        self._queue(pygame.MOUSEMOTION, end)
        if self._chance.random() < 0.3:
            self.driver.frame()
        # Left held, the drag meets whatever comes next: a key, a resize, another press.
        if self._chance.random() < 0.9:
            self._queue(pygame.MOUSEBUTTONUP, end)
        return f"drag {start} to {end}"

    def _stray_pointer(self) -> str:
        kind = self._chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
        x, y = self._point()
        self._queue(kind, (3 * x - 400, 3 * y - 400), self._chance.choice((1, 1, 2, 3)))
        return f"drag, in part: {pygame.event.event_name(kind)}"

    def _wheel(self) -> str:
        clicks = self._chance.randint(-12, 6)
        self.driver.host.queue.append(pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=clicks))
        return f"wheel {clicks}"

    def _key(self) -> str:
        name, mod = self._chance.choice(_KEYS), self._chance.choice(_MODS)
        letter = name if len(name) == 1 else {"space": " "}.get(name, "")
        queue = self.driver.host.queue
        queue.append(
            pygame.event.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode=letter)
        )
        if letter and not mod:
            queue.append(pygame.event.Event(pygame.TEXTINPUT, text=letter))
        return f"key {name} {mod or ''}"

    def _type(self) -> str:
        text, host = self._chance.choice(stock.TEXTS), self.driver.host
        in_field = host.field and self._chance.random() < 0.6
        host.queue.append(
            Typed(text, entered=True) if in_field else pygame.event.Event(pygame.TEXTINPUT, text=text)
        )
        return f"text {text!a}"

    def _paste(self) -> str:
        self.driver.host.queue.append(Pasted(text := self._chance.choice(stock.TEXTS)))
        return f"text pasted {text!a}"

    def _drop_file(self) -> str:
        self.driver.host.queue.append(file := self._chance.choice(stock.files()))
        return f"file {file.name!a}"

    def _resize(self) -> str:
        self.driver.host.resize(*(size := window(self._chance)))
        return f"resize {size}"

    def _point(self) -> Point:
        box = self.driver.app.window.canvas.box
        return self._chance.randrange(int(box.right) + 1), self._chance.randrange(int(box.bottom) + 1)

    def _place(self) -> Point:
        controls = list(self.driver.controls.values())
        x, y = (
            self._chance.choice(controls).box.centre
            if controls and self._chance.random() < 0.6
            else self._point()
        )
        return round(x), round(y)

    def _queue(self, kind: int, point: Point, button: int = 1) -> None:
        scale = self.driver.app.window.canvas.scale
        position = round(point[0] * scale), round(point[1] * scale)
        self.driver.host.queue.append(pygame.event.Event(kind, pos=position, button=button))

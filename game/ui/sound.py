"""Sound effects. A missing sound device or a damaged file never stops play."""

import random
from collections.abc import Callable

import pygame

from game.core.assets import ASSETS

TAKES = {
    "tap": 1, "throw": 3, "checker": 4, "hit": 2, "bear-off": 2, "cube": 1, "illegal": 1, "no-move": 1,
    "undo": 1, "turn": 1, "hop": 3, "chalk": 2, "ink": 2, "run": 2, "dot": 1, "four": 1, "six": 1,
    "wicket": 1, "toss": 1, "applause": 1, "win": 1, "lose": 1, "tutor": 1,
}  # fmt: skip
"""Each sound's name, and how many versions of it there are: assets/sounds/NAME-1.ogg and so on."""

_SOFTEST = 0.85


class Sounds:
    """`volume` gives today's volume, from 0 (muted) to 1. Nothing is opened until something is played."""

    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume = volume
        self._chance = random.Random()
        self._loaded: dict[str, pygame.mixer.Sound | None] = {}
        self._last_take: dict[str, int] = {}
        self._no_device = False

    def play(self, name: str) -> None:
        """Play one of TAKES, never in the same version twice running, and at a slightly varied level."""
        fresh = [take for take in range(1, TAKES[name] + 1) if take != self._last_take.get(name)]
        volume = self._volume()
        if volume <= 0 or not self._open_device():
            return
        take = self._last_take[name] = self._chance.choice(fresh or [1])
        sound = self._load(f"{name}-{take}.ogg")
        if sound is not None:
            sound.set_volume(volume * self._chance.uniform(_SOFTEST, 1))
            sound.play()

    def _open_device(self) -> bool:
        if not self._no_device:
            try:
                if not pygame.mixer.get_init():
                    pygame.mixer.init()  # With the buffer that the host has asked for.
            except (pygame.error, NotImplementedError):
                self._no_device = True
        return not self._no_device

    def _load(self, file: str) -> "pygame.mixer.Sound | None":
        if file not in self._loaded:
            try:
                self._loaded[file] = pygame.mixer.Sound(str(ASSETS / "sounds" / file))
            except (pygame.error, OSError):
                self._loaded[file] = None
        return self._loaded[file]

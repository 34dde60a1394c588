"""Watches what the rating of a match takes from the table. It runs in the page."""

import time
from typing import Any

from game.app import App
from game.core.scheduler import Clock, Report


class RatingWatch:
    """Of the frames in which the background thinks, it counts those that something else had a claim on."""

    def __init__(self, app: App) -> None:
        self.slices: list[float] = []
        """Milliseconds. A tap that comes during one waits for its end."""
        self.moving = self.computer_thinking = 0
        """Frames of either kind."""
        self.taken_from_motion = self.taken_from_the_computer = 0
        background: Any = app.scheduler.background
        hooked: Any = app.scheduler
        rate, think = background.advance, hooked.advance

        def thought(seconds: float, *, at_rest: bool) -> bool:
            moving, before = app.window.animating, len(self.slices)
            computer = bool(app.sitting and app.sitting.thinking.busy)
            ended = bool(think(seconds, at_rest=at_rest))
            rated = len(self.slices) > before
            self.moving += moving
            self.computer_thinking += computer
            self.taken_from_motion += moving and rated
            self.taken_from_the_computer += computer and rated
            return ended

        def timed_rating(clock: Clock, seconds: float, report: Report) -> bool:
            began = time.perf_counter()
            ended = bool(rate(clock, seconds, report))
            self.slices.append(1000 * (time.perf_counter() - began))
            return ended

        hooked.advance, background.advance = thought, timed_rating

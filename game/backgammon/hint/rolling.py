"""A rollout behind a screen, which shows its figures as they come."""

from collections.abc import Collection
from dataclasses import replace

from game.backgammon.engine.rollout import Rollout
from game.backgammon.rules.board import Board
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Advice, cube_advice
from game.backgammon.tutor.cube_words import cube_verdict
from game.backgammon.words import play_name
from game.core.message import say, say_count
from game.core.scheduler import Jobs
from game.core.thinking import Thinking
from game.ui.screens.screen import Shell


class Rolling:
    """It starts at once. The plays that lead to `include` join the best few."""

    def __init__(
        self, shell: Shell, jobs: Jobs, position: Position, include: Collection[Board], trials: int | None
    ) -> None:
        self.rollout = Rollout(replace(position, doubled=False), trials=trials, include=include)
        self.trouble = ""
        self._shell, self._position = shell, position
        self._job = jobs.start(self._run(), lambda _: shell.announce(self.standing), self._failed)

    @property
    def running(self) -> bool:
        return self._job.running

    @property
    def trials(self) -> int:
        """So far, of the choice that has had most."""
        cube = self.rollout.cube
        return cube.trials if cube else max((play.trials for play in self.rollout.plays), default=0)

    @property
    def cube_advice(self) -> Advice | None:
        cube = self.rollout.cube
        return cube_advice(self._position, cube.verdict, 0) if cube else None

    @property
    def standing(self) -> str:
        """What it has shown so far, in a sentence."""
        if self.trouble:
            return self.trouble
        if not self.trials:
            return say("Throwing the first dice…") if self.running else say("Stopped before any result.")
        if self.running:
            return say_count("{count} game so far.", "{count} games so far.", self.trials)
        if not self.rollout.clear:
            return say_count(
                "Too close to call after {count} game.", "Too close to call after {count} games.", self.trials
            )
        advice = self.cube_advice
        if (advice.choices if advice else self.rollout.plays)[1:]:
            best = (
                cube_verdict(advice)
                if advice
                else play_name(self._position.board, self.rollout.plays[0].play)
            )
            return say_count(
                "Clear after {count} game: {best}.",
                "Clear after {count} games: {best}.",
                self.trials,
                best=best,
            )
        return say_count("After {count} game.", "After {count} games.", self.trials)

    def cancel(self) -> None:
        """The figures so far stay."""
        self._job.cancel()

    def _run(self) -> Thinking[None]:
        shown = 0
        for _ in self.rollout.run():
            if self.trials != shown:
                shown = self.trials
                self._shell.refresh()
            yield

    def _failed(self, message: str) -> None:
        self.trouble = message
        self._shell.announce(message)

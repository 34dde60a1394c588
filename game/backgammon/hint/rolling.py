"""A rollout behind a screen, which shows its figures as they come."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from game.backgammon.engine.rollout import Rollout
from game.backgammon.engine.trials import Roller, Trial, TrialResult
from game.backgammon.rules.board import Board
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Advice, cube_advice
from game.backgammon.tutor.cube_words import cube_verdict
from game.backgammon.words import play_name
from game.core.message import say, say_count
from game.core.scheduler import Jobs
from game.core.thinking import Thinking
from game.ui.screens.screen import Shell

_TELL_EVERY = 0.5
"""Seconds, until the first figures are in."""


class Rolling:
    """It starts at once. The plays that lead to `include` join the best few."""

    def __init__(
        self, shell: Shell, jobs: Jobs, position: Position, include: Collection[Board], trials: int | None
    ) -> None:
        self.rollout = Rollout(replace(position, doubled=False), trials=trials, include=include)
        self.trouble = ""
        self._shell, self._position = shell, position
        self._played = self._round = 0
        """The games played of those in this round."""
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
        if not (self.trials or self.running):
            return say("Stopped before any result.")
        if not self._round:
            return say("Choosing what to roll out…")
        if not self.trials:
            return say("The first games: {number} of {count}.", number=self._played, count=self._round)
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
        clock, shown, trials = self._shell.host.now, 0.0, 0
        for _ in self.rollout.run(partial(self._play, Roller())):
            if self.trials != trials or (not trials and clock() - shown > _TELL_EVERY):
                shown, trials = clock(), self.trials
                self._shell.refresh()
            yield

    def _play(self, roller: Roller, trials: list[Trial]) -> Thinking[list[TrialResult]]:
        """Counted one by one, since a slow device takes many seconds to reach its first figures."""
        results: list[TrialResult] = []
        for trial in trials:
            self._played, self._round = len(results), len(trials)
            results.append((yield from roller.play(trial)))
        return results

    def _failed(self, message: str) -> None:
        self.trouble = message
        self._shell.announce(message)

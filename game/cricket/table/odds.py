"""The scoreboard's chances of winning, worked out between frames."""

from collections.abc import Sequence

from game.core.scheduler import Job, Jobs
from game.cricket.computer import forecasts
from game.cricket.computer.chances import percentages
from game.cricket.rules.state import CricketState
from game.cricket.settings import CHANCES
from game.ui.screens.screen import Shell


class Odds:
    def __init__(self, shell: Shell, jobs: Jobs) -> None:
        self._shell, self._jobs = shell, jobs
        self._job: Job | None = None
        self._prepared: CricketState | None = None
        self._earlier: Sequence[str] = ()

    def prepare(self, state: CricketState) -> None:
        """Start while the coin is still on its way, so that the figures are ready when it lands."""
        if state is self._prepared or not self._wanted(state):
            return
        if self._prepared and (chances := forecasts.known(self._prepared)):
            self._earlier = percentages(self._prepared, chances)
        self._prepared = state
        if self._job:
            self._job.cancel()
        if not (state.toss_due or state.shuffle_due or forecasts.known(state)):
            self._job = self._jobs.start(forecasts.forecast(state))

    def shown(self, state: CricketState) -> Sequence[str]:
        """For each seat. The last figures stand for the moment that it takes to work out the next."""
        if not self._wanted(state):
            return ()
        if chances := forecasts.known(state):
            return percentages(state, chances)
        if self._earlier and self._job and self._job.running:
            return self._earlier
        return ["–"] * len(state.coins)

    def _wanted(self, state: CricketState) -> bool:
        return self._shell.settings[CHANCES] and len(state.order) > 1

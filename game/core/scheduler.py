"""Long work, shared out between frames."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from game.core.errors import BadInput
from game.core.thinking import Thinking, Thought

T = TypeVar("T")
Clock = Callable[[], float]
Report = Callable[[str], object]


@dataclass(eq=False)
class Job:
    thought: Thought[Any]
    then: Callable[[Any], object]
    failed: Report | None
    urgent: bool = False
    running: bool = True

    def cancel(self) -> None:
        self.running = False


class Jobs:
    """The work of one owner, such as a screen. Its jobs take frames in turn, unless one is urgent."""

    def __init__(self) -> None:
        self._queue: deque[Job] = deque()

    @property
    def busy(self) -> bool:
        return any(job.running for job in self._queue)

    def start(
        self,
        thinking: Thinking[T],
        then: Callable[[T], object] = lambda _: None,
        failed: Report | None = None,
        *,
        urgent: bool = False,
    ) -> Job:
        """`then` gets the answer. `failed` gets the message of a BadInput; without it, the player does.

        An `urgent` job is a short one that the player is waiting for. The others stand still meanwhile.
        """
        self._queue.append(job := Job(Thought(thinking), then, failed, urgent))
        return job

    def cancel(self) -> None:
        for job in self._queue:
            job.cancel()

    def advance(self, clock: Clock, seconds: float, report: Report) -> bool:
        """True if a job ended."""
        self._queue = deque(job for job in self._queue if job.running)
        if not self._queue:
            return False
        job = next((each for each in self._queue if each.urgent), self._queue[0])
        self._queue.remove(job)
        self._queue.append(job)
        try:
            if not job.thought.advance(clock, seconds):
                return False
        except BadInput as error:
            job.cancel()
            (job.failed or report)(str(error))
        else:
            job.cancel()
            job.then(job.thought.answer)
        return True


class Scheduler:
    """Gives each frame's thinking to the most urgent owner that has any, so no work delays a player's.

    `owners` lists the jobs of the open screens, the top one first. A screen's work therefore goes on
    while it is covered, and ends when it closes.
    """

    def __init__(self, clock: Clock, report: Report, owners: Callable[[], Iterable[Jobs]]) -> None:
        self.background = Jobs()
        """Work that outlives any screen. It comes last."""
        self._clock, self._report, self._owners = clock, report, owners

    @property
    def busy(self) -> bool:
        return any(jobs.busy for jobs in self._in_order())

    def advance(self, seconds: float, *, at_rest: bool = True) -> bool:
        """Think for about that long. True if a job ended. The background waits until all is `at_rest`."""
        for jobs in self._in_order() if at_rest else self._owners():
            if jobs.busy:
                return jobs.advance(self._clock, seconds, self._report)
        return False

    def _in_order(self) -> list[Jobs]:
        return [*self._owners(), self.background]

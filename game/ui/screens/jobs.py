"""Thinking that a screen has under way."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from game.core.errors import BadInput
from game.core.thinking import Thinking, Thought

T = TypeVar("T")


@dataclass
class Job:
    thought: Thought[Any]
    then: Callable[[Any], object]
    failed: Callable[[str], object] | None
    running: bool = True

    def cancel(self) -> None:
        self.running = False


class Jobs:
    """They advance only while their screen is on top, and take frames in turn."""

    def __init__(self) -> None:
        self._queue: deque[Job] = deque()

    @property
    def busy(self) -> bool:
        return any(job.running for job in self._queue)

    def start(
        self,
        thinking: Thinking[T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[str], object] | None = None,
    ) -> Job:
        """`then` gets the answer. `failed` gets the message of a BadInput; without it, the player does."""
        self._queue.append(job := Job(Thought(thinking), then, failed))
        return job

    def cancel(self) -> None:
        for job in self._queue:
            job.cancel()

    def advance(self, clock: Callable[[], float], seconds: float, report: Callable[[str], object]) -> bool:
        """True if a job ended."""
        self._queue = deque(job for job in self._queue if job.running)
        if not self._queue:
            return False
        job = self._queue[0]
        self._queue.rotate(-1)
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

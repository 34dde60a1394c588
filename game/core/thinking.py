"""Long work in small slices, so that it never stalls a frame."""

from collections.abc import Callable, Generator
from typing import Generic, TypeVar, cast

T = TypeVar("T")

# Yields after each small batch of work (about a millisecond natively), and returns the answer.
Thinking = Generator[None, None, T]


def drain(thinking: Thinking[T]) -> T:
    """Think straight through, for when nobody is watching."""
    try:
        while True:
            next(thinking)
    except StopIteration as stop:
        return cast(T, stop.value)


class Thought(Generic[T]):
    """Thinking under way, advanced a few milliseconds each frame."""

    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self._answer: list[T] = []

    @property
    def done(self) -> bool:
        return bool(self._answer)

    @property
    def answer(self) -> T:
        return self._answer[0]

    def advance(self, clock: Callable[[], float], seconds: float) -> bool:
        """Think for about that long, and for one batch at least. True once there is an answer."""
        deadline = clock() + seconds
        while not self._answer:
            try:
                next(self._thinking)
            except StopIteration as stop:
                self._answer.append(stop.value)
            if clock() >= deadline:
                break
        return self.done

"""Times the engine wherever it runs. The browser is sent this file's text, so it imports only the game."""

import hashlib
from time import perf_counter
from typing import Any

from game.backgammon import computer
from game.backgammon.engine import loading
from game.backgammon.engine.slots import slots_of
from game.backgammon.formats.ids import read_id
from game.backgammon.levels import level_named
from game.core.thinking import Thinking, Thought, drain


def sliced(thinking: Thinking[Any], allowance: float) -> tuple[Any, list[float]]:
    """The answer, and the seconds of each slice when a frame allows so many."""
    thought, slices = Thought(thinking), []
    while not thought.done:
        started = perf_counter()
        thought.advance(perf_counter, allowance)
        slices.append(perf_counter() - started)
    return thought.answer, slices


def load(allowance: float) -> list[float]:
    loading.unload()
    return sliced(loading.load(), allowance)[1]


def evaluations_a_second(ids: list[str]) -> float:
    """Of the net itself, with no help from the cache."""
    judge, _ = drain(loading.load())
    boards = [slots_of(read_id(text).board) for text in ids] * (1 + 10_000 // len(ids))
    started = perf_counter()
    for slots in boards:
        judge.net.chances(slots)
    return len(boards) / (perf_counter() - started)


def decide(text: str, allowance: float, level: str = "expert") -> tuple[str, list[float]]:
    """A digest of the answer, down to the last bit of every equity, and the slices that it took."""
    position = read_id(text)
    choose = computer.choose_play if position.dice else computer.choose_cube
    answer, slices = sliced(choose(position, level_named(level)), allowance)
    return hashlib.sha256(repr(answer).encode()).hexdigest(), slices

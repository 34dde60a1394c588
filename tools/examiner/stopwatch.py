"""Times the engine wherever it runs. The browser is sent this file's text, so it imports only the game."""

import hashlib
import sys
from time import perf_counter, process_time
from typing import Any

from game.backgammon.computer import player as computer
from game.backgammon.computer.levels import level_named
from game.backgammon.engine import loading
from game.backgammon.engine.rollout import Rollout
from game.backgammon.engine.slots import slots_of
from game.backgammon.formats.ids import read_id
from game.core.thinking import Thinking, Thought, drain

# Processor time is fair on a busy machine, but a browser does not tell it.
spent = perf_counter if sys.platform == "emscripten" else process_time


def sliced(thinking: Thinking[Any], allowance: float) -> tuple[Any, list[float]]:
    """The answer, and the seconds of each slice when a frame allows so many."""
    thought, slices = Thought(thinking), []
    while not thought.done:
        started = spent()
        thought.advance(perf_counter, allowance)
        slices.append(spent() - started)
    return thought.answer, slices


def load(allowance: float) -> list[float]:
    loading.unload()
    return sliced(loading.load(), allowance)[1]


def evaluations_a_second(ids: list[str]) -> float:
    """Of the net itself, with no help from the cache."""
    judge, _ = drain(loading.load())
    boards = [slots_of(read_id(text).board) for text in ids] * (1 + 10_000 // len(ids))
    started = spent()
    for slots in boards:
        judge.net.chances(slots)
    return len(boards) / (spent() - started)


def decide(text: str, allowance: float, level: str = "expert") -> tuple[str, list[float]]:
    """A digest of the answer, down to the last bit of every equity, and the slices that it took."""
    position, player = read_id(text), level_named(level)
    if position.dice:
        answer, slices = sliced(computer.choose_play(position, player), allowance)
    else:
        answer, slices = sliced(computer.choose_cube(position, player, hurry=True), allowance)
    return _digest(answer), slices


def roll_out(text: str, trials: int) -> str:
    rollout = Rollout(read_id(text), trials=trials)
    drain(rollout.run())
    return _digest((rollout.plays, rollout.cube))


def _digest(answer: object) -> str:
    return hashlib.sha256(repr(answer).encode()).hexdigest()

"""Knowing a match file for play that is in History already: all of a match, one game of it, or its start."""

from collections.abc import Sequence
from contextlib import suppress

from game.backgammon.rules import options
from game.backgammon.rules.board import flip
from game.backgammon.rules.state import GameState
from game.core.errors import BadInput
from game.core.record import Match, Record
from game.core.state import faces_of
from game.core.thinking import Thinking
from game.store.library import Library
from game.store.summary import Summary

_DAY = 24 * 60 * 60
# So many throws in common are no coincidence, even if a player has been renamed since.
_TELLING = 12
# A file keeps the day of its match, unless another program dropped it. Then only the latest are compared.
_LATEST = 80

_Throws = list[list[int]]


class Recogniser:
    def __init__(self, library: Library, history: Sequence[Summary]) -> None:
        self._library = library
        self._history = [summary for summary in history if summary.game == options.NAME]
        self._throws: dict[str, list[_Throws]] = {}

    def finding(self, match: Match) -> Thinking[Summary | None]:
        """The stored match that holds all of this one's play."""
        throws, names = list(map(_throws, match.records)), _names(match)
        telling = sum(map(len, throws)) >= _TELLING
        near = [
            summary
            for at, summary in enumerate(self._history)
            if (at < _LATEST or summary.started // _DAY == match.started // _DAY)
            and summary.games >= len(throws)
            and (telling or _names(summary) == names)
        ]
        for summary in sorted(near, key=lambda summary: _names(summary) != names):
            yield
            with suppress(BadInput):
                if (yield from self._holds(summary, match, throws)):
                    return summary
        return None

    def _holds(self, summary: Summary, match: Match, throws: list[_Throws]) -> Thinking[bool]:
        if summary.id not in self._throws:
            self._throws[summary.id] = list(map(_throws, self._library.peek(summary.id)))
        stored = self._throws[summary.id]
        for first in range(len(stored) - len(throws) + 1):
            if all(
                ours[: len(theirs)] == theirs for ours, theirs in zip(stored[first:], throws, strict=False)
            ):
                # The same dice can be played differently, so the last game must also reach the same place.
                for record in self._library.peek(summary.id)[first + len(throws) - 1 :][:1]:
                    if (yield from _passes_through(record, match.records[-1])):
                        return True
        return False


def _names(match: Match | Summary) -> list[str]:
    return [seat.name for seat in match.setup.seats]


def _throws(record: Record) -> _Throws:
    given = record.setup.options.get("dice")
    throws = [given if isinstance(given, tuple) else (), *map(faces_of, record.actions)]
    # A .mat file leaves out the ties for the first throw, so doubles cannot be compared.
    return [sorted(faces) for faces in throws if len(set(faces)) == 2]


def _passes_through(stored: Record, given: Record) -> Thinking[bool]:
    ours, theirs = (yield from _states(stored)), (yield from _states(given))
    if (ours[0].score, ours[0].position.length) != (theirs[0].score, theirs[0].position.length):
        return False
    if theirs[-1].outcome and theirs[-1].score != ours[-1].score:
        return False
    board = theirs[-1].position.board
    return any(state.position.board in (board, flip(board)) for state in ours)


def _states(record: Record) -> Thinking[list[GameState]]:
    states = [GameState.start(record.setup)]
    for action in record.actions:
        states.append(states[-1].after(action))
        yield
    return states

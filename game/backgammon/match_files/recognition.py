"""Knowing a match file for play that is in History already: all of a match, one game of it, or its start."""

from collections.abc import Sequence
from contextlib import suppress

from game.backgammon.definition import RULES
from game.backgammon.rules import options
from game.backgammon.rules.board import flip
from game.backgammon.rules.options import TAVLA, BackgammonOptions, has_own_start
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
                held_in = _first_games(self._throws_of(summary), throws)
                if held_in and (yield from _holds(self._library.peek(summary.id), match.records, held_in)):
                    return summary
        return None

    def outgrown(self, match: Match) -> Thinking[list[str]]:
        """The ids of earlier imports whose play is all in this one, as when a session is exported twice."""
        throws, found = list(map(_throws, match.records)), []
        for summary in self._history:
            if RULES.scorer.is_imported(summary.setup) and _names(summary) == _names(match):
                yield
                with suppress(BadInput):
                    held_in = _first_games(throws, self._throws_of(summary))
                    if held_in and (
                        yield from _holds(match.records, self._library.peek(summary.id), held_in)
                    ):
                        found.append(summary.id)
        return found

    def _throws_of(self, summary: Summary) -> list[_Throws]:
        if summary.id not in self._throws:
            self._throws[summary.id] = list(map(_throws, self._library.peek(summary.id)))
        return self._throws[summary.id]


def _first_games(whole: list[_Throws], part: list[_Throws]) -> list[int]:
    """Where in the whole the part could begin, going by the dice."""
    return [
        first
        for first in range(len(whole) - len(part) + 1)
        if all(ours[: len(theirs)] == theirs for ours, theirs in zip(whole[first:], part, strict=False))
    ]


def _holds(whole: Sequence[Record], part: Sequence[Record], first_games: list[int]) -> Thinking[bool]:
    """The same dice can be played differently, so the last game must also reach the same place."""
    for first in first_games if part else ():
        for record in whole[first + len(part) - 1 :][:1]:
            if (yield from _passes_through(record, part[-1])):
                return True
    return False


def _names(match: Match | Summary) -> list[str]:
    return [seat.name for seat in match.setup.seats]


def _throws(record: Record) -> _Throws:
    stored = BackgammonOptions.as_far_as_known(record.setup.options)
    throws = [stored.dice, *map(faces_of, record.actions)]
    # A match file leaves out the ties for the first throw, so doubles cannot be compared.
    unlike = [sorted(faces) for faces in throws if len(set(faces)) == 2]
    # In Tavla it leaves out that throw too, since it is not played.
    return unlike[1:] if stored.mode == TAVLA and not has_own_start(record.setup.options) else unlike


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

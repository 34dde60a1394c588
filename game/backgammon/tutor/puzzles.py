"""Practice: the player's own blunders, which come back at growing intervals until they are learnt.

They are kept as one note, whose format is in docs/tutor.md. An entry that cannot be read is written
back untouched.
"""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Protocol

from game.backgammon.formats.xgid import xgid
from game.backgammon.rules.notation import is_play
from game.backgammon.rules.options import setup_from, starting_position
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.core.errors import BadInput
from game.core.state import THROW, Action, Seat
from game.core.thinking import Thinking, drain

NOTE = "puzzles"
VERSION = 1
MOST = 200

_DAY = 24 * 60 * 60
# A few hours short of whole days, so that an evening's puzzles are ready the next evening.
WAITS = tuple(days * _DAY - 4 * 60 * 60 for days in (1, 3, 7, 21))
"""Seconds until a puzzle returns, after each right answer in a row. One more, and it is learnt."""
AFTER_A_MISS = 10 * 60

_SEATS = (Seat("", ""), Seat("", ""))


class NoteStore(Protocol):
    def read(self, name: str) -> object | None: ...

    def write(self, name: str, value: Any) -> object: ...


@dataclass(frozen=True)
class Puzzle:
    position: Position
    played: Action
    """The blunder that made it a puzzle. The answer is not kept: the engine of the day gives it."""
    due: int = 0
    """Seconds since 1970."""
    streak: int = 0
    misses: int = 0
    cost: float = 0
    """The equity that the blunder gave away, or 0 if that is not known."""

    @property
    def learnt(self) -> bool:
        return self.streak > len(WAITS)


class Puzzles:
    """Each change reads the note again before it writes, since another window may have changed it."""

    def __init__(self, notes: NoteStore) -> None:
        self._notes = notes
        self._entries: dict[str, Any] = {}
        self._checked: dict[str, Puzzle | None] = {}
        self._catch_up()

    def _catch_up(self) -> None:
        note = self._notes.read(NOTE)
        before, self._entries = self._entries, dict(note) if isinstance(note, dict) else {}
        self._checked = {k: v for k, v in self._checked.items() if self._entries.get(k) == before.get(k)}

    def checking(self) -> Thinking[None]:
        """Check every entry against the rules, in slices. Whatever needs that does it at once otherwise."""
        for key in self._entries.keys() - self._checked.keys():
            self._checked[key] = _read(key, self._entries.get(key))
            yield

    @property
    def all(self) -> list[Puzzle]:
        drain(self.checking())
        return [puzzle for key in self._entries if (puzzle := self._checked[key])]

    @property
    def waiting(self) -> list[Puzzle]:
        """Those not yet learnt, soonest due first."""
        return sorted((puzzle for puzzle in self.all if not puzzle.learnt), key=lambda puzzle: puzzle.due)

    @property
    def worst_first(self) -> list[Puzzle]:
        """All of them, with the learnt ones last."""
        return sorted(self.all, key=lambda puzzle: (puzzle.learnt, -puzzle.cost))

    @property
    def unreadable(self) -> int:
        """How many are a later release's, or damaged."""
        return len(self._entries) - len(self.all)

    def due(self, now: int) -> list[Puzzle]:
        return [puzzle for puzzle in self.waiting if puzzle.due <= now]

    def adding(
        self, blunders: Iterable[tuple[Position, Action] | tuple[Position, Action, float]], now: int
    ) -> Thinking[int]:
        """Each may come with its cost. Returns how many are new.

        At MOST, each takes the place of a learnt one, or stays out.
        """
        new = []
        for position, played, *cost in blunders:
            key, blunder = _key(position), Puzzle(position, played, now, cost=max(cost, default=0))
            new.append(None if key in self._entries else _read(key, _entry(blunder)))
            yield
        self._catch_up()
        added = 0
        for puzzle in filter(None, new):
            if _key(puzzle.position) not in self._entries and self._make_room():
                self._put(puzzle)
                added += 1
        if added:
            self._write()
        return added

    def answer(self, puzzle: Puzzle, right: bool, now: int, cost: float = 0) -> Puzzle:
        """Returns the puzzle as it now stands. A right answer ahead of time changes nothing."""
        self._catch_up()
        key = _key(puzzle.position)
        stored = _read(key, self._entries.get(key))
        puzzle = stored or puzzle
        puzzle = replace(puzzle, cost=round(cost, 3) or puzzle.cost)
        if not right:
            puzzle = replace(puzzle, due=now + AFTER_A_MISS, streak=0, misses=puzzle.misses + 1)
        elif puzzle.due <= now:
            wait = WAITS[min(puzzle.streak, len(WAITS) - 1)]
            puzzle = replace(puzzle, due=now + wait, streak=puzzle.streak + 1)
        if stored:  # One that another window has removed stays out.
            self._put(puzzle)
            self._write()
        return puzzle

    def remove(self, puzzle: Puzzle) -> None:
        self._catch_up()
        self._drop(puzzle)
        self._write()

    def _make_room(self) -> bool:
        if len(self._entries) < MOST:
            return True
        marked = (
            _read(key, entry)
            for key, entry in self._entries.items()
            if isinstance(entry, dict) and entry.get("streak") == len(WAITS) + 1
        )
        if learnt := next(filter(None, marked), None):
            self._drop(learnt)
        return bool(learnt)

    def _put(self, puzzle: Puzzle) -> None:
        key = _key(puzzle.position)
        self._checked[key], self._entries[key] = puzzle, {**self._entries.get(key, {}), **_entry(puzzle)}

    def _drop(self, puzzle: Puzzle) -> None:
        for kept in (self._checked, self._entries):
            kept.pop(_key(puzzle.position), None)

    def _write(self) -> None:
        self._notes.write(NOTE, dict(self._entries))


def _key(position: Position) -> str:
    """The same on every device, so that a backup's puzzles merge with those already here."""
    dice = position.dice and (max(position.dice), min(position.dice))
    return xgid(replace(position, dice=dice)).removeprefix("XGID=")


def _entry(puzzle: Puzzle) -> dict[str, object]:
    options = setup_from(puzzle.position, _SEATS).options
    return {
        "version": VERSION,
        "options": {
            name: list(value) if isinstance(value, tuple) else value for name, value in options.items()
        },
        "played": puzzle.played,
        "due": puzzle.due,
        "streak": puzzle.streak,
        "misses": puzzle.misses,
        **({"cost": round(1000 * puzzle.cost)} if puzzle.cost else {}),
    }


def _read(key: str, entry: object) -> Puzzle | None:
    match entry:
        case {
            "version": int(version),
            "options": dict(stored),
            "played": str(played),
            "due": int(due),
            "streak": int(streak),
            "misses": int(misses),
        } if version == VERSION and all(0 <= number < 2**36 for number in (due, streak, misses)):
            options = {name: tuple(value) if type(value) is list else value for name, value in stored.items()}
            with contextlib.suppress(BadInput):
                position = starting_position(options)
                if key == _key(position) and _is_a_choice(position, played):
                    cost = entry.get("cost") if isinstance(entry, dict) else None
                    known = type(cost) is int and 0 < cost < 2**36
                    return Puzzle(position, played, due, streak, misses, cost / 1000 if cost and known else 0)
    return None


def _is_a_choice(position: Position, action: Action) -> bool:
    """May raise IllegalAction instead of saying no."""
    state = GameState.start(setup_from(position, _SEATS))
    if action == THROW:
        return state.chance is not None and position.may_double
    if is_play(action):
        return state.after(action).position.board != position.passed(position.board).board
    return action in state.actions()

"""The graded puzzles that come with the game, and which of them are solved. `tools.puzzles` makes them."""

from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from zlib import crc32

from game.backgammon.formats.xgid import find_xgid
from game.backgammon.rules.position import Position
from game.backgammon.tutor.puzzles import NoteStore
from game.core.assets import ASSETS
from game.core.errors import BadInput
from game.core.message import say, say_as
from game.core.state import Action
from game.store.notes import SOLVED_PUZZLES

FILE = ASSETS / "puzzles.txt"
"""A line for each: its grade, its XGID and its answer."""
# It shares no factor with the number of puzzles, so the days visit them all before any returns.
_DAILY_STRIDE = 127


class Grade(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def label(self) -> str:
        return {
            Grade.EASY: say_as("a puzzle", "Easy"),
            Grade.MEDIUM: say_as("a puzzle", "Medium"),
            Grade.HARD: say_as("a puzzle", "Hard"),
        }[self]


@dataclass(frozen=True)
class GradedPuzzle:
    grade: Grade
    number: int
    """Within its grade, from 1."""
    xgid: str
    answer: Action

    @cached_property
    def position(self) -> Position:
        position = find_xgid(f"XGID={self.xgid}")
        assert position
        return position

    @property
    def key(self) -> str:
        """Made from the position, so that a later set of puzzles inherits no false ticks."""
        return f"{crc32(self.xgid.encode()):08x}"


@cache
def graded_puzzles() -> tuple[GradedPuzzle, ...]:
    """Easiest first."""
    try:
        lines = [line.split() for line in FILE.read_text(encoding="utf-8").splitlines()]
    except OSError as error:
        raise BadInput(say("The file of puzzles is missing. Install the game again.")) from error
    return tuple(
        GradedPuzzle(grade, number, xgid, answer)
        for grade in Grade
        for number, (_, xgid, answer) in enumerate((line for line in lines if line[0] == grade.value), 1)
    )


def puzzle_of_the_day(day: int) -> GradedPuzzle:
    """The same for everybody on that day."""
    puzzles = graded_puzzles()
    return puzzles[day * _DAILY_STRIDE % len(puzzles)]


class Ticks:
    """Which are solved, and which only tried. Each change reads the note again, for other windows' sake."""

    def __init__(self, notes: NoteStore) -> None:
        self._notes = notes
        self._marks = self._read()

    def solved(self, puzzle: GradedPuzzle) -> bool:
        return self._marks.get(puzzle.key) == 1

    def missed(self, puzzle: GradedPuzzle) -> bool:
        return self._marks.get(puzzle.key) == 0

    def mark(self, puzzle: GradedPuzzle, *, right: bool) -> None:
        """Once solved, it stays so."""
        self._marks = self._read()
        if not self.solved(puzzle):
            self._marks[puzzle.key] = int(right)
            self._notes.write(SOLVED_PUZZLES, dict(self._marks))

    def _read(self) -> dict[str, object]:
        note = self._notes.read(SOLVED_PUZZLES)
        return dict(note) if isinstance(note, dict) else {}

"""What a lesson is made of: things to read, moves to try, and questions with one right answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.backgammon.rules.board import OPENING, Board, Dice, flip
from game.backgammon.rules.notation import describe, play_action
from game.backgammon.rules.plays import Play, legal_plays
from game.backgammon.rules.position import Position
from game.core.message import Message
from game.core.settings import MOST_STARS, Setting, stars_setting
from game.core.state import Action

FIRST_GO, SECOND_GO, SHOWN = 2, 1, 0
"""Marks for an exercise."""

LIGHT, DARK = {24: 2, 13: 5, 8: 3, 6: 5}, {1: 2, 12: 5, 17: 3, 19: 5}


@dataclass(frozen=True)
class Reading:
    """If the position has dice the reader may play them, and any legal play will do."""

    title: Message
    position: Position
    paragraphs: tuple[Message, ...]
    task: Message | None = None
    arrows: Play = ()


@dataclass(frozen=True, kw_only=True)
class Exercise:
    title: Message
    position: Position
    paragraphs: tuple[Message, ...]
    task: Message
    answer: str
    """A play in notation, a cube action, or one of the `numbers`."""
    hint: Message
    why: Message
    numbers: tuple[str, ...] = ()
    """To choose from, when it asks for a count."""

    @property
    def action(self) -> Action:
        """The answer as a record stores it."""
        board, dice = self.position.board, self.position.dice
        if dice is None:
            return self.answer
        plays = legal_plays(board, dice).values()
        return next(play_action(play) for play in plays if describe(board, play) == self.answer)


class Lesson(NamedTuple):
    key: str
    title: Message
    line: Message
    steps: tuple[Reading | Exercise, ...]

    @property
    def stars(self) -> Setting[int]:
        """The most that the player has earned."""
        return stars_setting(self.key)


def stars_for(marks: Sequence[int]) -> int:
    """Three for all at the first go, two for half marks, and one for reaching the end."""
    most = FIRST_GO * len(marks)
    return MOST_STARS if sum(marks) == most else 2 if 2 * sum(marks) >= most else 1


def board_of(light: dict[int, int], dark: dict[int, int]) -> Board:
    """Both in the light side's numbers, with the dark side's bar at 0."""
    return tuple(light.get(point, 0) - dark.get(point, 0) for point in range(len(OPENING)))


def classic(light: dict[int, int], dark: dict[int, int], dice: Dice | None = None) -> Position:
    return Position(board_of(light, dark), dice, max_cube=1)


def doubled(light: dict[int, int], dark: dict[int, int]) -> Position:
    """The dark side is on roll, and has doubled."""
    return Position(flip(board_of(light, dark)), doubled=True, mover=1)

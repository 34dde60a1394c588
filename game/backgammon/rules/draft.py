"""A turn in the making. It offers just the steps that can still become a legal play."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from game.backgammon.rules.board import OFF, Board, Dice
from game.backgammon.rules.notation import action_play, is_play, play_action
from game.backgammon.rules.plays import (
    Play,
    Step,
    after_play,
    after_step,
    dice_to_play,
    legal_plays,
    open_steps,
    without,
)
from game.backgammon.rules.tavla import without_hit_and_run
from game.core.errors import IllegalAction
from game.core.message import say


@dataclass(frozen=True)
class Draft:
    before: Board
    dice: Dice
    """As they lie: left, then right."""
    steps: Play = ()
    touch_move: bool = False
    no_hit_and_run: bool = False

    @classmethod
    def begin(
        cls,
        board: Board,
        dice: Dice,
        *,
        touch_move: bool = False,
        no_hit_and_run: bool = False,
        text: str = "",
    ) -> Self:
        """The higher die is on the left. `text` is an earlier draft's; one that does not fit is ignored."""
        draft = cls(board, (max(dice), min(dice)), touch_move=touch_move, no_hit_and_run=no_hit_and_run)
        try:
            return draft.moved(action_play(text)) if is_play(text) else draft
        except IllegalAction:
            return draft

    @property
    def text(self) -> str:
        """For the record, so that a reload finds the turn as it was left."""
        return play_action(self.steps) if self.steps else ""

    @cached_property
    def board(self) -> Board:
        return after_play(self.before, self.steps)

    @cached_property
    def left(self) -> tuple[int, ...]:
        """The dice still to play, from the left."""
        left = dice_to_play(self.dice)
        for step in self.steps:
            left = without(left, step.die)
        return left

    @cached_property
    def next_steps(self) -> tuple[Step, ...]:
        """What may be played now, the left die's steps first."""
        return tuple(
            step
            for die in dict.fromkeys(self.left)
            for step in open_steps(self.board, die)
            if self._can_finish(after_step(self.board, step), without(self.left, die))
        )

    @property
    def complete(self) -> bool:
        return not self.next_steps

    @property
    def usable(self) -> tuple[int, ...]:
        """The dice still to play: none once the turn is complete, even if one could not be played."""
        return () if self.complete else self.left

    @property
    def movable(self) -> list[int]:
        """The points, rearmost first, from which a checker may move."""
        return sorted({step.start for step in self.next_steps}, reverse=True)

    @property
    def forced(self) -> Play | None:
        """The whole turn's only legal play: empty if no move is legal, None if there is a choice."""
        plays = list(self._plays.values())
        return None if len(plays) > 1 else plays[0] if plays else ()

    @property
    def may_undo(self) -> bool:
        return bool(self.steps) and not self.touch_move

    def tap(self, point: int) -> Step | None:
        """What a tap on a checker plays: the left die if it can, else the other."""
        return next((step for step in self.next_steps if step.start == point), None)

    def to(self, end: int) -> Play:
        """What a tap on an open point plays: two checkers if they can make it, else one, else none."""
        arriving = [step for step in self.next_steps if step.end == end]
        for first in arriving if end != OFF else ():
            for second in self.moved((first,)).next_steps:
                if second.end == end:
                    return first, second
        return tuple(arriving[:1])

    def ways(self, start: int) -> dict[int, list[Play]]:
        """Where one checker can go, nearest first. Several ways to a place differ by what they hit."""
        by_result: dict[Board, Play] = {}
        for way in sorted(self._walk(start), key=len):
            by_result.setdefault(after_play(self.board, way), way)
        ways: dict[int, list[Play]] = {}
        for way in sorted(by_result.values(), key=lambda way: -way[-1].end):
            ways.setdefault(way[-1].end, []).append(way)
        return ways

    def moved(self, steps: Play) -> Self:
        """Raises IllegalAction unless each step is on offer in its turn."""
        draft = self
        for step in steps:
            if step not in draft.next_steps:
                raise IllegalAction(say("That step is not part of a legal play."))
            draft = replace(draft, steps=(*draft.steps, step))
        return draft

    def leads_to(self, result: Board) -> bool:
        """Whether the turn can be finished on that board with nothing taken back."""
        if self.complete:
            return self.board == result
        return any(self.moved((step,)).leads_to(result) for step in self.next_steps)

    def swapped(self) -> Self:
        return replace(self, dice=(self.dice[1], self.dice[0]))

    def undone(self) -> Self:
        """With the last step taken back, if it may be."""
        return replace(self, steps=self.steps[:-1]) if self.may_undo else self

    def dragged_back(self, start: int, end: int) -> Self | None:
        """The draft as it was, if this drag returns the checker last moved to where it has stood."""
        draft = self
        while draft.may_undo and draft.steps[-1].end == start:
            start, draft = draft.steps[-1].start, draft.undone()
            if start == end:
                return draft
        return None

    def _walk(self, start: int) -> Iterator[Play]:
        for step in self.next_steps:
            if step.start == start:
                yield (step,)
                yield from ((step, *rest) for rest in self.moved((step,))._walk(step.end))

    @property
    def _plays(self) -> dict[Board, Play]:
        return (_house_plays if self.no_hit_and_run else _legal_plays)(self.before, self.dice)

    def _can_finish(self, board: Board, left: tuple[int, ...]) -> bool:
        if len(self._plays) < len(_legal_plays(self.before, self.dice)):
            return _can_reach(board, left, self._plays)
        # Whichever way doubles are begun, the same number of them can be played.
        if not left or self.dice[0] == self.dice[1]:
            return True
        return bool(open_steps(board, left[0])) or board in _legal_plays(self.before, self.dice)


_legal_plays = lru_cache(maxsize=4)(legal_plays)


@lru_cache(maxsize=4)
def _house_plays(board: Board, dice: Dice) -> dict[Board, Play]:
    return without_hit_and_run(board, _legal_plays(board, dice))


def _can_reach(board: Board, left: tuple[int, ...], results: Container[Board]) -> bool:
    """Whether the dice that are left can be played out to one of those results."""
    steps = [step for die in set(left) for step in open_steps(board, die)]
    if not steps:
        return board in results
    return any(_can_reach(after_step(board, step), without(left, step.die), results) for step in steps)

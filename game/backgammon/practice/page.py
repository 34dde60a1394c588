"""Practice: the player's own blunders, worst first, beside the graded puzzles."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from game.backgammon.hint.tutor_controls import edit_tutor
from game.backgammon.practice.graded import Grade, GradedPuzzle, Ticks, graded_puzzles
from game.backgammon.practice.lists import paint_blunders, paint_counts, paint_tiles
from game.backgammon.practice.puzzle import PuzzlePage
from game.backgammon.rules.options import NAME
from game.backgammon.rules.position import Position
from game.backgammon.tutor.puzzles import MOST, Puzzle, Puzzles
from game.core.errors import BadInput
from game.core.message import Message, say, say_as, say_count
from game.core.thinking import Thinking
from game.store.library import Library
from game.ui import widgets
from game.ui.input.controls import Offer, Role
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, STRONG, TOUCH
from game.ui.widgets.column import Column

AT_A_SITTING = 10
_SUITS = {
    Grade.EASY: Message("The natural move is far ahead of the rest."),
    Grade.MEDIUM: Message("One move is clearly best, but it takes a second look."),
    Grade.HARD: Message("The move that looks best may not be."),
}


class PracticePage(Page):
    """With `wanted`, it lists only the positions that are wanted, as long as there are any."""

    width = 900

    def __init__(
        self,
        shell: Shell,
        library: Library,
        wanted: Callable[[Position], bool] | None = None,
        title: str = "",
    ) -> None:
        super().__init__(shell)
        self._library, self._wanted = library, wanted
        self.title = title or say("Practice")
        self._own: list[Puzzle] = []
        self._graded: dict[Grade, list[GradedPuzzle]] = {}
        self._grade: Grade | None = None
        """None for the player's own."""
        self._ready = False
        self.resumed()

    def resumed(self) -> None:
        """A review or a puzzle may have changed the lists."""
        self._ticks = Ticks(self._library.notes)
        self.jobs.cancel()
        self.jobs.start(self._gather())

    def catch_up(self) -> None:
        self.resumed()

    def content(self, column: Column) -> None:
        if not self._ready:
            return
        tabs = [None, *self._graded]
        for grade, box in zip(tabs, column.take(TOUCH, 1.5 * GAP).columns(len(tabs), 6), strict=True):
            label, key = (
                (grade.label, grade.value) if grade else (say_as("your own puzzles", "Yours"), "yours")
            )
            turn = partial(self._turn_to, grade)
            widgets.button(
                column.canvas,
                box,
                Offer(label, turn, id=f"tab:{key}", role=Role.TAB, chosen=grade is self._grade),
            )
        if self._grade:
            self._paint_graded(column, self._grade)
        else:
            self._paint_own(column)

    def footer(self) -> Sequence[Offer]:
        if not self._ready:
            return ()
        label = say("Start")
        sitting: Sequence[Puzzle | GradedPuzzle]
        if self._grade:
            sitting = self._unsolved(self._grade) or self._graded[self._grade]
        elif not (sitting := self._due):
            label, sitting = say("Practise early"), [puzzle for puzzle in self._own if not puzzle.learnt]
        if sitting:
            return [Offer(label, partial(self._start, sitting), "play", primary=True, id="start")]
        if last := next((each for each in self._library.recent() if each.game == NAME), None):
            review = partial(self._review, last.id)
            return [
                Offer(
                    say("Review the last match"), review, "search", primary=True, id="review-the-last-match"
                )
            ]
        return ()

    @property
    def _due(self) -> list[Puzzle]:
        now = time.time()
        return [puzzle for puzzle in self._own if not puzzle.learnt and puzzle.due <= now]

    def _unsolved(self, grade: Grade) -> list[GradedPuzzle]:
        """Those not yet tried come first."""
        return sorted(
            (each for each in self._graded[grade] if not self._ticks.solved(each)), key=self._ticks.missed
        )

    def _gather(self) -> Thinking[None]:
        puzzles, wanted = Puzzles(self._library.notes), self._wanted
        yield from puzzles.checking()
        own = [puzzle for puzzle in puzzles.worst_first if not wanted or wanted(puzzle.position)]
        graded: dict[Grade, list[GradedPuzzle]] = {}
        for puzzle in graded_puzzles():
            if wanted:
                yield
            if not wanted or wanted(puzzle.position):
                graded.setdefault(puzzle.grade, []).append(puzzle)
        if wanted and not (own or graded):
            self._wanted, self.title = None, say("Practice")
            self.shell.toast(say("There are no puzzles of that kind yet. Here are the others."))
            yield from self._gather()
            return
        self._puzzles, self._own, self._graded = puzzles, own, graded
        if not self._ready and not self._due:
            self._grade = next(filter(self._unsolved, graded), next(iter(graded), None))
        self._ready = True

    def _turn_to(self, grade: Grade | None) -> None:
        self._grade = grade

    def _paint_graded(self, column: Column, grade: Grade) -> None:
        puzzles = self._graded[grade]
        solved = sum(map(self._ticks.solved, puzzles))
        column.text(say("{solved} of {count} solved", solved=solved, count=len(puzzles)), STRONG)
        column.space(-4)
        widgets.progress_bar(column.canvas, column.take(8), solved / len(puzzles))
        column.note(_SUITS[grade]())

        def start_from(first: GradedPuzzle) -> None:
            later = [each for each in puzzles if each.number > first.number and not self._ticks.solved(each)]
            self._start([first, *later])

        paint_tiles(column, puzzles, self._ticks, start_from)

    def _paint_own(self, column: Column) -> None:
        own, due = self._own, len(self._due)
        if own:
            learnt = sum(puzzle.learnt for puzzle in own)
            paint_counts(
                column, {say("Ready"): due, say("For later"): len(own) - learnt - due, say("Learnt"): learnt}
            )
            column.note(
                say(
                    "A puzzle that you miss comes back soon. "
                    "One that you solve comes back less and less often."
                )
            )
            column.heading(say("Your blunders, worst first"))
            paint_blunders(self.shell, column, own, lambda puzzle: self._start([puzzle]))
        else:
            words = say(
                "Review a game, or play with the tutor on, and your own blunders turn up here as puzzles."
            )
            column.empty("puzzle", say("None of your own yet"), words)
            edit_tutor(self.shell, column)
        if len(self._puzzles.waiting) >= MOST:
            column.note(
                say(
                    "The list is full at {count}. New blunders go in as these are learnt or removed.",
                    count=MOST,
                )
            )
        if unreadable := self._puzzles.unreadable:
            column.note(
                say_count(
                    "Kept, but not readable by this version: {count} puzzle.",
                    "Kept, but not readable by this version: {count} puzzles.",
                    unreadable,
                )
            )

    def _start(self, sitting: Sequence[Puzzle | GradedPuzzle]) -> None:
        self.shell.open(PuzzlePage(self.shell, self._library.notes, sitting[:AT_A_SITTING]))

    def _review(self, match_id: str) -> None:
        try:
            match, routes = self._library.load(match_id), self.shell.routes
            # Its scorecard knows whether a game with a friend elsewhere may be reviewed yet.
            (routes.scorecard if match.records[0].shares else routes.review)(match)
        except BadInput as error:
            self.shell.toast(str(error))

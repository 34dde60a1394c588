"""Practice: the player's own blunders, set out as puzzles."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.backgammon.board.view import paint_board
from game.backgammon.hint.tutor_controls import edit_tutor
from game.backgammon.practice.puzzle import PuzzlePage, puzzle_look
from game.backgammon.rules.options import NAME
from game.backgammon.tutor.puzzles import MOST, Puzzle, Puzzles
from game.backgammon.tutor.words import dice_name, in_time
from game.core.errors import BadInput
from game.core.message import say, say_count
from game.store.library import Library
from game.ui import widgets
from game.ui.draw.layout import Box
from game.ui.draw.theme import CAPTION, GAP, SMALL, STRONG, TITLE
from game.ui.input.controls import Offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

AT_A_SITTING = 10
_PICTURED = 6


class PracticePage(Page):
    width = 900

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self._library = library
        self.title = say("Practice")
        self.resumed()

    def resumed(self) -> None:
        """A review or a puzzle may have changed the list."""
        self.puzzles, self._ready = Puzzles(self._library.notes), False
        self.jobs.cancel()
        self.jobs.start(self.puzzles.checking(), self._checked)

    def _checked(self, _: object) -> None:
        self._ready = True

    def content(self, column: Column) -> None:
        if not self._ready:
            return
        puzzles, now = self.puzzles, int(time.time())
        waiting, due = puzzles.waiting, puzzles.due(now)
        if puzzles.all:
            learnt = len(puzzles.all) - len(waiting)
            _paint_counts(
                column,
                {say("Ready"): len(due), say("For later"): len(waiting) - len(due), say("Learnt"): learnt},
            )
        if waiting:
            column.note(
                say(
                    "A puzzle that you miss comes back soon. "
                    "One that you solve comes back less and less often."
                )
            )
            column.heading(say("Next up"))
            self._pictures(column, waiting[:_PICTURED], now)
        else:
            title = say("Every puzzle is learnt") if puzzles.all else say("No puzzles yet")
            words = say(
                "Review a game, or play with the tutor on, and your own blunders turn up here as puzzles."
            )
            column.empty("puzzle", title, words)
            edit_tutor(self.shell, column)
        if len(waiting) >= MOST:
            column.note(
                say(
                    "The list is full at {count}. New blunders go in as these are learnt or removed.",
                    count=MOST,
                )
            )
        if puzzles.unreadable:
            column.note(
                say_count(
                    "Kept, but not readable by this version: {count} puzzle.",
                    "Kept, but not readable by this version: {count} puzzles.",
                    puzzles.unreadable,
                )
            )

    def footer(self) -> Sequence[Offer]:
        if not self._ready:
            return ()
        due, waiting = self.puzzles.due(int(time.time())), self.puzzles.waiting
        if waiting:
            label = say("Start") if due else say("Practise early")
            return [Offer(label, partial(self._start, due or waiting), "play", primary=True, id="start")]
        last = next((each for each in self._library.recent() if each.game == NAME), None)
        if last:
            return [
                Offer(
                    say("Review the last match"),
                    partial(self._review, last.id),
                    "search",
                    primary=True,
                    id="review-the-last-match",
                )
            ]
        return [Offer(say("Close"), self.close, primary=True, id="close")]

    def _pictures(self, column: Column, puzzles: list[Puzzle], now: int) -> None:
        c, across = column.canvas, 3 if column.width > 560 else 2
        caption = c.line_height(STRONG) + c.line_height(SMALL)
        for first in range(0, len(puzzles), across):
            row = column.take(column.width / across * 0.7 + caption, 2 * GAP).columns(across, 2 * GAP)
            for number, (puzzle, box) in enumerate(zip(puzzles[first:], row, strict=False), first + 1):
                position = puzzle.position
                words, board = box.cut_bottom(caption, 6)
                look = replace(puzzle_look(self.shell, position), numbers=False)
                case = paint_board(c, board, position, look).case
                name = say("Play {dice}", dice=dice_name(position)) if position.dice else say("Cube action")
                when = (
                    say("Ready") if puzzle.due <= now else say("Back {when}", when=in_time(puzzle.due - now))
                )
                if puzzle.misses:
                    when += " · " + say("missed {count}×", count=puzzle.misses)
                top, below = Box(case.x, words.y, case.w, words.h).cut_top(c.line_height(STRONG))
                c.text(name, top, STRONG)
                c.text(when, below, SMALL, c.inks.soft)
                start = partial(self._start, [puzzle])
                c.control(box, Offer(name, start, id=f"puzzle-{number}", spoken=f"{name}. {when}"))

    def _start(self, puzzles: list[Puzzle]) -> None:
        self.shell.open(PuzzlePage(self.shell, self.puzzles, puzzles[:AT_A_SITTING]))

    def _review(self, match_id: str) -> None:
        try:
            self.shell.routes.review(self._library.load(match_id))
        except BadInput as error:
            self.shell.toast(str(error))


def _paint_counts(column: Column, counts: dict[str, int]) -> None:
    c = column.canvas
    row = column.take(c.line_height(TITLE) + c.line_height(CAPTION) + 12, 1.5 * GAP)
    for (label, count), box in zip(counts.items(), row.columns(len(counts), GAP), strict=True):
        widgets.card(c, box)
        figure, words = box.inset(4, 6).cut_top(c.line_height(TITLE))
        c.text(str(count), figure, TITLE, c.inks.accent if count else c.inks.soft, "centre")
        c.text(label, words, CAPTION, c.inks.soft, "centre")

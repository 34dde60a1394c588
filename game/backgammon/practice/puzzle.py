"""A sitting of puzzles: the player answers on the board, and the tutor marks the answer."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.backgammon.board.hand import control_id
from game.backgammon.board.look import Look, look_for
from game.backgammon.board.view import BoardView
from game.backgammon.engine import DEEPEST
from game.backgammon.help.page import note_terms, write_terms
from game.backgammon.hint import advice_cards
from game.backgammon.hint.analysis import Analysis
from game.backgammon.hint.board import AnalysisBoard
from game.backgammon.hint.sheet import Sheet, numbers_offer
from game.backgammon.hint.study import LiveBoardPage
from game.backgammon.practice.graded import GradedPuzzle, Ticks
from game.backgammon.rules.board import rear_checker
from game.backgammon.rules.notation import play_action
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Advice, action_name, advise, cube_actions
from game.backgammon.tutor.puzzles import NoteStore, Puzzle, Puzzles
from game.backgammon.tutor.settings import ERROR
from game.backgammon.tutor.words import in_time, pips_line, question, stakes_line
from game.core.message import say
from game.core.state import Action
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.dialogs import confirm
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, HEADING
from game.ui.widgets.column import Column

_SHEET = 290
"""The height that the words need. On a tall screen the board has the rest."""


def puzzle_look(shell: Shell, position: Position) -> Look:
    """Whoever must choose sits at the bottom, with the light checkers."""
    near, colours = position.decider, Look.colours
    return replace(look_for(shell.settings, near=near), colours=colours[::-1] if near else colours)


class PuzzlePage(LiveBoardPage):
    """It asks, and then turns into the hint for that position. A missed puzzle is asked again at the end.

    With `daily`, it is the puzzle of the day: it is asked once, and `daily` is told whether it was solved.
    """

    def __init__(
        self,
        shell: Shell,
        notes: NoteStore,
        sitting: Sequence[Puzzle | GradedPuzzle],
        daily: Callable[[bool], object] | None = None,
    ) -> None:
        super().__init__(shell)
        self._notes, self._daily = notes, daily
        self._sitting, self._count = list(sitting), len(sitting)
        self._number = 0
        self._results: list[bool] = []
        """Of each puzzle's first go."""
        self._ask()

    def board_height(self, room: Box) -> float:
        return max(super().board_height(room), min(room.w * 1.3, room.h - _SHEET))

    def content(self, column: Column) -> None:
        if self.analysis.advice:
            self._paint_verdict(column)
        if self._answered or self.analysis.trouble:
            Sheet(self.analysis, self.board.look, self.scroll).paint(column)
            return
        position = self.position
        self._paint_results(column)
        write_terms(self.shell, column, question(position), HEADING, column.canvas.inks.accent)
        if position.dice:
            column.text(say("Move the checkers as you would in a game, then tap Done."), advice_cards.WORDS)
        note_terms(self.shell, column, say("You have the light checkers.") + " " + pips_line(position))
        column.buttons(
            Offer(say("Show the answer"), partial(self._answer, None), "hint", key="h", id="show-the-answer")
        )

    def tools(self) -> Sequence[Offer]:
        if isinstance(self.puzzle, GradedPuzzle):
            return ()
        words = say("It will not be asked again, unless a review finds it once more.")
        ask = partial(
            confirm, self.shell, say("Remove this puzzle?"), words, say("Remove"), self._remove, danger=True
        )
        return [Offer(say("Remove this puzzle"), ask, "trash", id="remove-this-puzzle")]

    def footer(self) -> Sequence[Offer]:
        if self.analysis.trouble:
            return [Offer(say("Close"), self.close, primary=True, id="close")]
        if self._answered:
            label = say("Next") if self._sitting[self._number :] else say("Finish")
            return numbers_offer(self.shell), Offer(
                label, self._next, primary=True, enabled=bool(self.analysis.advice), id="next"
            )
        if self.position.dice:
            return self.board.offers()
        return [
            Offer(action_name(self.position, action), partial(self._answer, action), id=action)
            for action in cube_actions(self.position)
        ]

    def _ask(self) -> None:
        self.puzzle = self._sitting[self._number]
        self._number += 1
        position = self.puzzle.position
        self.jobs.cancel()
        self.position, self.subtitle, self.scroll.offset = position, stakes_line(position), 0
        self.analysis = Analysis(self.shell, self.jobs, position)
        look = puzzle_look(self.shell, position)
        self.title = self._heading()
        self._answered = self._right = False
        self.board = BoardView(self.shell, position, lambda: look)
        if position.dice:
            self.board.enter(lambda play: self._answer(play_action(play)))
            self.shell.focus(control_id(rear_checker(position.board)))
        self.shell.announce(f"{self.title}. {self.subtitle}. {question(position)}")

    def _heading(self) -> str:
        if self._daily:
            return say("Today’s puzzle")
        if self._number > self._count:
            return say("Once more")
        if isinstance(self.puzzle, GradedPuzzle):
            return " · ".join([say("Puzzle {number}", number=self.puzzle.number), self.puzzle.grade.label])
        return say("Puzzle {number} of {count}", number=self._number, count=self._count)

    def _answer(self, action: Action | None) -> None:
        if not self._answered:
            self._answered = True
            self.analysis = Analysis(self.shell, self.jobs, self.position, action)
            self.board.end_entry()
            known = self.puzzle.answer if isinstance(self.puzzle, GradedPuzzle) else self.puzzle.played
            thinking = advise(self.position, DEEPEST, [action, known] if action else [known])
            self.jobs.start(thinking, self._mark, self.analysis.fail)

    def _mark(self, advice: Advice) -> None:
        played = self.analysis.played
        self._right = bool(played and advice.cost(advice.choice(played)) < ERROR)
        first_go = self._number <= self._count
        if isinstance(self.puzzle, Puzzle):
            cost = advice.cost(advice.choice(self.puzzle.played))
            self.puzzle = Puzzles(self._notes).answer(self.puzzle, self._right, int(time.time()), cost)
        elif first_go:
            Ticks(self._notes).mark(self.puzzle, right=self._right)
        if self._daily:
            self._daily(self._right)
        elif first_go:
            self._results.append(self._right)
            if not self._right:
                self._sitting.append(self.puzzle)
        self.shell.sounds.play("run" if self._right else "tutor")
        self.shell.announce(self._verdict)
        self.analysis.present(advice)
        look = self.board.look
        self.board = board = AnalysisBoard(self.shell, self.position, lambda: look)
        board.study(self.analysis)

    @property
    def _verdict(self) -> str:
        if not self._right:
            return say("Not this time") if self.analysis.played else say("The answer")
        return (
            say("Right!")
            if self.analysis.advice is None or self.analysis.played_choice is self.analysis.advice.best
            else say("Good enough!")
        )

    def _paint_results(self, column: Column) -> None:
        """A tick or a cross for each puzzle so far, and a dot for each to come."""
        if self._count == 1 or column.room < 260:
            return
        c, row = column.canvas, column.take(22)
        for number in range(self._count):
            centre = row.x + 10 + number * min(27, row.w / self._count), row.centre[1]
            if number < len(self._results):
                right = self._results[number]
                c.disc(centre, 10, c.inks.good if right else c.inks.bad)
                c.icon("check" if right else "close", centre, 13, c.inks.ground)
            else:
                c.disc(centre, 10, c.inks.accent if number == len(self._results) else c.inks.rule, width=2)

    def _paint_verdict(self, column: Column) -> None:
        c, puzzle = column.canvas, self.puzzle
        ink = c.inks.good if self._right else c.inks.bad if self.analysis.played else c.inks.accent
        mark, words = column.take(c.line_height(HEADING), 2).cut_left(26, GAP)
        c.disc(mark.centre, 13, ink)
        c.icon(
            "check" if self._right else "close" if self.analysis.played else "hint",
            mark.centre,
            16,
            c.inks.ground,
        )
        c.text(self._verdict, words, HEADING, ink)
        notes = []
        if isinstance(puzzle, Puzzle):
            notes.append(
                say("In the game you chose {choice}.", choice=action_name(puzzle.position, puzzle.played))
            )
        if puzzle in self._sitting[self._number :]:
            notes.append(say("You get another go at the end."))
        elif isinstance(puzzle, Puzzle):
            wait = in_time(puzzle.due - time.time())
            notes.append(say("It is learnt.") if puzzle.learnt else say("It comes back {when}.", when=wait))
        if notes:
            column.note(" ".join(notes))

    def _remove(self) -> None:
        assert isinstance(self.puzzle, Puzzle)
        Puzzles(self._notes).remove(self.puzzle)
        later = [puzzle for puzzle in self._sitting[self._number :] if puzzle.position != self.position]
        self._sitting[self._number :] = later
        if len(self._results) < self._number <= self._count:
            self._number, self._count = self._number - 1, self._count - 1
            del self._sitting[self._number]
        self._next()

    def _next(self) -> None:
        if self._sitting[self._number :]:
            self._ask()
        else:
            self.close()
            if self._results:
                right, count = sum(self._results), len(self._results)
                self.shell.toast(say("{right} of {count} right at the first go.", right=right, count=count))

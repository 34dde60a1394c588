"""The cube quiz: ten fresh positions, each with its score, and four answers to choose from."""

from collections.abc import Sequence
from functools import partial
from random import Random

from game.backgammon.board.look import look_for
from game.backgammon.board.view import paint_board
from game.backgammon.help.page import note_terms
from game.backgammon.hint.analysis import Analysis
from game.backgammon.hint.sheet import Sheet, numbers_offer
from game.backgammon.hint.study import StudyPage
from game.backgammon.quiz.questions import CubeAnswer, find_question, right_action
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor.advice import Advice
from game.backgammon.tutor.words import pips_line, stakes_line
from game.core.message import Message, say
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.dialogs import Question, nothing
from game.ui.screens.screen import Shell
from game.ui.theme import HEADING, STRONG, TOUCH
from game.ui.widgets.column import Column

QUESTIONS = 10
_LABELS = {
    CubeAnswer.NO_DOUBLE: (Message("No double"), Message("No redouble")),
    CubeAnswer.TAKE: (Message("Double, take"), Message("Redouble, take")),
    CubeAnswer.DROP: (Message("Double, drop"), Message("Redouble, drop")),
    CubeAnswer.TOO_GOOD: (Message("Too good"), Message("Too good")),
}


class QuizPage(StudyPage):
    """The next question is sought while the player thinks about this one."""

    def __init__(self, shell: Shell, chance: Random | None = None) -> None:
        super().__init__(shell)
        self.title, self.position = say("Cube quiz"), Position()
        self._chance, self._look = chance or Random(), look_for(shell.settings)
        self._questions: list[Advice] = []
        self._answers: list[CubeAnswer] = []
        self._number = 0
        """Of the question on show, from 0."""
        self._analysis: Analysis | None = None
        """Once it is answered."""
        self._trouble = ""
        self._seek()

    @property
    def question(self) -> Advice | None:
        return self._questions[self._number] if self._questions[self._number :] else None

    def board_height(self, room: Box) -> float:
        return min(room.w, room.h * 0.54)

    def paint_position(self, c: Canvas, box: Box) -> None:
        paint_board(c, box, self.position, self._look)

    def content(self, column: Column) -> None:
        c = column.canvas
        if self._trouble:
            column.empty("warning", say("No quiz is possible"), self._trouble)
        elif self._analysis:
            right = self._is_right(self._number)
            column.text(self._verdict, STRONG, c.inks.good if right else c.inks.bad)
            Sheet(self._analysis, self._look, self.scroll).paint(column)
        elif self.question:
            c.text(
                say("What is the right cube action?"),
                column.take(c.line_height(HEADING)),
                HEADING,
                c.inks.accent,
            )
            places = [box for _ in range(2) for box in column.take(TOUCH + 4).columns(2, 8)]
            for key, (action, box) in enumerate(zip(CubeAnswer, places, strict=True), 1):
                answer = partial(self._answer, action)
                widgets.button(c, box, Offer(self._label(action), answer, key=str(key), id=action.value))
            note_terms(
                self.shell,
                column,
                say("You are on roll, with the light checkers.") + " " + pips_line(self.position),
            )
        else:
            column.empty("cube", say("Thinking…"), say("Finding a position that is worth asking about."))

    def footer(self) -> Sequence[Offer]:
        if self._trouble:
            return [Offer(say("Close"), self.close, primary=True, id="close")]
        label = say("Next") if self._number + 1 < QUESTIONS else say("Finish")
        go_on = Offer(label, self._next, primary=True, enabled=bool(self._analysis), id="next")
        return numbers_offer(self.shell), go_on

    @property
    def _verdict(self) -> str:
        if self._is_right(self._number):
            return say("Right!")
        return say("Not this time. You said: {answer}.", answer=self._label(self._answers[-1]))

    @property
    def _score(self) -> str:
        right = sum(map(self._is_right, range(len(self._answers))))
        return say("{right} of {count} right", right=right, count=len(self._answers))

    def _label(self, action: CubeAnswer) -> str:
        return _LABELS[action][0 if self.position.owner is Owner.CENTRE else 1]()

    def _is_right(self, number: int) -> bool:
        cube = self._questions[number].cube
        return cube is not None and self._answers[number] is right_action(cube)

    def _seek(self) -> None:
        if len(self._questions) < min(QUESTIONS, self._number + 2):
            self.jobs.start(find_question(self._chance), self._found, self._failed)

    def _found(self, advice: Advice) -> None:
        self._questions.append(advice)
        if self.question is advice:
            self._ask(advice)
        self._seek()

    def _failed(self, message: str) -> None:
        self._trouble = message
        self.shell.announce(message)

    def _ask(self, advice: Advice) -> None:
        self.position, self.subtitle = advice.position, stakes_line(advice.position)
        self.title = say("Cube quiz: {number} of {count}", number=self._number + 1, count=QUESTIONS)
        self.shell.announce(" · ".join([self.title, self.subtitle, say("What is the right cube action?")]))

    def _answer(self, action: CubeAnswer) -> None:
        assert self.question
        self._answers.append(action)
        self.shell.sounds.play("run" if self._is_right(self._number) else "tutor")
        self.shell.announce(self._verdict)
        self._analysis = Analysis(self.shell, self.jobs, self.position)
        self._analysis.present(self.question)

    def _next(self) -> None:
        if self._analysis and self._analysis.rolling:
            self._analysis.rolling.cancel()
        if self._number + 1 == QUESTIONS:
            self._finish()
            return
        self._number, self._analysis, self.scroll.offset = self._number + 1, None, 0
        if self.question:
            self._ask(self.question)
            self._seek()

    def _finish(self) -> None:
        shell = self.shell
        self.close()
        again = Offer(say("Ten more"), lambda: shell.open(QuizPage(shell)), primary=True, id="ten-more")
        close = Offer(say("Close"), nothing, id="close")
        shell.open(Question(shell, self._score, say("Every quiz has new positions."), close, again))

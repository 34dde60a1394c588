"""One lesson, a step at a time. A wrong answer gets a hint and a second try, and then the way is shown."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.backgammon.board.hand import control_id
from game.backgammon.board.look import Look, look_for
from game.backgammon.board.view import OWN_STEP, BoardView
from game.backgammon.course.lesson import FIRST_GO, SECOND_GO, SHOWN, Exercise, Lesson, Reading, stars_for
from game.backgammon.course.lessons import FIRST_STEPS
from game.backgammon.help.glossary import Marked, marked, note_shown
from game.backgammon.help.page import glossary_offer, write_marked
from game.backgammon.hint.study import LiveBoardPage
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.notation import action_play, play_action
from game.backgammon.rules.plays import Play, after_play
from game.backgammon.rules.refusals import dice_left
from game.backgammon.tutor.advice import action_name, cube_actions
from game.core.message import Message, say
from game.core.state import Action
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.screen import Shell
from game.ui.theme import BODY, GAP, HEADING, STRONG, TOUCH, mix
from game.ui.widgets.column import Column, measure

_PLATE = 76
_WORDS, _WORDS_ON_A_PHONE = 290, 225
"""The height that a step's words and task need. The board has the rest."""
_PRAISE = (Message("That’s it!"), Message("Well spotted!"), Message("Just right!"))


class LessonPage(LiveBoardPage):
    """`finished` gets the page and the stars that this go has earned, once they are stored."""

    def __init__(self, shell: Shell, lesson: Lesson, finished: Callable[["LessonPage", int], object]) -> None:
        super().__init__(shell)
        self.lesson, self.title, self._finished = lesson, lesson.title(), finished
        self._marks = {n: SHOWN for n, step in enumerate(lesson.steps) if step.task}
        self.position = lesson.steps[0].position
        self.board = BoardView(shell, self.position, self._look, tell=self._refuse, drafted=self._drafted)
        self._turn_to(0)

    @property
    def step(self) -> Reading | Exercise:
        return self.lesson.steps[self._index]

    def board_height(self, room: Box) -> float:
        return max(room.h / 2, min(room.w * 1.3, room.h - (_WORDS_ON_A_PHONE if room.is_narrow else _WORDS)))

    def tools(self) -> Sequence[Offer]:
        return [glossary_offer(self.shell)]

    def content(self, column: Column) -> None:
        c, (heading, paragraphs) = column.canvas, self._words()
        small, judged = c.box.is_small, isinstance(self.step, Exercise) and (self._solved or self._wrong)
        style, ink = HEADING.sized(20 if small else 28), c.inks.good if self._solved else c.inks.accent
        if judged:
            mark, words = column.take(c.line_height(style), 4 if small else GAP).cut_left(26, GAP)
            c.disc(mark.centre, 13, ink)
            c.icon("check" if self._solved else "hint", mark.centre, 16, c.inks.ground)
            c.text(heading, words, style, ink)
        else:
            column.text(heading, style, c.inks.accent)
            column.space(-4 if small else 0)
        for paragraph in paragraphs:
            write_marked(self.shell, column, paragraph, BODY.sized(15 if small else 20))

    def paint_sheet(self, c: Canvas, box: Box, content: Callable[[Column], object]) -> None:
        """The task stays in view, however far the words have to scroll."""
        small = c.box.is_small
        track, box = box.cut_top(4, 6)
        for number, place in enumerate(track.columns(len(self.lesson.steps), 4)):
            c.fill(place, c.inks.accent if number <= self._index else mix(c.inks.ground, c.inks.rule, 0.7), 2)
        if not small:
            with c.on(c.theme.paper):
                needed = measure(c, box.w - 4 * GAP, box.h, content) + 6 * GAP
            box = box.cut_top(min(box.h, needed + (_PLATE + GAP if self._task() else 0)))[0]
        if task := self._task():
            plate, box = box.cut_bottom(TOUCH if small else _PLATE, 6 if small else GAP)
            widgets.panel(c, plate)
            mark, words = plate.inset(12, 2).cut_left(26, 10)
            c.icon("check" if self._solved else "flag", mark.centre, 22, c.inks.accent)
            c.paragraph(task, words, STRONG.sized(14 if small else 17), c.inks.accent)
        super().paint_sheet(c, box, content)

    def footer(self) -> Sequence[Offer]:
        step, last = self.step, self._index + 1 == len(self.lesson.steps)
        onwards = Offer(say("Finish") if last else say("Next"), self._go_on, "next", primary=True, id="next")
        if isinstance(step, Reading):
            back = partial(self._turn_to, self._index - 1)
            previous = Offer(say("Previous"), back, "previous", enabled=self._index > 0, id="previous")
            if step.task and not self._solved:
                onwards = replace(onwards, label=say("Skip"), primary=False, id="skip")
            return [previous, *(offer for offer in self.board.offers() if offer.id == "undo"), onwards]
        if self._solved:
            return [onwards]
        if step.position.dice:
            return self.board.offers()
        choices = {each: each for each in step.numbers} or {
            action: action_name(step.position, action) for action in cube_actions(step.position)
        }
        return [
            Offer(label, partial(self._answer, each), enabled=each not in self._wrong, id=f"answer:{each}")
            for each, label in choices.items()
        ]

    def _look(self) -> Look:
        near, look = self.position.decider, look_for(self.shell.settings)
        colours = look.colours[::-1] if near else look.colours
        return replace(look, near=near, colours=colours, numbers=True, guide=self.lesson in FIRST_STEPS)

    def _words(self) -> tuple[str, list[Marked]]:
        step = self.step
        if isinstance(step, Exercise) and self._solved:
            praise = _PRAISE[self._index % len(_PRAISE)]() if not self._wrong else say("You have it!")
            return praise, [marked(step.why)]
        if isinstance(step, Exercise) and self._wrong:
            heading = say("Here is the way") if self._way else say("Not quite. Try again!")
            return heading, [marked(step.hint), *map(marked, step.paragraphs)]
        return step.title(), [marked(paragraph) for paragraph in step.paragraphs]

    def _task(self) -> str:
        step, draft = self.step, self.board.draft
        if self._refusal or not step.task:
            return self._refusal
        if isinstance(step, Exercise):
            if self._solved:
                return ""
            if draft and draft.complete:
                return say("Happy with that? Tap Done.")
            return say("Follow the gold arrows.") if self._way else step.task()
        if self._solved:
            return say("Well played!")
        if draft and draft.steps and step.arrows and not self.board.arrows:
            return say("Now play {dice}.", dice=dice_left(draft.left))
        return step.task()

    @property
    def _way(self) -> Play:
        """What the arrows show."""
        step = self.step
        if isinstance(step, Reading):
            return step.arrows
        return action_play(step.action) if step.position.dice and len(self._wrong) > 1 else ()

    def _turn_to(self, index: int) -> None:
        self._index, self._solved, self._refusal = index, False, ""
        self._wrong: list[Action] = []
        self.subtitle = say("{number} of {count}", number=index + 1, count=len(self.lesson.steps))
        self.position = self.step.position
        self._set_up(0)

    def _set_up(self, seconds: float) -> None:
        self.board.show(self.position, seconds)
        if self.position.dice:
            self.board.enter(self._entered)
        self.board.point_out(self._way)
        if draft := self.board.draft:
            self.shell.focus(control_id(draft.movable[0]))
        self._tell()

    def _tell(self) -> None:
        heading, paragraphs = self._words()
        self.scroll.offset = 0
        note_shown(self.shell.settings, (term for paragraph in paragraphs for term in paragraph.terms))
        self.shell.announce(
            " · ".join([heading, *(each.text for each in paragraphs), self._task()]).strip(" ·")
        )

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.shell.announce(reason)

    def _drafted(self, draft: Draft) -> None:
        """The arrows of the steps that are still to be made stay up, in whatever order they are taken."""
        self._refusal, left = "", list(self._way)
        for step in draft.steps:
            if step not in left:
                left.clear()
                break
            left.remove(step)
        self.board.point_out(tuple(left))
        if isinstance(self.step, Reading):
            self._solved = draft.complete
            if draft.complete:
                self._marks[self._index] = FIRST_GO
                self.shell.focus("next")

    def _entered(self, play: Play) -> None:
        if isinstance(self.step, Reading):
            self._go_on()
        else:
            self._answer(play_action(play))

    def _answer(self, action: Action) -> None:
        step, board = self.step, self.position.board
        assert isinstance(step, Exercise)
        if self.position.dice:
            self._solved = after_play(board, action_play(action)) == after_play(
                board, action_play(step.action)
            )
        else:
            self._solved = action == step.action
        self._refusal = ""
        self.shell.sounds.play("run" if self._solved else "tutor")
        if self._solved:
            self._marks[self._index] = {0: FIRST_GO, 1: SECOND_GO}.get(len(self._wrong), SHOWN)
            self.board.end_entry()
            self.shell.focus("next")
            self._tell()
        else:
            self._wrong.append(action)
            self._set_up(2 * OWN_STEP)

    def _go_on(self) -> None:
        if self._index + 1 < len(self.lesson.steps):
            self._turn_to(self._index + 1)
            return
        stars = stars_for(list(self._marks.values()))
        self.shell.settings.add_to(self.lesson.stars, lambda best: max(best, stars))
        self._finished(self, stars)

"""How to play: the rules a step at a time, on a board that the reader can try."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.backgammon.board.look import look_for
from game.backgammon.board.view import BoardView
from game.backgammon.help.steps import STEPS
from game.backgammon.hint.study import StudyPage, is_small
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.refusals import dice_in_words
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layout import Box
from game.ui.draw.theme import BODY, GAP, HEADING, STRONG, TOUCH
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


class HelpPage(StudyPage):
    title = "How to play"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        look = replace(look_for(shell.settings), numbers=True)
        self.board = BoardView(shell, STEPS[0].position, lambda: look, drafted=self._tried)
        self._turn_to(0)

    @property
    def animating(self) -> bool:
        return self.board.animating

    def update(self, seconds: float) -> None:
        self.board.update(seconds)

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self.board.sprites(c)

    def board_height(self, room: Box) -> float:
        return min(room.w * 0.86, room.h * (0.53 if room.h < 600 else 0.62))

    def paint_position(self, c: Canvas, box: Box) -> None:
        self.board.paint(c, box)

    def content(self, column: Column) -> None:
        c, step = column.canvas, STEPS[self._index]
        small = is_small(c.box)
        style = BODY.sized(15 if small else 19)
        column.text(step.title, HEADING.sized(20 if small else 28), c.inks.accent)
        for paragraph in step.paragraphs:
            column.text(paragraph, style)

    def paint_sheet(self, c: Canvas, box: Box, content: Callable[[Column], object]) -> None:
        """The task stays in view, however far the words have to scroll."""
        if self._task:
            small = is_small(c.box)
            plate, box = box.cut_bottom(TOUCH if small else 76, 6 if small else GAP)
            widgets.panel(c, plate)
            mark, words = plate.inset(12, 2).cut_left(26, 10)
            c.icon("check" if self._solved else "hint", mark.centre, 24, c.inks.accent)
            c.paragraph(self._task, words, STRONG.sized(14 if small else 17), c.inks.accent)
        super().paint_sheet(c, box, content)

    def footer(self) -> Sequence[Offer]:
        index, hand = self._index, self.board.hand
        offers = [Offer("Previous", partial(self._turn_to, index - 1), "previous", enabled=index > 0)]
        if hand:
            offers.append(Offer("Undo", hand.undo, "undo", enabled=hand.draft.may_undo, key="u"))
        if index + 1 == len(STEPS):
            return [*offers, Offer("Got it", self.close, "check", primary=True)]
        return [*offers, Offer("Next", partial(self._turn_to, index + 1), "next", primary=True)]

    @property
    def _solved(self) -> bool:
        return bool(self.board.hand and self.board.hand.draft.complete)

    def _turn_to(self, index: int) -> None:
        step, board = STEPS[index], self.board
        self._index, self.subtitle, self.scroll.offset = index, f"{index + 1} of {len(STEPS)}", 0
        self._task = step.task and f"Try it: {step.task}"
        self.position = step.position
        board.show(step.position)
        if step.position.dice:
            board.enter(lambda _: self._turn_to(index + 1))
        board.point_out(step.arrows)
        self.shell.announce(" ".join([f"{step.title}.", *step.paragraphs, self._task]))

    def _tried(self, draft: Draft) -> None:
        step = STEPS[self._index]
        # The arrows of the steps that are still to be made stay up.
        followed = step.arrows[: len(draft.steps)] == draft.steps
        self.board.point_out(step.arrows[len(draft.steps) :] if followed else ())
        self._task = f"Try it: {step.task}"
        if draft.complete:
            self._task = "Well played! Tap the dice to go on."
        elif step.arrows and not followed:
            self._task = f"That is allowed too. Now play {dice_in_words(draft.left, 'and')}."

"""How to play: the rules a step at a time, on a board that the reader can try."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.backgammon.board.look import look_for
from game.backgammon.board.view import BoardView
from game.backgammon.help.steps import STEPS
from game.backgammon.hint.study import StudyPage
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.refusals import dice_left
from game.core.message import say
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.layout import Box
from game.ui.draw.theme import BODY, GAP, HEADING, STRONG, TOUCH
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


class HelpPage(StudyPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("How to play")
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
        small = c.box.is_small
        style = BODY.sized(15 if small else 19)
        column.text(step.title(), HEADING.sized(20 if small else 28), c.inks.accent)
        for paragraph in step.paragraphs:
            column.text(paragraph(), style)

    def paint_sheet(self, c: Canvas, box: Box, content: Callable[[Column], object]) -> None:
        """The task stays in view, however far the words have to scroll."""
        if self._task:
            small = c.box.is_small
            plate, box = box.cut_bottom(TOUCH if small else 76, 6 if small else GAP)
            widgets.panel(c, plate)
            mark, words = plate.inset(12, 2).cut_left(26, 10)
            c.icon("check" if self._solved else "hint", mark.centre, 24, c.inks.accent)
            c.paragraph(self._task, words, STRONG.sized(14 if small else 17), c.inks.accent)
        super().paint_sheet(c, box, content)

    def footer(self) -> Sequence[Offer]:
        index, hand = self._index, self.board.hand
        back, on = partial(self._turn_to, index - 1), partial(self._turn_to, index + 1)
        offers = [Offer(say("Previous"), back, "previous", enabled=index > 0, id="previous")]
        if hand:
            offers.append(
                Offer(say("Undo"), hand.undo, "undo", enabled=hand.draft.may_undo, key="u", id="undo")
            )
        if index + 1 == len(STEPS):
            return [*offers, Offer(say("Got it"), self.close, "check", primary=True, id="got-it")]
        return [*offers, Offer(say("Next"), on, "next", primary=True, id="next")]

    @property
    def _solved(self) -> bool:
        return bool(self.board.hand and self.board.hand.draft.complete)

    def _turn_to(self, index: int) -> None:
        step, board = STEPS[index], self.board
        self._index, self.subtitle, self.scroll.offset = (
            index,
            say("{number} of {count}", number=index + 1, count=len(STEPS)),
            0,
        )
        self._task = step.task() if step.task else ""
        self.position = step.position
        board.show(step.position)
        if step.position.dice:
            board.enter(lambda _: self._turn_to(index + 1))
        board.point_out(step.arrows)
        self.shell.announce(
            " ".join([f"{step.title()}.", *(paragraph() for paragraph in step.paragraphs), self._task])
        )

    def _tried(self, draft: Draft) -> None:
        step = STEPS[self._index]
        # The arrows of the steps that are still to be made stay up.
        followed = step.arrows[: len(draft.steps)] == draft.steps
        self.board.point_out(step.arrows[len(draft.steps) :] if followed else ())
        self._task = step.task() if step.task else ""
        if draft.complete:
            self._task = say("Well played! Tap the dice to go on.")
        elif step.arrows and not followed:
            self._task = say("That is allowed too. Now play {dice}.", dice=dice_left(draft.left))

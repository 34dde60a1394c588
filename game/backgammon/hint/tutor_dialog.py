"""The tutor's word after a mistake."""

from collections.abc import Callable, Sequence

from game.backgammon.board.view import BoardView
from game.backgammon.help.page import note_terms, write_terms
from game.backgammon.hint import advice_cards
from game.backgammon.tutor.advice import Advice, action_name
from game.backgammon.tutor.explain import Caution, grade
from game.backgammon.tutor.settings import NUMBERS
from game.backgammon.tutor.words import signed
from game.core.message import say
from game.core.state import Action
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.input.sight import DOUBLE_TAP
from game.ui.layout import Box
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, HEADING, SMALL, STRONG, TOUCH
from game.ui.widgets.column import Column

_TALLEST = 400
_ROOMY = 240, 340
_SMALLER = 16, 15, 14, 13, 12, 11
_ONE_ROW = 290
"""The width that three buttons need side by side."""


class TutorDialog(Dialog):
    """Keep it, try again, or show me. Escape tries again. Under touch-move there is no `retry`."""

    width = 420
    light = 0.78  # The player needs the board to think again.

    def __init__(
        self,
        shell: Shell,
        board: BoardView,
        advice: Advice,
        action: Action,
        said: Caution,
        keep: Callable[[], None],
        retry: Callable[[], None] | None,
        show: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self._board = board
        self.title, self._clue = said.title, said.clue
        self._teaches = len(said.clue.sentences) == 1
        self._chosen = say(
            "You chose: {choice}", choice=advice_cards.spaced(action_name(advice.position, action))
        )
        self._cost = advice.cost(advice.choice(action))
        self._keep, self._retry, self._show = keep, retry, show
        self._shown_for = 0.0

    @property
    def animating(self) -> bool:
        """The second half of a double tap on Done must not answer it."""
        return self._shown_for < DOUBLE_TAP

    def update(self, seconds: float) -> None:
        self._shown_for += seconds

    def room(self, c: Canvas) -> Box:
        """Below the board or beside it, and never over the checkers that it speaks of."""
        window, board = c.box.inset(6), self._board.geometry.case
        below, beside = window.bottom - board.bottom - 4, window.right - board.right - 4
        if below * window.w > beside * window.h:
            return window.cut_bottom(min(below, _TALLEST * c.text_scale))[0]
        return window.cut_right(beside)[0].cut_bottom(min(window.h, _TALLEST * c.text_scale))[0]

    def paint(self, c: Canvas) -> None:
        room = self.room(c)
        if room.w >= _ROOMY[0] * c.text_scale and room.h >= _ROOMY[1] * c.text_scale:
            super().paint(c)
            return
        widgets.paper(c, room, 12)
        with c.on(c.theme.paper):
            self._paint_briefly(c, room.inset(GAP))

    def _paint_briefly(self, c: Canvas, box: Box) -> None:
        """On a phone the words shrink to the room, for a reason that is scrolled away is never read."""
        *others, main = offers = self.footer()
        rows = [offers] if box.w > _ONE_ROW else [others, [main]]
        foot, box = box.cut_bottom(len(rows) * (TOUCH + 5) - 5, 5)
        self._paint_reason(c, box)
        for row, place in zip(rows, foot.rows(len(rows), 5), strict=True):
            widgets.button_row(c, place, row, 5)

    def _paint_reason(self, c: Canvas, box: Box) -> None:
        title, box = box.cut_top(24)
        if box.w > _ONE_ROW:
            title = self._badge(c, title)
        else:
            badge, box = box.cut_top(24, 2)
            self._badge(c, badge)
        chosen, box = box.cut_top(22, 2)
        c.text(self.title, title, HEADING.sized(19), c.inks.accent)
        c.text(self._chosen, chosen, STRONG.sized(15))
        styles = [advice_cards.WORDS, *(advice_cards.WORDS.sized(size / c.text_scale) for size in _SMALLER)]
        style = next((s for s in styles if c.text_height(self._clue.text, box.w, s) <= box.h), styles[-1])
        clue, box = box.cut_top(min(box.h, needed := c.text_height(self._clue.text, box.w, style)))
        if needed <= clue.h:
            write_terms(self.shell, Column(c, clue), self._clue.text, style)
        else:
            c.paragraph(self._clue.text, clue, style)
        if self._teaches and c.text_height(self._clue.lesson, box.w, SMALL) <= box.h:
            note_terms(self.shell, Column(c, box), self._clue.lesson)

    def _badge(self, c: Canvas, row: Box) -> Box:
        words = grade(self._cost)
        if self.shell.settings[NUMBERS]:
            words += f" {signed(-self._cost)}"
        rest = advice_cards.badge(c, row, words, advice_cards.ink_of(c, self._cost))
        advice_cards.offer_grade(self.shell, c, row.cut_left(rest.w, GAP)[1], self._cost)
        return rest

    def content(self, column: Column) -> None:
        c = column.canvas
        c.text(self._chosen, self._badge(c, column.take(30)), STRONG)
        advice_cards.explanation_text(self.shell, column, self._clue, lesson=self._teaches)

    def footer(self) -> Sequence[Offer]:
        show = Offer(say("Show me"), lambda: self._answer(self._show), key="s", id="show-me")
        if self._retry is None:
            return [show, Offer(say("Play on"), self.back, primary=True, key="k", id="play-on")]
        return [
            Offer(say("Keep it"), lambda: self._answer(self._keep), key="k", id="keep-it"),
            show,
            Offer(say("Try again"), self.back, primary=True, key="t", id="try-again"),
        ]

    def back(self) -> None:
        self._answer(self._retry or self._keep)

    def _answer(self, action: Callable[[], None]) -> None:
        if not self.animating:
            self.close()
            action()

"""The tutor's word after a mistake."""

from collections.abc import Callable, Sequence

from game.backgammon.pages import advice_cards
from game.backgammon.tutor.advice import Advice, action_name
from game.backgammon.tutor.explain import Caution, grade
from game.backgammon.tutor.settings import NUMBERS
from game.backgammon.tutor.words import signed
from game.core.state import Action
from game.ui.canvas import Canvas
from game.ui.column import Column
from game.ui.controls import Offer
from game.ui.page import Dialog
from game.ui.screen import Shell
from game.ui.table_view import DOUBLE_TAP
from game.ui.theme import STRONG


class TutorDialog(Dialog):
    """Keep it, try again, or show me. Escape tries again. Under touch-move there is no `retry`."""

    width = 420
    light = 0.78  # The player needs the board to think again.

    def __init__(
        self,
        shell: Shell,
        advice: Advice,
        action: Action,
        said: Caution,
        keep: Callable[[], None],
        retry: Callable[[], None] | None,
        show: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self.title, self._clue = said.title, said.clue
        self._name, self._cost = action_name(advice.position, action), advice.cost(advice.choice(action))
        self._keep, self._retry, self._show = keep, retry, show
        self._shown_for = 0.0

    @property
    def animating(self) -> bool:
        """The second half of a double tap on Done must not answer it."""
        return self._shown_for < DOUBLE_TAP

    def update(self, seconds: float) -> None:
        self._shown_for += seconds

    def paint(self, c: Canvas) -> None:
        """Over the table's panel, to leave the board in view."""
        window = c.box
        if window.w < window.h * 1.1:
            c.box = window.cut_bottom(min(window.h, (290 if window.w < 500 else 272) * c.text_scale))[0]
        else:
            c.box = window.cut_right(min(window.w, 380))[0].cut_bottom(min(window.h, 340 * c.text_scale))[0]
        super().paint(c)
        c.box = window

    def content(self, column: Column) -> None:
        c = column.canvas
        words = grade(self._cost) + f" {signed(-self._cost)}" * self.shell.settings[NUMBERS]
        row = advice_cards.badge(c, column.take(30), words, advice_cards.ink_of(c, self._cost))
        c.text(f"You chose: {advice_cards.spaced(self._name)}", row, STRONG)
        roomy = min(c.surface.get_size()) / c.scale >= 500
        advice_cards.explanation_text(column, self._clue, lesson=roomy and len(self._clue.sentences) == 1)

    def footer(self) -> Sequence[Offer]:
        show = Offer("Show me", lambda: self._answer(self._show), key="s")
        if self._retry is None:
            return [show, Offer("Play on", self.back, primary=True, key="k")]
        return [
            Offer("Keep it", lambda: self._answer(self._keep), key="k"),
            show,
            Offer("Try again", self.back, primary=True, key="t"),
        ]

    def back(self) -> None:
        self._answer(self._retry or self._keep)

    def _answer(self, action: Callable[[], None]) -> None:
        if not self.animating:
            self.close()
            action()

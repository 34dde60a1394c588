"""Tapping in the faces of real dice."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.state import Action, throw_action
from game.ui.column import Column
from game.ui.controls import Offer
from game.ui.dice import die
from game.ui.layout import Box
from game.ui.page import Dialog
from game.ui.screen import Shell
from game.ui.theme import TOUCH


class RealDiceDialog(Dialog):
    """A throw cannot be taken back, so it is confirmed."""

    def __init__(self, shell: Shell, name: str, dice: int, then: Callable[[Action], object]) -> None:
        super().__init__(shell)
        self.title = f"Throw for {name}"
        self._dice, self._then = dice, then
        self._faces: list[int] = []

    def content(self, column: Column) -> None:
        c = column.canvas
        column.note(
            "Tap the face that came up." if self._dice == 1 else "Tap the faces that came up, in turn."
        )
        shown = column.take(52)
        for n, box in enumerate(Box.around(shown.centre, 60 * self._dice - 8, 52).columns(self._dice, 8)):
            if n < len(self._faces):
                c.picture(die(self._faces[n], c.px(box.w), "red"), box.centre)
            else:
                c.outline(box.inset(2), c.inks.rule, 10, 2)
        for face, box in enumerate(column.take(max(TOUCH, min(60, column.width / 6))).columns(6), 1):
            c.picture(die(face, c.px(min(box.w, box.h) - 6)), box.centre)
            c.control(box, Offer(str(face), partial(self._add, face), key=str(face)))

    def footer(self) -> Sequence[Offer]:
        ready = len(self._faces) == self._dice
        return Offer("Cancel", self.close), Offer("Play it", self._finish, "check", True, ready, quiet=True)

    def _add(self, face: int) -> None:
        self._faces = [*self._faces, face] if len(self._faces) < self._dice else [face]

    def _finish(self) -> None:
        self.close()
        self._then(throw_action(self._faces))

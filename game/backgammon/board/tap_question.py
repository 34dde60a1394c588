"""Asking what a tap meant, when it could be the last checker's destination or the next checker."""

from collections.abc import Callable, Sequence
from functools import partial

from game.backgammon.settings import DESTINATION, NEXT_CHECKER, SECOND_TAP
from game.core.message import say
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import cancel
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


class TapQuestion(Dialog):
    def __init__(
        self, shell: Shell, point: int, send_there: Callable[[], object], move_from: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self.title = say("Which did you mean?")
        self._point, self._send_there, self._move_from = point, send_there, move_from
        self._always = True

    def content(self, column: Column) -> None:
        there = partial(self._answer, DESTINATION, self._send_there)
        column.link(
            Offer(say("Send it to the {point} point", point=self._point), there, id="to-there"),
            say("I tap a checker, and then where it should go."),
        )
        onwards = partial(self._answer, NEXT_CHECKER, self._move_from)
        column.link(
            Offer(say("Move from the {point} point", point=self._point), onwards, id="from-there"),
            say("I move each checker with one tap."),
        )
        about = say("Settings can change it.")
        column.toggle(say("Remember this"), self._always, self._set_always, about, id="remember")

    def footer(self) -> Sequence[Offer]:
        return [cancel(self.close)]

    def _set_always(self, on: bool) -> None:
        self._always = on

    def _answer(self, way: str, act: Callable[[], object]) -> None:
        if self._always:
            self.shell.settings[SECOND_TAP] = way
        self.close()
        act()

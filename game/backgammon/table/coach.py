"""Hints and the tutor at the table. Cheap to import: the engine loads only once one of them is wanted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.backgammon.rules.state import GameState
from game.backgammon.tutor.settings import NUMBERS, THRESHOLDS, TUTOR
from game.core.state import Action
from game.store.notes import Notes
from game.ui.input.controls import Offer
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

if TYPE_CHECKING:
    from game.backgammon.board.view import BoardView
    from game.backgammon.table.lesson import Lesson
    from game.ui.screens.table_view import TableView

_LEVELS = {"huge": "Howlers", "blunders": "Blunders", "mistakes": "Big errors", "errors": "Errors"}
_MEANINGS = {
    "huge": "Only the very worst. Kindest to a beginner",
    "blunders": "Choices that are clearly wrong",
    "mistakes": "Blunders, and the larger errors",
    "errors": "Every error. For strong players",
}


class Coach:
    def __init__(self, view: TableView, board: BoardView, notes: Notes) -> None:
        self._view, self._board, self._notes = view, board, notes
        self._lesson: Lesson | None = None

    @property
    def can_hint(self) -> bool:
        """Whether a person has dice to play, a double to answer or a cube to turn."""
        table = self._view.table
        state = table.state
        assert isinstance(state, GameState)
        if state.outcome or state.opening or state.resignation or not table.seat.is_person:
            return False
        position = state.position
        return bool(position.dice or position.doubled or (position.may_double and not state.beavered))

    def prepare(self) -> None:
        """Think about the decision due while the player does, so that a good choice never waits."""
        if self._threshold and self.can_hint:
            self._current().prepare()

    def hint(self) -> None:
        if self.can_hint:
            self._current().hint()
        else:
            self._view.shell.toast("There is nothing to decide just now.")

    def vet(self, action: Action, proceed: Callable[[], None], retry: Callable[[], None]) -> None:
        """Calls `proceed`, at once or later, unless the player takes the action back; then `retry`."""
        if self._threshold and self.can_hint:
            self._current().vet(action, self._threshold, proceed, retry)
        else:
            proceed()

    def offer(self) -> Offer:
        """For the table's menu."""
        shell = self._view.shell
        label = f"Tutor: {'on' if self._threshold else 'off'}"
        return Offer(label, lambda: shell.open(_TutorSettings(shell)), "hint", id="Tutor")

    @property
    def _threshold(self) -> float | None:
        return THRESHOLDS.get(self._view.shell.settings[TUTOR])

    def _current(self) -> Lesson:
        from game.backgammon.table.lesson import Lesson

        if self._lesson is None or self._lesson.state is not self._view.table.state:
            if self._lesson:
                self._lesson.end()
            self._lesson = Lesson(self._view, self._board, self._notes)
        return self._lesson


def edit_settings(shell: Shell, column: Column) -> None:
    edit_tutor(shell, column)
    detail = "Equities and chances in hints and reviews."
    column.toggle("Show numbers", shell.settings[NUMBERS], shell.settings.setter(NUMBERS), detail)


def edit_tutor(shell: Shell, column: Column) -> None:
    settings = shell.settings
    level, choose = settings[TUTOR], settings.setter(TUTOR)
    detail = "Speaks up after a mistake and, except under touch-move, lets you try again."
    column.toggle("Tutor", level != "off", lambda on: choose("blunders" if on else "off"), detail)
    if level != "off":
        meaning = f"{_MEANINGS[level]} ({THRESHOLDS[level]:.2f} of equity or more)."
        column.choice("Speak up for", _LEVELS, level, choose, meaning)


class _TutorSettings(Dialog):
    title = "The tutor"
    width = 480

    def content(self, column: Column) -> None:
        edit_settings(self.shell, column)

    def footer(self) -> Sequence[Offer]:
        return [Offer("Done", self.close, primary=True)]

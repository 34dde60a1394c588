"""Hints and the tutor at the table. Cheap to import: the engine loads only once one of them is wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.backgammon import routes
from game.backgammon.board.view import BoardView
from game.backgammon.hint.tutor_controls import TutorSettings
from game.backgammon.rules.state import GameState
from game.backgammon.tutor.settings import THRESHOLDS, TUTOR
from game.core.message import say
from game.core.players import Assistant, Player
from game.core.state import Action
from game.core.turn import Answer, Turn
from game.store.notes import Notes
from game.ui.input.controls import Offer
from game.ui.screens.table_view import TableView

if TYPE_CHECKING:
    from game.backgammon.hint.coaching import Coaching


class Coached(Assistant):
    """A seat whose choices reach the referee only once the tutor has let them pass."""

    def __init__(self, player: Player, coach: Coach) -> None:
        super().__init__(player)
        self._coach = coach

    def choose(self, turn: Turn, action: Action) -> None:
        self._coach.vet(action, partial(self.player.choose, turn, action))

    def answer(self, turn: Turn) -> Answer | None:
        self._coach.give_verdict()
        return self.player.answer(turn)


class Coach:
    """`start_again` puts the checkers back for another try."""

    def __init__(
        self, view: TableView, board: BoardView, notes: Notes, start_again: Callable[[], None]
    ) -> None:
        self._view, self._board, self._notes, self._start_again = view, board, notes, start_again
        self._coaching: Coaching | None = None

    @property
    def can_hint(self) -> bool:
        """Whether a person has dice to play, a double to answer or a cube to turn."""
        referee = self._view.referee
        state = referee.state
        assert isinstance(state, GameState)
        if not (referee.allows_aids and referee.player.is_here):
            return False
        if state.outcome or state.opening or state.resignation:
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
            self._view.shell.toast(say("There is nothing to decide just now."))

    def vet(self, action: Action, proceed: Callable[[], None]) -> None:
        """Calls `proceed`, at once or later, unless the player takes the action back."""
        if self._threshold and self.can_hint:
            self._current().vet(action, self._threshold, proceed, self._start_again)
        else:
            proceed()

    def give_verdict(self) -> None:
        if self._coaching:
            self._coaching.give_verdict()

    def offer(self) -> Offer:
        """For the table's menu."""
        shell = self._view.shell
        label = say("Tutor: on") if self._threshold else say("Tutor: off")
        return Offer(label, lambda: shell.open(TutorSettings(shell)), "hint", id="tutor")

    @property
    def _threshold(self) -> float | None:
        return THRESHOLDS.get(self._view.shell.settings[TUTOR])

    def _current(self) -> Coaching:
        if self._coaching is None or self._coaching.turn is not self._view.referee.turn:
            if self._coaching:
                self._coaching.end()
            self._coaching = routes.coaching(self._view, self._board, self._notes)
        return self._coaching

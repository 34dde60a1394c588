"""What is done for a person without a tap. It never makes a cube decision."""

from game.backgammon.rules.board import has_contact
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.notation import NO_MOVE, play_action
from game.backgammon.rules.options import is_touch_move
from game.backgammon.rules.plays import Play
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.backgammon.settings import AUTO_FORCED, AUTO_RACE, AUTO_THROW
from game.backgammon.tutor.aids import AUTO
from game.core.state import THROW, Action, Phase
from game.core.table import Table
from game.core.thinking import Thinking
from game.ui.screens.jobs import Jobs
from game.ui.screens.screen import Shell


class Autoplay:
    def __init__(self, shell: Shell, table: Table, jobs: Jobs) -> None:
        self._shell, self._table, self._jobs = shell, table, jobs
        self._asked: dict[int, bool] = {}
        """By seat: whether to finish this game's race, if the seat has said."""
        self._prepared: GameState | None = None
        self._play: tuple[GameState, Action] | None = None

    def finishes(self, state: GameState, seat: int) -> bool:
        racing = not has_contact(state.position.board)
        return racing and self._asked.get(seat, self._shell.settings[AUTO_RACE])

    def start(self, seat: int) -> None:
        self._asked[seat], self._prepared = True, None

    def stop(self) -> None:
        """For both seats: turns pass too quickly for a tap to be aimed at one."""
        self._asked = {0: False, 1: False}

    def prepare(self, state: GameState) -> None:
        """Find the play, if a person's race is being finished."""
        seat = state.turn
        due = state.phase is Phase.MOVE and state.setup.seats[seat].is_person
        bound = is_touch_move(state.setup.options) and self._table.record.draft
        if state is self._prepared or bound or not (due and self.finishes(state, seat)):
            return
        self._prepared = state

        def found(play: Play) -> None:
            if play and self._table.state is state and self.finishes(state, seat):
                self._table.note_aid(AUTO)
                self._play = state, play_action(play)

        def failed(message: str) -> None:
            self._asked[seat] = False
            self._shell.toast(message)

        self._jobs.start(_best_play(state.position), found, failed)

    def action(self, state: GameState, draft: Draft | None) -> Action | None:
        """For the person in turn, whose turn so far is `draft`."""
        settings = self._shell.settings
        if state.opening:
            return THROW if self._table.has_thrown else None
        if state.chance:
            wanted = settings[AUTO_THROW] or self.finishes(state, state.turn)
            return THROW if wanted and not state.position.may_double else None
        if draft is None or state.phase is not Phase.MOVE:
            return None
        if draft.complete and not draft.steps:
            return NO_MOVE
        if draft.touch_move and draft.steps:
            return None
        if self._play and self._play[0] is state and self.finishes(state, state.turn):
            return self._play[1]
        if settings[AUTO_FORCED] and not draft.steps and (forced := draft.forced):
            return play_action(forced)
        return None


def _best_play(position: Position) -> Thinking[Play]:
    # Imported here so that two people can play without the engine.
    from game.backgammon.engine import rank_plays

    plays = yield from rank_plays(position, 0)
    return plays[0].play if plays else ()

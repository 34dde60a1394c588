"""What is done for a person without a tap. It passes over a cube decision only when asked to."""

from game.backgammon.board.view import BoardView
from game.backgammon.definition import quick_play
from game.backgammon.rules.board import flip, has_contact, is_shut_out
from game.backgammon.rules.notation import NO_MOVE, play_action
from game.backgammon.rules.plays import Play
from game.backgammon.rules.state import GameState
from game.backgammon.settings import AUTO_FORCED, AUTO_RACE, AUTO_THROW
from game.core.aids import AidKind
from game.core.players import Assistant, Player
from game.core.scheduler import Jobs
from game.core.state import THROW, Phase
from game.core.turn import Answer, Turn
from game.ui.screens.screen import Shell


class Autoplay(Assistant):
    def __init__(self, player: Player, shell: Shell, board: BoardView, jobs: Jobs) -> None:
        super().__init__(player)
        self._shell, self._board, self._jobs = shell, board, jobs
        self._asked: bool | None = None
        """Whether to finish this game's race, once the person has said."""
        self._passes = False
        """Whether to give up the chance to double while shut out."""
        self._sought: Turn | None = None
        self._found: dict[Turn, Play] = {}

    def finishes(self, state: GameState) -> bool:
        wanted = self._shell.settings[AUTO_RACE] if self._asked is None else self._asked
        return wanted and not has_contact(state.position.board)

    def passes(self, state: GameState, seat: int) -> bool:
        position = state.position
        return self._passes and is_shut_out(
            position.board if seat == position.mover else flip(position.board)
        )

    def start_passing(self) -> None:
        self._passes = True

    def start(self) -> None:
        self._asked = True

    def stop(self) -> None:
        self._asked = False

    def stop_passing(self) -> None:
        self._passes = False

    def answer(self, turn: Turn) -> Answer | None:
        self._seek_play(turn)
        return self.player.answer(turn) or self.due(turn)

    def due(self, turn: Turn) -> Answer | None:
        """What it would do now. This changes nothing."""
        state, settings, hand = _state(turn), self._shell.settings, self._board.hand
        if state.opening:
            return Answer(THROW) if turn.throws else None
        if state.chance:
            if self.passes(state, state.turn):
                return Answer(THROW)
            wanted = settings[AUTO_THROW] or self.finishes(state) or is_shut_out(state.position.board)
            return Answer(THROW) if wanted and not state.position.may_double else None
        if hand is None or hand.held or state.phase is not Phase.MOVE:
            return None
        draft = hand.draft
        if draft.complete and not draft.steps:
            return Answer(NO_MOVE)
        if draft.touch_move and draft.steps:
            return None
        if self.finishes(state) and (play := self._found.get(turn)):
            return Answer(play_action(play), aid=AidKind.AUTO)
        if settings[AUTO_FORCED] and not draft.steps and (forced := draft.forced):
            return Answer(play_action(forced))
        return None

    def _seek_play(self, turn: Turn) -> None:
        state = _state(turn)
        if turn is self._sought or state.phase is not Phase.MOVE or not self.finishes(state):
            return

        def found(play: Play) -> None:
            self._found = {turn: play}

        def failed(message: str) -> None:
            self._asked, self._sought = False, None
            self._shell.toast(message)

        self._sought = turn
        self._jobs.start(quick_play(state.position), found, failed)


def _state(turn: Turn) -> GameState:
    assert isinstance(turn.state, GameState)
    return turn.state

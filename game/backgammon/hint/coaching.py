"""The coach's work on one decision at the table: thinking ahead, the hint, and a word after a mistake."""

import time
from collections.abc import Callable
from functools import partial

from game.backgammon.board.view import BoardView
from game.backgammon.engine import DEEPEST
from game.backgammon.hint.analysis import FIRST_DEPTH
from game.backgammon.hint.page import HintPage, TableHintPage
from game.backgammon.hint.tutor_dialog import TutorDialog
from game.backgammon.rules.state import GameState
from game.backgammon.tutor.advice import Advice, Choice, advise, is_weighed
from game.backgammon.tutor.explain import Caution, caution
from game.backgammon.tutor.puzzles import Puzzles
from game.backgammon.tutor.settings import BLUNDER, TUTOR
from game.backgammon.tutor.verdict import is_cleared, is_settled, verdict
from game.core.aids import AidKind
from game.core.message import say
from game.core.scheduler import Job
from game.core.state import Action
from game.core.thinking import Thinking, drain
from game.store.notes import Notes
from game.ui.screens.dialogs import Question
from game.ui.screens.table_view import TableView


class Coaching:
    def __init__(self, view: TableView, board: BoardView, notes: Notes) -> None:
        self._notes = notes
        self.turn = view.referee.turn
        state = self.turn.state
        assert isinstance(state, GameState)
        self.state = state
        self._view, self._board, self._shell = view, board, view.shell
        self._advice: Advice | None = None
        self._job: Job | None = None
        self._allowed: Action | None = None
        self._verdicts: list[Callable[[], None]] = []

    def prepare(self) -> None:
        if self._job is None:
            # Trouble with the engine is told when its answer is needed, not before.
            self._job = self._view.jobs.start(self._think_ahead(), failed=lambda _: None)

    def end(self) -> None:
        self._verdicts.clear()
        if self._job:
            self._job.cancel()

    def give_verdict(self) -> None:
        """Judging goes on under another page, but what comes of it waits until the table is in view."""
        if self._verdicts:
            self._verdicts.pop()()

    def hint(self) -> None:
        self.end()

        def agree() -> None:
            """The tutor must agree with the hint."""
            self._advice = page.analysis.advice or self._advice

        def make(choice: Choice) -> None:
            agree()
            self._make(choice)

        def left(choice: Choice | None) -> None:
            agree()
            self._point_out(choice)

        noted = partial(self._view.referee.note_aid, AidKind.HINT)
        page = TableHintPage(
            self._shell, self.state.position, self._board.look, make=make, left=left, presented=noted
        )
        self._shell.open(page.thinking(self._advice))

    def vet(
        self, action: Action, threshold: float, proceed: Callable[[], None], retry: Callable[[], None]
    ) -> None:
        self.end()
        weighed = is_weighed(self.state.position, action)
        if action == self._allowed or not weighed or self._passes(action, threshold):
            proceed()
            return
        draft = self._board.hand and self._board.hand.draft.steps

        def judged(said: Caution | None) -> None:
            changed = draft != (self._board.hand and self._board.hand.draft.steps)
            if changed or self._view.referee.turn is not self.turn:
                return
            if said:
                self._speak(action, said, proceed, retry)
            else:
                proceed()

        def failed(message: str) -> None:
            self._shell.settings[TUTOR] = "off"
            self._shell.open(Question(self._shell, say("The tutor is switched off"), message))
            proceed()

        self._job = self._view.jobs.start(
            self._judge(action, threshold),
            lambda said: self._verdicts.append(partial(judged, said)),
            lambda message: self._verdicts.append(partial(failed, message)),
        )

    def _think_ahead(self) -> Thinking[None]:
        for depth in range(DEEPEST + 1):
            self._advice = yield from advise(self.state.position, depth)

    def _passes(self, action: Action, threshold: float) -> bool:
        """Whether what is known already clears it."""
        advice = self._advice
        return advice is not None and is_cleared(advice, advice.choice(action), threshold)

    def _judge(self, action: Action, threshold: float) -> Thinking[Caution | None]:
        """A shallow look may let it pass, but only the verdict may stop it."""
        position = self.state.position
        for depth in range(FIRST_DEPTH + 1):
            if not (self._advice and self._advice.choice(action).depth >= depth):
                self._advice = yield from advise(position, depth, [action])
            if self._passes(action, threshold):
                return None
        advice = self._advice
        if not (advice and is_settled(advice, advice.choice(action))):
            advice = self._advice = yield from verdict(position, action)
        chosen = advice.choice(action)
        return (yield from caution(advice, chosen)) if advice.cost(chosen) >= threshold else None

    def _speak(
        self, action: Action, said: Caution, keep: Callable[[], None], retry: Callable[[], None]
    ) -> None:
        shell, advice = self._shell, self._advice
        assert advice
        hand = self._board.hand
        stands = bool(hand and hand.draft.touch_move and hand.draft.steps)
        if not stands:
            # Noted before a word is said, so that a reload is no way round it.
            self._view.referee.note_aid(AidKind.RETRY, action)
        if (cost := advice.cost(advice.choice(action))) >= BLUNDER:
            drain(Puzzles(self._notes).adding([(advice.position, action, cost)], int(time.time())))

        def make(choice: Choice) -> None:
            if choice is advice.choice(action):
                keep()
            else:
                retry()
                self._make(choice)

        def left(choice: Choice | None) -> None:
            retry()
            self._point_out(choice)

        def show() -> None:
            position, look, title = advice.position, self._board.look, say("A better way")
            if stands:
                keep()
                page = HintPage(shell, position, look, action, title=title)
            else:
                page = TableHintPage(shell, position, look, action, make=make, left=left, title=title)
            shell.open(page.present(advice))

        shell.sounds.play("tutor")
        shell.open(
            TutorDialog(shell, self._board, advice, action, said, keep, None if stands else retry, show)
        )
        shell.announce(f"{said.title}. {said.clue.text}")

    def _make(self, choice: Choice) -> None:
        self._allowed = choice.action
        self._view.choose(choice.action)

    def _point_out(self, choice: Choice | None) -> None:
        draft = self._board.draft
        if choice and draft and not draft.steps:
            self._board.point_out(choice.play)

"""The coach of a first game, who praises, explains, and seldom interrupts. It takes the tutor's place."""

from collections.abc import Callable
from functools import partial
from itertools import count

from game.backgammon.board.view import BoardView
from game.backgammon.course import remarks
from game.backgammon.course.progress import GAME_PLAYED
from game.backgammon.engine import DEEPEST
from game.backgammon.help.glossary import Marked, explained
from game.backgammon.help.page import glossary_offer
from game.backgammon.rules.board import Board
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.state import GameState
from game.backgammon.table.coach import Coach
from game.backgammon.tutor.advice import Advice, advise, is_weighed
from game.backgammon.tutor.settings import ERROR, THRESHOLDS
from game.backgammon.tutor.verdict import is_cleared
from game.core.aids import AidKind
from game.core.message import Message, say
from game.core.scheduler import Job
from game.core.state import Action
from game.store.notes import Notes
from game.ui.input.controls import Offer
from game.ui.screens.table_view import TableView

MOST_INTERRUPTIONS = 3
_WORTH_A_WORD = THRESHOLDS["huge"]
_ACTIONS_A_ROUND = 4
_PEACE = 3 * _ACTIONS_A_ROUND
"""After an interruption, so that all three are not spent on the opening."""


class FirstCoach(Coach):
    """The record counts its interruptions, so that a reload brings no more of them."""

    def __init__(
        self, view: TableView, board: BoardView, notes: Notes, start_again: Callable[[], None]
    ) -> None:
        super().__init__(view, board, notes, start_again)
        self._advice: Advice | None = None
        self._job: Job | None = None
        self._held: tuple[Draft | None, Callable[[], None]] | None = None
        """The play that it has stopped, and what lets that through."""
        self._told: set[Message] = set()
        self.remark = Marked("")
        self._advised = count()
        self._praising = False
        """Praise is for the last play, so it gives way when the next is due."""
        self._say(remarks.WELCOME_BACK if view.referee.record.actions else remarks.WELCOME)
        self._greeting = True
        """The welcome stays up until the first play."""

    def answers(self) -> list[Offer]:
        """The table's buttons, for as long as a stopped play lies on the board."""
        if self._held is None or self._held[0] != self._board.draft:
            return []
        return [
            Offer(say("Keep it"), self._keep, key="k", id="keep-it"),
            Offer(say("Show me"), self.hint, key="h", id="show-me"),
            Offer(say("Try again"), self._try_again, primary=True, key="t", id="try-again"),
        ]

    def prepare(self) -> None:
        state = self._state
        self._held = None
        news = [remarks.GIVES_UP] if state.resignation else remarks.news(state.position)
        fresh = next((each for each in news if each not in self._told), None)
        if fresh and not self._greeting:
            self._told.add(fresh)
            self._say(fresh)
        elif state.position.dice and self._praising:
            self._advise(state.position.board)
        if self.can_hint:
            self._think(1, [], lambda _: self._think(DEEPEST, [], lambda _: None))

    def game_over(self, *, won: bool) -> None:
        self._view.shell.settings[GAME_PLAYED] = True
        self._say(remarks.WON if won else remarks.LOST)

    def hint(self) -> None:
        def show(advice: Advice) -> None:
            if advice.choices:
                self._view.referee.note_aid(AidKind.HINT)
                self._start_again()
                self._board.point_out(advice.best.play)
                self._say(remarks.FOLLOW)

        self._held = None
        if self.can_hint:
            self._think(DEEPEST, [], show)

    def vet(self, action: Action, proceed: Callable[[], None]) -> None:
        if not is_weighed(self._state.position, action):
            proceed()
            return
        draft = self._board.draft

        def glanced(advice: Advice) -> None:
            if self._may_interrupt and not is_cleared(advice, advice.choice(action), _WORTH_A_WORD):
                self._think(DEEPEST, [action], judged, proceed)
            else:
                judged(advice)

        def judged(advice: Advice) -> None:
            if self._board.draft == draft:
                self._respond(advice, action, proceed)

        self._think(1, [], glanced, proceed)

    def offer(self) -> Offer:
        return glossary_offer(self._view.shell)

    @property
    def _state(self) -> GameState:
        state = self._view.referee.state
        assert isinstance(state, GameState)
        return state

    @property
    def _may_interrupt(self) -> bool:
        record = self._view.referee.record
        stops = [aid.before for aid in record.aids if aid.kind is AidKind.RETRY]
        return len(stops) < MOST_INTERRUPTIONS and all(len(record.actions) - at >= _PEACE for at in stops)

    def _think(
        self,
        depth: int,
        include: list[Action],
        then: Callable[[Advice], None],
        failed: Callable[[], None] | None = None,
    ) -> None:
        """With no engine the game goes on uncoached."""
        turn, position, known = self._view.referee.turn, self._state.position, self._advice
        if self._job:
            self._job.cancel()
        if known and known.position == position and known.depth >= depth and not include:
            then(known)
            return

        def found(advice: Advice) -> None:
            self._advice = advice
            if self._view.referee.turn is turn:
                then(advice)

        self._job = self._view.jobs.start(
            advise(position, depth, include), found, lambda _: failed and failed()
        )

    def _respond(self, advice: Advice, action: Action, proceed: Callable[[], None]) -> None:
        referee, before, chosen = self._view.referee, advice.position.board, advice.choice(action)
        cost, turns = advice.cost(chosen), len(referee.record.actions) // _ACTIONS_A_ROUND
        self._greeting, self._held = False, None
        if self._may_interrupt and cost >= _WORTH_A_WORD:
            referee.note_aid(AidKind.RETRY, action)
            self._held = self._board.draft, partial(self._respond, advice, action, proceed)
            self._view.shell.sounds.play("tutor")
            self._view.shell.focus("try-again")
            self._say(remarks.clue(before, advice.best.board, chosen.board))
            return
        if is_cleared(advice, chosen, ERROR) and advice.cost(advice.choices[-1]) >= ERROR:
            self._say(remarks.praise(before, chosen.board, turns))
            self._praising = True
        else:
            self._advise(chosen.board)
        proceed()

    def _advise(self, board: Board) -> None:
        self._say(remarks.standing_advice(board, next(self._advised)))

    def _keep(self) -> None:
        if self._held:
            self._held[1]()

    def _try_again(self) -> None:
        """The clue stays up."""
        self._held = None
        self._start_again()

    def _say(self, message: Message) -> None:
        shell = self._view.shell
        self.remark, self._praising = explained(shell.settings, message), False
        shell.announce(self.remark.text)
        shell.refresh()

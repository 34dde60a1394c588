"""Backgammon at the table: the board, the scoreboard, and whose hand is on them."""

from collections.abc import Collection, Sequence
from functools import partial

from game.backgammon import words
from game.backgammon.board import pieces
from game.backgammon.board.geometry import SHAPE
from game.backgammon.board.hand import control_id
from game.backgammon.board.look import Look, look_for
from game.backgammon.rules.board import Board
from game.backgammon.rules.draft import Draft
from game.backgammon.rules.notation import DOUBLE, NO_MOVE, action_play, is_play, play_action
from game.backgammon.rules.plays import after_play
from game.backgammon.rules.state import GameState
from game.backgammon.rules.transcript import transcript
from game.backgammon.settings import PIP_COUNTS
from game.backgammon.table import prompts, scoreboard
from game.backgammon.table.autoplay import Autoplay
from game.backgammon.table.buttons import STOP, Buttons
from game.backgammon.table.coach import Coach, Coached
from game.backgammon.table.play_list import PlayList
from game.backgammon.table.staging import Staging
from game.backgammon.table.table_board import BoardNotice, TableBoard
from game.core.message import say, say_as
from game.core.names import shown_name
from game.core.referee import Referee
from game.core.state import THROW, Action, Phase, State
from game.core.turn import Answer
from game.store.notes import Notes
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.input.controls import Offer
from game.ui.layout import Box, Point, TableLayout
from game.ui.screens.screen import Shell
from game.ui.screens.table_view import Prompt, Readings, TableView


class BackgammonTable(TableView):
    shape = SHAPE
    coach_type: type[Coach] = Coach

    def __init__(self, shell: Shell, referee: Referee, notes: Notes) -> None:
        super().__init__(shell, referee)
        state, seats = self.state, referee.record.setup.seats
        people = referee.people
        self.board = board = TableBoard(
            shell,
            state.position,
            self._look,
            tell=self._refuse,
            drafted=self._drafted,
            tapped=self._tapped,
            grabbed=self._grabbed,
            invitation=self._invitation,
            names=[shown_name(seat) for seat in seats],
            numbered_for=None if len(people) == len(seats) else self._look().near,
        )
        self.staging = Staging(
            shell, board, self.timeline, state, transcript(referee.record), self._arrived, people
        )
        self.coach = self.coach_type(self, board, notes, self._start_again)
        referee.assist(partial(Coached, coach=self.coach))
        self._autoplay = referee.assist(partial(Autoplay, shell=shell, board=board, jobs=self.jobs))
        self._buttons = Buttons(self, board, self.coach, self._autoplay)
        self._draft_text = referee.record.draft
        self._refusal = ""
        self._scoreboard = scoreboard.Scoreboard()
        self._arrived()
        board.settle()

    @property
    def state(self) -> GameState:
        state = self.referee.state
        assert isinstance(state, GameState)
        return state

    @property
    def draft(self) -> Draft | None:
        return self.board.draft

    @property
    def draft_text(self) -> str:
        return self._draft_text

    @property
    def for_anybody(self) -> Collection[str]:
        return (STOP,)

    @property
    def animating(self) -> bool:
        return super().animating or self.board.animating

    def status_height(self, window: Box) -> float:
        return scoreboard.least_height(window)

    def paint(self, c: Canvas, layout: TableLayout) -> None:
        self.board.paint(c, layout.board)
        for offer in self._play_list():
            c.targets.add_unseen(offer)
        self._paint_status(c, layout)

    def _paint_status(self, c: Canvas, layout: TableLayout) -> None:
        board, shown = self.board, self.staging.shown
        facts = scoreboard.Facts(
            shown,
            self._checkers,
            board.look,
            self.staging.entries,
            self.shell.settings[PIP_COUNTS],
            board.numbered_for,
        )
        self._scoreboard.paint(c, layout.status, facts, upright=layout.upright)

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self.board.sprites(c) + super().sprites(c)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        super().update(seconds)

    def show(self, before: State, answer: Answer) -> None:
        assert isinstance(before, GameState)
        after, self._refusal = self.state, ""
        # An offer to resign is no way to take back a touched checker.
        same_turn = before.position.dice and after.position.dice and not after.outcome
        self._draft_text = self._draft_text if same_turn else ""
        self.staging.show(before, answer.action, after)

    def skip(self) -> None:
        was_busy = self.busy
        super().skip()
        if was_busy:
            self.board.settle()

    def hurry(self) -> None:
        if not self.staging.must_be_read:
            super().hurry()

    def prompt(self) -> Prompt:
        doing = self._refusal or self.staging.doing
        return prompts.prompt_for(self.staging.shown, self.draft, doing, self.referee.people)

    def choose(self, action: Action) -> None:
        draft = self.draft
        bound = draft and draft.touch_move and draft.steps and is_play(action)
        if draft and bound and not draft.leads_to(after_play(draft.before, action_play(action))):
            # A hint can name a play that the checkers already moved rule out.
            self._refuse(say("Touch-move: what you have moved stays put."))
        else:
            super().choose(action)

    def readings(self) -> Readings:
        shown = self.staging.shown
        left = self.draft.left if self.draft and self.draft.steps else ()
        return Readings(
            words.spoken_position(shown, self._checkers),
            words.spoken_dice(shown, left),
            words.spoken_score(shown),
        )

    def offers(self) -> Sequence[Offer]:
        return () if self.staging.shown.opening else self._buttons.offers(self.state)

    def tools(self) -> Sequence[Offer]:
        return [*self._play_list(), *self._buttons.tools(self.state)]

    def _play_list(self) -> list[Offer]:
        draft, dice = self.draft, self.state.position.dice
        if not (draft and dice and (draft.movable or draft.steps)):
            return []

        def ask() -> None:
            self.shell.open(PlayList(self.shell, draft, dice, lambda play: self.choose(play_action(play))))

        return [Offer(say("Choose a play"), ask, "list", key="l", id="choose-a-play")]

    @property
    def _may_throw(self) -> bool:
        return self.state.chance is not None and self.referee.player.is_here

    @property
    def _automatic(self) -> Action | None:
        """What is about to be done for the person in turn."""
        autoplay = self._autoplay.get(self.state.turn)
        answer = autoplay.due(self.referee.turn) if autoplay else None
        return answer.action if answer else None

    @property
    def _checkers(self) -> Board:
        return self.draft.board if self.draft else self.staging.shown.position.board

    def _look(self) -> Look:
        people = self.referee.people
        return look_for(self.shell.settings, self.referee.record.setup.seats, near=people[0] if people else 0)

    def _invitation(self) -> BoardNotice | None:
        """What the board itself says while it waits."""
        state = self.state
        if self.busy:
            return None
        if state.resignation:
            return BoardNotice(state.turn, say("{name} resigns", name=words.name_of(state, state.resigner)))
        if state.position.doubled:
            return BoardNotice(
                1 - state.turn, say("{name} doubles", name=words.name_of(state, 1 - state.turn))
            )
        throws_itself = self._automatic and not self.referee.dice.by_hand
        waits = self._may_throw and not (self.handing_over or throws_itself)
        return BoardNotice(state.turn, say_as("throw the dice", "Throw"), "dice") if waits else None

    def _arrived(self) -> None:
        """The picture has reached another state. If it is a person's to decide, let them."""
        state = self.state
        if self.staging.shown is not state or state.outcome or not self.referee.player.is_here:
            return
        if state.phase is Phase.MOVE:
            draft = self._begin(self._draft_text)
            self.board.enter(lambda play: self.choose(play_action(play)), draft)
            self.shell.focus(control_id(draft.movable[0]) if draft.movable else "done")
        else:
            self.shell.focus("throw")
            if self.staging.entries and self.staging.entries[-1].seat != state.turn:
                self.shell.sounds.play("turn")
        if not state.opening and self._automatic != NO_MOVE:
            self.shell.announce(
                say(
                    "{name}: {question}",
                    name=shown_name(self.referee.seat),
                    question=prompts.asked(state, self.draft),
                )
            )
            self.coach.prepare()

    def _begin(self, text: str = "") -> Draft:
        position = self.state.position
        assert position.dice
        return Draft.begin(
            position.board,
            position.dice,
            touch_move=self.state.options.touch_move,
            no_hit_and_run=position.no_hit_and_run,
            text=text,
        )

    def _start_again(self) -> None:
        if self.state.phase is Phase.MOVE:
            self.board.redraft(self._begin())

    def _drafted(self, draft: Draft) -> None:
        self._draft_text, self._refusal = draft.text, ""

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.shell.announce(reason)

    def _tapped(self, point: Point) -> bool:
        """A tap during an animation ends it, and still does what it was aimed at."""
        board, state = self.board, self.state
        g = board.geometry
        on_lawn = g.lawn(board.look.side(state.turn)).contains(point)
        if on_lawn and self.just_chosen:
            return True
        if self._may_throw and on_lawn:
            self.choose(THROW)
        elif self.busy and state.phase is Phase.MOVE and self.referee.player.is_here:
            self.skip()
            return not (board.hand and board.hand.would_move(g, point))
        elif self.busy:
            self.hurry()
        elif self._may_throw and DOUBLE in state.actions() and not self.handing_over:
            cube = pieces.cube_of(g, board.look, state.position)
            if cube and cube.box.inset(-10).contains(point):
                self._buttons.ask_double(state)
        return board.hand is None

    def _grabbed(self) -> None:
        if self.busy and self.state.phase is Phase.MOVE and self.referee.player.is_here:
            self.skip()

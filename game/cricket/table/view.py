"""Dice cricket at the table."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.core.aids import AidKind
from game.core.message import say, say_as
from game.core.referee import Referee
from game.core.scheduler import Job
from game.core.state import THROW, Action, Phase, State, lots_of
from game.core.turn import Answer
from game.cricket.board.field import reach
from game.cricket.board.geometry import SHAPE, Ground
from game.cricket.commentary import transcript
from game.cricket.commentary.scores import spoken_scores
from game.cricket.computer.hint import hint
from game.cricket.definition import cricket
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import match_line
from game.cricket.table import prompts, readings, status
from game.cricket.table.autoplay import Autoplay, Hurry
from game.cricket.table.odds import Odds
from game.cricket.table.pace import PaceDialog
from game.cricket.table.picture import MomentShown, places
from game.cricket.table.staging import Staging
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer, TapPad
from game.ui.layout import Box, Point, TableLayout
from game.ui.screens.dialogs import confirm
from game.ui.screens.screen import Shell
from game.ui.screens.table_view import Prompt, Readings, TableView
from game.ui.theme import TOUCH

_NEAR_MISS = 0.25
"""How far outside a ringed square, in squares, a tap still means it."""


class CricketTable(TableView):
    shape = SHAPE

    def __init__(self, shell: Shell, referee: Referee) -> None:
        super().__init__(shell, referee)
        state = self.state
        self._hurry = Hurry.NONE
        """It is not remembered, so a continued match never runs away."""
        self._trying: set[int] = set()
        """People who have tapped once for their six. The rest of their tries need no tap."""
        self._commentator = transcript.commentator(referee.match, referee.turn.game)
        self._settled = transcript.opening(referee.record)
        """The latest state shown with no throw waiting: the one that the chances are for."""
        moment = MomentShown(state, prompts.welcome(state))
        for before, self._settled in transcript.deliveries(referee.record):
            moment = MomentShown.played_from(
                before, self._settled, self._commentator.describe(before, self._settled)
            )
        if state.dice:
            moment = MomentShown(state, moment.line, state.dice)
        self.staging = Staging(shell, self.timeline, moment, referee.people)
        referee.assist(partial(Autoplay, hurry=lambda: self._hurry_now))
        self._hint: tuple[Action, str] | None = None
        self._hinting: Job | None = None
        self._odds = Odds(shell, self.jobs)
        self._greeting = prompts.spoken_turn(state) if state.last else ""

    @property
    def state(self) -> CricketState:
        return cricket(self.referee.state)

    @property
    def for_anybody(self) -> Collection[str]:
        return "stop", "pace", "finish"

    def status_height(self, window: Box) -> float:
        return status.least_height(len(self.state.order), window)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.shell.announce(self._greeting)
        self._greeting = ""
        if not (self.busy or self._playing_out):
            self._odds.prepare(self._settled)

    def paint(self, c: Canvas, layout: TableLayout) -> None:
        ground, panel = places(c.box, self.state)
        hinted = self.state.choices()[self._hint[0]] if self._hint else 0
        self.staging.paint(c, self._odds.shown(self._settled), hinted)
        c.describe(ground.grid, partial(readings.board_part, ground, self.staging.moment.state), last=True)
        c.pad(layout.board, TapPad(partial(self._tap, ground)))
        if self._picking:
            # A pad of its own, so that a tap that was meant to skip the throw picks nothing.
            c.pad(ground.rope, TapPad(partial(self._pick_square, ground)))
            self._offer_picks(c, ground)
        if not self._playing_out:
            sheet = panel.sheet
            card = Offer(say("Open the scorecard"), self._open_scorecard, key="s", id="open-the-scorecard")
            c.control(Box.around(sheet.centre, sheet.w, max(TOUCH, sheet.h)), card)

    def key(self, event: pygame.event.Event) -> bool:
        """Space and Enter skip while there is nothing to throw, or they would wander off to a button."""
        if event.key == pygame.K_a and not event.mod & pygame.KMOD_CTRL and self._auto_offer().enabled:
            self._switch_auto()
            return True
        if event.key not in (pygame.K_SPACE, pygame.K_RETURN) or self.shell.focused or self._picking:
            return False
        computer = not self.referee.player.is_here and self._has_dice and self.referee.has_thrown
        by_itself = computer or self._playing_out or self._tries_by_itself
        if by_itself or self.handing_over or self.state.phase is not Phase.ROLL:
            self.hurry()
            return True
        return False

    def prompt(self) -> Prompt:
        shown = self.staging.moment.state
        if shown.toss_due:
            return Prompt(None, say("Who will throw first?"), say("The toss"))
        if shown.phase is Phase.OVER:
            return Prompt(None, match_line(shown), say_as("the end of play", "Stumps"))
        if self._playing_out:
            return Prompt(None, match_line(shown), say("Playing out"))
        if self.staging.tries > 1 and not any(shown.coins) and not self._takes_taps:
            # The turns go round too fast for names.
            return Prompt(None, say("Who will throw one first?"), say("Waiting for a six"))
        if self._hint and not shown.free_hit:
            return Prompt(shown.turn, say("Hint: take the {face}", face=shown.choices()[self._hint[0]]))
        if len(shown.choices()) > 1:
            return Prompt(shown.turn, prompts.picking(shown, here=shown.turn in self.referee.people))
        return Prompt(shown.turn, prompts.cue(shown))

    def readings(self) -> Readings:
        shown = self.staging.moment.state
        return Readings(readings.position(shown), readings.dice(shown), spoken_scores(shown))

    def offers(self) -> Sequence[Offer]:
        throw = Offer(
            say_as("throw the dice", "Throw"),
            partial(self.choose, THROW),
            "dice",
            primary=True,
            id="throw",
            quiet=True,
        )
        if self._playing_out:
            return [self._pace_offer(), replace(throw, enabled=False)]
        if self.staging.moment.state.toss_due:
            # The scene's own button would give away who has won the toss.
            return [throw]
        if not self.referee.has_thrown:
            return []
        if self._picking:
            hint = Offer(say("Hint"), self._ask_hint, "hint", key="h", id="hint")
            hints = [hint] if self.referee.allows_aids else []
            return [self._pace_offer(), *hints, replace(throw, enabled=False)]
        if self._tries_by_itself:
            return [self._pace_offer(), replace(throw, enabled=False)]
        return [self._pace_offer()]

    def show(self, before: State, answer: Answer) -> None:
        before, after, self._hint = cricket(before), self.state, None
        if self._hinting:
            self._hinting.cancel()
        if self._playing_out:
            self._show_at_once(before, after)
            return
        if before.toss_due:
            self.staging.toss(after, self._settle)
        elif lots_of(answer.action):
            self.staging.shuffle(after, self._settle)
        elif after.dice:
            if answer.tapped and self._has_dice and before.turn in self.referee.people:
                self._trying.add(before.turn)
            run_up = self._has_dice and not answer.tapped
            self.staging.throw(after, run_up=run_up, then=partial(self._landed, after))
            return
        else:
            line = self._commentator.describe(before, after)
            if len(before.choices()) > 1 and not answer.tapped:
                self.staging.ponder()
            self.staging.play(before, after, line, self._settle)
        self._odds.prepare(after)

    @property
    def _has_dice(self) -> bool:
        """False when the players throw real ones."""
        return not self.referee.dice.by_hand

    @property
    def _playing_out(self) -> bool:
        return self._hurry is Hurry.EVERYTHING

    @property
    def _tries_by_itself(self) -> bool:
        state = self.state
        return state.turn in self._trying and not state.coins[state.turn]

    @property
    def _hurry_now(self) -> Hurry:
        return Hurry.THROWS if self._hurry is Hurry.NONE and self._tries_by_itself else self._hurry

    @property
    def _takes_taps(self) -> bool:
        return self.referee.player.is_here and not (self.busy or self._playing_out or self._tries_by_itself)

    @property
    def _picking(self) -> bool:
        return self._takes_taps and len(self.state.choices()) > 1

    @property
    def _takes_a_tap_next(self) -> bool:
        return self.referee.player.is_here and self._hurry_now is Hurry.NONE

    def _settle(self) -> None:
        moment = self.staging.moment
        self._settled = moment.state
        ball = moment.state.last
        if ball is None:
            self.shell.announce(moment.line)
        # A run of failed tries is too quick to read out, until it leaves somebody to throw.
        elif ball.square or self.staging.tries < 2 or self._takes_a_tap_next:
            self.shell.announce(prompts.spoken_play(moment.state, moment.line))

    def _landed(self, state: CricketState) -> None:
        if len(state.choices()) > 1:
            self.shell.announce(prompts.spoken_pick(state))
            if state.turn in self.referee.people:
                self.shell.focus(f"play-{next(iter(state.choices().values()))}")

    def _offer_picks(self, c: Canvas, ground: Ground) -> None:
        """The dice are the buttons. On a free hit they mean nothing, and the squares stand in for them."""
        state, squares = self.state, reach(self.state)
        for number, (action, face) in enumerate(state.choices().items()):
            spoken = say("Play {die}", die=prompts.option(state, face))
            label, pick = say("Play {die}", die=face), partial(self.choose, action)
            offer = Offer(label, pick, key=str(face), id=f"play-{face}", spoken=spoken, quiet=True)
            if state.free_hit:
                c.control(ground.square(squares[face]), offer, keyboard_only=True)
            else:
                c.control(Box.around(ground.dice(2)[number], max(TOUCH, ground.die_size)), offer)

    def _pick_square(self, ground: Ground, point: Point) -> None:
        if not self._picking:
            return
        squares = reach(self.state)
        ringed = {action: ground.square(squares[face]) for action, face in self.state.choices().items()}
        nearest = min(ringed, key=lambda action: math.dist(point, ringed[action].centre))
        if ringed[nearest].inset(-ground.unit * _NEAR_MISS).contains(point):
            self.choose(nearest)

    def _tap(self, ground: Ground, point: Point) -> None:
        state = self.state
        if self.busy:
            self.hurry()
        elif state.phase is Phase.ROLL and self._takes_taps and ground.pitch.contains(point):
            self.choose(THROW)

    def _ask_hint(self) -> None:
        def show(found: tuple[Action, str]) -> None:
            self._hint = found
            self.staging.comment(found[1])
            self.shell.announce(found[1])

        self.referee.note_aid(AidKind.HINT)
        if self._hinting:
            self._hinting.cancel()
        self._hinting = self.jobs.start(hint(self.state), show)

    def _auto_offer(self) -> Offer:
        can = self._has_dice and bool(self.referee.people) and not self._playing_out
        return Offer(say("Throw automatically"), self._switch_auto, "play", enabled=can, id="auto")

    def _pace_offer(self) -> Offer:
        """One button. It stops what it has started, and finishes a match that is already decided."""
        if self._hurry is not Hurry.NONE:
            return Offer(say("Stop"), self._stop, "pause", key="p", id="stop")
        if self._has_dice and prompts.foregone(self._settled):
            spoken = say("Play out the rest")
            return Offer(say("Finish"), self._play_out, "skip", key="p", id="finish", spoken=spoken)
        return Offer(say("Pace"), self._open_pace, "fast-forward", key="p", id="pace")

    def _switch_auto(self) -> None:
        self._hurry = Hurry.NONE if self._hurry is Hurry.THROWS else Hurry.THROWS

    def _stop(self) -> None:
        self._hurry = Hurry.NONE

    def _open_scorecard(self) -> None:
        self.skip()
        self.shell.routes.scorecard(self.referee.match)

    def _open_pace(self) -> None:
        self.shell.open(PaceDialog(self.shell, self._auto_offer(), self._play_out_offer()))

    def _play_out_offer(self) -> Offer:
        state = self.state
        # A friend's throws are the friend's to make.
        has_every_throw = self._has_dice and not self.referee.record.shares
        can = has_every_throw and not (self._playing_out or state.phase is Phase.OVER)
        return Offer(
            say("Play out the rest"), self._ask_to_play_out, "skip", enabled=can, id="play-out-the-rest"
        )

    def _ask_to_play_out(self) -> None:
        words = say("Every throw that is left is made at once, with the dice that would have come anyway.")
        if self.state.options.picks_a_die:
            words += " " + say("People’s picks go to the die that scores more.")
        confirm(self.shell, say("Play out the rest?"), words, say("Play out"), self._play_out)

    def _play_out(self) -> None:
        self.skip()
        if self.state.phase is not Phase.OVER:
            self.jobs.cancel()
            self._hurry, self._hint = Hurry.EVERYTHING, None

    def _show_at_once(self, before: CricketState, after: CricketState) -> None:
        if after.dice:
            self.staging.cut_to(MomentShown(after, self.staging.moment.line, after.dice))
            return
        self._settled = after
        line = self._commentator.describe(before, after) if before.dice else self.staging.moment.line
        self.staging.cut_to(MomentShown(after, line))
        if after.phase is Phase.OVER:
            self._stop()
            self.shell.announce(f"{match_line(after)}.")
            self._odds.prepare(after)
            self.staging.result(after)

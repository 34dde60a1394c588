"""Dice cricket at the table."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.core.state import THROW, Action, Phase, State, lots_of
from game.core.table import Table
from game.core.thinking import Thinking
from game.cricket.board.field import reach
from game.cricket.board.geometry import SHAPE, Ground
from game.cricket.commentary import transcript
from game.cricket.computer.hint import hint
from game.cricket.definition import cricket
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import match_line
from game.cricket.settings import AUTO_START
from game.cricket.table import prompts, status
from game.cricket.table.odds import Odds
from game.cricket.table.pace import PaceDialog
from game.cricket.table.picture import Moment, places
from game.cricket.table.staging import Staging
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Point, TableLayout
from game.ui.draw.theme import TOUCH
from game.ui.input.controls import Offer, TapPad
from game.ui.screens.dialogs import confirm, nothing
from game.ui.screens.jobs import Job
from game.ui.screens.screen import Shell
from game.ui.screens.table_view import Prompt, TableView

_NEAR_MISS = 0.25
"""How far outside a ringed square, in squares, a tap still means it."""


class CricketTable(TableView):
    shape = SHAPE

    def __init__(self, shell: Shell, table: Table) -> None:
        super().__init__(shell, table)
        state = self.state
        self.auto = False
        """People's throws need no tap. It is not remembered, so a continued match never runs away."""
        self._commentator = transcript.commentator(table.match, len(table.match.records) - 1)
        self._settled = transcript.opening(table.record)
        """The latest state shown with no throw waiting: the one that the chances are for."""
        moment = Moment(state, prompts.welcome(state))
        for before, self._settled in transcript.deliveries(table.record):
            moment = Moment.played_from(
                before, self._settled, self._commentator.describe(before, self._settled)
            )
        if state.dice:
            moment = Moment(state, moment.line, state.dice)
        self.staging = Staging(shell, self.timeline, moment)
        self._tapped = self._playing_out = False
        self._hint: tuple[Action, str] | None = None
        self._hinting: Job | None = None
        self._odds = Odds(shell, self.jobs)
        self._greeting = prompts.spoken_turn(state) if state.last else ""

    @property
    def state(self) -> CricketState:
        return cricket(self.table.state)

    @property
    def busy(self) -> bool:
        return self._playing_out or super().busy

    def status_height(self, window: Box) -> float:
        return status.least_height(len(self.state.order), window)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.shell.announce(self._greeting)
        self._greeting = ""
        if not self.busy:
            self._odds.prepare(self._settled)

    def paint(self, c: Canvas, layout: TableLayout) -> None:
        ground, panel = places(c.box, self.state)
        hinted = self.state.choices()[self._hint[0]] if self._hint else 0
        self.staging.paint(c, self._odds.shown(self._settled), hinted)
        c.pad(layout.board, TapPad(partial(self._tap, ground)))
        if self._picking:
            # A pad of its own, so that a tap that was meant to skip the throw picks nothing.
            c.pad(ground.rope, TapPad(partial(self._pick_square, ground)))
            self._offer_dice(c, ground)
        if not self._playing_out:
            sheet = panel.sheet
            card = Offer("Open the scorecard", self._open_scorecard, key="s")
            c.control(Box.around(sheet.centre, sheet.w, max(TOUCH, sheet.h)), card)

    def key(self, event: pygame.event.Event) -> bool:
        """Space and Enter only skip while there is nothing to throw, or they would wander off to a button."""
        if event.key not in (pygame.K_SPACE, pygame.K_RETURN) or self.shell.focused or self._picking:
            return False
        computer = not self.table.seat.is_person and self._has_dice and self.table.has_thrown
        if computer or self.handing_over or self.state.phase is not Phase.ROLL:
            self.hurry()
            return True
        return False

    def prompt(self) -> Prompt:
        shown = self.staging.moment.state
        if shown.toss_due:
            return Prompt(None, "Who will throw first?", "The toss")
        if shown.phase is Phase.OVER:
            return Prompt(None, match_line(shown), "Stumps")
        if self._playing_out:
            return Prompt(None, match_line(shown), "Playing out")
        if self._hint:
            return Prompt(shown.turn, f"Hint: take the {shown.choices()[self._hint[0]]}")
        return Prompt(shown.turn, prompts.cue(shown))

    def offers(self) -> Sequence[Offer]:
        if self._playing_out:
            # Sitting down afresh drops whatever the computer had decided for an earlier throw.
            stop = Offer("Stop", lambda: self.shell.play(self.table.match), "pause")
            return [stop, Offer("Throw", nothing, "dice", primary=True, enabled=False)]
        if self.staging.moment.state.toss_due:
            # The scene's own button would give away who has won the toss.
            return [Offer("Throw", partial(self.choose, THROW), "dice", primary=True, quiet=True)]
        if not self.table.has_thrown:
            return []
        offers = [Offer("Pace", self._open_pace, "fast-forward", key="p")]
        if self._has_dice and prompts.foregone(self._settled):
            offers = [Offer("Finish", self._ask_to_play_out, "skip", key="f", spoken="Play out the rest")]
        if self._has_dice and any(seat.is_person for seat in self.state.setup.seats):
            label, icon = ("Stop", "pause") if self.auto else ("Auto", "play")
            spoken = f"Automatic throws: {'on' if self.auto else 'off'}"
            offers.insert(0, Offer(label, self._switch_auto, icon, key="a", id="Auto", spoken=spoken))
        if self._picking:
            offers[-1] = Offer("Hint", self._ask_hint, "hint", key="h")
            offers.append(Offer("Pick a die", nothing, primary=True, enabled=False))
        return offers

    def tools(self) -> Sequence[Offer]:
        pace = Offer("Pace", self._open_pace, "fast-forward")
        return [pace, self._play_out_offer()] if self._play_out_offer().enabled else [pace]

    def automatic(self) -> Action | None:
        state = self.state
        if state.dice:
            return None if len(actions := state.actions()) > 1 else actions[0]
        waiting = not state.coins[state.turn] and self.shell.settings[AUTO_START]
        return THROW if self.auto or waiting else None

    def vet(self, action: Action, proceed: Callable[[], None]) -> None:
        self._tapped = True
        proceed()

    def show(self, before: State, action: Action) -> None:
        before, after = cricket(before), self.state
        tapped, self._tapped, self._hint = self._tapped, False, None
        if self._hinting:
            self._hinting.cancel()
        if before.toss_due:
            self.staging.toss(after, self._settle)
        elif lots_of(action):
            self.staging.shuffle(after, self._settle)
        elif after.dice:
            real_dice = not self._has_dice
            self.staging.throw(after, run_up=not (tapped or real_dice), then=partial(self._landed, after))
            return
        else:
            line = self._commentator.describe(before, after)
            if len(before.choices()) > 1 and not tapped:
                self.staging.ponder()
            self.staging.play(before, after, line, self._settle)
        self._odds.prepare(after)

    @property
    def _has_dice(self) -> bool:
        """False when the players throw real ones."""
        return self.table.record.seal is not None

    @property
    def _picking(self) -> bool:
        return not self.busy and self.table.seat.is_person and len(self.state.choices()) > 1

    def _settle(self) -> None:
        moment = self.staging.moment
        self._settled = moment.state
        self.shell.announce(
            prompts.spoken_play(moment.state, moment.line) if moment.state.last else moment.line
        )

    def _landed(self, state: CricketState) -> None:
        if len(state.choices()) > 1:
            self.shell.announce(prompts.spoken_pick(state))
            if state.setup.seats[state.turn].is_person:
                self.shell.focus(f"Play {state.dice[0]}")

    def _offer_dice(self, c: Canvas, ground: Ground) -> None:
        state = self.state
        for (action, face), centre in zip(state.choices().items(), ground.dice(2), strict=True):
            box = Box.around(centre, max(TOUCH, ground.die_size))
            spoken = f"Play {prompts.option(state, face)}"
            c.control(
                box,
                Offer(f"Play {face}", partial(self.choose, action), key=str(face), spoken=spoken, quiet=True),
            )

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
        elif state.phase is Phase.ROLL and self.table.seat.is_person and ground.pitch.contains(point):
            self.choose(THROW)

    def _ask_hint(self) -> None:
        def show(found: tuple[Action, str]) -> None:
            self._hint = found
            self.staging.comment(found[1])
            self.shell.announce(found[1])

        self.table.note_aid("hint")
        if self._hinting:
            self._hinting.cancel()
        self._hinting = self.jobs.start(hint(self.state), show)

    def _switch_auto(self) -> None:
        self.auto = not self.auto

    def _open_scorecard(self) -> None:
        self.skip()
        self.shell.routes.scorecard(self.table.match)

    def _open_pace(self) -> None:
        self.shell.open(PaceDialog(self.shell, self._play_out_offer()))

    def _play_out_offer(self) -> Offer:
        state = self.state
        can = self._has_dice and not (self._playing_out or state.phase is Phase.OVER)
        return Offer("Play out the rest", self._ask_to_play_out, "skip", enabled=can)

    def _ask_to_play_out(self) -> None:
        if prompts.foregone(self._settled):
            self._play_out()
            return
        words = "Every throw that is left is made at once, with the dice that would have come anyway."
        if self.state.options.captains_choice:
            words += " People’s picks go to the die that scores more."
        confirm(self.shell, "Play out the rest?", words, "Play out", self._play_out)

    def _play_out(self) -> None:
        self.skip()
        if self.state.phase is not Phase.OVER:
            self.jobs.cancel()
            self._playing_out, self._hint = True, None
            self.jobs.start(self._the_rest())

    def _the_rest(self) -> Thinking[None]:
        table = self.table
        while (before := self.state).phase is not Phase.OVER:
            action = yield from table.rules.decide(before, table.seat.level or "casual")
            table.act(table.next_chance() if action == THROW else action)
            if before.dice:
                self._settled = self.state
                self.staging.cut_to(Moment(self.state, self._commentator.describe(before, self.state)))
            yield
        self._playing_out = False
        self.shell.announce(f"{match_line(self.state)}.")
        self._odds.prepare(self.state)
        self.staging.result(self.state)

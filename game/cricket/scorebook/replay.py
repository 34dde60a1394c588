"""A game played over again, throw by throw."""

from collections.abc import Callable
from functools import partial

from game.core.message import say, say_as
from game.core.record import Match
from game.cricket.board.geometry import SHAPE
from game.cricket.commentary import transcript
from game.cricket.table import prompts, readings, status
from game.cricket.table.odds import Odds
from game.cricket.table.picture import MomentShown, places
from game.cricket.table.staging import Staging
from game.ui import widgets
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.motion import Timeline
from game.ui.input.controls import Offer, Pad, TapPad
from game.ui.layout import Box, Point, table_layout
from game.ui.screens.screen import Screen, Shell
from game.ui.theme import BRASS, GAP, INK, STRONG, TITLE, TOUCH


class _Slider(Pad):
    def __init__(self, track: Box, slide: Callable[[float], None]) -> None:
        self._track, self._slide = track, slide

    def tap(self, point: Point) -> None:
        self._slide(min(1, max(0, (point[0] - self._track.x) / self._track.w)))

    def grab(self, point: Point) -> bool:
        return True

    drag = drop = tap


class ReplayPage(Screen):
    def __init__(self, shell: Shell, match: Match, game: int) -> None:
        super().__init__(shell)
        self.title = say_as("of a match", "Replay")
        record, commentator = match.records[game], transcript.commentator(match, game)
        self._opening = transcript.opening(record)
        self._deliveries = list(transcript.deliveries(record))
        self._lines = [commentator.describe(before, after) for before, after in self._deliveries]
        self._timeline = Timeline(shell.sounds.play)
        self.staging = Staging(shell, self._timeline, MomentShown(self._opening), match.setup.people)
        self._odds = Odds(shell, self.jobs)
        self._go_to(0)
        self.playing = True

    @property
    def animating(self) -> bool:
        return self.playing or self._timeline.busy

    def update(self, seconds: float) -> None:
        self._timeline.advance(seconds * self.shell.speed)
        if self.playing and not self._timeline.busy:
            if self.throws < len(self._deliveries):
                self._show_next(run_up=True)
            else:
                self.playing = False
                self.shell.refresh()

    def sprites(self, c: Canvas) -> list[Sprite]:
        return self._timeline.sprites(c)

    def paint(self, c: Canvas) -> None:
        widgets.cloth(c)
        c.pad(c.box, TapPad(lambda _: self._timeline.skip()))
        layout = table_layout(c.box, SHAPE, status.least_height(len(self._opening.order), c.box))
        self.staging.paint(c, self._odds.shown(self._settled))
        ground = places(c.box, self._opening).ground
        c.describe(ground.grid, partial(readings.board_part, ground, self.staging.moment.state), last=True)
        back, title = layout.toolbar.cut_left(TOUCH, 1.5 * GAP)
        widgets.icon_button(c, back, Offer(say("Back"), self.back, "back", id="back"))
        c.text(self.title, title, TITLE.sized(24))
        self._paint_slider(c, layout.prompt)
        self._paint_buttons(c, layout.actions, one_row=layout.actions_in_one_row)

    def _paint_slider(self, c: Canvas, box: Box) -> None:
        widgets.panel(c, box)
        words, below = box.inset(20, 6).rows(2)
        total = len(self._deliveries)
        c.text(
            say("Throw {number} of {total}", number=self.throws, total=total), words, STRONG, align="centre"
        )
        track = Box.around(below.centre, below.w, 6)
        widgets.progress_bar(c, track, self.throws / total)
        c.disc(track.at(self.throws / total, 0.5), 10, BRASS)
        c.disc(track.at(self.throws / total, 0.5), 3, INK)
        c.pad(box, _Slider(track, lambda share: self._go_to(round(share * total))))

    def _paint_buttons(self, c: Canvas, box: Box, *, one_row: bool) -> None:
        begun, more = self.throws > 0, self.throws < len(self._deliveries)
        steps = (
            Offer(say("First throw"), partial(self._go_to, 0), "first", enabled=begun, id="first-throw"),
            Offer(
                say("Previous throw"),
                partial(self._go_to, self.throws - 1),
                "previous",
                enabled=begun,
                key=",",
                id="previous-throw",
            ),
            Offer(say("Next throw"), self._step, "next", enabled=more, key=".", id="next-throw"),
            Offer(
                say("Last throw"),
                partial(self._go_to, len(self._deliveries)),
                "last",
                enabled=more,
                id="last-throw",
            ),
        )
        main, rest = box.cut_right(box.w * 0.33, 6) if one_row else box.cut_bottom((box.h - 6) / 2, 6)
        for offer, place in zip(steps, rest.columns(len(steps), 6), strict=True):
            widgets.icon_button(c, place, offer)
        label, icon = (say("Pause"), "pause") if self.playing else (say_as("a replay", "Play"), "play")
        widgets.button(c, main, Offer(label, self._play_or_pause, icon, primary=True, id="play"))

    def _play_or_pause(self) -> None:
        playing = not self.playing
        if playing and self.throws == len(self._deliveries):
            self._go_to(0)
        self.playing = playing

    def _step(self) -> None:
        self.playing = False
        self._timeline.skip()
        self._show_next(run_up=False)

    def _show_next(self, *, run_up: bool) -> None:
        before, after = self._deliveries[self.throws]
        self.throws += 1
        self._odds.prepare(after)
        self.staging.throw(before, run_up=run_up)
        self.staging.play(before, after, self._lines[self.throws - 1], self._settle)

    def _go_to(self, throws: int) -> None:
        self._timeline.skip()
        self.throws, self.playing = throws, False
        if throws:
            self.staging.cut_to(
                MomentShown.played_from(*self._deliveries[throws - 1], self._lines[throws - 1])
            )
        else:
            self.staging.cut_to(MomentShown(self._opening, prompts.welcome(self._opening)))
        self._settle()
        self._odds.prepare(self._settled)

    def _settle(self) -> None:
        moment = self.staging.moment
        self._settled = moment.state
        if moment.state.last:
            self.shell.announce(prompts.spoken_play(moment.state, moment.line))

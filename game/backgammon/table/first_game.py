"""The table of a coached first game. The coach's card takes the place of the scoreboard and its notation."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.backgammon.board.look import Look
from game.backgammon.help.page import write_marked
from game.backgammon.rules.board import OPENING, flip, pip_count
from game.backgammon.table.first_coach import FirstCoach
from game.backgammon.table.view import BackgammonTable
from game.core.message import say
from game.core.referee import Referee
from game.core.state import State
from game.core.turn import Answer
from game.store.notes import Notes
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layer import Layer
from game.ui.input.controls import Offer
from game.ui.layout import Box, TableLayout
from game.ui.pieces.checkers import checker
from game.ui.screens.screen import Shell
from game.ui.screens.table_view import Prompt
from game.ui.theme import BODY, BRASS, GAP, HEADING, INK, RADIUS, SMALL
from game.ui.widgets.column import Column

_SIZES = (20, 18, 17, 16, 15, 14, 13, 12, 11)
_TRACKS, _LEAST_CARD = 76, 130
_ROOM_FOR_A_HEADING, _ROOM_FOR_A_BADGE = 170, 300


class FirstGameTable(BackgammonTable):
    coach: FirstCoach
    coach_type = FirstCoach

    def __init__(self, shell: Shell, referee: Referee, notes: Notes) -> None:
        super().__init__(shell, referee, notes)
        self._card = Layer()

    def status_height(self, window: Box) -> float:
        return 88 if window.is_narrow else 104

    def _paint_status(self, c: Canvas, layout: TableLayout) -> None:
        key = self.coach.remark, bool(self.coach.answers()), self._shares()
        paint = partial(self._paint_card, c, layout.status)
        self._card.paint(c, layout.status, key, paint, shadow=6, controls=True)

    def offers(self) -> Sequence[Offer]:
        return self.coach.answers() or super().offers()

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        return prompt._replace(words=say("Would you like another go?")) if self.coach.answers() else prompt

    def show(self, before: State, answer: Answer) -> None:
        super().show(before, answer)
        if outcome := self.state.outcome:
            self.coach.game_over(won=outcome.winner in self.referee.people)

    def _look(self) -> Look:
        return replace(super()._look(), guide=True, numbers=True)

    def _shares(self) -> tuple[float, float]:
        """How much of its trip each seat has made."""
        board = self.staging.shown.position.for_seat_0.board
        first, second = (max(0.0, 1 - pip_count(side) / pip_count(OPENING)) for side in (board, flip(board)))
        return first, second

    def _paint_card(self, c: Canvas, box: Box) -> None:
        if box.h >= _LEAST_CARD + _TRACKS:
            tracks, box = box.cut_top(_TRACKS, GAP)
            self._paint_tracks(c, tracks)
        c.shadow(box, RADIUS, 4)
        c.fill(box, c.theme.paper.ground, RADIUS)
        stopped = bool(self.coach.answers())
        c.outline(box, BRASS if stopped else c.theme.paper.rule, RADIUS, 4 if stopped else 1)
        with c.on(c.theme.paper):
            self._paint_remark(c, box.inset(12, 12 if box.h >= _ROOM_FOR_A_HEADING else 5))

    def _paint_remark(self, c: Canvas, box: Box) -> None:
        remark, headed = self.coach.remark, box.h >= _ROOM_FOR_A_HEADING
        if headed:
            row, box = box.cut_top(36, GAP)
            badge, name = row.cut_left(36, 10)
            _paint_badge(c, badge)
            c.text(say("Your coach"), name, HEADING, c.inks.accent)
        elif box.w >= _ROOM_FOR_A_BADGE:
            badge, box = box.cut_left(36, 10)
            _paint_badge(c, badge)
        styles = [BODY.sized(size / c.text_scale) for size in _SIZES[2 if c.box.is_small else 0 :]]
        style = next(
            (each for each in styles if c.text_height(remark.text, box.w, each) <= box.h), styles[-1]
        )
        if not headed:
            box = Box.around(box.centre, box.w, c.text_height(remark.text, box.w, style))
        write_marked(self.shell, Column(c, box), remark, style)

    def _paint_tracks(self, c: Canvas, box: Box) -> None:
        """Each side's checker, on its way to the flag."""
        widgets.panel(c, box)
        title, box = box.inset(12, 5).cut_top(20)
        with c.read_as(None):
            c.text(say("The way to the finish"), title, SMALL, c.inks.soft)
        for colour, share, row in zip(self.board.look.colours, self._shares(), box.rows(2), strict=True):
            flag, track = row.cut_right(20, 4)
            track = Box.around(track.centre, track.w - 20, 4)
            c.fill(track, c.inks.rule, 2)
            c.fill(track.cut_left(track.w * share)[0], c.inks.accent, 2)
            c.disc(track.at(share, 0.5), 10.5, c.inks.soft)
            c.picture(checker(c.px(20), colour), track.at(share, 0.5))
            c.icon("flag", flag.centre, 16, c.inks.accent)


def _paint_badge(c: Canvas, box: Box) -> None:
    c.disc(box.centre, 18, BRASS)
    c.icon("hint", box.centre, 22, INK)

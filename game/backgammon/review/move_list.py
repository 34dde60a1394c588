"""A review's moves as a list of cards, each of which opens its move."""

from collections.abc import Sequence
from functools import partial

from game.backgammon.board.look import Look
from game.backgammon.hint import advice_cards
from game.backgammon.review.moves import MovesPage
from game.backgammon.review.work import ReviewWork
from game.backgammon.tutor.advice import action_name
from game.backgammon.tutor.explain import grade
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.report import is_worth_a_stop
from game.backgammon.tutor.settings import NUMBERS
from game.backgammon.tutor.words import dice_name, signed
from game.core.aids import AidKind
from game.core.message import Message, say
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.theme import GAP, SMALL, STRONG
from game.ui.input.controls import Offer
from game.ui.pieces.checkers import checker
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_AT_ONCE = 60
_AIDS = {
    AidKind.HINT: Message("After a hint"),
    AidKind.RETRY: Message("First try"),
    AidKind.AUTO: Message("By Auto"),
}


class MoveList(Page):
    width = 640

    def __init__(self, shell: Shell, work: ReviewWork, look: Look) -> None:
        super().__init__(shell)
        self._work, self._look, self.jobs = work, look, work.jobs
        self.title, self._first = say("Moves"), 0

    @property
    def _moments(self) -> list[Moment]:
        return list(filter(is_worth_a_stop, self._work.report.moments))

    def content(self, column: Column) -> None:
        shown = self._moments[self._first : self._first + _AT_ONCE]
        paint_moments(self.shell, column, self._work, self._look, shown, "move")

    def footer(self) -> Sequence[Offer]:
        count, earlier, later = len(self._moments), self._first - _AT_ONCE, self._first + _AT_ONCE
        if count <= _AT_ONCE and not self._first:
            return ()
        return (
            Offer(
                say("Earlier"),
                partial(self._turn_to, earlier),
                "previous",
                enabled=earlier >= 0,
                id="earlier",
            ),
            Offer(say("Later"), partial(self._turn_to, later), "next", enabled=later < count, id="later"),
        )

    def _turn_to(self, first: int) -> None:
        self._first, self.scroll.offset = first, 0


def paint_moments(
    shell: Shell, column: Column, work: ReviewWork, look: Look, moments: Sequence[Moment], name: str
) -> None:
    """Their ids are `name` and a number from 1."""
    c, across = column.canvas, 2 if column.width > 680 else 1
    for first in range(0, len(moments), across):
        row = column.take(c.line_height(STRONG) + c.line_height(SMALL) + 14, 6).columns(across, GAP)
        for number, (moment, box) in enumerate(zip(moments[first:], row, strict=False), first + 1):
            if c.shows(box):
                _paint_card(c, box, work, look, moment, numbers=shell.settings[NUMBERS])
            played, detail = _words(work, moment)
            spoken = f"{work.seats[moment.seat].name}, {played}. {_verdict(moment)} {detail}"
            go = partial(_open, shell, work, look, moment)
            c.control(box, Offer(played, go, id=f"{name}-{number}", spoken=spoken))


def _open(shell: Shell, work: ReviewWork, look: Look, moment: Moment) -> None:
    shell.open(MovesPage(shell, work, look, moment))


def _verdict(moment: Moment) -> str:
    return grade(moment.cost) if moment.is_decision else ""


def _words(work: ReviewWork, moment: Moment) -> tuple[str, str]:
    """What was played; and where, with the best if that was something else."""
    position = moment.position
    played = action_name(position, moment.action)
    played = f"{dice_name(position)}:  {advice_cards.spaced(played)}" if position.dice else played
    details = [work.turn_of(moment)]
    if moment.aid:
        details.append(_AIDS[moment.aid]())
    if moment.advice and moment.cost:
        details.append(say("Best: {choice}", choice=action_name(position, moment.advice.best.action)))
    return played, " · ".join(details)


def _paint_card(c: Canvas, box: Box, work: ReviewWork, look: Look, moment: Moment, *, numbers: bool) -> None:
    widgets.card(c, box)
    piece, words = box.inset(10, 7).cut_left(24, 10)
    c.picture(checker(c.px(24), look.colours[moment.seat]), piece.centre)
    top, below = words.cut_top(c.line_height(STRONG))
    if verdict := signed(-moment.cost) if numbers and moment.cost else _verdict(moment):
        top = advice_cards.badge(c, top, verdict, advice_cards.ink_of(c, moment.cost))
    played, detail = _words(work, moment)
    c.text(played, top, STRONG)
    c.text(detail, below, SMALL, c.inks.soft)

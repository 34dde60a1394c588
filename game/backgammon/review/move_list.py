"""The moves of one game, in the scorecard's rows, with a mark on each mistake."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from game.backgammon.board.look import Look
from game.backgammon.hint.advice_cards import ink_of
from game.backgammon.review.graph import paint_mark
from game.backgammon.review.layout import paint_kept_paper
from game.backgammon.review.work import ReviewWork
from game.backgammon.tutor.advice import action_name, spoken_choice
from game.backgammon.tutor.explain import grade
from game.backgammon.tutor.moments import Moment
from game.backgammon.tutor.rating import pr_words
from game.backgammon.tutor.report import Report
from game.backgammon.tutor.words import dice_name
from game.core.message import say
from game.core.names import shown_name
from game.core.state import THROW
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layer import Layer
from game.ui.input.controls import Offer, Role, Scroll
from game.ui.layout import Box
from game.ui.pieces.checkers import checker
from game.ui.pieces.dice import die
from game.ui.theme import BRASS, CAPTION, GAP, SMALL, STRONG, TOUCH, mix
from game.ui.widgets.column import Column, scrolling

_LEAST_NAME = 26
_DIE = 18
_NUMBER = 22
Row = list[Moment | None]


def is_listed(moment: Moment) -> bool:
    """Not doubling is worth a line only when it was a mistake."""
    return moment.action != THROW or moment.is_mistake


def places_in_game(report: Report, game: int) -> range:
    """Of its moments, among the report's."""
    starts = report.game_starts
    after = bisect_right(starts, game, key=lambda start: report.moments[start].game)
    if not after or report.moments[starts[after - 1]].game != game:
        return range(0)
    return range(starts[after - 1], starts[after] if after < len(starts) else len(report.moments))


def rows_of(moments: Sequence[Moment]) -> list[Row]:
    """A seat in each column. A missed double has a line of its own, above its turn's play."""
    rows: list[Row] = []
    number = 0
    for moment in filter(is_listed, moments):
        if moment.row != number or any(rows[-1][moment.seat :]):
            rows.append([None, None])
        rows[-1][moment.seat], number = moment, moment.row
    return rows


class MoveList:
    """A move's id is "move-" and its place in the review, from 1."""

    def __init__(self, work: ReviewWork, look: Look, go: Callable[[Moment], object]) -> None:
        self._work, self._look, self._go = work, look, go
        self._scroll = Scroll()
        self._layer = Layer()

    def reveal(self, moment: Moment) -> None:
        self._scroll_to(moment, self._scroll.box.h)

    def paint_on_its_own(self, c: Canvas, box: Box, game: int, here: Moment | None) -> None:
        key = self._work.report, game, here, self._scroll.offset
        paint_kept_paper(c, self._layer, box, key, partial(self.paint, c, box, game, here), controls=True)

    def paint(self, c: Canvas, box: Box, game: int, here: Moment | None) -> None:
        """On paper that is already there."""
        with c.on(c.theme.paper):
            box = box.inset(0, 3)
            if self._work.report.game_starts[1:] and box.h > 3 * TOUCH:
                top, box = box.cut_top(TOUCH + GAP)
                self._paint_games(c, top.inset(GAP, GAP / 2), game)
            if box.h > 4 * TOUCH:
                top, box = box.cut_top(30)
                self._paint_names(c, top)
            if here and box.h != self._scroll.box.h:
                # The device has been turned, or the list is seen for the first time.
                self._scroll_to(here, box.h)
            scrolling(c, box, self._scroll, partial(self._content, game, here))

    def _scroll_to(self, moment: Moment, height: float) -> None:
        """So that its row is in view, with one more on either side if there is room."""
        rows, scroll = self._rows(moment.game), self._scroll
        top = TOUCH * next((n for n, row in enumerate(rows) if _last_of(row).row >= moment.row), 0)
        margin = TOUCH if height >= 3 * TOUCH else 0
        scroll.offset = max(0, min(top - margin, max(scroll.offset, top + TOUCH + margin - height)))

    def _rows(self, game: int) -> list[Row]:
        report = self._work.report
        return rows_of([report.moments[place] for place in places_in_game(report, game)])

    def _paint_games(self, c: Canvas, box: Box, game: int) -> None:
        report = self._work.report
        places = places_in_game(report, game)
        for name, label, icon, place, cut in (
            ("previous-game", say("Previous game"), "previous", places.start - 1, box.cut_left),
            ("next-game", say("Next game"), "next", places.stop, box.cut_right),
        ):
            enabled = 0 <= place < len(report.moments) and report.adjoins(game, report.moments[place].game)
            offer = Offer(label, partial(self._to_game_at, place), icon, enabled=enabled, id=name)
            widgets.icon_button(c, cut(TOUCH)[0], offer)
        words = say("Game {number} of {count}", number=game + 1, count=len(self._work.match.records))
        if places:
            words += " · " + "–".join(map(str, report.moments[places.start].position.for_seat_0.score))
        c.text(words, box.inset(TOUCH + 4, 0), STRONG, align="centre")

    def _to_game_at(self, place: int) -> None:
        report = self._work.report
        self._go(report.moments[places_in_game(report, report.moments[place].game).start])

    def _paint_names(self, c: Canvas, box: Box) -> None:
        work = self._work
        c.rule(box.at(0, 1), box.at(1, 1))
        with c.naming(shown_name(seat) for seat in work.seats):
            for number, cell in enumerate(_cells(box)):
                piece, words = cell.cut_right(6)[1].inset(3, 0).cut_left(_DIE, 5)
                c.picture(checker(c.px(_DIE), self._look.colours[number]), piece.centre)
                pr = say("PR {pr}", pr=pr_words(work.report.ratings[number].overall))
                width = c.text(pr, words, CAPTION, c.inks.accent, "right")
                # Without room for a few letters, the checker says whose column it is.
                if (name := words.cut_right(width, 4)[1]).w >= _LEAST_NAME:
                    c.text(shown_name(work.seats[number]), name, CAPTION)

    def _content(self, game: int, here: Moment | None, column: Column) -> None:
        c, number, view = column.canvas, 0, self._scroll.box.inset(0, -TOUCH)
        for row in self._rows(game):
            box, is_new = column.take(TOUCH, 0), _last_of(row).row != number
            number = _last_of(row).row
            # One row beyond the edge is kept for the keyboard's focus to move on to.
            if not box.overlap(view).h:
                continue
            if is_new:
                c.rule(box.at(0, 0), box.at(1, 0), mix(c.inks.ground, c.inks.rule, 0.6))
                with c.read_as(None):  # Each move names its own turn.
                    c.text(str(number), box.cut_left(_NUMBER)[0], SMALL.sized(12), c.inks.soft, "right")
            for moment, cell in zip(row, _cells(box), strict=True):
                if moment:
                    self._paint_move(c, cell, moment, chosen=moment is here)
        column.space()

    def _paint_move(self, c: Canvas, box: Box, moment: Moment, *, chosen: bool) -> None:
        position, colour = moment.position, self._look.colours[moment.seat]
        if chosen:
            c.fill(box.inset(0, 2), mix(c.inks.ground, BRASS, 0.5), 7)
        mark, words = box.inset(3, 2).cut_left(2 * _DIE, 4)
        if position.dice:
            for face, place in zip(sorted(position.dice, reverse=True), mark.columns(2), strict=True):
                c.picture(die(face, c.px(_DIE), colour), place.centre)
        else:
            c.icon("cube", mark.centre, _DIE, c.inks.accent)
        name = action_name(position, moment.action)
        if moment.is_mistake:
            place, words = words.cut_right(12, 1)
            paint_mark(c, place.centre, moment.cost, 0.9)
        style, ink = (STRONG.sized(14), ink_of(c, moment.cost)) if moment.is_mistake else (SMALL, c.inks.text)
        c.paragraph(name, words, style, ink)
        said = [
            say("Turn {turn}", turn=moment.row),
            shown_name(self._work.seats[moment.seat]),
            dice_name(position),
            spoken_choice(position, moment.action),
        ]
        label = " · ".join(filter(None, [*said, grade(moment.cost) if moment.is_graded else ""]))
        name = f"move-{self._work.report.places[moment] + 1}"
        c.control(
            box, Offer(label, partial(self._go, moment), id=name, role=Role.RADIO, chosen=chosen), radius=7
        )


def _cells(row: Box) -> list[Box]:
    return row.cut_left(_NUMBER, 2)[1].cut_right(GAP)[1].columns(2)


def _last_of(row: Row) -> Moment:
    moment = row[1] or row[0]
    assert moment
    return moment

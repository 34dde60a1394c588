"""One match in the list, and what can be done with it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.core import dates
from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.message import say
from game.core.names import shown_name
from game.pages.board_game import BoardGame
from game.pages.loading import with_match
from game.pages.setup import lineup
from game.store.careers import counts
from game.store.library import Library
from game.store.summary import Summary
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.dialogs import Choices, confirm
from game.ui.screens.screen import Shell
from game.ui.theme import CAPTION, GAP, SMALL, STRONG, TOUCH, mix

_WIDE = 520


def row_height(c: Canvas, width: float) -> float:
    return c.line_height(STRONG) + c.line_height(SMALL) * (1 if width > _WIDE else 2) + 26


@dataclass(frozen=True)
class MatchRow:
    shell: Shell
    library: Library
    board_game: BoardGame
    summary: Summary
    delete: Callable[[Summary], object]

    def paint(self, c: Canvas, box: Box) -> None:
        summary, title, wide = self.summary, self.board_game.title, box.w > _WIDE
        finished, result = summary.result.finished, self.library.result_line(summary)
        widgets.card(c, box)
        more, main = box.cut_right(TOUCH)
        pieces, words = main.inset(10, 9).cut_left(56 if wide else 40, 12 if wide else GAP)
        self._paint_pieces(c, pieces)
        names, terms = lineup.names(summary.seats), self._terms()
        first, rest = words.cut_top(c.line_height(STRONG))
        if wide:
            when = dates.clock(summary.date) if finished else dates.day_and_time(summary.date)
            first = first.cut_right(c.text(when, first, SMALL, c.inks.soft, "right"), 2 * GAP)[1]
            ratings = self.board_game.describe_ratings(summary)
            rest = rest.cut_right(c.text(ratings, rest, CAPTION, c.inks.accent, "right"), 2 * GAP)[1]
        headline, second = (result, names) if finished else (names, result)
        version = say("Version {number}", number=summary.version) if summary.version else ""
        # On a narrow row the pieces say which game it is.
        details = [_labels(version, second, title, terms)] if wide else [second, _labels(version, terms)]
        with c.naming(shown_name(seat) for seat in summary.seats):
            c.text(headline, first, STRONG)
            for detail, line in zip(details, rest.rows(len(details)), strict=True):
                c.text(detail, line, SMALL, c.inks.soft)
        c.rule(more.at(0, 0.2), more.at(0, 0.8), mix(c.inks.rule, c.inks.raised, 0.4))
        c.icon("more", more.centre, 20, c.inks.soft)
        tap = partial(self.shell.routes.stored_scorecard, summary.id) if finished else self._ask
        c.control(main, Offer(_labels(result, names, title, version), tap, id=summary.id))
        c.control(more, Offer(say("More for {players}", players=names), self._ask, id=f"more:{summary.id}"))

    def _paint_pieces(self, c: Canvas, box: Box) -> None:
        """The winner's piece, lying on another's."""
        if not c.shows(box):
            return
        seats, winners = self.summary.seats, self.summary.result.winners
        order = sorted(range(len(seats)), key=lambda seat: seat not in winners)
        colours = [colour for seat in order[:2] if (colour := seats[seat].colour) in self.board_game.colours]
        size = min(38, box.w * 0.74)
        for at, colour in reversed(list(enumerate(colours))):
            shift = (at - (len(colours) - 1) / 2) * (box.w - size)
            self.board_game.paint_piece(c, colour, Box.around(box.centre, size).moved(shift, -shift * 0.3))

    def _terms(self) -> str:
        try:
            return lineup.terms(self.board_game, self.summary.setup)
        except BadInput:
            return ""

    def _ask(self) -> None:
        shell, routes, summary = self.shell, self.shell.routes, self.summary
        load = partial(with_match, shell, self.library, summary.id)
        check = partial(load, lambda match: routes.dice(match=match))
        offers = [
            Offer(say("Scorecard"), partial(routes.stored_scorecard, summary.id), "book", id="scorecard"),
            Offer(say("Check the dice"), check, "shield", id="check-the-dice"),
            Offer(say("Export"), partial(load, routes.save_match), "share", id="export"),
            Offer(say("Delete"), self._ask_to_delete, "trash", danger=True, id="delete"),
        ]
        if not summary.result.finished:
            offers.insert(
                0, Offer(say("Continue"), partial(routes.resume, summary.id), "play", id="continue")
            )
        details = {"export": say("A file to open on another device")}
        if summary.version:
            details["scorecard"] = say(
                "This match went more than one way. The first to finish counts in Records."
            )
        shell.open(Choices(shell, self._short_names(), offers, details))

    def _ask_to_delete(self) -> None:
        players, date = self._short_names(), dates.day_and_time(self.summary.date)
        if counts(self.summary, self.library.rules):
            words = say("{players}, {date}. It will leave the records too.", players=players, date=date)
        else:
            words = say("{players}, {date}.", players=players, date=date)
        delete = partial(self.delete, self.summary)
        confirm(self.shell, say("Delete this match?"), words, say("Delete"), delete, danger=True)

    def _short_names(self) -> str:
        return first_letters(lineup.names(self.summary.seats), 160)


def _labels(*labels: str) -> str:
    return " · ".join(filter(None, labels))

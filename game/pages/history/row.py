"""One match in the list, and what can be done with it."""

import time
from collections.abc import Callable
from functools import partial

from game.core.errors import BadInput
from game.core.letters import first_letters
from game.core.record import Match
from game.pages.backup.page import open_scorecard, save_match, with_match
from game.pages.setup import lineup
from game.store.counting import counts
from game.store.summary import Summary
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.theme import CAPTION, GAP, SMALL, STRONG, TOUCH, mix
from game.ui.input.controls import Offer
from game.ui.screens.board_game import BoardGame
from game.ui.screens.dialogs import Choices, confirm
from game.ui.screens.screen import Shell

Delete = Callable[[str], object]

_WIDE = 520


def row_height(c: Canvas, width: float) -> float:
    return c.line_height(STRONG) + c.line_height(SMALL) * (1 if width > _WIDE else 2) + 26


def paint_row(shell: Shell, c: Canvas, box: Box, summary: Summary, delete: Delete) -> None:
    board_game, result, wide = shell.board_games[summary.game], summary.result, box.w > _WIDE
    widgets.card(c, box)
    more, main = box.cut_right(TOUCH)
    pieces, words = main.inset(10, 9).cut_left(56 if wide else 40, 12 if wide else GAP)
    _paint_pieces(c, pieces, board_game, summary)
    names, terms = lineup.names(summary.seats), _terms(board_game, summary)
    first, rest = words.cut_top(c.line_height(STRONG))
    if wide:
        when = c.text(_time(summary), first, SMALL, c.inks.soft, "right")
        first = first.cut_right(when, 2 * GAP)[1]
        rating = c.text(_ratings(summary), rest, CAPTION, c.inks.accent, "right")
        rest = rest.cut_right(rating, 2 * GAP)[1]
    headline, second = (result.line, names) if result.finished else (names, result.line)
    version = f"Version {summary.version}" if summary.version else ""
    # On a narrow row the pieces say which game it is.
    lines = [(version, second, board_game.title, terms)] if wide else [(second,), (version, terms)]
    details = [" · ".join(filter(None, line)) for line in lines]
    with c.naming(seat.name for seat in summary.seats):
        c.text(headline, first, STRONG)
        for detail, line in zip(details, rest.rows(len(details)), strict=True):
            c.text(detail, line, SMALL, c.inks.soft)
    c.rule(more.at(0, 0.2), more.at(0, 0.8), mix(c.inks.rule, c.inks.raised, 0.4))
    c.icon("more", more.centre, 20, c.inks.soft)
    ask = partial(_ask, shell, summary, delete)
    tap = partial(with_match, shell, summary.id, partial(open_scorecard, shell)) if result.finished else ask
    spoken = ", ".join(filter(None, (f"{result.line}. {names}", board_game.title, version)))
    c.control(main, Offer(spoken, tap, id=summary.id))
    c.control(more, Offer(f"More for {names}", ask, id=f"More {summary.id}"))


def _paint_pieces(c: Canvas, box: Box, board_game: BoardGame, summary: Summary) -> None:
    """The winner's piece, lying on another's."""
    if not c.shows(box):
        return
    order = sorted(range(len(summary.seats)), key=lambda seat: seat not in summary.result.winners)
    colours = [colour for seat in order[:2] if (colour := summary.seats[seat].colour) in board_game.colours]
    size = min(38, box.w * 0.74)
    for at, colour in reversed(list(enumerate(colours))):
        shift = (at - (len(colours) - 1) / 2) * (box.w - size)
        board_game.paint_piece(c, colour, Box.around(box.centre, size).moved(shift, -shift * 0.3))


def _terms(board_game: BoardGame, summary: Summary) -> str:
    try:
        return lineup.terms(board_game, summary.setup)
    except BadInput:
        return ""


def _time(summary: Summary) -> str:
    if summary.result.finished:
        return time.strftime("%H:%M", time.localtime(summary.date))
    return lineup.day(summary.date)


def _ratings(summary: Summary) -> str:
    rated = zip(summary.seats, summary.ratings, strict=False)
    figures = [f"{rating:.1f}" for seat, rating in rated if seat.is_person and rating is not None]
    return f"PR {' and '.join(figures)}" if figures else ""


def _ask(shell: Shell, summary: Summary, delete: Delete) -> None:
    def offer(label: str, icon: str, then: Callable[[Match], object]) -> Offer:
        return Offer(label, partial(with_match, shell, summary.id, then), icon)

    def check(match: Match) -> None:
        from game.pages.dice.page import DicePage

        shell.open(DicePage(shell, None, match))

    names = first_letters(lineup.names(summary.seats), 160)
    words = f"{names}, {lineup.day(summary.date)}." + " It will leave the records too." * counts(summary)
    remove = partial(delete, summary.id)
    offers = [
        *([] if summary.result.finished else [offer("Continue", "play", shell.play)]),
        offer("Scorecard", "book", partial(open_scorecard, shell)),
        offer("Check the dice", "shield", check),
        offer("Export", "share", partial(save_match, shell)),
        Offer(
            "Delete",
            lambda: confirm(shell, "Delete this match?", words, "Delete", remove, danger=True),
            "trash",
            danger=True,
        ),
    ]
    details = {"Export": "A file to open on another device"}
    if summary.version:
        details["Scorecard"] = "This match went more than one way. The first to finish counts in Records."
    shell.open(Choices(shell, names, offers, details))

"""One player's card in a review: the PR, its class on a scale, and the figures behind it."""

from functools import partial
from typing import NamedTuple

from game.backgammon.tutor.rating import (
    CLASS_ENDS,
    CLASSES,
    Rating,
    Tally,
    class_of,
    class_rank,
    luck_words,
    pr_words,
)
from game.backgammon.tutor.words import signed
from game.core.message import say, say_count
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.theme import CAPTION, GAP, HEADING, SMALL, STRONG, TITLE, mix
from game.ui.pieces.checkers import checker
from game.ui.widgets.column import Column, measure

_FIGURE, _DETAIL = STRONG.sized(20), SMALL.sized(12)
_WIDE = 400
"""From this width the figures stand in a row, not a list."""


class _Figure(NamedTuple):
    label: str
    value: str
    detail: str = ""
    has_class: bool = False
    """The detail is the name of a class, which is long and worth room."""


def paint_cards(column: Column, players: list[tuple[str, str, Rating]]) -> None:
    """Side by side and equally tall. Each player is a name, a checker's colour and a rating."""
    c = column.canvas
    gap, padding = (GAP, 10) if c.box.is_small else (2 * GAP, 16)
    width = (column.width - gap) / 2 - 2 * padding
    cube = any(rating.cube.decisions for *_, rating in players)
    fills = [partial(_fill, *player, cube=cube) for player in players]
    height = max(measure(c, width, column.room, fill) for fill in fills)
    for fill, box in zip(fills, column.take(height + 2 * padding - 4).columns(2, gap), strict=True):
        widgets.card(c, box)
        fill(Column(c, box.inset(padding, padding - 2)))


def _fill(name: str, colour: str, rating: Rating, column: Column, *, cube: bool) -> None:
    c, pr, wide = column.canvas, rating.overall.pr, column.width >= _WIDE
    piece, words = column.take(c.line_height(HEADING), 2).cut_left(26, GAP)
    c.picture(checker(c.px(26), colour), piece.centre)
    c.text(name, words, HEADING if wide else STRONG)
    big = TITLE.sized(40 if wide else 34)
    row = column.take(c.line_height(big) * 0.88, 2)
    row = row.cut_left(c.text(pr_words(rating.overall), row, big, c.inks.accent), 6)[1]
    row = row.cut_left(
        c.text(
            say("PR, lower is better") if wide else say("PR"),
            row.moved(0, row.h * 0.18),
            CAPTION,
            c.inks.soft,
        ),
        GAP,
    )[1]
    named = say("Not rated") if pr is None else class_of(pr)
    if column.width >= 250:
        c.text(named, row, HEADING if wide else STRONG, align="right")
    else:
        c.text(named, column.take(c.line_height(STRONG), 2), STRONG)
    _scale(c, column.take(12), pr)
    overall = rating.overall
    figures = [
        *(
            _part(label, tally)
            for label, tally in ((say("Checkers"), rating.checkers), (say("Cube"), rating.cube))
            if cube
        ),
        _Figure(say("Errors"), str(overall.errors)),
        _Figure(say("Blunders"), str(overall.blunders)),
        _Figure(say("Luck"), signed(rating.luck, 2), luck_words(rating.luck)),
    ]
    (_in_a_row if wide else _in_a_list)(column, figures)
    if count := rating.hints:
        column.note(
            say_count(
                "Not counted: {count} choice made after a hint.",
                "Not counted: {count} choices made after a hint.",
                count,
            )
        )
    if count := rating.automatic:
        column.note(
            say_count(
                "Not counted: {count} play that Auto made in the race.",
                "Not counted: {count} plays that Auto made in the race.",
                count,
            )
        )
    if count := rating.retries:
        column.note(
            say_count(
                "The tutor stepped in on {count} turn. First tries count.",
                "The tutor stepped in on {count} turns. First tries count.",
                count,
            )
        )


def _part(label: str, tally: Tally) -> _Figure:
    if tally.pr is None:
        return _Figure(label, pr_words(tally))
    return _Figure(label, pr_words(tally), class_of(tally.pr), has_class=True)


def _in_a_row(column: Column, figures: list[_Figure]) -> None:
    c = column.canvas
    rest = column.take(sum(map(c.line_height, (CAPTION, _FIGURE, _DETAIL))))
    shares = [1.4 if each.has_class else 1 for each in figures]
    unit = rest.w / sum(shares)
    for (label, figure, detail, _), share in zip(figures, shares, strict=True):
        box, rest = rest.cut_left(unit * share)
        cell = Column(c, box.cut_right(4)[1])
        for words, style in ((label, CAPTION), (figure, _FIGURE), (detail, _DETAIL)):
            c.text(
                words, cell.take(c.line_height(style), 0), style, None if style is _FIGURE else c.inks.soft
            )


def _in_a_list(column: Column, figures: list[_Figure]) -> None:
    """Where a line has no room for its detail, a class goes below it."""
    c, roomy = column.canvas, column.width >= 250
    for label, figure, detail, has_class in figures:
        row = column.take(c.line_height(SMALL) + 2, 0)
        place, words = row.cut_right(c.text_width("−00.0", STRONG.sized(15)), 4)
        c.text(figure, place, STRONG.sized(15), align="right")
        width = c.text(label, words, SMALL)
        if roomy:
            c.text(detail, words.cut_left(width, GAP)[1], _DETAIL, c.inks.soft, "right")
        elif has_class:
            c.text(detail, column.take(c.line_height(_DETAIL), 2), _DETAIL, c.inks.soft, "right")
    column.space()


def _scale(c: Canvas, box: Box, pr: float | None) -> None:
    """One block for each class, lit from the lowest up to the player's."""
    reached = 0 if pr is None else len(CLASSES) - class_rank(pr)
    for n, block in enumerate(box.inset(0, 3).columns(len(CLASS_ENDS) + 1, 3)):
        c.fill(block, c.inks.accent if n < reached else mix(c.inks.raised, c.inks.rule, 0.6), 3)

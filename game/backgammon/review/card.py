"""The players' cards in a review: each PR with its class on a scale, and the figures behind them."""

from functools import partial

from game.backgammon.tutor.rating import (
    CLASS_ENDS,
    CLASSES,
    Rating,
    class_of,
    class_rank,
    luck_words,
    pr_words,
)
from game.backgammon.tutor.words import signed
from game.core.message import say, say_count
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.parts import Part, table
from game.ui.layout import Box
from game.ui.pieces.checkers import checker
from game.ui.theme import CAPTION, GAP, HEADING, SMALL, STRONG, TITLE, mix
from game.ui.widgets.column import Column, measure

_PADDING = 10


def paint_cards(column: Column, players: list[tuple[str, str, Rating]]) -> None:
    """Side by side and equally tall. Each player is a name, a checker's colour and a rating."""
    c, fills = column.canvas, [partial(_fill, *player) for player in players]
    height = max(measure(c, (column.width - GAP) / 2 - 2 * _PADDING, column.room, fill) for fill in fills)
    for fill, box in zip(fills, column.take(height + 2 * GAP, 4).columns(2, GAP), strict=True):
        widgets.card(c, box)
        fill(Column(c, box.inset(_PADDING, GAP)))
    ratings = [rating for *_, rating in players]
    rows = {}
    if any(rating.cube.decisions for rating in ratings):
        rows[say("Checker PR")] = [pr_words(rating.checkers) for rating in ratings]
        rows[say("Cube PR")] = [pr_words(rating.cube) for rating in ratings]
    rows[say("Errors")] = [str(rating.overall.errors) for rating in ratings]
    rows[say("Blunders")] = [str(rating.overall.blunders) for rating in ratings]
    rows[say("Luck")] = [f"{signed(rating.luck, 2)} · {luck_words(rating.luck)}" for rating in ratings]
    heads = [say("Player"), *(name for name, *_ in players)]
    with c.read_as(table(say("Figures"), heads, ([label, *figures] for label, figures in rows.items()))):
        for label, figures in rows.items():
            _compare(column, label, figures)
    column.space()


def _compare(column: Column, label: str, figures: list[str]) -> None:
    """Each player's figure stands under their card, with the label between."""
    c = column.canvas
    row = column.take(c.line_height(SMALL) + 6, 0)
    left, middle, right = row.inset(_PADDING, 0).columns(3, 4)
    c.rule(row.at(0, 1), row.at(1, 1), mix(c.inks.ground, c.inks.rule, 0.6))
    c.text(label, middle, SMALL, c.inks.soft, "centre")
    c.text(figures[0], left, STRONG.sized(15))
    c.text(figures[1], right, STRONG.sized(15), align="right")


def _fill(name: str, colour: str, rating: Rating, column: Column) -> None:
    c, pr, big = column.canvas, rating.overall.pr, TITLE.sized(34)
    piece, words = column.take(c.line_height(HEADING), 2).cut_left(26, GAP)
    c.picture(checker(c.px(26), colour), piece.centre)
    c.text(name, words, STRONG)
    row = column.take(c.line_height(big) * 0.88, 2)
    unit = say("PR")
    place = row.cut_right(c.text_width(unit, CAPTION), 6)[1]  # A newcomer's PR may have three digits.
    with c.read_as(Part("paragraph", say("PR {pr}", pr=pr_words(rating.overall)))):
        row = row.cut_left(c.text(pr_words(rating.overall), place, big, c.inks.accent), 6)[1]
        c.text(unit, row.moved(0, row.h * 0.18), CAPTION, c.inks.soft)
    c.text(say("Not rated") if pr is None else class_of(pr), column.take(c.line_height(STRONG), 2), STRONG)
    _scale(c, column.take(12), pr)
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


def _scale(c: Canvas, box: Box, pr: float | None) -> None:
    """One block for each class, lit from the lowest up to the player's."""
    reached = 0 if pr is None else len(CLASSES) - class_rank(pr)
    for n, block in enumerate(box.inset(0, 3).columns(len(CLASS_ENDS) + 1, 3)):
        c.fill(block, c.inks.accent if n < reached else mix(c.inks.raised, c.inks.rule, 0.6), 3)

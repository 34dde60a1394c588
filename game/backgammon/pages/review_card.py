"""One player's card in a review: the PR, its class on a scale, and the figures behind it."""

from game.backgammon.tutor.rating import CLASS_ENDS, CLASSES, Rating, Tally, class_of, luck_words, pr_words
from game.backgammon.tutor.words import counted, listed, signed
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.column import Column, measure
from game.ui.layout import Box
from game.ui.pieces import checker
from game.ui.theme import CAPTION, GAP, HEADING, SMALL, STRONG, TITLE, mix

_WIDE = 330
"""From this width the figures stand in a row, not a list."""


def paint_cards(column: Column, players: list[tuple[str, str, Rating]]) -> None:
    """Side by side and equally tall. Each player is a name, a checker's colour and a rating."""
    c = column.canvas
    gap, padding = (GAP, 10) if column.width < 500 else (2 * GAP, 16)
    width = (column.width - gap) / 2 - 2 * padding
    cube = any(rating.cube.decisions for *_, rating in players)
    fills = [lambda inner, player=player: _fill(inner, *player, cube) for player in players]
    height = max(measure(c, width, column.room, fill) for fill in fills)
    for fill, box in zip(fills, column.take(height + 2 * padding - 4).columns(2, gap), strict=True):
        widgets.card(c, box)
        fill(Column(c, box.inset(padding, padding - 2)))


def _fill(column: Column, name: str, colour: str, rating: Rating, cube: bool) -> None:
    c, pr, wide = column.canvas, rating.overall.pr, column.width >= _WIDE
    piece, words = column.take(c.line_height(HEADING), 2).cut_left(26, GAP)
    c.picture(checker(c.px(26), colour), piece.centre)
    c.text(name, words, HEADING if wide else STRONG)
    big = TITLE.sized(40 if wide else 34)
    row = column.take(c.line_height(big) * 0.88, 2)
    row = row.cut_left(c.text(pr_words(rating.overall), row, big, c.inks.accent), 6)[1]
    row = row.cut_left(c.text("PR", row.moved(0, row.h * 0.18), CAPTION, c.inks.soft), GAP)[1]
    named = "Not rated" if pr is None else class_of(pr)
    if wide:
        c.text(named, row, HEADING, align="right")
    else:
        c.text(named, column.take(c.line_height(STRONG), 2), STRONG)
    _scale(c, column.take(12), pr)
    overall = rating.overall
    figures = [
        *(_part(label, tally) for label, tally in (("Checkers", rating.checkers), ("Cube", rating.cube)) if cube),
        ("Errors", str(overall.errors), "0.02 or more"),
        ("Blunders", str(overall.blunders), "0.08 or more"),
        ("Luck", signed(rating.luck, 2), luck_words(rating.luck)),
    ]
    (_in_a_row if wide else _in_a_list)(column, figures)
    aids = [counted(rating.hints, "hinted choice") + " left out"] * bool(rating.hints)
    aids += [f"first tries counted in {counted(rating.retries, 'turn')}"] * bool(rating.retries)
    if aids:
        column.note(f"With help: {listed(aids)}.")


def _part(label: str, tally: Tally) -> tuple[str, str, str]:
    return label, pr_words(tally), "" if tally.pr is None else class_of(tally.pr)


def _in_a_row(column: Column, figures: list[tuple[str, str, str]]) -> None:
    c = column.canvas
    rows = [column.take(c.line_height(style), 0).columns(len(figures), 6) for style in (CAPTION, HEADING, SMALL)]
    for (label, figure, detail), top, middle, bottom in zip(figures, *rows, strict=True):
        c.text(label, top, CAPTION, c.inks.soft)
        c.text(figure, middle, STRONG.sized(20))
        c.text(detail, bottom, SMALL.sized(12), c.inks.soft)
    column.space()


def _in_a_list(column: Column, figures: list[tuple[str, str, str]]) -> None:
    c = column.canvas
    for label, figure, detail in figures:
        row = column.take(c.line_height(SMALL) + 2, 0)
        width = c.text(figure, row, STRONG.sized(15), align="right")
        c.text(label, row.cut_right(width, 4)[1], SMALL)
        if detail in CLASSES:
            c.text(detail, column.take(c.line_height(SMALL) - 3, 2), SMALL.sized(12), c.inks.soft, "right")
    column.space()


def _scale(c: Canvas, box: Box, pr: float | None) -> None:
    """One block for each class, lit from the lowest up to the player's."""
    reached = 0 if pr is None else len(CLASSES) - CLASSES.index(class_of(pr))
    for n, block in enumerate(box.inset(0, 3).columns(len(CLASS_ENDS) + 1, 3)):
        c.fill(block, c.inks.accent if n < reached else mix(c.inks.raised, c.inks.rule, 0.6), 3)

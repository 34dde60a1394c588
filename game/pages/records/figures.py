"""How a player's figures are drawn."""

from collections.abc import Sequence

from game.core.message import figure, say
from game.store.careers import Score
from game.ui.draw.canvas import Canvas
from game.ui.layout import Box
from game.ui.theme import BODY, BRASS, GAP, SMALL, STRONG, TITLE, mix
from game.ui.widgets.column import Column


def score_words(score: Score) -> str:
    if not score.played:
        return say("Practice only")
    won, lost = figure(score.won), figure(score.lost)
    if score.tied:
        return say("{won} won, {lost} lost, {tied} tied", won=won, lost=lost, tied=figure(score.tied))
    return say("{won} won, {lost} lost", won=won, lost=lost)


def score_bar(c: Canvas, box: Box, score: Score) -> None:
    """Wins from the left in ink, then ties in brass. What is left was lost."""
    c.fill(box, mix(c.inks.rule, c.inks.raised, 0.25), box.h / 2)
    for count, colour in ((score.won + score.tied, BRASS), (score.won, c.inks.accent)):
        if count:
            c.fill(box.cut_left(max(box.h, box.w * count / score.played))[0], colour, box.h / 2)


def tiles(column: Column, figures: Sequence[tuple[str, str]]) -> None:
    """Large figures in a row, as on a scoreboard, each over its label."""
    c = column.canvas
    box = column.take(c.line_height(TITLE) + c.line_height(SMALL) + 20, 1.5 * GAP)
    c.fill(box, c.theme.panel, 10)
    c.outline(box, mix(c.theme.panel, BRASS, 0.6), 10, 1.5)
    for at, ((label, value), tile) in enumerate(zip(figures, box.columns(len(figures)), strict=True)):
        if at:
            c.rule(tile.at(0, 0.2), tile.at(0, 0.8), mix(c.theme.panel, BRASS, 0.3))
        number, caption = tile.inset(5, 10).cut_top(c.line_height(TITLE))
        c.text(value, number, TITLE, c.theme.cloth.accent, "centre")
        c.text(
            label, caption, SMALL.sized(min(13, tile.w / 6.6 / c.text_scale)), c.theme.cloth.soft, "centre"
        )


def subheading(column: Column, words: str) -> None:
    column.space()
    column.canvas.text(words, column.take(column.canvas.line_height(STRONG), 4), STRONG)


def rivalry(column: Column, name: str, score: Score) -> None:
    c = column.canvas
    bar, words = column.take(c.line_height(BODY) + 10, 1.25 * GAP).cut_bottom(7, 3)
    figures, who = words.cut_right(min(words.w * 0.66, c.text_width(score_words(score), SMALL)), GAP)
    c.text(name, who, BODY.sized(16))
    c.text(score_words(score), figures, SMALL, c.inks.soft, "right")
    score_bar(c, bar, score)

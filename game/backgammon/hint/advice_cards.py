"""The parts in which advice is set out on paper: cards, badges, chances and the cube's equities."""

from collections.abc import Callable, Sequence

from game.backgammon.engine import Chances
from game.backgammon.help.finding import with_terms
from game.backgammon.help.page import note_terms, offer_meanings, pick_out, write_terms
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import Advice
from game.backgammon.tutor.cube_words import cube_equities, price_rows
from game.backgammon.tutor.explain import Explanation
from game.backgammon.tutor.score import Prices
from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.backgammon.tutor.words import percent, signed
from game.core import message
from game.core.message import say
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.screens.screen import Shell
from game.ui.theme import BODY, CAPTION, CREAM, GAP, RADIUS, SMALL, STRONG, TOUCH, Colour, mix
from game.ui.widgets.column import Column, measure
from game.ui.widgets.heads import column_heads

ERROR_INK: Colour = (150, 88, 6)
MISTAKE_ARROWS: Colour = (255, 122, 104)
WORDS = BODY.sized(16)

PADDING = 10


def ink_of(c: Canvas, cost: float) -> Colour:
    """On paper, or under cream lettering."""
    inks = c.theme.paper
    if cost >= ERROR:
        return inks.bad if cost >= BLUNDER else ERROR_INK
    return inks.soft if cost else inks.good


def spaced(name: str) -> str:
    """A play's moves, far enough apart to be told from one another at a glance."""
    return name.replace(" ", "   ") if "/" in name else name


def badge(c: Canvas, row: Box, words: str, ink: Colour, like: str = "") -> Box:
    """At the right of the row, as wide as `like` if that is given. Returns the rest of the row."""
    place, rest = row.cut_right(c.text_width(like or words, CAPTION) + 18, GAP)
    box = Box.around(place.centre, place.w, c.line_height(CAPTION) + 5)
    c.fill(box, ink, box.h / 2)
    c.text(words, box, CAPTION, CREAM, "centre")
    return rest


def offer_grade(shell: Shell, c: Canvas, box: Box, cost: float) -> None:
    """A tap on a mistake's badge says what a blunder is, or an error."""
    offer_meanings(shell, c, [(box, "blunder" if cost >= BLUNDER else "error")])


def chances_bar(column: Column, chances: Chances) -> None:
    """Wins from the left and losses from the right, each with its gammons darker."""
    c, inks = column.canvas, column.canvas.inks
    bar = column.take(8, 3)
    c.fill(bar, mix(inks.bad, CREAM, 0.62), 4)
    for side, share, colour in (
        (bar.cut_left, chances.win, mix(inks.good, CREAM, 0.42)),
        (bar.cut_left, chances.win_gammon, inks.good),
        (bar.cut_right, chances.lose_gammon, inks.bad),
    ):
        with c.clipped(side(bar.w * share)[0]):
            c.fill(bar, colour, 4)
    row = column.take(c.line_height(SMALL))
    width = c.text(say("Lose {chance}", chance=percent(1 - chances.win)), row, SMALL, inks.bad, "right")
    win, gammon = percent(chances.win), percent(chances.win_gammon)
    if chances.win_gammon >= 0.005:
        words = say("Win {chance}, gammon {gammon}", chance=win, gammon=gammon)
    else:
        words = say("Win {chance}", chance=win)
    c.text(words, row.cut_right(width, GAP)[1], SMALL, inks.good)


def chances_heads(column: Column, inset: float = 0) -> None:
    heads = say("Win"), say("Gammon"), say("Lose"), say("Gammon")
    with column.canvas.read_as(None):  # Each row names its own figures.
        column_heads(
            column, heads, lambda row: _quarters(row.inset(inset, 0)), ["left"] * 4, _inks(column.canvas)
        )


def chances_row(column: Column, chances: Chances) -> None:
    shares = chances.win, chances.win_gammon, 1 - chances.win, chances.lose_gammon
    win, won, lose, lost = cells = [message.percent(abs(share), 1) for share in shares]
    wins = say("Win {chance}, gammon {gammon}", chance=win, gammon=won)
    losses = f"{say('Lose {chance}', chance=lose)}, {say('Gammon')} {lost}"
    with column.canvas.read_as(Part("paragraph", f"{wins} · {losses}")):
        _figures(column, cells)


def explanation_text(shell: Shell, column: Column, explanation: Explanation | None, *, lesson: bool) -> None:
    if explanation:
        write_terms(shell, column, explanation.text, WORDS)
        if lesson and explanation.lesson:
            column.space(-4)
            note_terms(shell, column, explanation.lesson)


def card(column: Column, inside: Callable[[Column], object], offer: Offer) -> None:
    """One of a few, as tall as what is inside it."""
    c = column.canvas
    height = measure(c, column.width - 2 * PADDING, column.room, inside)
    box = column.take(max(TOUCH, height + 2 * GAP), 6)
    c.fill(box, c.inks.raised if offer.chosen else mix(c.inks.ground, c.inks.raised, 0.4), RADIUS)
    c.outline(box, c.inks.accent if offer.chosen else c.inks.rule, RADIUS, 2 if offer.chosen else 1)
    c.control(box, offer)  # First, so that the terms inside take their own taps.
    inside(Column(c, Box.around(box.centre, box.w - 2 * PADDING, height)))


def cube_numbers(column: Column, advice: Advice, errors: Sequence[str] = ()) -> None:
    """No double, take and drop, with the one that right play leads to picked out; then the chances."""

    def equities(part: Column) -> None:
        c, found = part.canvas, cube_equities(advice)
        one_line = all(c.fits(label, part.width / len(found) - 10, CAPTION) for label, *_ in found)
        labels = c.line_height(CAPTION) * (1 if one_line else 2)
        row = part.take(labels + c.line_height(STRONG) + 8, 6)
        for (label, equity, right), box in zip(found, row.columns(len(found), 4), strict=True):
            c.fill(box, c.inks.accent if right else mix(c.inks.ground, c.inks.rule, 0.4), 6)
            top, figure = box.inset(3, 4).cut_top(labels)
            c.text(label, top, CAPTION, CREAM if right else c.inks.soft, "centre")
            c.text(signed(equity), figure, STRONG, CREAM if right else None, "centre")

        if errors:
            part.space(-6)
            for error, box in zip(
                errors, part.take(c.line_height(SMALL), 4).columns(len(found), 4), strict=False
            ):
                c.text(error, box, SMALL, c.inks.soft, "centre")

    def chances(part: Column) -> None:
        chances_heads(part)
        part.space(-4)
        chances_row(part, advice.best.chances)

    column.side_by_side(equities, chances, least=210, gap=1.5 * GAP)


def cube_prices(column: Column, prices: Prices, position: Position, shell: Shell | None = None) -> None:
    """The take point, and what gammons are worth."""
    c, places = column.canvas, []
    for label, value in price_rows(prices, position):
        row = column.take(c.line_height(SMALL) + 4, 0)
        c.rule(row.at(0, 0), row.at(1, 0), mix(c.inks.ground, c.inks.rule, 0.6))
        figures, words = row.cut_right(c.text_width(value, STRONG.sized(15)), GAP)
        word = words.cut_left(c.text(label, words, SMALL))[0].inset(0, 2)
        c.text(value, figures, STRONG.sized(15), align="right")
        for term in {"take_point", "gammon_value"}.intersection(with_terms(label).terms):
            places.append((word, term))
    if shell:
        for word, _ in places:
            pick_out(c, word)
        offer_meanings(shell, c, places)
    column.space()


def _figures(column: Column, cells: Sequence[str]) -> None:
    c = column.canvas
    for cell, box, ink in zip(cells, _quarters(column.take(c.line_height(SMALL))), _inks(c), strict=True):
        c.text(cell, box, SMALL, ink)


def _quarters(row: Box) -> list[Box]:
    return [box for half in row.columns(2, 6) for box in half.cut_left(half.w * 0.42, 5)]


def _inks(c: Canvas) -> list[Colour]:
    return [c.inks.good, c.inks.good, c.inks.bad, c.inks.bad]

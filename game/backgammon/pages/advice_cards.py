"""Advice on paper: a card for each choice, in words or in numbers."""

from collections.abc import Callable, Sequence
from functools import partial

from game.backgammon.engine import Chances
from game.backgammon.tutor.advice import Advice, Choice, action_name, spoken_choice
from game.backgammon.tutor.cube_reasons import cube_equities, cube_verdict
from game.backgammon.tutor.explain import Explanation, grade
from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.backgammon.tutor.words import percent, signed
from game.ui.canvas import Canvas
from game.ui.column import Column, measure
from game.ui.controls import Offer
from game.ui.layout import Box
from game.ui.theme import BODY, CAPTION, CREAM, GAP, HEADING, RADIUS, SMALL, STRONG, TOUCH, Colour, mix

ERROR_INK: Colour = (150, 88, 6)
MISTAKE_ARROWS: Colour = (255, 122, 104)
WORDS = BODY.sized(16)

_PADDING = 10
_CHANCES = ("Win", "Gammon", "Lose", "Gammon")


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


def chances_bar(column: Column, chances: Chances, label: str = "") -> None:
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
    if label:
        c.text(f"{label}: wins {percent(chances.win)}", row, SMALL, inks.soft)
        return
    width = c.text(f"Lose {percent(1 - chances.win)}", row, SMALL, inks.bad, "right")
    gammons = f", gammon {percent(chances.win_gammon)}" * (chances.win_gammon >= 0.005)
    c.text(f"Win {percent(chances.win)}{gammons}", row.cut_right(width, GAP)[1], SMALL, inks.good)


def chances_heads(column: Column) -> None:
    _figures(column, _CHANCES, heads=True)


def chances_row(column: Column, chances: Chances) -> None:
    shares = chances.win, chances.win_gammon, 1 - chances.win, chances.lose_gammon
    _figures(column, [f"{100 * abs(share):.1f}%" for share in shares])


def explanation_text(column: Column, explanation: Explanation | None, *, lesson: bool) -> None:
    if explanation:
        column.text(explanation.text, WORDS)
        if lesson and explanation.lesson:
            column.space(-4)
            column.note(explanation.lesson)


def play_cards(
    column: Column,
    advice: Advice,
    choices: Sequence[Choice],
    shown: Choice,
    *,
    played: Choice | None,
    explanation: Explanation | None,
    numbers: bool,
    pick: Callable[[Choice], object],
) -> None:
    """The card of the play that is shown opens to give its reasons. Their ids are "Play 1", "Play 2"…"""
    c = column.canvas
    reasons_last = numbers and column.room < 350
    if numbers:
        chances_heads(Column(c, column.take(c.line_height(CAPTION), 3).inset(_PADDING, 0)))
    for choice in choices:
        name, cost = action_name(advice.position, choice.action), advice.cost(choice)
        opened, place = choice is shown, advice.choices.index(choice) + 1

        def inside(card: Column, choice: Choice = choice, name: str = name, cost: float = cost) -> None:
            _first_line(card, name, choice.equity if numbers else None, cost, choice is played)
            if numbers:
                card.space(-6)
                chances_row(card, choice.chances)
            if choice is shown and not reasons_last:
                explanation_text(card, explanation, lesson=not numbers)
            if choice is shown and not numbers:
                chances_bar(card, choice.chances)

        spoken = spoken_choice(advice.position, choice.action)
        spoken += f": {grade(cost)}, wins {percent(choice.chances.win)}"
        spoken += f", equity {signed(choice.equity)}" * numbers + ", shown" * opened
        box = _card(column, inside, opened)
        c.control(box, Offer(name, partial(pick, choice), id=f"Play {place}", spoken=spoken))
    if reasons_last:
        explanation_text(column, explanation, lesson=False)


def cube_cards(
    column: Column, advice: Advice, *, played: Choice | None, explanation: Explanation | None, numbers: bool
) -> None:
    c = column.canvas
    column.text(cube_verdict(advice), HEADING, c.inks.accent)
    column.space(-4)
    if numbers:
        cube_numbers(column, advice)
    explanation_text(column, explanation, lesson=False)
    if not numbers:
        chances_bar(column, advice.best.chances)
    for choice in advice.choices if advice.choices[1:] else ():
        name, equity = action_name(advice.position, choice.action), choice.equity if numbers else None
        line = partial(
            _first_line, name=name, equity=equity, cost=advice.cost(choice), played=choice is played
        )
        _card(column, line, choice is advice.best)


def cube_numbers(column: Column, advice: Advice) -> None:
    """No double, take and drop, with the one that right play leads to picked out; then the chances."""

    def equities(part: Column) -> None:
        c, found = part.canvas, cube_equities(advice)
        row = part.take(c.line_height(CAPTION) + c.line_height(STRONG) + 8, 6)
        for (label, equity, right), box in zip(found, row.columns(len(found), 4), strict=True):
            c.fill(box, c.inks.accent if right else mix(c.inks.ground, c.inks.rule, 0.4), 6)
            top, figure = box.inset(3, 4).cut_top(c.line_height(CAPTION))
            c.text(label, top, CAPTION, CREAM if right else c.inks.soft, "centre")
            c.text(signed(equity), figure, STRONG, CREAM if right else None, "centre")

    def chances(part: Column) -> None:
        chances_heads(part)
        part.space(-GAP)
        chances_row(part, advice.best.chances)

    column.side_by_side(equities, chances, least=210, gap=1.5 * GAP)


def _card(column: Column, inside: Callable[[Column], object], opened: bool) -> Box:
    c = column.canvas
    height = measure(c, column.width - 2 * _PADDING, column.room, inside)
    box = column.take(max(TOUCH, height + 2 * GAP), 6)
    c.fill(box, c.inks.raised if opened else mix(c.inks.ground, c.inks.raised, 0.4), RADIUS)
    c.outline(box, c.inks.accent if opened else c.inks.rule, RADIUS, 2 if opened else 1)
    inside(Column(c, Box.around(box.centre, box.w - 2 * _PADDING, height)))
    return box


def _first_line(column: Column, name: str, equity: float | None, cost: float, played: bool) -> None:
    c = column.canvas
    row = column.take(c.line_height(STRONG) + 2)
    if equity is None:
        row = badge(c, row, grade(cost), ink_of(c, cost))
    else:
        row = badge(c, row, signed(-cost) if cost else "Best", ink_of(c, cost), like="−0.000")
        figure, row = row.cut_right(c.text_width("+0.000", WORDS), 4)
        c.text(signed(equity), figure, WORDS, align="right")
    tag = c.text_width("played", CAPTION) + GAP if played else 0
    width = c.text(spaced(name), row.cut_right(tag)[1], STRONG)
    if played:
        c.text("played", row.cut_left(width, GAP)[1], CAPTION, ink_of(c, cost))


def _figures(column: Column, cells: Sequence[str], *, heads: bool = False) -> None:
    c, style = column.canvas, CAPTION if heads else SMALL
    halves = column.take(c.line_height(style)).columns(2, 6)
    for half, ink, pair in zip(halves, (c.inks.good, c.inks.bad), (cells[:2], cells[2:]), strict=True):
        for cell, box in zip(pair, half.cut_left(half.w * 0.42, 2), strict=True):
            c.text(cell, box, style, ink)

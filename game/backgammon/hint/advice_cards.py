"""Advice on paper: a card for each choice, in words or in numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.backgammon.engine import Chances
from game.backgammon.tutor.advice import Advice, Choice, action_name, spoken_choice
from game.backgammon.tutor.cube_words import cube_equities, cube_verdict
from game.backgammon.tutor.explain import Explanation, grade
from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.backgammon.tutor.words import percent, signed
from game.backgammon.words import spoken_play
from game.core import message
from game.core.message import say, say_as
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.theme import BODY, CAPTION, CREAM, GAP, HEADING, RADIUS, SMALL, STRONG, TOUCH, Colour, mix
from game.ui.input.controls import Offer, Role
from game.ui.widgets.column import Column, measure

ERROR_INK: Colour = (150, 88, 6)
MISTAKE_ARROWS: Colour = (255, 122, 104)
WORDS = BODY.sized(16)

_PADDING = 10
_LOSS = "−0.000"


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
        c.text(say("{label}: wins {chance}", label=label, chance=percent(chances.win)), row, SMALL, inks.soft)
        return
    width = c.text(say("Lose {chance}", chance=percent(1 - chances.win)), row, SMALL, inks.bad, "right")
    win, gammon = percent(chances.win), percent(chances.win_gammon)
    if chances.win_gammon >= 0.005:
        words = say("Win {chance}, gammon {gammon}", chance=win, gammon=gammon)
    else:
        words = say("Win {chance}", chance=win)
    c.text(words, row.cut_right(width, GAP)[1], SMALL, inks.good)


def chances_heads(column: Column) -> None:
    _figures(column, (say("Win"), say("Gammon"), say("Lose"), say("Gammon")), heads=True)


def chances_row(column: Column, chances: Chances) -> None:
    shares = chances.win, chances.win_gammon, 1 - chances.win, chances.lose_gammon
    _figures(column, [message.percent(abs(share), 1) for share in shares])


def explanation_text(column: Column, explanation: Explanation | None, *, lesson: bool) -> None:
    if explanation:
        column.text(explanation.text, WORDS)
        if lesson and explanation.lesson:
            column.space(-4)
            column.note(explanation.lesson)


@dataclass(frozen=True)
class Cards:
    """A card for each choice. Their ids are "play-1", "play-2"…, by the choices' order."""

    advice: Advice
    shown: Choice
    played: Choice | None
    explanation: Explanation | None
    numbers: bool
    pick: Callable[[Choice], object]

    def plays(self, column: Column, choices: Sequence[Choice]) -> None:
        """The card of the play that is shown opens to give its reasons, unless figures need the room."""
        c, reasons_last = column.canvas, self.numbers and column.room < 350
        if self.numbers:
            heads = Column(c, column.take(2 * c.line_height(CAPTION), 3).inset(_PADDING, 0))
            loss, equity = heads.take(c.line_height(CAPTION), 0).cut_right(_loss_width(c), GAP)
            c.text(say_as("a move", "Play"), equity, CAPTION, c.inks.soft)
            c.text(say("Equity"), equity, CAPTION, c.inks.soft, "right")
            c.text(say("Cost"), loss, CAPTION, c.inks.soft, "centre")
            chances_heads(heads)
        for choice in choices:
            self._card(
                column, choice, partial(self._play, choice, opened=choice is self.shown and not reasons_last)
            )
        if reasons_last:
            explanation_text(column, self.explanation, lesson=False)

    def cube(self, column: Column) -> None:
        advice = self.advice
        column.text(cube_verdict(advice), HEADING, column.canvas.inks.accent)
        column.space(-4)
        if self.numbers:
            cube_numbers(column, advice)
        explanation_text(column, self.explanation, lesson=not self.numbers)
        if not self.numbers:
            chances_bar(column, advice.best.chances)
        for choice in advice.choices if advice.choices[1:] else ():
            self._card(column, choice, partial(self._first_line, choice))

    def _card(self, column: Column, choice: Choice, inside: Callable[[Column], object]) -> None:
        c, advice, shown = column.canvas, self.advice, choice is self.shown
        height = measure(c, column.width - 2 * _PADDING, column.room, inside)
        box = column.take(max(TOUCH, height + 2 * GAP), 6)
        c.fill(box, c.inks.raised if shown else mix(c.inks.ground, c.inks.raised, 0.4), RADIUS)
        c.outline(box, c.inks.accent if shown else c.inks.rule, RADIUS, 2 if shown else 1)
        inside(Column(c, Box.around(box.centre, box.w - 2 * _PADDING, height)))
        said = [spoken_choice(advice.position, choice.action), grade(advice.cost(choice))]
        if self.numbers:
            equity, chance = signed(choice.equity), percent(choice.chances.win)
            said.append(say("Equity {equity}, wins {chance}", equity=equity, chance=chance))
        name = f"play-{advice.choices.index(choice) + 1}"
        c.control(
            box, Offer(" · ".join(said), partial(self.pick, choice), id=name, role=Role.RADIO, chosen=shown)
        )

    def _play(self, choice: Choice, column: Column, *, opened: bool) -> None:
        self._first_line(choice, column)
        if self.numbers:
            column.space(-6)
            chances_row(column, choice.chances)
        if opened and not self.numbers:
            column.space(-4)
            column.text(say("Move {play}.", play=spoken_play(self.advice.position.board, choice.play)), WORDS)
        if opened:
            explanation_text(column, self.explanation, lesson=not self.numbers)
        if opened and not self.numbers:
            chances_bar(column, choice.chances)

    def _first_line(self, choice: Choice, column: Column) -> None:
        c, cost = column.canvas, self.advice.cost(choice)
        row, ink = column.take(c.line_height(STRONG) + 2), ink_of(c, cost)
        if self.numbers:
            row = badge(c, row, signed(-cost) if cost else grade(0), ink, like=_LOSS)
            figure, row = row.cut_right(c.text_width("+0.000", WORDS), 4)
            c.text(signed(choice.equity), figure, WORDS, align="right")
        else:
            row = badge(c, row, grade(cost), ink)
        tag = c.text_width(say("played"), CAPTION) + GAP if choice is self.played else 0
        name = spaced(action_name(self.advice.position, choice.action))
        if self.numbers and choice.play:
            row = row.cut_left(
                c.text(f"{self.advice.choices.index(choice) + 1}.", row, SMALL, c.inks.soft), 6
            )[1]
        width = c.text(name, row.cut_right(tag)[1], STRONG)
        if tag:
            c.text(say("played"), row.cut_left(width, GAP)[1], CAPTION, ink)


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


def _loss_width(c: Canvas) -> float:
    return c.text_width(_LOSS, CAPTION) + 18


def _figures(column: Column, cells: Sequence[str], *, heads: bool = False) -> None:
    c, style = column.canvas, CAPTION if heads else SMALL
    halves = column.take(c.line_height(style)).columns(2, 6)
    for half, ink, pair in zip(halves, (c.inks.good, c.inks.bad), (cells[:2], cells[2:]), strict=True):
        for cell, box in zip(pair, half.cut_left(half.w * 0.42, 5), strict=True):
            c.text(cell, box, style, ink)

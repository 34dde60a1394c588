"""The glossary, and text whose terms can be tapped for their meaning."""

from collections.abc import Sequence

from game.backgammon.help.finding import with_terms
from game.backgammon.help.glossary import Marked, glossary
from game.core.message import say
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer, Pad, Role
from game.ui.input.parts import Part
from game.ui.layout import Box, Point
from game.ui.screens.dialogs import Question
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import BRASS, SMALL, STRONG, TOUCH, Colour, Style, mix
from game.ui.widgets.column import Column


class GlossaryPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("Glossary")

    def content(self, column: Column) -> None:
        for term in glossary().values():
            column.text(term.name, STRONG, column.canvas.inks.accent)
            column.space(-8)
            column.text(term.meaning)
            column.space(4)


def glossary_offer(shell: Shell) -> Offer:
    return Offer(say("Glossary"), lambda: shell.open(GlossaryPage(shell)), "book", id="glossary")


def write_marked(shell: Shell, column: Column, words: Marked, style: Style) -> None:
    """As `Column.text`, with each term picked out."""
    _write(shell, column, words, style, None, plates=True)


def write_terms(shell: Shell, column: Column, text: str, style: Style, colour: Colour | None = None) -> None:
    """As `Column.text`. Its terms are only underlined, for an expert reads it too."""
    _write(shell, column, with_terms(text), style, colour, plates=False)


def note_terms(shell: Shell, column: Column, text: str) -> None:
    write_terms(shell, column, text, SMALL, column.canvas.inks.soft)


def offer_meanings(shell: Shell, c: Canvas, places: Sequence[tuple[Box, str]]) -> None:
    """A tap on each box gives the meaning of its term."""
    # A word is smaller than a fingertip, so it takes taps from round about, but not from another term.
    for box, key in places:
        c.pad(Box.around(box.centre, max(TOUCH, box.w), TOUCH), _MeaningPad(shell, key))
    for at, (box, key) in enumerate(places):
        pad, name = _MeaningPad(shell, key), glossary()[key].name
        c.pad(box, pad)
        if at and places[at - 1][1] == key:
            continue  # The rest of a term that is broken over two lines.
        spoken = say("What it means: {term}", term=name)
        c.control(
            box, Offer(name, pad.tell, id=f"term:{key}", role=Role.LINK, spoken=spoken), keyboard_only=True
        )


def _write(
    shell: Shell, column: Column, words: Marked, style: Style, colour: Colour | None, *, plates: bool
) -> None:
    c, at, places = column.canvas, 0, []
    whole = Box(column.x, column.y, column.width, c.text_height(words.text, column.width, style))
    c.describe(whole, Part("heading" if style.face == "display" else "paragraph", words.text))
    for line in c.wrap(words.text, column.width, style):
        box, at = column.take(c.line_height(style), 0), max(at, words.text.find(line, at))
        for term, start, end in words.marks:
            if start < at + len(line) and end > at:
                left, right = (c.text_width(line[: max(0, cut - at)], style) for cut in (start, end))
                places.append((Box(box.x + left, box.y, right - left, box.h).overlap(box), term))
                pick_out(c, places[-1][0], plate=plates)
        with c.read_as(None):
            c.text(line, box, style, colour)
        at += len(line)
    offer_meanings(shell, c, places)
    column.space()


def pick_out(c: Canvas, box: Box, *, plate: bool = False) -> None:
    ground = box.inset(-2, box.h * 0.08)
    if plate:
        c.fill(ground, mix(c.inks.ground, BRASS, 0.42), 4)
    ink = c.inks.accent if plate else mix(BRASS, c.inks.text, 0.15)
    c.rule((box.x, ground.bottom - 1), (box.right, ground.bottom - 1), ink, 1.5)


class _MeaningPad(Pad):
    def __init__(self, shell: Shell, key: str) -> None:
        self._shell, self._key = shell, key

    def tap(self, point: Point) -> None:
        self.tell()

    def tell(self) -> None:
        self._shell.open(Question(self._shell, *glossary()[self._key]))

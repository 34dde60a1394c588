"""The glossary, and text whose terms can be tapped for their meaning."""

from functools import partial

from game.backgammon.help.glossary import Marked, glossary
from game.core.message import say
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer, Role, TapPad
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.screens.dialogs import Question
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import BRASS, STRONG, TOUCH, Style, mix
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
    c, at = column.canvas, 0
    whole = Box(column.x, column.y, column.width, c.text_height(words.text, column.width, style))
    c.describe(whole, Part("paragraph", words.text))
    for line in c.wrap(words.text, column.width, style):
        box, at = column.take(c.line_height(style), 0), max(at, words.text.find(line, at))
        for term, start, end in words.marks:
            if start < at + len(line) and end > at:
                left, right = (c.text_width(line[: max(0, cut - at)], style) for cut in (start, end))
                _pick_out(shell, c, Box(box.x + left, box.y, right - left, box.h).overlap(box), term)
        with c.read_as(None):
            c.text(line, box, style)
        at += len(line)
    column.space()


def _pick_out(shell: Shell, c: Canvas, box: Box, key: str) -> None:
    term, plate = glossary()[key], box.inset(-2, box.h * 0.08)
    c.fill(plate, mix(c.inks.ground, BRASS, 0.42), 4)
    c.rule((box.x, plate.bottom - 1), (box.right, plate.bottom - 1), c.inks.accent, 1.5)
    tell = partial(_tell, shell, key)
    # A word is smaller than a fingertip, so it takes taps from round about as well.
    c.pad(Box.around(box.centre, max(TOUCH, box.w), TOUCH), TapPad(lambda _: tell()))
    spoken = say("What it means: {term}", term=term.name)
    c.control(
        plate, Offer(term.name, tell, id=f"term:{key}", role=Role.LINK, spoken=spoken), keyboard_only=True
    )


def _tell(shell: Shell, key: str) -> None:
    shell.open(Question(shell, *glossary()[key]))

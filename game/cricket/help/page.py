"""How to play dice cricket, in pictures."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

import pygame

from game.core.assets import ASSETS
from game.core.message import Message, say
from game.cricket.board.card import paint_boxes, paint_play_numbers
from game.cricket.help import examples
from game.cricket.help.examples import Example
from game.cricket.help.prints import offer_prints
from game.cricket.rules.board import WICKET
from game.ui.draw.layout import Box
from game.ui.draw.theme import CAPTION, GAP, HEADING, STRONG, Colour
from game.ui.input.controls import Offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_TITLE_SHAPE = 1164 / 134
_SIGNALS = {"four": Message("Four runs"), "six": Message("Six runs"), "out": Message("A wicket")}
_HOUSE_RULES = {
    Message("The starting six scores"): Message("It is a play, and it lands on square 1."),
    Message("Failed starts use up plays"): Message("Each throw that is not a six goes down as a 0."),
    Message("A wicket costs a turn"): Message(
        "You miss your next turn too, unless nobody else has plays left."
    ),
}
_LONGER = {
    Message("A series"): Message(
        "Play 3, 5 or 7 matches. The first throw passes round, and a tie counts for nobody."
    ),
    Message("A super over"): Message(
        "It settles a tie: six plays each, on a new board, with no six needed to start."
    ),
    Message("In a hurry?"): Message(
        "Auto throws for you. Pace changes the speed, or plays out the rest at once."
    ),
}


class HelpPage(Page):
    width = 1000

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("How to play dice cricket")

    def content(self, column: Column) -> None:
        self._tamil_title(column)
        _examples(column, examples.BASICS, numbered=True)
        column.heading(say("Reading the score"))
        column.side_by_side(_card, _signals, least=330)
        column.heading(say("Two variants"))
        _examples(column, examples.VARIANTS, numbered=False)
        column.side_by_side(
            partial(_glossary, heading=say("House rules, if you choose them"), terms=_HOUSE_RULES),
            partial(_glossary, heading=say("A day of it"), terms=_LONGER),
            least=330,
        )
        printing = Offer(
            say("Print a board and cards"),
            partial(offer_prints, self.shell),
            "print",
            id="print-a-board-and-cards",
        )
        column.link(printing, say("For play with a real die."))

    def _tamil_title(self, column: Column) -> None:
        c, width = column.canvas, min(column.width, 400)
        box = column.take(width / _TITLE_SHAPE, 4)
        if c.shows(box):
            c.picture(_title((c.px(width), c.px(box.h)), c.inks.accent), box.centre)
        column.note(
            say("Its name in Tamil: cricket played with dice, on a board like a chessboard."), "centre"
        )


def _examples(column: Column, taught: Sequence[Example], *, numbered: bool) -> None:
    parts = [partial(_example, f"{n}. " if numbered else "", example) for n, example in enumerate(taught, 1)]
    for first in range(0, len(parts), 2):
        column.side_by_side(*parts[first : first + 2], least=330)


def _example(number: str, example: Example, column: Column) -> None:
    c = column.canvas
    column.space()
    c.text(number + example.title(), column.take(c.line_height(HEADING), 4), HEADING)
    width = min(column.width, 480)
    box = column.take(width / examples.SHAPE).cut_left(width)[0]
    if c.shows(box):
        c.texture(box, examples.picture(example, (c.px(box.w) + 1, c.px(box.h) + 1), c.scale), 8)
    column.text(example.words())


def _card(column: Column) -> None:
    c, width = column.canvas, min(column.width, 300)
    paint_play_numbers(c, column.take(14, 0).cut_left(width)[0], range(6), 6)
    paint_boxes(c, column.take(40).cut_left(width - 1)[0], (1, 4, 0, WICKET, 6, 2), range(6), 6)
    column.text(
        say(
            "Six plays are an over. This one makes 13/1: 13 runs and one wicket. "
            "The run rate, RR, is the runs in an average over, and Win is each player’s chance of winning."
        )
    )


def _signals(column: Column) -> None:
    c = column.canvas
    for (pose, meaning), box in zip(_SIGNALS.items(), column.take(136).columns(3, GAP), strict=True):
        label, picture = box.cut_bottom(24)
        picture = Box.around(picture.centre, min(picture.w, 130), picture.h)
        c.gradient(picture, (112, 176, 226), (222, 238, 240), 8)
        side = min(picture.w, picture.h)
        c.sprite(f"cricket/umpire-{pose}", Box.around((picture.centre[0], picture.bottom - side / 2), side))
        c.text(meaning(), label, CAPTION, align="centre")


def _glossary(column: Column, heading: str, terms: Mapping[Message, Message]) -> None:
    column.heading(heading)
    for name, meaning in terms.items():
        column.text(name(), STRONG)
        column.space(-GAP)
        column.text(meaning())


@lru_cache(maxsize=1)
def _title(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    """The browser cannot shape Tamil, so tools/art/tamil_title.py has set it as a picture."""
    title = pygame.transform.smoothscale(pygame.image.load(str(ASSETS / "tamil-title.png")), size)
    title.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return title

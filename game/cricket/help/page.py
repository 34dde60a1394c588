"""How to play dice cricket, in pictures."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

import pygame

from game.core.assets import ASSETS
from game.core.message import Message, say
from game.cricket.board.card import paint_boxes, paint_play_numbers
from game.cricket.help import examples
from game.cricket.help.examples import Example
from game.cricket.help.family_picture import paint_family_rules
from game.cricket.help.format_tabs import format_tabs
from game.cricket.help.prints import offer_prints
from game.cricket.rules.board import WICKET
from game.cricket.rules.options import Format
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import CAPTION, GAP, HEADING, STRONG, Colour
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
}
_FAMILY = {
    Message("Everybody starts at once"): Message(
        "The coins begin apart, so that no seat has the better of it. After square 64 comes 1."
    ),
    Message("One play a turn"): Message(
        "A six earns no extra throw. Stumps are a wicket: no runs, but you stay in."
    ),
    Message("Get there first"): Message(
        "A big number may score less, and still take you past a rival to fresh squares."
    ),
}


class HelpPage(Page):
    width = 1000

    def __init__(self, shell: Shell, shown: Format) -> None:
        super().__init__(shell)
        self._shown = shown
        self.title = say("How to play dice cricket")

    def content(self, column: Column) -> None:
        format_tabs(column, self._shown, self._show, Role.TAB)
        if self._shown is Format.CLASSIC:
            self._tamil_title(column)
            _examples(column, examples.BASICS, numbered=True)
        elif self._shown is Format.FAMILY:
            column.side_by_side(
                paint_family_rules, partial(_glossary, heading=say("Good to know"), terms=_FAMILY), least=330
            )
        else:
            column.text(say("Your own rules start from Classic. Choose any length, and any of these."))
            _examples(column, examples.VARIANTS, numbered=False)
            column.side_by_side(
                partial(_glossary, heading=say("House rules"), terms=_HOUSE_RULES),
                partial(_glossary, heading=say("A day of it"), terms=_LONGER),
                least=330,
            )
        column.heading(say("Reading the score"))
        column.side_by_side(_card, _signals, least=330)
        printing = Offer(
            say("Print a board and cards"),
            partial(offer_prints, self.shell, self._shown),
            "print",
            id="print-a-board-and-cards",
        )
        column.link(printing, say("For play with real dice."))

    def _show(self, shown: Format) -> None:
        self._shown = shown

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
        c.texture(box, examples.picture(example, (c.px(box.w) + 1, c.px(box.h) + 1), c.scale, c.theme.key), 8)
    column.text(example.words())


def _card(column: Column) -> None:
    c, width = column.canvas, min(column.width, 300)
    paint_play_numbers(c, column.take(14, 0).cut_left(width)[0], range(6), 6)
    paint_boxes(c, column.take(40).cut_left(width - 1)[0], (1, 4, 0, WICKET, 6, 2), range(6), 6)
    column.text(
        say(
            "Six plays are an over. This one makes 13/1: 13 runs and one wicket. "
            "The rate is the runs in an average over."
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
        with c.read_as(None):  # The caption of a picture says nothing without it.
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

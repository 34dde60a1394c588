"""How Tavla differs from the classic game, and what its throws are called."""

from game.backgammon.rules.board import ROLLS, Dice
from game.backgammon.rules.tavla import call_of
from game.core.message import Message, say
from game.ui.draw.canvas import Canvas
from game.ui.input.parts import bullets
from game.ui.layout import Box
from game.ui.pieces.dice import die
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, STRONG
from game.ui.widgets.column import Column

_RULES = (
    Message("Tavla is backgammon as it is played in Turkey. Greek Portes is the same game."),
    Message("Each player throws one die. The higher starts, and throws both dice afresh."),
    Message("A win is 1 point. It is a mars, and 2 points, if the loser has borne nothing off."),
    Message("Nothing counts 3, and there is no doubling cube. A match is usually to 5."),
    Message(
        "Some tables forbid hit-and-run: a checker that hits in its own home board may not go on "
        "to a made point, or off, in the same turn, unless no other play is legal."
    ),
)
_DIE, _LEAST_WIDTH = 24, 156


class TavlaPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("How Tavla is played")

    def content(self, column: Column) -> None:
        for rule in _RULES:
            column.text(rule())
        column.heading(say("Calling the throws"))
        column.note(say("The numbers are Persian: yek 1, dü 2, se 3, cihar 4, penc 5 and şeş 6."))
        throws = [dice for dice, _ in reversed(ROLLS)]
        across = max(1, int(column.width // _LEAST_WIDTH))
        calls = (f"{max(dice)}-{min(dice)}: {call_of(dice)}" for dice in throws)
        with column.canvas.read_as(bullets(say("Calling the throws"), calls)):
            for first in range(0, len(throws), across):
                boxes = column.take(_DIE + 4).columns(across, GAP)
                for dice, box in zip(throws[first:], boxes, strict=False):
                    _paint_call(column.canvas, box, dice)


def _paint_call(c: Canvas, box: Box, dice: Dice) -> None:
    faces, words = box.cut_left(2 * _DIE + 2, GAP)
    for face, place in zip(dice, faces.columns(2), strict=True):
        c.picture(die(face, c.px(_DIE), "ivory"), place.centre)
    c.text(call_of(dice), words, STRONG.sized(15))

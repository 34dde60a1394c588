"""A line in a list of moves."""

from game.backgammon import words
from game.backgammon.board.look import colour_name
from game.backgammon.rules.transcript import Entry
from game.ui.draw.canvas import Canvas
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.pieces.checkers import checker
from game.ui.pieces.dice import die
from game.ui.theme import SMALL, STRONG


def paint_entry(c: Canvas, box: Box, entry: Entry, colour: str) -> None:
    """One line of the record: the dice in the player's colour, then what was played."""
    size = min(24, box.h - 3)
    mark, line = box.cut_left(2 * size, 6)
    if entry.dice:
        for face, place in zip(entry.dice, mark.columns(2), strict=True):
            c.picture(die(face, c.px(size), colour), place.centre)
    else:
        c.picture(checker(c.px(size * 0.8), colour), mark.centre)
    said = words.entry_line(entry)
    throw = f" {max(entry.dice)}-{min(entry.dice)}" if entry.dice else ""
    with c.read_as(Part("paragraph", f"{colour_name(colour)}{throw}: {said}"), box):
        c.text(said, line, (SMALL if entry.dice else STRONG).sized(15), None if entry.dice else c.inks.accent)

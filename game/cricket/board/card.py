"""The scorer's boxes: at the table, in the scorebook, and blank for printing."""

from game.cricket.board.turf import FOUR_INK
from game.cricket.rules.board import OVER, WICKET, Card, mark
from game.ui.draw.canvas import Canvas
from game.ui.layout import Box
from game.ui.theme import CREAM, INK, Colour, Style, mix

PEN: Colour = (30, 44, 96)
RED_PEN: Colour = (160, 36, 30)
GOLD: Colour = (247, 205, 85)


def paint_score(c: Canvas, box: Box, score: int) -> None:
    """A four is ringed, a six is gilded, and a wicket is in red."""
    unit, ink = min(box.w, box.h), PEN if score else c.inks.soft
    if score == WICKET:
        c.fill(Box.around(box.centre, unit * 0.82), RED_PEN, unit * 0.14)
        ink = CREAM
    elif score in (4, 6):
        if score == 6:
            c.disc(box.centre, unit * 0.44, GOLD)
        c.disc(box.centre, unit * 0.44, FOUR_INK if score == 4 else mix(GOLD, INK, 0.5), width=1.2)
    size = min(unit * (0.56 if score == WICKET else 0.64), 19 * c.text_scale)
    with c.read_as(None):  # Loose figures mean nothing by ear. The scorebook reads its card as a table.
        c.text(mark(score), box, Style(size / c.text_scale, "bold" if score else "regular"), ink, "centre")


def paint_boxes(c: Canvas, box: Box, card: Card, plays: range, across: int) -> None:
    """One line of a card: these plays, counted from 0, in a line with room for `across`."""
    if not plays or not c.shows(box):
        return
    width = box.w / across
    used = Box(box.x, box.y, width * len(plays), box.h)
    c.fill(used, c.inks.raised)
    heavy = mix(c.inks.rule, INK, 0.45)
    for n, play in enumerate(plays):
        x = box.x + n * width
        c.rule((x, box.y), (x, box.bottom), heavy if play % OVER == 0 else None)
        if play < len(card):
            paint_score(c, Box(x + 0.5, box.y + 0.5, width, box.h), card[play])
    c.outline(Box(used.x, used.y, used.w + 1, used.h + 1), heavy)


def paint_play_numbers(c: Canvas, box: Box, plays: range, across: int) -> None:
    style = Style(min(11, box.w / across * 0.5) / c.text_scale)
    with c.read_as(None):
        for play, place in zip(plays, box.columns(across), strict=False):
            c.text(str(play + 1), place, style, c.inks.soft, "centre")

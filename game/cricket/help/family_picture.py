"""All of Family's rules, in one picture."""

from game.core.message import say
from game.cricket.board.turf import lawn_of
from game.cricket.help import examples
from game.ui.layout import Box
from game.ui.theme import BRASS, CREAM, GAP, HEADING, SMALL, STRONG, WHITE
from game.ui.widgets.column import Column

_WIDEST = 520
_DICE_ROOM = 0.3
"""The share of a strip's width, at its right, that its dice take."""


def paint_family_rules(column: Column) -> None:
    """Each rule is written in the sky of its own strip of board."""
    c, width = column.canvas, min(column.width, _WIDEST) - 2 * GAP
    strip = width / examples.SHAPE
    row = width / examples.ROW_SHAPE
    style, words_width = HEADING.sized(19), width * (1 - _DICE_ROOM)
    ending = say("18 plays each. Most runs wins.")
    heights = [
        max(
            strip,
            row
            + GAP
            + c.text_height(rule.title(), words_width, style)
            + c.text_height(rule.words(), words_width, SMALL),
        )
        for rule in examples.FAMILY
    ]
    foot = c.text_height(ending, width, STRONG.sized(15))
    whole = column.take(sum(heights) + foot + GAP * (len(heights) + 2))
    whole = Box.around(whole.centre, width + 2 * GAP, whole.h)
    c.fill(whole, lawn_of(c).outfield, 10)
    rest = whole.inset(GAP)
    for rule, height in zip(examples.FAMILY, heights, strict=True):
        box, rest = rest.cut_top(height, GAP)
        place = box.cut_bottom(strip)[0]
        if c.shows(place):
            c.texture(place, examples.picture(rule, (c.px(width) + 1, c.px(strip) + 1), c.scale, c.theme.key))
        words = Column(c, Box(box.x + 6, box.y + 2, words_width, height))
        words.text(rule.title(), style, WHITE)
        words.space(-GAP)
        words.text(rule.words(), SMALL, CREAM)
    c.paragraph(ending, rest, STRONG.sized(15), BRASS, "centre")

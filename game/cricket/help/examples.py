"""The rules in small pictures: a die or two beside a stretch of one row."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface

from game.core.message import Message
from game.cricket.board.coins import coin
from game.cricket.board.field import pick_mark, reach_mark
from game.cricket.board.stunts import drum
from game.cricket.board.turf import LAWNS, mow, paint_crossed, paint_number, paint_value
from game.cricket.rules.board import CLASSIC, FACES, WICKET, ahead, column_and_row
from game.ui.draw.canvas import Canvas
from game.ui.layout import Box
from game.ui.pieces.dice import die
from game.ui.theme import BRASS, CREAM, THEMES

SHAPE = 3.7
"""A picture's width over its height."""
_SHOWN = 7
ROW_SHAPE = (_SHOWN + 0.3) / 1.12
"""The same for its row of squares, which lies at the bottom."""


@dataclass(frozen=True)
class Example:
    title: Message
    words: Message
    first: int
    """The first square in the picture, and the first or second of its row. The coin stands on it."""
    dice: tuple[int, ...] = ()
    crossed: tuple[int, ...] = ()
    marked: tuple[int, ...] = ()
    """Faces whose squares are ringed."""
    values: tuple[int, ...] = CLASSIC
    waiting: bool = False
    roller: bool = False
    lit: tuple[int, ...] = ()
    """Faces whose squares can be picked."""


BASICS = (
    Example(
        Message("Throw a six to start"),
        Message(
            "Take turns to throw the die. A six puts your coin on square 1. "
            "That scores no runs, but you throw again."
        ),
        1,
        (6,),
        waiting=True,
    ),
    Example(
        Message("Move, and score"),
        Message(
            "Hop as many squares as the die shows. The big number where you land is your runs. "
            "It goes in the next box of your card. That is one play. "
            "The path winds up the board, so every other row runs from right to left."
        ),
        9,
        (5,),
    ),
    Example(
        Message("Each square scores once"),
        Message(
            "Then the square is crossed out. From now on it is worth 0 for everybody, so get there first!"
        ),
        9,
        (3,),
        crossed=(9, 12, 14),
    ),
    Example(
        Message("Mind the stumps"),
        Message(
            "Stumps are a wicket: a W on your card, and your turn ends, even after a six. "
            "You lose no runs, and you stay in."
        ),
        18,
        (5,),
    ),
    Example(
        Message("A six throws again"),
        Message(
            "A six on the die earns another throw, which is another play. "
            "The little dice on the board show where each throw would take you."
        ),
        33,
        (6,),
        marked=(1, 2, 3, 4, 5, 6),
    ),
    Example(
        Message("The most runs wins"),
        Message(
            "A match is 20 plays each. After square 64 comes 1 again. "
            "It ends when every card is full, or every square is crossed. Equal top scores share the win."
        ),
        58,
        (5,),
    ),
)
VARIANTS = (
    Example(
        Message("Captain’s choice"),
        Message(
            "Throw two dice, and tap the one that you want, or its square. A six on either die starts you. "
            "After that, only a six that you pick throws again. The skill is to reach fresh squares first. "
            "Stuck? Ask for a hint."
        ),
        9,
        (3, 5),
        marked=(3, 5),
        lit=(3, 5),
    ),
    Example(
        Message("Fresh pitch"),
        Message(
            "The 64 squares are shuffled at the start. In a match of fixed length, the roller wipes away "
            "every cross whenever half the board is crossed. "
            "It goes with Captain’s choice and the house rules."
        ),
        1,
        values=(1, WICKET, 6, 3, 0, 4, 2),
        crossed=(5, 6, 7),
        roller=True,
    ),
)
FAMILY = (
    Example(
        Message("Throw two, pick one"),
        Message("Move, and score the square."),
        49,
        (3, 5),
        marked=(3, 5),
        lit=(3, 5),
    ),
    Example(
        Message("A double is a free hit!"),
        Message("So is a six, if you are last. Pick any lit square."),
        2,
        (2, 2),
        lit=tuple(FACES),
    ),
    Example(
        Message("A square scores once"),
        Message("After every six plays each, the roller wipes the crosses."),
        33,
        crossed=(37, 38, 39),
        roller=True,
    ),
)


@lru_cache(maxsize=len(BASICS) + len(FAMILY))
def picture(example: Example, size: tuple[int, int], scale: float, theme: str) -> Surface:
    c = Canvas(Surface(size), scale, THEMES[theme])
    c.fill(c.box, LAWNS[theme].outfield)
    unit = c.box.w / (_SHOWN + 0.3)
    row = Box(unit * 0.15, c.box.h - unit * 1.12, unit * _SHOWN, unit)
    # 1 for a row that runs to the right, as it does on the board, and -1 for one that runs to the left.
    way = column_and_row(example.first + 1)[0] - column_and_row(example.first)[0]
    boxes, sky = row.columns(_SHOWN)[::way], Box(row.x, 0, row.w, row.y)
    squares = {ahead(example.first, step): box for step, box in enumerate(boxes)}
    mow(c, squares)
    c.outline(row.inset(-1.5), LAWNS[theme].lanes, 3, 1.5)
    for square, box in squares.items():
        (paint_crossed if square in example.crossed else paint_value)(c, box, example.values[square - 1])
        paint_number(c, box, square)
    if example.roller:
        place = Box.around(boxes[4].at(0, 0.5), unit * 0.4, unit * 1.2)
        c.picture(drum(c.rect(place).size), place.centre)
    piece = coin("red", c.px(unit * 0.76))
    if example.waiting:
        c.sprite("pavilion", Box.around(sky.at(0.5, 0.5), sky.h * 3, sky.h))
        c.picture(piece, boxes[0].at(0.5, 0.52))
        _arc(c, sky.at(0.38, 0.9), boxes[0].at(0.6, 0.1), unit * 0.3)
    elif example.dice or example.marked:
        c.picture(piece, boxes[0].at(0.5, 0.52))
    c.surface.blits([pick_mark(c, boxes[face], "red") for face in example.lit])
    for face in example.marked:
        c.surface.blits(reach_mark(c, boxes[face], "red", face))
    if len(example.dice) == 1 and not example.waiting:
        (face,) = example.dice
        for step in range(face):
            _arc(c, boxes[step].at(0.5 + 0.05 * way, 0), boxes[step + 1].at(0.5 - 0.05 * way, 0), unit * 0.26)
        c.outline(boxes[face].inset(-1.5), BRASS, unit * 0.08, 3)
    far_end = sky.at(0.5 + way * (0.5 - 0.07 * len(example.dice)), 0.5)
    dice = Box.around(far_end, sky.h * len(example.dice), sky.h)
    for face, place in zip(example.dice, dice.columns(len(example.dice)), strict=True):
        c.picture(die(face, c.px(sky.h * 0.88)), place.centre)
    return c.surface


def _arc(c: Canvas, start: tuple[float, float], end: tuple[float, float], rise: float) -> None:
    for n in range(9):
        t = n / 8
        x, y = start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t
        c.disc((x, y - rise * math.sin(math.pi * t)), rise * (0.16 if n == 8 else 0.1), CREAM)

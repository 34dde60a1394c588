"""A board and blank cards to print, for play with real dice. They are A4, and sparing with ink."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.core.message import Message, say, say_count
from game.cricket.board.card import paint_boxes, paint_play_numbers
from game.cricket.board.geometry import square_in
from game.cricket.board.turf import LAWNS, numeral, paint_number, paint_path, paint_value
from game.cricket.rules import family
from game.cricket.rules.board import CLASSIC, SIDE, SQUARES, WICKET, mark
from game.cricket.rules.options import MOST_PLAYERS, Format
from game.cricket.rules.words import format_name
from game.ui.draw.canvas import Canvas
from game.ui.draw.png import png
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.dialogs import Choices
from game.ui.screens.screen import Shell
from game.ui.theme import BODY, CAPTION, HEADING, INK, STRONG, THEMES, TITLE, WHITE, Inks, mix
from game.ui.widgets.column import Column, measure

_A4 = 794, 1123
_SCALE = 2
_MARGIN = 48
_ACROSS = 20
_LEAST_TEXT = 10
_GREEN = LAWNS["pavilion"].dark
_PRINT = Inks(INK, (84, 84, 84), _GREEN, _GREEN, INK, (170, 170, 170), WHITE, WHITE)
_CLASSIC_RULES = (
    Message("Take turns. A six on the die starts you on square 1: it scores nothing, but throw again."),
    Message("Move as far as the die shows. Write that square’s runs in your next box: one play."),
    Message("Cross the square out in pencil. From now on it scores 0 for everybody."),
    Message("Stumps are a wicket: write W. Your turn ends, even after a six, but you stay in."),
    Message("Any other six on the die earns another throw. After square 64 comes 1."),
    Message("A match is 20 plays each, or as many as your cards hold. The most runs wins."),
)
_FAMILY_RULES = (
    Message(
        "Take turns to throw two dice. Pick one, move that far, and write the square’s runs in your next box."
    ),
    Message(
        "A double is a free hit: pick any of the next six squares. "
        "If everybody has more runs than you, so is a six."
    ),
    Message(
        "Cover the square with a button: it scores 0. "
        "When everybody has ended an over, clear the buttons away."
    ),
    Message(
        "Stumps are a wicket: write W. After 64 comes 1. After three overs of six plays, the most runs wins."
    ),
)


def offer_prints(shell: Shell, chosen: Format) -> None:
    def save(name: str, make: Callable[[], bytes]) -> None:
        shell.host.save_file(f"dice-cricket-{name}.png", make())

    is_family = chosen is Format.FAMILY
    board = partial(save, "family-board" if is_family else "board", partial(board_png, chosen))
    offers = [Offer(say("The board"), board, "board", id="the-board")]
    for plays in (family.PLAYS,) if is_family else (20, 50, 100):
        cards = partial(save, f"cards-{plays}", partial(cards_png, plays))
        offers.append(
            Offer(say("Cards for {count} plays", count=plays), cards, "list", id=f"cards-for-{plays}-plays")
        )
    shell.open(
        Choices(shell, say("Save to print"), offers, {"the-board": say("With the rules, on one A4 page.")})
    )


def board_png(chosen: Format) -> bytes:
    """With Family's rules, or else with Classic's."""
    is_family = chosen is Format.FAMILY
    c, page = _page(" · ".join([say("Dice cricket"), format_name(chosen if is_family else Format.CLASSIC)]))
    grid, rest = page.cut_top(page.w, 24)
    for square in range(1, SQUARES + 1):
        box, score = square_in(grid, square), CLASSIC[square - 1]
        c.fill(box, mix(WHITE, _GREEN, 0.14) if square % 2 else WHITE)
        if score in (WICKET, 4, 6):
            paint_value(c, box, score)
        else:
            numeral(c, mark(score), Box.around(box.at(0.52, 0.55), box.w), grid.w / SIDE / 2, INK)
        paint_number(c, box, square, INK)
    paint_path(c, grid, _GREEN)
    c.outline(grid.inset(-3), _GREEN, 4, 3)
    rules = partial(_rules, is_family)
    size = 14 if is_family else 15
    while size > _LEAST_TEXT and measure(c, rest.w, rest.h, partial(rules, size)) > rest.h:
        size -= 1
    rules(size, Column(c, rest))
    return png(c.surface, 96 * _SCALE)


def _rules(is_family: bool, size: int, column: Column) -> None:
    for number, rule in enumerate(_FAMILY_RULES if is_family else _CLASSIC_RULES, 1):
        column.text(f"{number}.  {rule()}", BODY.sized(size))
    if is_family:
        _starting_squares(column)


def _starting_squares(column: Column) -> None:
    c = column.canvas
    column.text(say("Put the coins on these squares, in the order of throwing."), CAPTION, _GREEN)
    boxes = column.take(42).columns(MOST_PLAYERS - 1, 6)
    for players, box in enumerate(boxes, 2):
        c.outline(box, c.inks.rule, 6)
        head, squares = box.inset(4, 3).rows(2)
        c.text(say_count("{count} player", "{count} players", players), head, CAPTION, c.inks.soft, "centre")
        c.text(", ".join(map(str, family.STARTS[players])), squares, STRONG.sized(13), align="centre")


def cards_png(plays: int) -> bytes:
    """As many cards as fit the page, each for six players."""
    c, page = _page(say("Scorecards: {count} plays", count=plays))
    lines = [range(first, min(plays, first + _ACROSS)) for first in range(0, plays, _ACROSS)]
    wraps, across = len(lines) > 1, len(lines[0])
    for card in page.rows(1 if wraps else 3, 28):
        c.text(say("Date"), card.cut_top(22)[0], CAPTION, c.inks.soft)
        head, rows = card.cut_top(22)[1].cut_top(20)
        name, numbers, total = _thirds(head)
        c.text(say("Player"), name, HEADING.sized(14))
        c.text(say("Total Runs"), total, HEADING.sized(14), align="right")
        if not wraps:
            paint_play_numbers(c, numbers, lines[0], across)
        for row in rows.rows(MOST_PLAYERS, 6 if wraps else 0):
            c.outline(Box(row.x, row.y, row.w, row.h + 1), INK)
            for line, box in zip(lines, _thirds(row)[1].rows(len(lines)), strict=True):
                paint_boxes(c, box, (), line, across)
                if wraps:
                    paint_play_numbers(c, box.cut_top(9)[0].moved(-4, 2), line, across)
    return png(c.surface, 96 * _SCALE)


def _thirds(row: Box) -> tuple[Box, Box, Box]:
    name, rest = row.cut_left(104)
    total, boxes = rest.cut_right(76)
    return name, boxes, total


def _page(title: str) -> tuple[Canvas, Box]:
    c = Canvas(Surface((_A4[0] * _SCALE, _A4[1] * _SCALE)), _SCALE, THEMES["pavilion"])
    c.inks = _PRINT
    c.fill(c.box, WHITE)
    head, page = c.box.inset(_MARGIN).cut_top(60, 18)
    crest, words = head.cut_right(180, 12)
    c.text(title, words, TITLE.sized(36), _GREEN)
    c.sprite("pavilion", crest)
    return c, page

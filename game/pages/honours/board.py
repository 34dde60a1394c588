"""Gilt lettering on walnut: the board's ground and its lines, on the menu and on its own page."""

from functools import lru_cache

from pygame import Surface

from game.core.message import figure
from game.core.names import shown
from game.pages.board_game import BoardGame
from game.pages.people.portraits import Portraits
from game.store.honours import Honour
from game.ui.draw.canvas import Canvas
from game.ui.draw.materials import material
from game.ui.layout import Box
from game.ui.pieces.faces import paint_face
from game.ui.theme import BLACK, BODY, BRASS, CREAM, GAP, HEADING, RADIUS, Inks, mix

_WALNUT, _STAIN = (66, 41, 25), (52, 32, 20)
GILT = Inks(
    CREAM, (222, 200, 164), (244, 208, 128), CREAM, CREAM, mix(_WALNUT, BRASS, 0.4), _WALNUT, (42, 25, 16)
)


@lru_cache(maxsize=1)
def _walnut(size: tuple[int, int], scale: float) -> Surface:
    """Stained dark, so that the grain does not fight the lettering."""
    wood = material("wood", size, scale, "pavilion")
    stained = Surface(wood.size)
    stained.fill(_STAIN)
    wood.set_alpha(100)
    stained.blit(wood, (0, 0))
    return stained


def paint_board(c: Canvas, box: Box) -> None:
    """Write on it inside `with c.on(GILT)`."""
    c.shadow(box, RADIUS, 6)
    c.texture(box, _walnut(c.rect(box).size, c.scale), RADIUS)
    c.outline(box, mix(_WALNUT, BLACK, 0.5), RADIUS)
    c.outline(box.inset(3), mix(_WALNUT, BRASS, 0.65), RADIUS - 3)


def paint_line(c: Canvas, box: Box, portraits: Portraits, name: str, value: str, size: float = 16) -> None:
    """A face, a name, and a figure on the right."""
    face, words = box.cut_left(box.h - 2, GAP)
    paint_face(c, portraits.of_person(name), face)
    style = HEADING.sized(size)
    place, words = words.cut_right(min(words.w / 2, c.text_width(value, style)), GAP)
    c.text(value, place, style, c.inks.accent, "right")
    c.text(shown(name), words, BODY.sized(size))


def honour_title(honour: Honour, board_game: BoardGame) -> str:
    """ "Highest score · Family", "Most wins in a row · Backgammon"."""
    where = (
        board_game.rules.scorer.kind_in_words(honour.match.setup) if honour.feat.kind else board_game.title
    )
    return f"{honour.feat.title()} · {where}"


def paint_honour(c: Canvas, box: Box, portraits: Portraits, honour: Honour, size: float = 16) -> None:
    paint_line(c, box, portraits, honour.name, figure(honour.feat.value), size)

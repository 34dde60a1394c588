"""What lies over the pieces to explain them, as sprites: rings, landing places, the last play and notices."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import Surface

from game.backgammon.board.geometry import Geometry
from game.backgammon.board.look import Look
from game.backgammon.board.places import Place, Stacks
from game.backgammon.rules.board import BAR, OFF, Board
from game.backgammon.rules.plays import Play, after_play
from game.ui.draw import fitting, shapes, text
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.sprites import icon, sprite
from game.ui.layout import Point
from game.ui.theme import BRASS, CREAM, INK, Colour

GLOW: Colour = (255, 208, 84)
DARK: Colour = (36, 24, 10)


def rings(c: Canvas, g: Geometry, stacks: Stacks, places: Iterable[Place]) -> list[Sprite]:
    """Round the top checker of each place, whoever's it is."""
    return [
        _mark(c, "ring", g.slot(place, max(1, stacks[place], _facing(stacks, place)) - 1), g.checker * 1.2)
        for place in places
    ]


def dots(c: Canvas, g: Geometry, stacks: Stacks, places: Iterable[Place]) -> list[Sprite]:
    """Where some checker could be put down."""
    return [
        _tray_edge(c, g, place, 1.5)
        if place.point == OFF
        else _mark(c, "dot", _next_slot(g, stacks, place), max(12, g.checker * 0.36))
        for place in places
        if stacks[place] < g.shown(place)
    ]


def landing(c: Canvas, g: Geometry, stacks: Stacks, place: Place) -> Sprite:
    """Where the checker in hand may be put down."""
    if place.point == OFF:
        return _tray_edge(c, g, place, 3.5)
    return _mark(c, "landing", _next_slot(g, stacks, place), g.checker)


def aim(c: Canvas, g: Geometry, stacks: Stacks, place: Place) -> Sprite:
    """The landing place that a drop would choose now."""
    return c.place(shapes.disc(c.px(g.checker * 0.47), GLOW, 200), _next_slot(g, stacks, place))


def last_play(
    c: Canvas, g: Geometry, look: Look, stacks: Stacks, side: int, board: Board, play: Play
) -> list[Sprite]:
    """A ghost where each checker stood, and a star on it where it stands."""
    sprites = []
    for place, before, after in _changes(side, board, play):
        if stacks[place] != after or _facing(stacks, place):
            continue
        shown = g.shown(place)
        sprites += [_mark(c, "ghost", g.slot(place, n), g.checker) for n in range(after, min(before, shown))]
        # The last checker of a tall stack carries its number.
        top = shown - 1 if after > shown else after
        star = "star-dark" if look.colour(side) == "ivory" else "star"
        arrived = range(max(0, top - after + before), top)
        sprites += [_mark(c, star, g.slot(place, n), g.checker * 0.62) for n in arrived]
    return sprites


def tick(c: Canvas, g: Geometry, side: int) -> Sprite:
    """Beside the dice of a finished turn: a tap there confirms it."""
    return _mark(c, "tick", g.dice(side, 4)[-1], g.die * 1.05)


def notice(c: Canvas, g: Geometry, side: int, words: str, picture: str, names: tuple[str, ...]) -> Sprite:
    """A few words where that side throws. With an icon they invite a tap, and are in brass."""
    lawn, height = g.lawn(side), max(34, min(48, g.checker * 0.85))
    return c.place(_pill(words, picture, names, c.px(lawn.w - 4), c.px(height)), lawn.centre)


@lru_cache(maxsize=4)
def _pill(words: str, picture: str, names: tuple[str, ...], widest: int, height: int) -> Surface:
    mark, size = round(height * 0.72) if picture else 0, round(height * 0.45)
    least = round(size * 0.6)
    sizes, room = fitting.Sizes(size, least, least, least), (widest - mark - round(height * 0.7), size)
    lines, size, _ = fitting.fit(words, "bold", sizes, room, names, one_line=True)
    face, edge, ink = (BRASS, (128, 88, 28), INK) if picture else (DARK, BRASS, CREAM)
    lettering = text.render(" ".join(lines), "bold", size, ink)
    pill = shapes.film((min(widest, lettering.width + mark + height), height), height // 2, edge, 255).copy()
    rim = max(1, height // 24)
    shapes.fill_rounded(pill, pill.get_rect().inflate(-2 * rim, -2 * rim), height // 2 - rim, face)
    left = (pill.width - lettering.width - mark) // 2
    if picture:
        drawing = icon(picture, round(height * 0.55), ink)
        pill.blit(drawing, (left, (height - drawing.height) // 2))
    top = (height + text.cap_height("bold", size)) // 2 - text.font("bold", size).get_ascent()
    pill.blit(lettering, (left + mark, top))
    return pill


@lru_cache(maxsize=2)
def _changes(side: int, board: Board, play: Play) -> list[tuple[Place, int, int]]:
    """Each point that the play changed, with its count before and after."""
    after = after_play(board, play)
    counts = ((point, max(0, board[point]), max(0, after[point])) for point in range(1, BAR + 1))
    return [(Place(side, point), was, now) for point, was, now in counts if was != now]


def _facing(stacks: Stacks, place: Place) -> int:
    """How many of the other side's checkers are there."""
    return stacks[Place(1 - place.side, BAR - place.point)] if OFF < place.point < BAR else 0


def _next_slot(g: Geometry, stacks: Stacks, place: Place) -> Point:
    return g.slot(place, min(stacks[place], g.shown(place) - 1))


def _mark(c: Canvas, name: str, centre: Point, size: float) -> Sprite:
    return c.place(sprite(f"board/{name}", (c.px(size), c.px(size))), centre)


def _tray_edge(c: Canvas, g: Geometry, place: Place, width: float) -> Sprite:
    rect = c.rect(g.well(place.side).inset(-1.5))
    return shapes.film(rect.size, c.px(4), GLOW, 255, c.px(width)), rect.topleft

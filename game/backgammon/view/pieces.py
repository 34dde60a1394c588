"""What lies on the board: checkers, dice, the cube and the point numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from game.backgammon.board import BAR, OFF, Dice
from game.backgammon.plays import dice_to_play, without
from game.backgammon.position import Owner, Position
from game.backgammon.view.geometry import Geometry
from game.backgammon.view.look import Look
from game.backgammon.view.places import Place, Stacks
from game.ui import text
from game.ui.canvas import Canvas, Sprite
from game.ui.dice import die
from game.ui.layout import Box, Point
from game.ui.pieces import checker, checker_edge, painted, shadow
from game.ui.sprites import SurfaceCache
from game.ui.theme import CREAM, INK, Colour

NUMBER_INK: Colour = (232, 212, 168)

_pictures = SurfaceCache(400_000)


class Die(NamedTuple):
    face: int
    colour: str
    used: bool = False


class Cube(NamedTuple):
    number: int
    box: Box


def ink_for(colour: str) -> Colour:
    """What to write on a checker of that colour."""
    return INK if colour == "ivory" else CREAM


def figures(c: Canvas, words: str, centre: Point, size: float, ink: Colour) -> None:
    """Lettering on the board, which keeps its size whatever the setting for larger text."""
    _letter(c.surface, words, (centre[0] * c.scale, centre[1] * c.scale), c.px(size), ink)


def paint_numbers(c: Canvas, g: Geometry, side: int) -> None:
    """The points as that side counts them."""
    for number in range(1, BAR) if g.has_numbers else ():
        place = Place(side, number)
        y = g.playing.y - g.rail / 2 if g.hangs(place) else g.playing.bottom + g.rail / 2
        figures(c, str(number), (g.zone(place).centre[0], y), max(10.5, g.rail * 0.56), NUMBER_INK)


def paint_checkers(c: Canvas, g: Geometry, look: Look, stacks: Stacks) -> None:
    for place, count in stacks.items():
        colour = look.colour(place.side)
        if place.point == OFF:
            _paint_tray(c, g, place.side, count, colour)
        elif count > 0:
            picture = checker(c.px(g.checker), colour)
            for index in range(min(count, g.shown(place))):
                c.picture(picture, g.slot(place, index))
            if count > g.shown(place):
                figures(c, str(count), g.slot(place, count), g.checker * 0.46, ink_for(colour))


def lifted(c: Canvas, g: Geometry, colour: str, centre: Point, height: float) -> list[Sprite]:
    """A checker in the air, over its shadow. `height` is from 0 to 1."""
    # Three sizes are enough for the eye, and each is rasterised only once.
    size = g.checker * (1 + 0.06 * round(2 * height))
    cast = centre[0] + g.checker * 0.07 * height, centre[1] + g.checker * 0.16 * height
    return [c.place(shadow(c.px(g.checker * 1.25)), cast), c.place(checker(c.px(size), colour), centre)]


def lying_dice(dice: Dice, colour: str, left: tuple[int, ...] | None = None) -> list[Die]:
    """Two dice, or four for doubles. Those not among `left` are used; with no `left`, none is."""
    faces = dice_to_play(dice)
    left = faces if left is None else left
    lying = []
    for face in reversed(faces):
        lying.append(Die(face, colour, face not in left))
        left = without(left, face) if face in left else left
    return lying[::-1]


def paint_dice(c: Canvas, g: Geometry, side: int, dice: Sequence[Die]) -> None:
    for lying, centre in zip(dice, g.dice(side, len(dice)), strict=True):
        c.picture(die(lying.face, c.px(g.die), lying.colour, lying.used), centre)


def cube_of(g: Geometry, look: Look, position: Position) -> Cube | None:
    """None when the game has no cube. One on offer lies, turned, in front of the player who must answer."""
    mover = look.side(position.mover)
    if position.doubled:
        return Cube(position.cube * 2, Box.around(g.lawn(1 - mover).centre, g.die * 1.1))
    if position.owner is not Owner.CENTRE:
        return Cube(position.cube, g.cube(mover if position.owner is Owner.MOVER else 1 - mover))
    if position.max_cube == 1 or position.crawford or position.length == 1:
        return None
    # A real cube has no 1, and shows 64 until it is turned.
    return Cube(64 if position.cube == 1 else position.cube, g.cube(None))


def cube_sprite(c: Canvas, cube: Cube) -> Sprite:
    px = c.px(cube.box.w)

    def make() -> Surface:
        picture, words = painted("cube", (px, px), "ivory").copy(), str(cube.number)
        _letter(picture, words, (px / 2, px * 0.455), round(px * min(0.56, 1.0 / len(words))), INK)
        return picture

    return c.place(_pictures.get((cube.number, px), make), cube.box.centre)


def _paint_tray(c: Canvas, g: Geometry, side: int, count: int, colour: str) -> None:
    first = g.edge(side, 0)
    picture = checker_edge((c.px(first.w), c.px(first.h)), colour) if count > 0 else None
    if picture:
        for index in range(count):
            c.picture(picture, g.edge(side, index).centre)
        if count <= 13 and g.has_numbers:
            (x, y), (next_x, next_y) = g.edge(side, count).centre, g.edge(side, count + 1).centre
            figures(c, str(count), ((x + next_x) / 2, (y + next_y) / 2), max(11, g.checker * 0.36), CREAM)


def _letter(surface: Surface, words: str, centre: Point, px: int, ink: Colour) -> None:
    picture = text.render(words, "bold", px, ink)
    top = centre[1] + text.cap_height("bold", px) / 2 - text.font("bold", px).get_ascent()
    surface.blit(picture, (round(centre[0] - picture.width / 2), round(top)))

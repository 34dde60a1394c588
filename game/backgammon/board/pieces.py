"""What lies on the board, as sprites: checkers, dice, the cube and the point numbers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.backgammon.board.geometry import Geometry
from game.backgammon.board.look import Look
from game.backgammon.board.places import Place, Stacks
from game.backgammon.rules.board import BAR, OFF, Dice
from game.backgammon.rules.plays import dice_to_play, without
from game.backgammon.rules.position import Owner, Position
from game.core.message import say
from game.ui.draw import text
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.sprites import SurfaceCache
from game.ui.layout import Box, Point
from game.ui.pieces.checkers import checker, checker_edge, painted, shadow
from game.ui.pieces.dice import die
from game.ui.theme import CREAM, INK, Colour

NUMBER_INK: Colour = (240, 222, 180)
_SHADOWED_FROM = 14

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


@lru_cache(maxsize=8)
def numbers(g: Geometry, scale: float, side: int) -> list[Sprite]:
    """The points as that side counts them."""
    sprites = []
    for number in range(1, BAR) if g.has_numbers else ():
        place = Place(side, number)
        y = g.playing.y - g.rail / 2 if g.hangs(place) else g.playing.bottom + g.rail / 2
        size = max(11, g.rail * 0.6)
        sprites.append(_figures(str(number), (g.zone(place).centre[0], y), size, scale, NUMBER_INK))
    return sprites


def checkers(c: Canvas, g: Geometry, look: Look, stacks: Stacks) -> list[Sprite]:
    """Every shadow comes first, so that none falls on a neighbour."""
    shadows, pieces = [], []
    # In one order whoever is on roll, since neighbours overlap at their edges.
    for place, count in sorted(stacks.items()):
        if count > 0:
            below, above = _stack(g, c.scale, place, count, look.colour(place.side))
            shadows += below
            pieces += above
    return shadows + pieces


def lifted(c: Canvas, g: Geometry, colour: str, centre: Point, height: float) -> list[Sprite]:
    """A checker in the air, over its shadow. `height` is from 0 to 1."""
    # Three sizes are enough for the eye, and each is rasterised only once.
    size = g.checker * (1 + 0.06 * round(2 * height))
    cast, picture = _shadow(g, c.scale, centre, height), checker(c.px(size), colour)
    return [cast, c.place(picture, centre)]


def lying_dice(dice: Dice, colour: str, left: tuple[int, ...] | None = None) -> list[Die]:
    """Two dice, or four for doubles. Those not among `left` are used; with no `left`, none is."""
    faces = dice_to_play(dice)
    left = faces if left is None else left
    lying = []
    for face in reversed(faces):
        lying.append(Die(face, colour, face not in left))
        left = without(left, face) if face in left else left
    return lying[::-1]


def past_dice(c: Canvas, g: Geometry, side: int, faces: Dice, colour: str) -> list[Sprite]:
    """The throw of a turn that is over: small, so that nobody takes it for their own."""
    size = max(min(g.die, 24), g.die * 0.62)
    places = Box.around(g.lawn(side).centre, size * 2.2, size).columns(2)
    return [
        c.place(die(face, c.px(size), colour), box.centre) for face, box in zip(faces, places, strict=True)
    ]


def dice(c: Canvas, g: Geometry, side: int, lying: Sequence[Die]) -> list[Sprite]:
    return [
        c.place(die(face, c.px(g.die * (0.86 if used else 1)), colour, used), centre)
        for (face, colour, used), centre in zip(lying, g.dice(side, len(lying)), strict=True)
    ]


def cube_of(g: Geometry, look: Look, position: Position) -> Cube | None:
    """None when the game has no cube. One on offer lies, turned, in front of the player who must answer."""
    mover = look.side(position.mover)
    if position.doubled:
        return Cube(position.cube * 2, Box.around(g.lawn(1 - mover).centre, g.die * 1.1))
    if position.owner is not Owner.CENTRE:
        return Cube(position.cube, g.cube(mover if position.owner is Owner.MOVER else 1 - mover))
    if not position.has_cube or position.crawford or position.length == 1:
        return None
    # A real cube has no 1, and shows 64 until it is turned.
    return Cube(64 if position.cube == 1 else position.cube, g.cube(None))


def cube_sprite(c: Canvas, cube: Cube) -> Sprite:
    return _lettered_cube(c, str(cube.number), cube.box, "ivory")


def crawford_marker(c: Canvas, g: Geometry) -> Sprite:
    """In the place of the cube, in the one game of a match that has none."""
    # Translators: two letters for "Crawford", on the face of the cube.
    return _lettered_cube(c, say("Cr"), g.cube(None), "red")


def _lettered_cube(c: Canvas, words: str, box: Box, colour: str) -> Sprite:
    px = c.px(box.w)

    def make() -> Surface:
        picture = painted("cube", (px, px), colour).copy()
        picture.blit(
            *_figures(words, (px / 2, px * 0.455), px * min(0.56, 1.0 / len(words)), 1, ink_for(colour))
        )
        return picture

    return c.place(_pictures.get((words, px), make), box.centre)


@lru_cache(maxsize=160)
def _stack(
    g: Geometry, scale: float, place: Place, count: int, colour: str
) -> tuple[list[Sprite], list[Sprite]]:
    """Its shadows, and its checkers."""
    if place.point == OFF:
        return [], _tray(g, scale, place.side, count, colour)
    centres = [g.slot(place, index) for index in range(min(count, g.shown(place)))]
    picture = checker(max(1, round(g.checker * scale)), colour)
    sprites = [_centred(picture, centre, scale) for centre in centres]
    if count > len(centres):
        sprites.append(_figures(str(count), centres[-1], g.checker * 0.5, scale, ink_for(colour)))
    return [_shadow(g, scale, centre, 0) for centre in centres if g.checker >= _SHADOWED_FROM], sprites


def _tray(g: Geometry, scale: float, side: int, count: int, colour: str) -> list[Sprite]:
    first = g.edge(side, 0)
    picture = checker_edge((max(1, round(first.w * scale)), max(1, round(first.h * scale))), colour)
    sprites = [_centred(picture, g.edge(side, index).centre, scale) for index in range(count)]
    if count <= 13 and g.has_numbers:
        (x, y), (next_x, next_y) = g.edge(side, count).centre, g.edge(side, count + 1).centre
        centre = (x + next_x) / 2, (y + next_y) / 2
        sprites.append(_figures(str(count), centre, max(11, g.checker * 0.4), scale, CREAM))
    return sprites


def _shadow(g: Geometry, scale: float, centre: Point, height: float) -> Sprite:
    cast = centre[0] + g.checker * (0.03 + 0.07 * height), centre[1] + g.checker * (0.06 + 0.14 * height)
    return _centred(shadow(max(1, round(g.checker * 1.22 * scale))), cast, scale)


def _centred(picture: Surface, centre: Point, scale: float) -> Sprite:
    return picture, (
        round(centre[0] * scale - picture.width / 2),
        round(centre[1] * scale - picture.height / 2),
    )


def _figures(words: str, centre: Point, size: float, scale: float, ink: Colour) -> Sprite:
    """Lettering on the board, which keeps its size whatever the setting for larger text."""
    px = max(1, round(size * scale))
    picture = text.render(words, "bold", px, ink)
    top = centre[1] * scale + text.cap_height("bold", px) / 2 - text.font("bold", px).get_ascent()
    return picture, (round(centre[0] * scale - picture.width / 2), round(top))

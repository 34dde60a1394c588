"""The ground as it stands still: frame, rope, pavilion and pitch, and the marks that lie on its squares."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.cricket.board.coins import COLOURS
from game.cricket.board.geometry import Ground
from game.cricket.board.turf import Turf, grass, lawn_of, turf
from game.cricket.rules.board import FACES, ahead
from game.cricket.rules.state import CricketState
from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.materials import material
from game.ui.draw.sprites import icon
from game.ui.layout import Box, Point
from game.ui.pieces.dice import die
from game.ui.theme import BLACK, BRASS, CREAM, INK, WHITE, Colour, mix

SHADOW = 6


def paint_surround(c: Canvas, ground: Ground) -> None:
    """All but the squares."""
    box, field = ground.box, ground.field
    radius = box.w * 0.022
    c.shadow(box, radius, SHADOW * 0.65, 150)
    _frame(c, box, field.x - box.x, radius)
    c.outline(box, mix(BRASS, BLACK, 0.6), radius)
    for strip in _round(field, ground.grid):
        c.texture(strip, grass(c.rect(strip).size, c.scale, lawn_of(c).outfield))
    c.outline(field.inset(-1), mix(BRASS, BLACK, 0.25), 2, 1.2)
    _rope(c, ground.rope, max(2, box.w * 0.0075))
    _pitch(c, ground.pitch)
    c.sprite("pavilion", ground.pavilion.inset(0, ground.apron.h * 0.02))


def _frame(c: Canvas, box: Box, width: float, radius: float) -> None:
    """Only the edges: the middle would be painted over."""
    depth = max(width + 1, 2 * radius + 1)
    for side in (box.inset(0, radius).cut_left(depth)[0], box.inset(0, radius).cut_right(depth)[0]):
        c.texture(side, material("wood", c.rect(side).size, c.scale, c.theme.key))
    for end in (box.cut_top(depth)[0], box.cut_bottom(depth)[0]):
        c.texture(end, material("wood", c.rect(end).size, c.scale, c.theme.key), radius)


def _round(outer: Box, inner: Box) -> list[Box]:
    """The four strips between two boxes."""
    top, rest = outer.cut_top(inner.y - outer.y)
    bottom, rest = rest.cut_bottom(outer.bottom - inner.bottom)
    return [top, bottom, rest.cut_left(inner.x - outer.x)[0], rest.cut_right(outer.right - inner.right)[0]]


def _rope(c: Canvas, box: Box, width: float) -> None:
    box = box.inset(-width / 2)
    c.outline(box.moved(0, width * 0.35), mix(lawn_of(c).outfield, BLACK, 0.5), width * 2, width)
    c.outline(box, CREAM, width * 2, width)
    if c.px(width) < 5:
        return
    twist, rope, half = mix(CREAM, INK, 0.4), c.rect(box.inset(width / 2)), round(c.px(width) * 0.36)
    step = round(c.px(width) * 1.6)
    places = [(x, y) for x in range(rope.x + step, rope.right - step, step) for y in (rope.y, rope.bottom)]
    places += [(x, y) for y in range(rope.y + step, rope.bottom - step, step) for x in (rope.x, rope.right)]
    for x, y in places:
        pygame.draw.line(c.surface, twist, (x - half, y + half - 1), (x + half - 1, y - half))


def _pitch(c: Canvas, box: Box) -> None:
    c.texture(box, material("pitch", c.rect(box).size, c.scale), 3)
    for end, inward in ((box.x, 1), (box.right, -1)):
        stumps, crease = end + inward * box.w * 0.05, end + inward * box.w * 0.12
        c.rule((crease, box.y), (crease, box.bottom), WHITE, max(1, box.h * 0.025))
        for down in (0.36, 0.5, 0.64):
            c.disc((stumps, box.y + box.h * down), max(1.2, box.h * 0.04), (96, 58, 24))


def turf_of(c: Canvas, ground: Ground, state: CricketState) -> Turf:
    return turf(c.rect(ground.grid).size, c.scale, c.theme.key, None if state.shuffle_due else state.pitch)


def reach(state: CricketState) -> dict[int, int]:
    """The square that each face leads to, for the seat in turn. Once thrown, only those on offer."""
    coin = state.coins[state.turn]
    squares = {face: ahead(coin, face) for face in FACES} if coin else {6: 1}
    if state.dice and not state.free_hit:
        return {face: square for face, square in squares.items() if face in state.dice}
    return squares


def reach_mark(c: Canvas, box: Box, coin: str, face: int, *, crowded: bool = False) -> list[Sprite]:
    """A ring in a coin's colour on a square's edge, and in its corner the die that leads there."""
    unit = min(box.w, box.h)
    width, size = max(2, unit * 0.05), max(14.5, unit * 0.38)
    ring = _ring((c.px(box.w + width), c.px(box.h + width)), c.px(width), COLOURS[coin])
    # On a crowded square it stands above the edge, so that it hides no coin.
    pin = box.right - size * 0.46, box.y + size * (-0.36 if crowded else 0.46)
    return [c.place(ring, box.centre), c.place(die(face, c.px(size)), pin)]


def pick_mark(c: Canvas, box: Box, coin: str) -> Sprite:
    """A square that can be tapped is lit, and heavily ringed in the coin's colour."""
    width = max(3, min(box.w, box.h) * 0.075)
    size = c.px(box.w + width / 2), c.px(box.h + width / 2)
    return c.place(_lit_ring(size, c.px(width), COLOURS[coin]), box.centre)


def halo(c: Canvas, centre: Point, size: float) -> Sprite:
    """Behind the coin whose throw it is."""
    return c.place(shapes.disc(c.px(size * 0.64), WHITE, 210), centre)


def hint_mark(c: Canvas, square: Box, thrown: Box | None) -> list[Sprite]:
    """Brass rings round a square and the die, if any, that leads to it, and a lamp in the square's corner."""
    rings = [
        c.place(_ring(c.rect(box.inset(-3)).size, c.px(3), BRASS), box.centre)
        for box in (square, thrown)
        if box
    ]
    size = max(20, min(square.w, square.h) * 0.4)
    corner = square.x + size * 0.3, square.bottom - size * 0.3
    lamp = shapes.disc(c.px(size / 2), BRASS), icon("hint", c.px(size * 0.72), INK)
    return rings + [c.place(part, corner) for part in lamp]


@lru_cache(maxsize=8)
def _ring(size: tuple[int, int], width: int, colour: Colour) -> Surface:
    ring = shapes.film(size, 2 * width, WHITE, 255, width + max(1, width // 3)).copy()
    shapes.outline_rounded(ring, ring.get_rect(), 2 * width, mix(colour, WHITE, 0.1), width)
    return ring


@lru_cache(maxsize=6)
def _lit_ring(size: tuple[int, int], width: int, colour: Colour) -> Surface:
    lit = Surface(size, pygame.SRCALPHA)
    lit.fill((255, 250, 160, 34), lit.get_rect().inflate(-2 * width, -2 * width))
    lit.blit(_ring(size, width, colour))
    return lit

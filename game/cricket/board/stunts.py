"""What flies: each gives the sprites at `t`, from 0 to 1. They are small, because blending is slow."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from game.cricket.board.card import paint_score
from game.cricket.board.coins import coin
from game.cricket.board.geometry import Ground
from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.motion import between, ease, ease_out
from game.ui.draw.sprites import sprite
from game.ui.layout import Box, Point
from game.ui.pieces.checkers import shadow
from game.ui.theme import INK, THEMES, WHITE

_HALF_TURNS = 7


def hop(c: Canvas, colour: str, start: Point, end: Point, size: float, t: float) -> list[Sprite]:
    x, y = between(start, end, ease(t))
    lift = math.sin(math.pi * t) * max(size * 0.42, math.dist(start, end) * 0.12)
    cast = c.place(shadow(c.px(size * 0.9)), (x, y + size * 0.12))
    return [cast, c.place(coin(colour, c.px(size)), (x, y - lift))]


def _ball(c: Canvas, centre: Point, size: float) -> Sprite:
    # Sizes come in steps, so that few are ever rasterised.
    px = max(4, c.px(size) // 6 * 6)
    return c.place(sprite("cricket/ball", (px, px)), centre)


def _trail(c: Canvas, points: Sequence[Point], size: float) -> list[Sprite]:
    dots = [shapes.disc(c.px(size * (0.3 - 0.04 * n)), WHITE, 190 - 32 * n) for n in range(len(points))]
    return [c.place(dot, point) for dot, point in zip(dots, points, strict=True)]


def four(c: Canvas, ground: Ground, square: int, t: float) -> list[Sprite]:
    """Along the ground to the farther rope, where it jumps."""
    start, rope, size = ground.square(square).centre, ground.rope, ground.unit * 0.56
    drift = math.copysign(ground.unit * 0.7, rope.centre[1] - start[1])
    end = rope.right if start[0] < rope.centre[0] else rope.x, start[1] + drift

    def at(t: float) -> Point:
        run = max(0, min(1, t / 0.62))
        x, y = between(start, end, run * (1.5 - 0.5 * run))
        return x, y - size * 0.8 * math.sin(math.pi * min(1, max(0, t - 0.62) / 0.25))

    trail = _trail(c, [at(t - 0.025 * n) for n in range(1, 6)], size) if t < 0.62 else []
    if 0.62 <= t < 0.85:
        ring = shapes.disc(c.px(size * (0.6 + 0.15 * int((t - 0.62) * 20))), WHITE, 220, c.px(size * 0.1))
        trail = [c.place(ring, end)]
    return [*trail, _ball(c, at(t), size)]


def six(c: Canvas, ground: Ground, square: int, t: float) -> list[Sprite]:
    """Up towards the eye, over the rope, and out of the window."""
    start, unit = ground.square(square).centre, ground.unit
    across = 1.25 if start[0] < ground.grid.centre[0] else -0.25
    end = ground.box.at(across, 0)[0], -2 * unit

    def at(t: float) -> Point:
        t = max(0, t)
        return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t * (1.5 - 0.5 * t)

    trail = _trail(c, [at(t - 0.03 * n) for n in range(1, 6)], unit * 0.6)
    return [*trail, _ball(c, at(t), unit * (0.4 + 0.1 * int(6 * ease_out(t))))]


def wicket(c: Canvas, ground: Ground, square: int, t: float) -> list[Sprite]:
    """The ball comes in, and the stumps and bails go their ways."""
    unit, (x, y) = ground.unit, ground.square(square).at(0.52, 0.55)
    side = 1 if x < ground.grid.centre[0] else -1
    flown = max(0, t - 0.12) / 0.88
    sprites = []
    # For each piece: its size, where it stood, and how far it goes across and up, all in squares.
    pieces = [("stump", (0.22, 1.26), n * 0.22, n * 1.7 + side * 0.6, 1.5 if n else 2.1) for n in (-1, 0, 1)]
    pieces += [("bail", (0.45, 0.15), n * 0.14, n * 2.7, 2.3 + n * 0.3) for n in (-1, 1)]
    for name, (w, h), offset, across, climb in pieces:
        picture = sprite(f"cricket/{name}", (c.px(unit * w), c.px(unit * h)))
        up = 4 * climb * flown * (1 - flown) + (0.85 if name == "bail" else 0.2) * (1 - flown)
        turned = pygame.transform.rotozoom(picture, -across * 260 * flown, 1)
        sprites.append(c.place(turned, (x + unit * (offset + across * flown), y - unit * up)))
    past = (t - 0.12) * (16 if t < 0.12 else 1.4)
    return [*sprites, _ball(c, (x - side * unit * past, y + unit * 0.15 * past), unit * 0.44)]


def toss(c: Canvas, ground: Ground, colours: Sequence[str], winner: int, t: float) -> list[Sprite]:
    """A coin that shows each player's face in turn, and lands on the winner's."""
    size, (x, y) = ground.unit * 1.7, ground.grid.at(0.5, 0.68)
    left = _HALF_TURNS * (1 - t) ** 1.2
    face = coin(colours[(winner + round(left)) % len(colours)], c.px(size))
    flat = max(2, round(face.height * abs(math.cos(math.pi * left))))
    spinning = pygame.transform.scale(face, (face.width, flat)) if t < 1 else face
    lift = 4 * t * (1 - t) * ground.grid.h * 0.5
    return [c.place(shadow(c.px(size)), (x, y + size * 0.15)), c.place(spinning, (x, y - lift))]


def ink(c: Canvas, score: int, start: Point, end: Point, size: float, t: float) -> Sprite:
    """The score rises from its square, then flies to its box."""
    risen = start[0], start[1] - size * 0.9 * ease_out(min(1, t / 0.25))
    flown = ease(max(0, t - 0.45) / 0.55)
    return c.place(_ticket(score, c.px(size), c.scale), between(risen, end, flown))


@lru_cache(maxsize=8)
def _ticket(score: int, px: int, scale: float) -> Surface:
    c = Canvas(Surface((px, px), pygame.SRCALPHA), scale, THEMES["pavilion"], 2)
    with c.on(c.theme.paper):
        c.fill(c.box, c.inks.raised, c.box.w * 0.18)
        c.outline(c.box, INK, c.box.w * 0.18)
        paint_score(c, c.box, score)
    return c.surface


def roller(c: Canvas, grid: Box, old: Surface, t: float) -> list[Sprite]:
    """A roller crosses the squares, and takes their `old` picture away with it."""
    rect, width = c.rect(grid), c.px(grid.w * 0.05)
    done = round(old.width * ease(t))
    rest = old.subsurface(done, 0, old.width - done, old.height)
    return [
        (rest, (rect.x + done, rect.y)),
        (drum((width, rect.h)), (rect.x + min(done, rect.w - width), rect.y)),
    ]


@lru_cache(maxsize=1)
def drum(size: tuple[int, int]) -> Surface:
    steel = Surface((5, 1), depth=32)
    for x, grey in enumerate((50, 215, 160, 100, 40)):
        steel.set_at((x, 0), (grey, grey + 4, grey + 8))
    return pygame.transform.scale(pygame.transform.smoothscale(steel, (size[0], 1)), size)

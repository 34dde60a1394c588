"""Arrows that show a play on the board."""

import math

import pygame
from pygame import Surface

from game.backgammon.board.geometry import Geometry
from game.backgammon.board.marks import DARK
from game.backgammon.board.places import Place, Stacks
from game.backgammon.rules.plays import Play
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.sprites import SurfaceCache
from game.ui.layout import Point
from game.ui.theme import Colour

_CURVE = 40

_arrows = SurfaceCache(1_200_000)


def arrows_for(c: Canvas, g: Geometry, stacks: Stacks, side: int, play: Play, ink: Colour) -> list[Sprite]:
    """One arrow for each step of a play that has yet to be made."""
    counts, sprites = dict(stacks), []
    for step in play:
        start, end = Place(side, step.start), Place(side, step.end)
        counts[start] -= 1
        tail, head = g.slot(start, max(0, counts[start])), g.slot(end, min(counts[end], g.shown(end) - 1))
        if math.dist(tail, head) >= 1:
            sprites.append(_arrow(c, g, tail, head, ink))
        counts[end] += 1
    return sprites


def _arrow(c: Canvas, g: Geometry, start: Point, end: Point, ink: Colour) -> Sprite:
    first, last = complex(*start) * c.scale, complex(*end) * c.scale
    # It bows towards the middle of the board, clear of the stacks that it passes.
    middle, across = (first + last) / 2, (last - first) * 0.2j
    inwards = (across.conjugate() * (complex(*g.playing.centre) * c.scale - middle)).real >= 0
    width = max(2.6, g.checker * 0.15) * c.scale
    edge, inside = (
        _arrow_outline(first, middle + (across if inwards else -across), last, width, extra * c.scale)
        for extra in (1.1, 0)
    )
    corner = complex(int(min(p.real for p in edge)) - 1, int(min(p.imag for p in edge)) - 1)
    size = int(max((p - corner).real for p in edge)) + 2, int(max((p - corner).imag for p in edge)) + 2
    # Dense screens hide the steps in an edge, and have too many pixels to smooth quickly.
    fine = 3 if c.scale < 1.5 else 2 if c.scale < 2 else 1

    def make() -> Surface:
        picture = Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
        for colour, outline in ((DARK, edge), (ink, inside)):
            points = [(p - corner) * fine for p in outline]
            pygame.draw.polygon(picture, colour, [(p.real, p.imag) for p in points])
        return pygame.transform.smoothscale(picture, size) if fine > 1 else picture

    # Keyed by its shape alone, so that a board that scrolls keeps its arrows.
    key = round(across.real * 5), round(across.imag * 5), width, inwards, ink
    return _arrows.get(key, make), (int(corner.real), int(corner.imag))


def _arrow_outline(first: complex, bend: complex, last: complex, width: float, extra: float) -> list[complex]:
    """A curved shaft that swells towards its head, all grown by `extra`."""
    shares = [n / _CURVE for n in range(_CURVE + 1)]
    curve = [(1 - t) ** 2 * first + 2 * t * (1 - t) * bend + t * t * last for t in shares]
    head = width * 2.7
    # It starts a little off centre, so that the number on a tall stack can still be read.
    shaft = [p for p in curve if abs(p - last) > head * 1.1 and abs(p - first) > width * 1.4] or [first]
    heading = (last - shaft[-1]) / abs(last - shaft[-1])
    shaft.append(last - heading * (head + extra))
    left, right = [], []
    for n, point in enumerate(shaft):
        along = shaft[n + 1] - point if n + 2 < len(shaft) else heading
        out = along / abs(along) * 1j * (width * (0.3 + 0.25 * n / len(shaft)) + extra)
        if n == 0:
            point -= along / abs(along) * extra
        left.append(point + out)
        right.append(point - out)
    wing = heading * 1j * (width * 1.5 + extra * 1.8)
    return [*left, shaft[-1] + wing, last + heading * extra * 2, shaft[-1] - wing, *reversed(right)]

"""The 64 squares, mown into the turf. They are painted once for each size, and kept."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.cricket.board.geometry import square_in
from game.cricket.rules.board import SIDE, SQUARES, WICKET, Pitch, mark
from game.ui.draw.canvas import Canvas
from game.ui.draw.materials import material
from game.ui.layout import Box
from game.ui.theme import BLACK, CREAM, THEMES, WHITE, Colour, Style, mix


class Lawn(NamedTuple):
    """The two mown greens, on which white has a contrast of 4.5, and the longer grass round them."""

    light: Colour
    dark: Colour
    outfield: Colour

    @property
    def lanes(self) -> Colour:
        return mix(CREAM, self.light, 0.22)


LAWNS = {
    "pavilion": Lawn((68, 128, 50), (49, 106, 43), (38, 88, 38)),
    "club": Lawn((118, 118, 46), (97, 98, 38), (78, 78, 32)),
    "midnight": Lawn((38, 112, 104), (26, 90, 88), (18, 68, 72)),
}
"""For each theme: the grass in spring, at the end of a dry summer, and under floodlights."""
FOUR_INK: Colour = (26, 60, 122)
SIX_INK: Colour = (112, 24, 20)
_WICKET_PATCH: Colour = (30, 28, 26)
_TURF: Colour = (92, 154, 65)


def grass(size: tuple[int, int], scale: float, green: Colour) -> Surface:
    turf = material("turf", size, scale)
    tint = Surface(turf.get_size())
    # Multiplying can only darken, so what is still wanting is added.
    pairs = list(zip(green, _TURF, strict=True))
    tint.fill([min(255, 255 * wanted // usual) for wanted, usual in pairs])
    turf.blit(tint, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    if any(wanted > usual for wanted, usual in pairs):
        turf.fill([max(0, wanted - usual) for wanted, usual in pairs], special_flags=pygame.BLEND_RGB_ADD)
    return turf


def lawn_of(c: Canvas) -> Lawn:
    return LAWNS[c.theme.key]


def mow(c: Canvas, squares: Mapping[int, Box]) -> None:
    """Tinting is slow in the browser, so each square is cut from one of two small patches."""
    width, height = c.rect(next(iter(squares.values())).inset(-1)).size
    lawn = lawn_of(c)
    patches = [grass((2 * width, 2 * height), c.scale, green) for green in (lawn.light, lawn.dark)]
    for square, box in squares.items():
        rect, corner = c.rect(box), (square * 37 % width, square * 53 % height)
        c.surface.blit(patches[square % 2], rect, (corner, rect.size))


def numeral(c: Canvas, words: str, box: Box, size: float, colour: Colour) -> None:
    """Lettering that belongs to a picture, so it does not grow with larger text."""
    c.text(words, box, Style(size / c.text_scale, "display"), colour, "centre")


def paint_value(c: Canvas, box: Box, score: int) -> None:
    """What a square that has not been crossed shows."""
    unit, centre = min(box.w, box.h), box.at(0.52, 0.55)
    if unit < 46 and score in (WICKET, 4, 6):
        # On a phone the square's number needs more than its share of the corner.
        unit, centre = unit * 0.9, box.at(0.57, 0.61)
    middle = Box.around(centre, unit * 0.78)
    if score == WICKET:
        # Dark and square, so that it is never taken for a coin.
        c.fill(middle.inset(unit * 0.06), _WICKET_PATCH, unit * 0.08)
        c.sprite("cricket/stumps", middle.inset(unit * 0.08))
    elif score == 6:
        c.sprite("cricket/burst", middle.inset(-unit * 0.02))
        numeral(c, "6", middle.moved(0, -unit * 0.015), unit * 0.52, SIX_INK)
    elif score == 4:
        c.sprite("cricket/shield", middle)
        numeral(c, "4", middle.moved(0, -unit * 0.03), unit * 0.48, FOUR_INK)
    else:
        size = unit * (0.52 if score else 0.38)
        numeral(c, mark(score), middle.moved(0, unit * 0.025), size, mix(lawn_of(c).dark, BLACK, 0.5))
        numeral(c, mark(score), middle, size, WHITE)


def paint_crossed(c: Canvas, box: Box, score: int) -> None:
    middle = Box.around(box.at(0.52, 0.55), min(box.w, box.h) * 0.76)
    numeral(c, mark(score), middle, middle.w * 0.6, mix(lawn_of(c).dark, BLACK, 0.36))
    c.sprite("cricket/cross", middle)


def paint_number(c: Canvas, box: Box, square: int, colour: Colour = WHITE) -> None:
    size = max(min(8.5, box.h * 0.26), box.h * 0.165)
    place = Box(box.x + max(3, box.w * 0.06), box.y + max(2.5, box.h * 0.055), box.w, size * 1.1)
    c.text(str(square), place, Style(size / c.text_scale, "bold"), colour)


def paint_path(c: Canvas, grid: Box, colour: Colour) -> None:
    """Lanes that open at alternate ends, and an arrow from each square to the next."""
    unit = min(grid.w, grid.h) / SIDE
    width = max(1.5, unit * 0.045)
    for row in range(1, SIDE):
        start, end = (0, SIDE - 1) if row % 2 else (1, SIDE)
        left, y = grid.at(start / SIDE, row / SIDE)
        c.fill(Box(left, y - width / 2, grid.w * (end - start) / SIDE, width), colour, width / 2)
    for square in range(1, SQUARES):
        here, there = (complex(*square_in(grid, n).centre) for n in (square, square + 1))
        way = (there - here) / abs(there - here) * unit * (0.075 if square % SIDE else 0.11)
        middle = (here + there) / 2 + (1j * unit * 0.05 if square % SIDE else 0)
        corners = middle + way * 0.8, middle - way * (0.6 + 1j), middle - way * (0.6 - 1j)
        c.polygon([(corner.real, corner.imag) for corner in corners], colour)


class Turf:
    """Opaque pictures of one board: all of it fresh, and each square crossed."""

    def __init__(self, size: tuple[int, int], scale: float, theme: str, pitch: Pitch | None) -> None:
        """With no pitch, the squares are blank: they have yet to be shuffled."""
        self._pitch = pitch
        self._bare = c = Canvas(Surface(size), scale, THEMES[theme])
        mow(c, {square: square_in(c.box, square) for square in range(1, SQUARES + 1)})
        paint_path(c, c.box, lawn_of(c).lanes)
        fresh = Canvas(c.surface.copy(), scale, c.theme)
        for square in range(1, SQUARES + 1):
            if pitch:
                paint_value(fresh, square_in(c.box, square), pitch[square - 1])
            paint_number(fresh, square_in(c.box, square), square)
        self.fresh = fresh.surface
        self._crossed: dict[int, tuple[Surface, tuple[int, int]]] = {}

    def crossed(self, square: int) -> tuple[Surface, tuple[int, int]]:
        """The square, and where it lies on `fresh`."""
        if square not in self._crossed:
            bare = self._bare
            rect = bare.rect(square_in(bare.box, square)).clip(bare.surface.get_rect())
            c = Canvas(bare.surface.subsurface(rect).copy(), bare.scale, bare.theme)
            paint_crossed(c, c.box, self._pitch[square - 1] if self._pitch else 0)
            paint_number(c, c.box, square)
            self._crossed[square] = c.surface, rect.topleft
        return self._crossed[square]

    def with_crosses(self, crossed: frozenset[int]) -> Surface:
        board = self.fresh.copy()
        board.blits([self.crossed(square) for square in crossed], False)
        return board


@lru_cache(maxsize=2)
def turf(size: tuple[int, int], scale: float, theme: str, pitch: Pitch | None) -> Turf:
    return Turf(size, scale, theme, pitch)

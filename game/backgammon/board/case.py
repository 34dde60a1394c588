"""The empty board: a hinged wooden case with inlaid points, painted once and kept as one opaque picture."""

import pygame
from pygame import Rect, Surface

from game.backgammon.board.geometry import Geometry
from game.backgammon.board.places import FAR, NEAR, Place
from game.backgammon.rules.board import BAR
from game.ui.draw.canvas import Canvas
from game.ui.draw.materials import material, vignette
from game.ui.draw.sprites import SurfaceCache, sprite
from game.ui.layout import Box

# Room for a tablet's whole board, and for the small ones of a page laid over it.
_cases = SurfaceCache(4_000_000)
_STRINGING = "#e9d7a6"
_HINGES_FROM_MIDDLE = 0.325


def shadow_reach(g: Geometry) -> float:
    return 1.5 * min(8, g.checker * 0.16)


def paint_case(c: Canvas, g: Geometry) -> None:
    # A pixel too large each way, so that it covers the case however that lies between pixels.
    size, radius = (c.px(g.case.w) + 1, c.px(g.case.h) + 1), g.checker * 0.26
    key = size, round(g.checker * c.scale), g.trays_beside, g.home_left, c.scale, c.theme.key
    c.shadow(g.case, radius, shadow_reach(g) / 1.5, 190)
    c.texture(g.case, _cases.get(key, lambda: _Joiner(c, g, size).build()), radius)


def inlaid_point(name: str, size: tuple[int, int], hair: int, scale: float, theme: str) -> Surface:
    """A leather point, tip down, with a fine pale line let in round it."""
    point = sprite("board/point", size, {"#ffffff": _STRINGING}).copy()
    point.fill((255, 255, 255, 170), special_flags=pygame.BLEND_RGBA_MULT)
    share = max(0.5, 1 - 2.4 * hair / size[0])
    inner = max(1, size[0] - 2 * round(size[0] * (1 - share) / 2)), max(1, round(size[1] * share))
    leather = Surface(inner, pygame.SRCALPHA)
    leather.blit(material(name, inner, scale, theme))
    leather.blit(sprite("board/point", inner), special_flags=pygame.BLEND_RGBA_MULT)
    point.blit(leather, ((size[0] - inner[0]) // 2, 0))
    return point


class _Joiner:
    """Works in the picture's own device pixels."""

    def __init__(self, c: Canvas, g: Geometry, size: tuple[int, int]) -> None:
        self._c, self._g = c, g
        self._outline = c.rect(g.case)
        self._hair = max(1, round(g.checker * c.scale / 48))
        self._picture = self._material("wood", size)

    def build(self) -> Surface:
        g = self._g
        self._lay_uprights()
        for half in g.halves:
            self._picture.blit(self._material("field", self._rect(half).size), self._rect(half))
            self._inlay("medallion", Box.around(half.centre, half.w * 0.8, g.checker * 0.7))
        self._lay_points()
        for half in g.halves:
            vignette(self._picture.subsurface(self._rect(half).clip(self._picture.get_rect())), 0.26)
            self._sink(half, 0.24)
        for well in {g.well(side, home=home) for side in (NEAR, FAR) for home in (True, False)}:
            lining = self._material("wood", self._rect(well).size, upright=g.trays_beside)
            lining.fill((205, 196, 188), special_flags=pygame.BLEND_RGB_MULT)
            self._picture.blit(lining, self._rect(well))
            self._sink(well, 0.2)
        self._hinge_the_halves()
        self._round_the_edges()
        return self._picture

    def _lay_uprights(self) -> None:
        """The side walls and the bar, whose grain runs down."""
        band = self._rect(Box(self._g.case.x, self._g.playing.y, self._g.case.w, self._g.playing.h))
        self._picture.blit(self._material("wood", band.size, upright=True), band)
        for y in (band.top - 1, band.bottom):
            self._shade(Rect(0, y, band.w, 1), 0.72)

    def _lay_points(self) -> None:
        g = self._g
        size = self._c.px(g.column * 0.97), self._c.px(g.point_length)
        hanging = [
            inlaid_point(name, size, self._hair, self._c.scale, self._c.theme.key)
            for name in ("point-dark", "point-light")
        ]
        standing = [pygame.transform.flip(point, flip_x=False, flip_y=True) for point in hanging]
        for number in range(1, BAR):
            zone = self._rect(g.zone(Place(NEAR, number)))
            point = (hanging if number > 12 else standing)[number % 2]
            top = zone.top if number > 12 else zone.bottom - size[1]
            self._picture.blit(point, (zone.centerx - size[0] // 2, top))

    def _sink(self, box: Box, depth: float) -> None:
        """The shadow that the walls cast into a recess, lit from the top left."""
        rect, hair = self._rect(box), self._hair
        reach = self._c.px(self._g.checker * depth)
        for n in range(reach):
            dark = 1 - 0.55 * (1 - n / reach) ** 2
            self._shade(Rect(rect.x, rect.y + n, rect.w, 1), dark)
            self._shade(Rect(rect.x + n * 2 // 3, rect.y, n % 3 > 0, rect.h), dark)
            if n % 3 == 0:
                self._shade(Rect(rect.right - 1 - n // 3, rect.y, 1, rect.h), dark)
                self._shade(Rect(rect.x, rect.bottom - 1 - n // 3, rect.w, 1), dark)
        self._bevel(rect.inflate(2 * hair, 2 * hair), hair, raised=False)

    def _hinge_the_halves(self) -> None:
        g, hair = self._g, self._hair
        middle = self._rect(g.bar).centerx
        self._shade(Rect(middle - hair, 0, 2 * hair, self._outline.h), 0.35)
        self._light(Rect(middle + hair, 0, hair, self._outline.h), 22)
        for down in (0.5 - _HINGES_FROM_MIDDLE, 0.5 + _HINGES_FROM_MIDDLE):
            self._inlay("hinge", Box.around(g.bar.at(0.5, down), g.bar.w * 0.74, g.bar.w * 0.93))

    def _round_the_edges(self) -> None:
        for step in range(2):
            edge = Rect((0, 0), self._outline.size).inflate(-2 * step * self._hair, -2 * step * self._hair)
            self._bevel(edge, self._hair, raised=True, strength=1 - step * 0.55)

    def _bevel(self, rect: Rect, width: int, *, raised: bool, strength: float = 1) -> None:
        upper = Rect(rect.topleft, (rect.w, width)), Rect(rect.topleft, (width, rect.h))
        lower = upper[0].move(0, rect.h - width), upper[1].move(rect.w - width, 0)
        for strip in upper if raised else lower:
            self._light(strip, round(44 * strength))
        for strip in lower if raised else upper:
            self._shade(strip, 1 - 0.5 * strength)

    def _inlay(self, name: str, box: Box) -> None:
        self._picture.blit(sprite(f"board/{name}", self._rect(box).size), self._rect(box))

    def _shade(self, rect: Rect, share: float) -> None:
        self._tint(rect, [round(255 * share)] * 3, pygame.BLEND_RGB_MULT)

    def _light(self, rect: Rect, amount: int) -> None:
        self._tint(rect, [amount, round(amount * 0.85), round(amount * 0.65)], pygame.BLEND_RGB_ADD)

    def _tint(self, rect: Rect, colour: list[int], how: int) -> None:
        if rect := rect.clip(self._picture.get_rect()):
            self._picture.fill(colour, rect, how)

    def _material(self, name: str, size: tuple[int, int], *, upright: bool = False) -> Surface:
        return material(name, size, self._c.scale, self._c.theme.key, upright)

    def _rect(self, box: Box) -> Rect:
        return self._c.rect(box).move(-self._outline.x, -self._outline.y)

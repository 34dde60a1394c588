"""Dice at rest, and a throw that bounces, spins down and lands on them."""

import math
import random
from collections.abc import Sequence

import pygame
from pygame import Vector3

from game.ui.draw.sprites import SurfaceCache
from game.ui.pieces.checkers import PAINTS, painted, shadow
from game.ui.pieces.solid_die import PIP_SPACING, PIPS, solid_die

Point = tuple[float, float]
Placed = tuple[pygame.Surface, tuple[int, int]]

BOUNCES = (0.2, 0.47, 0.64)
"""When, from 0 to 1, a thrown die strikes the table. The throwing sound keeps the same rhythm."""
FLAT = 0.76
"""When it falls flat, with only a little slide and spin left."""

# In the picture of a die: half its width, and how far down the middle of its top face is.
_HALF, _FACE_MIDDLE = 0.43, 0.455
_HEIGHTS = 1.0, 0.5, 0.18
_DIM_ALPHA = 150

_cache = SurfaceCache(800_000)


def die(face: int, px: int, colour: str = "ivory", dim: bool = False) -> pygame.Surface:
    """A die at rest with its shadow, `px` device pixels square; face 0 is blank. The surface is shared."""
    return _cache.get((face, px, colour, dim), lambda: _resting(face, max(1, px), colour, dim))


def _resting(face: int, px: int, colour: str, dim: bool) -> pygame.Surface:
    picture = painted("die", (px, px), colour).copy()
    # Whole pixels, odd or even as the die is, keep small pips sharp and symmetrical.
    across = max(2, px - 2 * round(px * (0.38 if face == 1 else 0.408)))
    pip, step = painted("pip", (across, across), colour), round(px * _HALF * PIP_SPACING)
    left, top = (px - across) // 2, round(px * _FACE_MIDDLE - across / 2)
    picture.fblits([(pip, (left + x * step, top + y * step)) for x, y in PIPS[face]])
    if dim:
        picture.fill((225, 225, 225, _DIM_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _height(t: float) -> float:
    """How far above the table a die is, from 1 as it leaves the hand."""
    if t < BOUNCES[0]:
        return _HEIGHTS[0] * (1 - (t / BOUNCES[0]) ** 2)
    for up, down, peak in zip(BOUNCES, BOUNCES[1:], _HEIGHTS[1:], strict=False):
        if t < down:
            return peak * 4 * (t - up) * (down - t) / (down - up) ** 2
    return 0


class _Flight:
    """One die's part in a throw."""

    def __init__(self, face: int, start: Point, rest: Point, px: int, colour: str, pace: float) -> None:
        chance = random.Random(f"{face}{start}{rest}")
        self._face, self._px, self._colour, self._pace = face, px, colour, pace
        self._rest = complex(*rest)
        self._back = complex(*start) - self._rest
        way = -self._back / abs(self._back) if self._back else 1
        self._axle = Vector3(-way.imag, way.real, 0)
        self._roll = chance.uniform(480, 640)
        self._spin = chance.choice((-1, 1)) * chance.uniform(200, 300)
        self._swerve = way * 1j * px * chance.uniform(-0.3, 0.3)

    def at(self, t: float) -> tuple[list[Placed], Placed]:
        """Its shadow, unless the picture has its own, and its picture."""
        t = min(1, max(0, t) * self._pace)
        ground = self._rest + self._back * (1 - t) ** 2.6 + self._swerve * math.sin(math.pi * t) * (1 - t)
        spin = self._spin * (1 - t) ** 2.1
        if t >= FLAT:
            resting = die(self._face, self._px, self._colour)
            turned = pygame.transform.rotozoom(resting, -spin, 1) if abs(spin) > 0.7 else resting
            return [], _centred(turned, ground)
        left = 1 - t / FLAT
        # The roll keeps some speed to the end, so the last face slaps down rather than drifting.
        roll = -self._roll * (0.3 * left + 0.7 * left**2)
        x, y, z = (
            axis.rotate_z(spin).rotate(roll, self._axle)
            for axis in (Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1))
        )
        lift = _height(t) * self._px
        picture = solid_die(self._face, (x, y, z), _HALF * (self._px + 0.3 * lift), PAINTS[self._colour])
        cast = ground + complex(0.03, 0.08) * self._px + complex(0.2, 0.15) * lift
        return [_centred(shadow(round(self._px * 1.3)), cast)], _centred(picture, ground - 0.45j * lift)


def _centred(surface: pygame.Surface, centre: complex) -> Placed:
    return surface, (round(centre.real) - surface.width // 2, round(centre.imag) - surface.height // 2)


class Tumble:
    """Dice thrown from `starts` that come to rest on `rests`, showing `faces`.

    Points are centres and `px` is a die's size, all in device pixels. `colour` is one for all, or one each.
    The same arguments give the same flight, so a Tumble can be made afresh after a resize.
    """

    def __init__(
        self,
        faces: Sequence[int],
        starts: Sequence[Point],
        rests: Sequence[Point],
        px: int,
        colour: str | Sequence[str] = "ivory",
    ) -> None:
        colours = [colour] * len(faces) if isinstance(colour, str) else colour
        self._flights = [
            _Flight(face, start, rest, px, paint, pace=1 + 0.11 * (index % 2))
            for index, (face, start, rest, paint) in enumerate(
                zip(faces, starts, rests, colours, strict=True)
            )
        ]

    def sprites(self, t: float) -> list[Placed]:
        """What to draw, in order, at `t` from 0 to 1 in even time. At 1 it is exactly each `die` at rest."""
        moments = [flight.at(t) for flight in self._flights]
        return [cast for shadows, _ in moments for cast in shadows] + [picture for _, picture in moments]

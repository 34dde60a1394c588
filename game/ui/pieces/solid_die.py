"""A die in the air: a rounded cube, projected and shaded with a few polygons.

Space has x to the right, y down the screen and z up from the table. Points on the screen are complex numbers.
"""

import cmath
import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import pygame
from pygame import Vector3

from game.ui.pieces.checkers import Paint

_CORNERS = (-1, -1), (1, -1), (-1, 1), (1, 1)
PIPS: tuple[tuple[tuple[int, int], ...], ...] = (
    (),
    ((0, 0),),
    ((1, -1), (-1, 1)),
    ((1, -1), (0, 0), (-1, 1)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (-1, 0), (1, 0)),
)
PIP_SPACING = 0.52
"""Like every length here, in half-widths of the die."""

# The faces to the right of and below each top face, on one real die. Opposite faces add up to seven.
_NEIGHBOURS = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}
_ROUNDING = 0.32
_LEAN = 0.08
_EYE = Vector3(0, _LEAN, 1).normalize()
_LAMP = Vector3(-0.32, -0.42, 1).normalize()
# Below this half-width in pixels, a die is drawn at twice the size and shrunk, to smooth its edges.
_SMALL = 40


def _rounded_square(half: float, radius: float) -> list[tuple[float, float]]:
    corners = [(half - radius) * (1 + 1j) * 1j**quarter for quarter in range(4)]
    points = [
        corner + cmath.rect(radius, (quarter + step / 3) * math.pi / 2)
        for quarter, corner in enumerate(corners)
        for step in range(4)
    ]
    return [(point.real, point.imag) for point in points]


# A face is a shoulder and then a flat top: how far out each stands, its outline, and how much of the
# face's own light it takes rather than that of the edges.
_LAYERS = (0.93, _rounded_square(0.89, 0.36), 0.55), (1.0, _rounded_square(0.78, 0.32), 1.0)
_PIP = [(math.cos(step * math.pi / 6), math.sin(step * math.pi / 6)) for step in range(12)]


@cache
def _tones(paint: Paint) -> list[pygame.Color]:
    """Thirty-three steps from the paint's darkest edge to its gleam."""
    stops = [pygame.Color(tone) for tone in (paint.edge, paint.shade, paint.body, paint.light, paint.gleam)]
    return [stops[index // 8].lerp(stops[index // 8 + 1], index % 8 / 8) for index in range(32)] + stops[-1:]


def _half_outline(axes: Sequence[complex]) -> list[tuple[complex, complex]]:
    """Half way round a box with these half-edges: its corners, each with the ways that it is rounded."""
    edges = sorted([*axes, *(-axis for axis in axes)], key=cmath.phase)
    corner = -sum(edges[:3])
    steps = []
    for edge, following in pairwise(edges[:4]):
        corner += 2 * edge
        heading = cmath.phase(edge)
        turn = (cmath.phase(following) - heading) % math.tau
        steps += [(corner, cmath.rect(1, heading + turn * n / 3 - math.pi / 2)) for n in range(4)]
    return steps


def _silhouette(
    half: Sequence[tuple[complex, complex]], radius: float, middle: complex
) -> list[tuple[float, float]]:
    """The whole outline, grown by `radius` all round. Its other half lies opposite."""
    reaches = [corner + way * radius for corner, way in half]
    x, y = middle.real, middle.imag
    return [(x + side * reach.real, y + side * reach.imag) for side in (1, -1) for reach in reaches]


def solid_die(top: int, axes: Sequence[Vector3], half: float, paint: Paint) -> pygame.Surface:
    """A die `half` pixels from centre to face, whose own x, y and z lie along `axes`; `top` faces its z."""
    zoom = 2 if half < _SMALL else 1
    flat = [complex(axis.x, axis.y - _LEAN * axis.z) * half * zoom for axis in axes]
    core = [axis * (1 - _ROUNDING) + 1e-6 * (1 + 2j) for axis in flat]
    rounding = _ROUNDING * half * zoom
    width = math.ceil((sum(abs(axis.real) for axis in core) + rounding) / zoom + 1) * 2
    height = math.ceil((sum(abs(axis.imag) for axis in core) + rounding) / zoom + 1) * 2
    canvas = pygame.Surface((width * zoom, height * zoom), pygame.SRCALPHA)
    middle = complex(width, height) * zoom / 2
    tones, rim = _tones(paint), _half_outline(core)
    pygame.draw.polygon(canvas, tones[7], _silhouette(rim, rounding, middle))
    pygame.draw.polygon(
        canvas, tones[17], _silhouette(rim, rounding * 0.8, middle - rounding * (0.06 + 0.1j))
    )

    numbers = (*_NEIGHBOURS[top], top)
    for index in sorted(range(3), key=lambda index: abs(axes[index].dot(_EYE))):
        facing = axes[index].dot(_EYE)
        if abs(facing) < 0.12:
            continue
        side = 1 if facing > 0 else -1
        out, across, down = flat[index] * side, flat[(index + 1) % 3], flat[(index + 2) % 3]
        light = 7 + 19 * max(-0.3, axes[index].dot(_LAMP) * side)
        for reach, outline, share in _LAYERS:
            tone = tones[round(light * share + 20 * (1 - share))]
            _stamp(canvas, tone, outline, across, down, [middle + out * reach])
        number = numbers[index] if side > 0 else 7 - numbers[index]
        pips = [middle + out + (across * x + down * y) * PIP_SPACING for x, y in PIPS[number]]
        size = 0.23 if number == 1 else 0.175
        _stamp(canvas, pygame.Color(paint.pip), _PIP, across * size, down * size, pips)
    return pygame.transform.smoothscale(canvas, (width, height)) if zoom > 1 else canvas


def _stamp(
    canvas: pygame.Surface,
    colour: pygame.Color,
    outline: Sequence[tuple[float, float]],
    across: complex,
    down: complex,
    centres: Sequence[complex],
) -> None:
    shape = [(across.real * x + down.real * y, across.imag * x + down.imag * y) for x, y in outline]
    for centre in centres:
        left, top = centre.real, centre.imag
        pygame.draw.polygon(canvas, colour, [(left + x, top + y) for x, y in shape])

"""What is drawn over the pieces to explain them: rings, arrows, the last play and short notices."""

from collections.abc import Iterable

import pygame
from pygame import Surface

from game.backgammon.board import BAR, OFF, Board
from game.backgammon.plays import Play, after_play
from game.backgammon.view.geometry import Geometry
from game.backgammon.view.look import Look
from game.backgammon.view.pieces import ink_for
from game.backgammon.view.places import Place, Stacks, stacks_of
from game.ui import shapes
from game.ui.canvas import Canvas, Sprite
from game.ui.layout import Box, Point
from game.ui.sprites import SurfaceCache
from game.ui.theme import BRASS, CREAM, INK, LABEL, Colour, mix

GLOW: Colour = (255, 208, 84)
_DARK: Colour = (36, 24, 10)
_CURVE = 40

_arrows = SurfaceCache(1_200_000)


def ring(c: Canvas, g: Geometry, centre: Point) -> None:
    """Bright within dark, so that it shows on any checker and any point."""
    width = max(2.0, g.checker * 0.06)
    c.disc(centre, g.checker * 0.5 + 1.5, _DARK, 150, width + 2)
    c.disc(centre, g.checker * 0.5 + 0.5, GLOW, 255, width)


def paint_rings(c: Canvas, g: Geometry, stacks: Stacks, places: Iterable[Place]) -> None:
    """Round the top checker of each place, whoever's it is."""
    for place in places:
        facing = stacks[Place(1 - place.side, BAR - place.point)] if OFF < place.point < BAR else 0
        ring(c, g, g.slot(place, max(1, stacks[place], facing) - 1))


def paint_landing(c: Canvas, g: Geometry, stacks: Stacks, place: Place, *, bold: bool) -> None:
    """Where a checker may be put down: a dot, or a whole ring for the checker in hand."""
    centre = g.slot(place, min(stacks[place], g.shown(place) - 1))
    if place.point == OFF:
        c.outline(g.well(place.side).inset(-1), GLOW, 3, 3 if bold else 1.5)
    elif bold:
        c.disc(centre, g.checker * 0.48, GLOW, 80)
        ring(c, g, centre)
    elif stacks[place] < g.shown(place):
        radius = max(2.5, g.checker * 0.085)
        c.disc(centre, radius + 1.2, _DARK, 170)
        c.disc(centre, radius, GLOW)


def aim(c: Canvas, g: Geometry, stacks: Stacks, place: Place) -> Sprite:
    """The landing place that a drop would choose now."""
    centre = g.slot(place, min(stacks[place], g.shown(place) - 1))
    return c.place(shapes.disc(c.px(g.checker * 0.5), GLOW, 190), centre)


def paint_last_play(
    c: Canvas, g: Geometry, look: Look, stacks: Stacks, side: int, board: Board, play: Play
) -> None:
    """A faint ring where each checker stood, and a diamond on it where it stands."""
    before, after = stacks_of(board, side), stacks_of(after_play(board, play), side)
    for point in range(1, BAR + 1):
        place = Place(side, point)
        taken = point < BAR and stacks[Place(1 - side, BAR - point)]
        if stacks[place] != after[place] or taken:
            continue
        for index in range(after[place], min(before[place], g.shown(place))):
            c.disc(g.slot(place, index), g.checker * 0.44, _DARK, 60)
            c.disc(g.slot(place, index), g.checker * 0.44, CREAM, 150, max(1.0, g.checker * 0.03))
        top = min(after[place], g.shown(place)) - (after[place] > g.shown(place))
        for index in range(max(0, top - after[place] + before[place]), top):
            mark = Box.around(g.slot(place, index), g.checker * 0.3)
            corners = [mark.at(0.5, 0), mark.at(1, 0.5), mark.at(0.5, 1), mark.at(0, 0.5)]
            c.polygon(corners, mix(ink_for(look.colour(side)), BRASS, 0.45))


def paint_arrows(c: Canvas, g: Geometry, stacks: Stacks, side: int, play: Play) -> None:
    """One arrow for each step of a play that has yet to be made."""
    counts = dict(stacks)
    for step in play:
        start, end = Place(side, step.start), Place(side, step.end)
        counts[start] -= 1
        _arrow(c, g, g.slot(start, max(0, counts[start])), g.slot(end, min(counts[end], g.shown(end) - 1)))
        counts[end] += 1


def paint_notice(c: Canvas, g: Geometry, side: int, words: str, icon: str = "") -> None:
    """A few words where that side throws. With an icon they invite a tap, and are in brass."""
    lawn = g.lawn(side)
    height = max(30, min(46, g.checker * 0.8))
    style = LABEL.sized(height * 0.45 / c.text_scale)
    mark = height * 0.75 if icon else 0
    box = Box.around(lawn.centre, min(lawn.w - 4, c.text_width(words, style) + mark + height), height)
    ink = GLOW if icon else CREAM
    c.shadow(box, height / 2, 4)
    c.fill(box, mix(c.theme.panel, INK, 0.3), height / 2)
    c.outline(box, BRASS if icon else mix(c.theme.panel, CREAM, 0.5), height / 2, 1.5)
    picture, rest = box.inset(height * 0.4, 0).cut_left(mark)
    if icon:
        c.icon(icon, picture.centre, height * 0.55, ink)
    c.text(words, rest, style, ink, "centre")


def paint_tick(c: Canvas, g: Geometry, side: int) -> None:
    """On the dice of a finished turn: a tap there confirms it."""
    centre, radius = g.lawn(side).centre, max(13, g.die * 0.36)
    c.disc(centre, radius + 1.5, _DARK, 200)
    c.disc(centre, radius, GLOW)
    c.icon("check", centre, radius * 1.3, INK)


def _arrow(c: Canvas, g: Geometry, start: Point, end: Point) -> None:
    first, last = complex(*start) * c.scale, complex(*end) * c.scale
    if abs(last - first) < 1:
        return
    # It bows towards the middle of the board, clear of the stacks that it passes.
    middle, across = (first + last) / 2, (last - first) * 0.2j
    inwards = across.imag * (g.playing.centre[1] * c.scale - middle.imag) >= 0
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
        for colour, outline in ((_DARK, edge), (GLOW, inside)):
            points = [(p - corner) * fine for p in outline]
            pygame.draw.polygon(picture, colour, [(p.real, p.imag) for p in points])
        return pygame.transform.smoothscale(picture, size) if fine > 1 else picture

    c.surface.blit(_arrows.get((first, last, width, inwards), make), (corner.real, corner.imag))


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
        point -= along / abs(along) * extra * (n == 0)
        left.append(point + out)
        right.append(point - out)
    wing = heading * 1j * (width * 1.5 + extra * 1.8)
    return [*left, shaft[-1] + wing, last + heading * extra * 2, shaft[-1] - wing, *reversed(right)]

"""Backgammon's picture in the menu: a close view of one edge of a board, in the middle of a game."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.backgammon.board.case import inlaid_point
from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.materials import material, vignette
from game.ui.layout import Box
from game.ui.pieces.checkers import checker, shadow
from game.ui.pieces.dice import die

# From the left; the seventh is the bar. Ivory counts up and ebony down.
_STACKS = (-3, 0, 1, 4, 2, 0, 0, 3, 2, 0, -1, 2, -2)
_BAR = 6
_CHECKERS_HIGH = 5.2


def paint_picture(c: Canvas, box: Box) -> None:
    c.texture(box, _picture(c.rect(box).size, c.scale, c.theme.key))


@lru_cache(maxsize=1)
def _picture(size: tuple[int, int], scale: float, theme: str) -> Surface:
    picture = material("field", size, scale, theme)
    width, height = picture.size
    count = max(5, min(len(_STACKS), round(width / height * _CHECKERS_HIGH / 1.08)))
    column = width / count
    px = max(2, round(min(column / 1.06, height / 3.7)))
    foot = height - round(px * 0.42)
    cut = max(2, round(column * 0.97)), max(2, round(foot * 0.93))
    points = [
        pygame.transform.flip(
            inlaid_point(name, cut, max(1, px // 48), scale, theme), flip_x=False, flip_y=True
        )
        for name in ("point-dark", "point-light")
    ]
    for n in range(count):
        picture.blit(points[(n - 1 if n > _BAR else n) % 2], (round(n * column), foot - cut[1]))
    bar = pygame.Rect(round(_BAR * column), 0, round(column), height)
    shapes.cast_shadow(picture, bar.inflate(0, px), 0, max(1, px // 8), 150)
    picture.blit(material("wood", bar.size, scale, theme, upright=True), bar)
    vignette(picture, 0.4)
    rail = pygame.Rect(0, foot, width, height - foot)
    shapes.cast_shadow(picture, rail.inflate(px, 0), 0, max(1, px // 8), 150)
    picture.blit(material("wood", rail.size, scale, theme), rail)
    picture.fill((46, 38, 28), (0, foot, width, max(1, px // 32)), pygame.BLEND_RGB_ADD)
    pieces, dice_at = [], min(width * 0.76, width - 1.6 * px)
    for n in range(count):
        stack = _STACKS[n]
        under_dice = abs((n + 0.5) * column - dice_at) < 2 * px
        for index in range(min(abs(stack), int(foot / px - (2.3 if under_dice else 0)))):
            x, y = (n + 0.5) * column, foot - (index * 0.985 + 0.52) * px
            _put(picture, shadow(round(px * 1.22)), x + px * 0.03, y + px * 0.06)
            pieces.append((checker(px, "ivory" if stack > 0 else "ebony"), x, y))
    for piece in pieces:
        _put(picture, *piece)
    for face, across, down, turn in ((6, -0.7, 1.6, 14), (5, 0.65, 1.1, -21)):
        thrown = pygame.transform.rotozoom(die(face, round(px * 1.2), "red"), turn, 1)
        _put(picture, thrown, dice_at + across * px, down * px)
    return picture


def _put(picture: Surface, piece: Surface, x: float, y: float) -> None:
    picture.blit(piece, (round(x - piece.width / 2), round(y - piece.height / 2)))

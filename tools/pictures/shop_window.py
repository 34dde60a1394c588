"""The cover and the screenshots for the store's page."""

from pathlib import Path

import pygame

from game.catalog import board_games
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.theme import BLACK, BRASS, GAP, HEADING, THEMES, TITLE, mix
from tools.driver import SIZES, Driver
from tools.pictures.tour import tour

COVER = 630, 500
_SHOWN = "menu", "backgammon", "hint", "review", "cricket", "scorebook"


def make(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    d = Driver(SIZES["laptop"])
    for name in tour(d):
        if name in _SHOWN:
            d.screenshot(folder / f"{name}.jpg")
    pygame.image.save(_cover(), folder / "cover.png")


def _cover() -> pygame.Surface:
    c = Canvas(pygame.Surface((2 * COVER[0], 2 * COVER[1])), 2, THEMES["pavilion"])
    widgets.cloth(c)
    crest, room = c.box.inset(3 * GAP, 2 * GAP).cut_top(124)
    name, room = room.cut_top(88, GAP)
    c.sprite("pavilion", crest)
    for ink, drop in ((mix(c.inks.ground, BLACK, 0.7), 3), (c.inks.accent, 0)):
        c.text("Dice Pavilion", name.moved(0, drop), TITLE.sized(76), ink, "centre")
    for board_game, box in zip(board_games().values(), room.columns(2, 3 * GAP), strict=True):
        caption, picture = box.cut_bottom(40, GAP)
        c.shadow(picture, 0, 10, 160)
        with c.clipped(picture):
            board_game.paint_picture(c, picture)
        c.outline(picture, BRASS, 0, 3)
        c.text(board_game.title, caption, HEADING.sized(28), align="centre")
    return pygame.transform.smoothscale(c.surface, COVER)

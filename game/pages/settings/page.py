"""The settings page: the look, motion and sound, then each game's own."""

from collections.abc import Sequence
from functools import partial

from game.pages.board_game import BoardGame
from game.ui import preferences
from game.ui.draw.layout import Box
from game.ui.draw.materials import material
from game.ui.draw.theme import BRASS, CREAM, GAP, LABEL, THEMES
from game.ui.input.controls import Offer
from game.ui.mute import mute_offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column


class SettingsPage(Page):
    title = "Settings"
    width = 1040

    def __init__(self, shell: Shell, board_games: Sequence[BoardGame]) -> None:
        super().__init__(shell)
        self._board_games = board_games

    def content(self, column: Column) -> None:
        column.side_by_side(self._shared, self._games, least=330, gap=4 * GAP)

    def _shared(self, column: Column) -> None:
        shell, settings = self.shell, self.shell.settings
        column.heading("Look")
        self._themes(column)
        larger = preferences.LARGER_TEXT
        column.toggle("Larger text", settings[larger], settings.setter(larger))
        calm = settings.setter(preferences.REDUCED_MOTION)
        column.toggle("Reduced motion", shell.reduced_motion, calm, "Nothing tumbles, travels or flies.")
        speed = preferences.SPEED
        column.choice("Animation speed", preferences.SPEED_NAMES, settings[speed], settings.setter(speed))
        column.heading("Sound")
        column.toggle("Sound", not settings[preferences.MUTED], lambda _: mute_offer(shell).action())
        volume = settings[preferences.VOLUME]
        column.stepper("Volume", volume, preferences.VOLUME.allowed, self._set_volume, f"{volume}%")
        column.heading("More")
        column.link(Offer("Back up or restore", shell.routes.backup, "download"))
        column.link(Offer("Keys", shell.routes.keys, "keyboard"))
        column.link(Offer("Full screen", shell.host.toggle_full_screen, "fullscreen"))
        column.link(Offer("About", shell.routes.about, "info"))

    def _games(self, column: Column) -> None:
        for board_game in self._board_games:
            column.heading(board_game.title)
            board_game.edit_settings(self.shell, column)

    def _themes(self, column: Column) -> None:
        c, choose = column.canvas, self.shell.settings.setter(preferences.THEME)
        for theme, box in zip(THEMES.values(), column.take(76).columns(len(THEMES), GAP), strict=True):
            chosen, size = theme is c.theme, c.rect(box).size
            c.texture(box, material("wood", size, c.scale, theme.key), 10)
            c.texture(box.inset(7), material("baize", size, c.scale, theme.key), 5)
            c.text(theme.name, box.inset(10), LABEL, CREAM, "centre")
            if chosen:
                c.outline(box, BRASS, 10, 3)
                corner = Box.around((box.right - 12, box.y + 12), 22)
                c.disc(corner.centre, 11, BRASS)
                c.icon("check", corner.centre, 15, c.inks.text)
            spoken = f"Theme: {theme.name}" + ", chosen" * chosen
            c.control(box, Offer(theme.name, partial(choose, theme.key), spoken=spoken))

    def _set_volume(self, volume: int) -> None:
        self.shell.settings[preferences.VOLUME] = volume
        self.shell.sounds.play("checker")

"""The settings page: the look, motion and sound, then each game's own."""

from collections.abc import Sequence
from functools import partial

from game.core.message import percent, say
from game.pages.board_game import BoardGame
from game.ui import preferences
from game.ui.draw.materials import material
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.mute import mute_offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import BRASS, CREAM, GAP, LABEL, THEMES
from game.ui.widgets.column import Column


class SettingsPage(Page):
    width = 1040

    def __init__(self, shell: Shell, board_games: Sequence[BoardGame]) -> None:
        super().__init__(shell)
        self.title = say("Settings")
        self._board_games = board_games

    def content(self, column: Column) -> None:
        column.side_by_side(self._shared, self._games, least=330, gap=4 * GAP)

    def _shared(self, column: Column) -> None:
        shell, settings = self.shell, self.shell.settings
        column.heading(say("Look"))
        self._themes(column)
        larger = preferences.LARGER_TEXT
        column.toggle(say("Larger text"), settings[larger], settings.setter(larger), id="larger-text")
        calm = settings.setter(preferences.REDUCED_MOTION)
        column.toggle(
            say("Reduced motion"),
            shell.reduced_motion,
            calm,
            say("Nothing tumbles, travels or flies."),
            id="reduced-motion",
        )
        speed = preferences.SPEED
        column.choice(
            say("Animation speed"),
            preferences.speed_names(),
            settings[speed],
            settings.setter(speed),
            id="speed",
        )
        column.heading(say("Sound"))
        column.toggle(
            say("Sound"), not settings[preferences.MUTED], lambda _: mute_offer(shell).action(), id="sound"
        )
        volume = settings[preferences.VOLUME]
        column.stepper(
            say("Volume"),
            volume,
            preferences.VOLUME.allowed,
            self._set_volume,
            percent(volume / 100),
            id="volume",
        )
        if shell.narrator.has_voice:
            speak, detail = preferences.SPEAK, say("A voice says whose turn it is, and what was scored.")
            column.toggle(say("Speak the game"), settings[speak], settings.setter(speak), detail, id="speak")
        column.heading(say("More"))
        column.link(
            Offer(say("Back up or restore"), shell.routes.backup, "download", id="back-up-or-restore")
        )
        column.link(
            Offer(say("Relays"), shell.routes.relays, "swap", id="relays"),
            say("For playing a friend elsewhere"),
        )
        column.link(Offer(say("Keys"), shell.routes.keys, "keyboard", id="keys"))
        column.link(Offer(say("Full screen"), shell.host.toggle_full_screen, "fullscreen", id="full-screen"))
        column.link(Offer(say("About"), shell.routes.about, "info", id="about"))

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
            offer = Offer(
                theme.name,
                partial(choose, theme.key),
                id=f"theme:{theme.key}",
                role=Role.RADIO,
                chosen=chosen,
                group=say("Theme"),
            )
            c.control(box, offer)

    def _set_volume(self, volume: int) -> None:
        self.shell.settings[preferences.VOLUME] = volume
        self.shell.sounds.play("checker")

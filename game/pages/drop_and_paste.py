"""What no screen asked for: a dropped file, a paste, and the keys that work everywhere."""

from collections.abc import Mapping

import pygame

from game.core.message import say
from game.host.base import FileOpened, HostEvent, Pasted
from game.pages.board_game import BoardGame
from game.store.format.backup_file import is_ours, is_picture
from game.store.library import Library
from game.ui.screens.screen import Shell


class DropAndPaste:
    def __init__(self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame]) -> None:
        self._shell = shell
        self._library = library
        self._board_games = board_games

    def take(self, event: pygame.event.Event | HostEvent) -> None:
        if isinstance(event, FileOpened):
            self._open(event.name, event.data)
        elif isinstance(event, Pasted) and event.text.strip():
            self._open("", event.text.encode(errors="replace"))
        elif isinstance(event, pygame.event.Event) and event.type == pygame.KEYDOWN:
            if event.key == pygame.K_F11:
                self._shell.host.toggle_full_screen()
            elif event.key == pygame.K_F1:
                self._shell.routes.keys()

    def _open(self, name: str, data: bytes) -> None:
        shell, games = self._shell, self._board_games.values()
        if name.lower().endswith(".json") or is_ours(data):
            shell.routes.restore(name, data)
        elif is_picture(data) or not any(game.open_text(shell, self._library, name, data) for game in games):
            shell.toast(say("That is not a saved game, a match file or a position."))

"""What no screen asked for: a dropped file, a paste, and the keys that work everywhere."""

import pygame

from game.host.base import FileOpened, HostEvent, Pasted
from game.pages import routes
from game.store.format.backup_file import is_ours, is_picture
from game.ui.screens.screen import Screen, Shell


def take(shell: Shell, event: pygame.event.Event | HostEvent, top: Screen) -> None:
    if isinstance(event, FileOpened):
        _open(shell, event.name, event.data)
    elif isinstance(event, Pasted) and event.text.strip():
        _open(shell, "", event.text.encode(errors="replace"))
    elif isinstance(event, pygame.event.Event) and event.type == pygame.KEYDOWN:
        if event.key == pygame.K_F11:
            shell.host.toggle_full_screen()
        elif event.key == pygame.K_F1 and top.title != "Keys":
            routes.keys(shell)


def _open(shell: Shell, name: str, data: bytes) -> None:
    if name.lower().endswith(".json") or is_ours(data):
        from game.pages.backup.page import open_backup

        open_backup(shell, name, data)
    elif is_picture(data) or not any(
        board_game.open_text(shell, name, data) for board_game in shell.board_games.values()
    ):
        shell.toast("That is not a saved game, a match file or a position.")

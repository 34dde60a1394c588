"""The ways into the shared pages. Each is imported when first opened, so that the menu shows sooner."""

from game.core.table import Table
from game.ui.input.controls import Offer
from game.ui.preferences import MUTED
from game.ui.screens.board_game import BoardGame
from game.ui.screens.screen import Shell


def mute_offer(shell: Shell) -> Offer:
    muted = shell.settings[MUTED]

    def toggle() -> None:
        shell.settings[MUTED] = not muted
        shell.sounds.play("tap")

    label, icon = ("Turn sound on", "mute") if muted else ("Turn sound off", "sound")
    return Offer(label, toggle, icon, key="m", id="Mute", quiet=True)


def setup(shell: Shell, board_game: BoardGame) -> None:
    from game.pages.setup.page import SetupPage

    shell.open(SetupPage(shell, board_game))


def settings(shell: Shell) -> None:
    from game.pages.settings.page import SettingsPage

    shell.open(SettingsPage(shell))


def keys(shell: Shell) -> None:
    from game.pages.settings.keys import KeysPage

    shell.open(KeysPage(shell))


def dice(shell: Shell, table: Table | None = None) -> None:
    from game.pages.dice.page import DicePage

    shell.open(DicePage(shell, table))


def history(shell: Shell) -> None:
    from game.pages.history.page import HistoryPage

    shell.open(HistoryPage(shell))


def backup(shell: Shell) -> None:
    from game.pages.backup.page import BackupPage

    shell.open(BackupPage(shell))


def save_backup(shell: Shell) -> None:
    from game.pages.backup import page as backup

    backup.save_backup(shell)


def resume(shell: Shell, match_id: str) -> None:
    from game.pages.backup.page import with_match

    with_match(shell, match_id, shell.play)


def save_copy(shell: Shell, table: Table) -> None:
    from game.pages.backup.page import save_match

    save_match(shell, table.match)


def about(shell: Shell) -> None:
    from game.pages.about import AboutPage

    shell.open(AboutPage(shell))

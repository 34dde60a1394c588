"""The ways into the shared pages. Each is imported when first opened, so that the menu shows sooner."""

from game.core.table import Table
from game.ui.controls import Offer
from game.ui.front import Front
from game.ui.preferences import MUTED
from game.ui.screen import Shell


def mute_offer(shell: Shell) -> Offer:
    muted = shell.settings[MUTED]

    def toggle() -> None:
        shell.settings[MUTED] = not muted
        shell.sounds.play("tap")

    label, icon = ("Turn sound on", "mute") if muted else ("Turn sound off", "sound")
    return Offer(label, toggle, icon, key="m", id="Mute", quiet=True)


def setup(shell: Shell, front: Front) -> None:
    from game.pages.setup import SetupPage

    shell.open(SetupPage(shell, front))


def settings(shell: Shell) -> None:
    from game.pages.settings import SettingsPage

    shell.open(SettingsPage(shell))


def keys(shell: Shell) -> None:
    from game.pages.keys import KeysPage

    shell.open(KeysPage(shell))


def dice(shell: Shell, table: Table | None = None) -> None:
    from game.pages.dice import DicePage

    shell.open(DicePage(shell, table))


def history(shell: Shell) -> None:
    from game.pages.history import HistoryPage

    shell.open(HistoryPage(shell))


def backup(shell: Shell) -> None:
    from game.pages.backup import BackupPage

    shell.open(BackupPage(shell))


def save_backup(shell: Shell) -> None:
    from game.pages import backup

    backup.save_backup(shell)


def resume(shell: Shell, match_id: str) -> None:
    from game.pages.backup import with_match

    with_match(shell, match_id, shell.play)


def save_copy(shell: Shell, table: Table) -> None:
    from game.pages.backup import save_match

    save_match(shell, table.match)


def about(shell: Shell) -> None:
    from game.pages.about import AboutPage

    shell.open(AboutPage(shell))

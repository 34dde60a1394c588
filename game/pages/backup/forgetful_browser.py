"""For a browser that forgets all that was stored when it quits, as Safari does with a game on itch.io."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from game.core.message import Message, say
from game.core.settings import Setting
from game.store.room import Room
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import closing, nothing
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

WARNED = Setting("warned-of-forgetting", False)
"""It is forgotten with the rest, so the warning comes back just when a backup needs restoring."""
TITLE = Message("Saves will not last here")
WORDS = Message(
    "On this site, Safari and every browser on an iPad or iPhone forget your matches when they quit. "
    "A backup keeps them."
)


def warn_once(shell: Shell) -> None:
    if shell.host.surroundings.forgets and not shell.settings[WARNED]:
        shell.open(_Warning(shell))


def reminder(shell: Shell, room: Room) -> Offer | None:
    """For the bar above a finished match."""
    if not (shell.host.surroundings.forgets and room.games_since_backup):
        return None
    words = say("This browser will forget this match when it quits.")
    return Offer(say("Back up"), shell.routes.save_backup, spoken=words, id="back-up")


def own_site_link(shell: Shell, column: Column) -> None:
    if site := shell.host.surroundings.own_site:
        offer = Offer(
            say("Play where saves last"), shell.host.open_own_site, "home", id="play-where-saves-last"
        )
        column.link(offer, say("The same game, at {site}", site=urlsplit(site).hostname))


class _Warning(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = TITLE()

    def content(self, column: Column) -> None:
        column.text(WORDS())
        own_site_link(self.shell, column)

    def footer(self) -> Sequence[Offer]:
        restore = Offer(say("Restore a backup"), self.shell.routes.backup, id="restore-a-backup")
        return [closing(self, restore), closing(self, Offer(say("OK"), nothing, primary=True, id="ok"))]

    def closed(self) -> None:
        self.shell.settings[WARNED] = True

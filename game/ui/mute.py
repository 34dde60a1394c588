"""The button that turns sound off and on."""

from game.core.message import say
from game.ui.input.controls import Offer
from game.ui.preferences import MUTED
from game.ui.screens.screen import Shell


def mute_offer(shell: Shell) -> Offer:
    muted = shell.settings[MUTED]

    def toggle() -> None:
        shell.settings[MUTED] = not muted
        shell.sounds.play("tap")

    label, icon = (say("Turn sound on"), "mute") if muted else (say("Turn sound off"), "sound")
    return Offer(label, toggle, icon, key="m", id="mute", quiet=True)

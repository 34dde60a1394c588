"""The player's list of relays: saying which will be used, and changing it."""

from collections.abc import Sequence
from functools import partial

from game.core.errors import BadInput
from game.core.message import say
from game.distant.relays import OWN_RELAYS, in_use, name_of, read_relays
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.widgets.column import Column

_LONGEST = 800


def relays_of(shell: Shell) -> tuple[str, ...]:
    """Raises BadInput."""
    return in_use(shell.settings[OWN_RELAYS], shell.host.surroundings.relays)


def ask_for_relays(shell: Shell) -> None:
    def keep(typed: str) -> None:
        shell.settings[OWN_RELAYS] = " ".join(read_relays(typed))

    try:
        listed = "\n".join(relays_of(shell))
    except BadInput:
        listed = shell.settings[OWN_RELAYS]
    detail = say("One address a line. Your friend needs the same relay. Leave it empty for the usual ones.")
    shell.open(
        TypingDialog(shell, say("Relays"), keep, text=listed, detail=detail, limit=_LONGEST, multiline=True)
    )


def paint_notice(shell: Shell, column: Column, relays: Sequence[str]) -> None:
    """Before anything touches the network."""
    # Translators: a relay is a computer on the internet that passes messages on.
    column.heading(say("The relay"))
    column.text(
        say(
            "Moves go over the internet, through a relay. It sees your internet address, "
            "but it cannot read names, moves or the code, and has no say in the dice."
        )
    )
    first, *others = [name_of(relay) for relay in relays] or [say("None")]
    detail = say("If it does not answer: {relays}", relays=", ".join(others)) if others else ""
    spoken = say("{relay}: change the relays", relay=first)
    column.link(Offer(first, partial(ask_for_relays, shell), "swap", id="relays", spoken=spoken), detail)

"""The three formats side by side, in set-up and in the help."""

from collections.abc import Callable
from functools import partial

from game.core.message import say
from game.cricket.rules.options import Format
from game.cricket.rules.words import format_name
from game.ui import widgets
from game.ui.input.controls import Offer, Role
from game.ui.theme import TOUCH
from game.ui.widgets.column import Column


def format_tabs(column: Column, chosen: Format, change: Callable[[Format], object], role: Role) -> None:
    offers = [
        Offer(
            format_name(each),
            partial(change, each),
            id=f"format:{each}",
            role=role,
            chosen=each is chosen,
            group=say("Format"),
        )
        for each in Format
    ]
    widgets.button_row(column.canvas, column.take(TOUCH), offers, 6)

"""What screens are built from. The commonest are named here, as `widgets.button` and `widgets.paper`."""

from game.ui.widgets.buttons import (
    bare_button,
    button,
    button_bar,
    button_row,
    button_width,
    icon_button,
    tab_button,
)
from game.ui.widgets.grounds import card, cloth, panel, paper, progress_bar

__all__ = [
    "bare_button",
    "button",
    "button_bar",
    "button_row",
    "button_width",
    "card",
    "cloth",
    "icon_button",
    "panel",
    "paper",
    "progress_bar",
    "tab_button",
]

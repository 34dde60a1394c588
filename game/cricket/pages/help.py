"""How to play."""

from game.ui.column import Column
from game.ui.page import Page


class HelpPage(Page):
    title = "How to play"

    def content(self, column: Column) -> None:
        column.text("Throw a six to start, then score what you land on. The most runs wins.")

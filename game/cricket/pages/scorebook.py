"""The scorebook."""

from game.core.record import Match
from game.cricket.rules import RULES
from game.ui.column import Column
from game.ui.page import Page
from game.ui.screen import Shell


class ScorebookPage(Page):
    title = "Scorebook"

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self._line = match.records[-1].replay(RULES).result().line

    def content(self, column: Column) -> None:
        column.heading(self._line)

"""The scorebook: a page for each game of a match, at any point in it."""

from enum import StrEnum
from functools import partial

from game.core.message import say, say_as
from game.core.record import Match
from game.core.thinking import Thinking
from game.cricket.commentary import transcript
from game.cricket.commentary.scores import spoken_scores
from game.cricket.computer import forecasts
from game.cricket.computer.chances import Chances
from game.cricket.definition import RULES, cricket
from game.cricket.rules.options import CricketOptions
from game.cricket.rules.state import CricketState
from game.cricket.rules.words import series_line
from game.cricket.scorebook import graphs, ledger, sheet
from game.cricket.scorebook.replay import ReplayPage
from game.cricket.scorebook.share import card_name, card_png
from game.ui import preferences
from game.ui.input.controls import Offer
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import THEMES
from game.ui.widgets.column import Column

_POINTS_A_PAINTING = 12


class Tab(StrEnum):
    CARD = "card"
    FIGURES = "figures"
    GRAPHS = "graphs"


class ScorebookPage(Page):
    width = 1120

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self.title = say("Scorebook")
        self._match = match
        self._games = [cricket(record.replay(RULES)) for record in match.records]
        self._history: list[tuple[int, Chances]] = []
        self._tab = Tab.CARD
        self._turn_to(len(self._games) - 1)

    @property
    def state(self) -> CricketState:
        return self._games[self._game]

    def content(self, column: Column) -> None:
        state, last = self.state, self._games[-1]
        sheet.result(column, self._match, state)
        if len(self._games) > 1:
            column.choice("", dict(enumerate(self._page_names())), self._game, self._turn_to, id="page")
        tabs = {Tab.CARD: say_as("scorecard", "Card"), Tab.FIGURES: say("Figures"), Tab.GRAPHS: say("Graphs")}
        if any(state.cards):
            column.choice("", tabs, self._tab, self._open_tab, id="tab")
        if self._tab is Tab.CARD or not any(state.cards):
            ledger.card(column, state)
            if last.options.series > 1:
                column.heading(series_line(last))
                ledger.standings(column, self._games)
        elif self._tab is Tab.FIGURES:
            ledger.figures(column, state)
        else:
            self._graphs(column)
        column.space(4)
        played = state.last is not None
        column.buttons(
            Offer(say_as("of a match", "Replay"), self._replay, "play", enabled=played, key="r", id="replay"),
            Offer(say("Save picture"), self._save, "share", id="save-picture"),
        )

    def _graphs(self, column: Column) -> None:
        state = self.state
        parts = [partial(graphs.worm, state=state), partial(graphs.manhattan, state=state)]
        if len(state.order) > 1:
            parts.append(partial(graphs.winning, state=state, history=self._history))
        abreast = 3 if column.width >= 900 else 2
        for first in range(0, len(parts), abreast):
            column.side_by_side(*parts[first : first + abreast], least=260)

    def _page_names(self) -> list[str]:
        names, overs = [], 0
        for game in self._games:
            overs = overs + 1 if game.options.tied else 0
            names.append(_page_name(game.options, overs))
        return names

    def _turn_to(self, game: int) -> None:
        self._game = game
        self._open_tab(self._tab)
        self.jobs.start(self._read_out())

    def _open_tab(self, tab: Tab) -> None:
        self._tab, self._history = tab, []
        self.jobs.cancel()
        if tab is Tab.GRAPHS and len(self.state.order) > 1:
            self.jobs.start(self._work_out_chances())

    def _read_out(self) -> Thinking[None]:
        """As a job, so that the title is heard first."""
        self.shell.announce(spoken_scores(self.state))
        yield

    def _work_out_chances(self) -> Thinking[None]:
        record = self._match.records[self._game]
        states = [transcript.opening(record)]
        for delivery in transcript.deliveries(record):
            states.append(delivery.after)
            yield
        for n, state in enumerate(graphs.sampled(states), 1):
            self._history.append((state.throws, (yield from forecasts.forecast(state))))
            if n % _POINTS_A_PAINTING == 0:
                self.shell.refresh()

    def _replay(self) -> None:
        self.shell.open(ReplayPage(self.shell, self._match, self._game))

    def _save(self) -> None:
        theme = THEMES[self.shell.settings[preferences.THEME]]
        picture = card_png(self._match, self._games[: self._game + 1], theme)
        self.shell.host.save_file(card_name(self._match, self.state), picture)


def _page_name(options: CricketOptions, super_overs: int) -> str:
    """`super_overs` is how many this match has had, up to this page."""
    if options.series == 1:
        if super_overs > 1:
            return say("Super over {number}", number=super_overs)
        return say("Super over") if super_overs else say_as("of cricket", "Match")
    if super_overs > 1:
        return say("Match {match}: super over {number}", match=options.match, number=super_overs)
    if super_overs:
        return say("Match {number}: super over", number=options.match)
    return say("Match {number}", number=options.match)

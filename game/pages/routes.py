"""The table of routes: which page each one opens, and what that page is given.

A page asks `shell.routes`, and never imports this. Each is imported when first opened, so that the menu
shows sooner.
"""

from collections.abc import Collection, Mapping

from game.core.record import Match
from game.core.referee import Referee
from game.core.state import Setup
from game.pages.board_game import BoardGame
from game.pages.loading import with_match
from game.pages.setup import lineup
from game.store.distant import LOBBY
from game.store.library import Library
from game.ui.screens.screen import Shell


class PageRoutes:
    def __init__(self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame]) -> None:
        self._shell = shell
        self._library = library
        self._board_games = board_games

    def setup(self, game: str) -> None:
        from game.pages.setup.page import SetupPage

        self._shell.open(SetupPage(self._shell, self._library, self._board_games[game]))

    def start(self, setup: Setup, *, from_a_position: bool = False) -> None:
        match = lineup.next_match(self._shell, self._board_games[setup.game], setup)
        if from_a_position:
            # A position is worth keeping even before the first action.
            self._library.save(match)
        self._shell.play(match)

    def first_person(self, game: str) -> str:
        seats = lineup.next_setup(self._library.setups, self._board_games[game]).seats
        return next((seat.name for seat in seats if seat.is_person), "")

    def invite(self, setup: Setup, friends: Collection[int]) -> None:
        from game.pages.distant.invite import InvitePage

        offered = self._board_games[setup.game].as_offered(setup)
        self._shell.open(
            InvitePage.for_seats(self._shell, self._library, self._board_games, offered, friends)
        )

    def join(self, code: str = "") -> None:
        from game.pages.distant.ways_in import join

        join(self._shell, self._library, self._board_games, code)

    def offer_the_lobby_again(self) -> None:
        """At start-up, if the game was closed while it waited for friends."""
        if self._library.distant.text(LOBBY):
            from game.pages.distant.ways_in import offer_the_lobby_again

            offer_the_lobby_again(self._shell, self._library, self._board_games)

    def relays(self) -> None:
        from game.pages.distant.own_relays import ask_for_relays

        ask_for_relays(self._shell)

    def play_on(self, setup: Setup) -> None:
        from game.pages.setup.play_on import ask_who_plays_on

        ask_who_plays_on(self._shell, self._library.setups, self._board_games[setup.game], setup)

    def resume(self, match_id: str) -> None:
        with_match(self._shell, self._library, match_id, self._shell.play)

    def scorecard(self, match: Match) -> None:
        self._shell.open(self._board_games[match.setup.game].scorecard(self._shell, self._library, match))

    def stored_scorecard(self, match_id: str) -> None:
        with_match(self._shell, self._library, match_id, self.scorecard)

    def review(self, match: Match) -> None:
        self._shell.open(self._board_games[match.setup.game].review(self._shell, self._library, match))

    def dice(self, referee: Referee | None = None, match: Match | None = None) -> None:
        from game.pages.dice.page import DicePage

        self._shell.open(DicePage(self._shell, self._library, referee, match))

    def history(self, player: str | None = None) -> None:
        from game.pages.history.page import HistoryPage

        self._shell.open(HistoryPage(self._shell, self._library, self._board_games, player))

    def records(self) -> None:
        from game.pages.records.page import RecordsPage

        self._shell.open(RecordsPage(self._shell, self._library, self._board_games))

    def today(self, day: int) -> None:
        from game.pages.today.page import TodayPage

        self._shell.open(TodayPage(self._shell, self._library, self._board_games, day))

    def honours(self) -> None:
        from game.pages.honours.page import HonoursPage

        self._shell.open(HonoursPage(self._shell, self._library, self._board_games))

    def backup(self) -> None:
        from game.pages.backup.page import BackupPage

        self._shell.open(BackupPage(self._shell, self._library, self._board_games))

    def save_backup(self) -> None:
        from game.pages.backup.saving import save_backup

        save_backup(self._shell, self._library)

    def save_match(self, match: Match) -> None:
        from game.pages.backup.saving import save_match

        save_match(self._shell, self._library, match)

    def restore(self, name: str, data: bytes) -> None:
        from game.pages.backup.restoring import restore

        restore(self._shell, self._library, name, data)

    def settings(self) -> None:
        from game.pages.settings.page import SettingsPage

        self._shell.open(SettingsPage(self._shell, list(self._board_games.values())))

    def keys(self) -> None:
        from game.pages.settings.keys import KeysPage

        self._shell.open(KeysPage(self._shell, list(self._board_games.values())))

    def about(self) -> None:
        from game.pages.about import AboutPage

        self._shell.open(AboutPage(self._shell))

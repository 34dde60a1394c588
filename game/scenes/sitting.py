"""A match on the table: what the roll, move and scorecard scenes share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.message import say
from game.core.players import ComputerAtTable, Person, Player, ThrowOnTap
from game.core.record import Match
from game.core.referee import Referee, new_match
from game.core.scheduler import Jobs
from game.core.state import Phase, Seat
from game.core.today import KnownDice
from game.pages.board_game import BoardGame
from game.pages.people.portraits import Portraits
from game.scenes import unseen_result
from game.scenes.panel import Panel
from game.scenes.scene import Cue
from game.store.library import Library
from game.ui.input.controls import Offer
from game.ui.preferences import REAL_DICE
from game.ui.screens.dialogs import Question
from game.ui.screens.screen import Shell
from game.ui.screens.table_view import Prompt


class Sitting:
    """With everybody at this screen. `DistantSitting` adds friends elsewhere."""

    def __init__(self, shell: Shell, library: Library, board_game: BoardGame, match: Match) -> None:
        self._shell, self.library, self.board_game = shell, library, board_game
        self.thinking = Jobs()
        """The computer players'."""
        self.referee = self._referee_for(match)
        self._lay_the_table()

    @property
    def cue(self) -> Cue:
        referee = self.referee
        if referee.in_play:
            return Cue.THROW_DUE if referee.state.phase is Phase.ROLL else Cue.MOVE_DUE
        # The last move is seen to its end before the scorecard comes.
        return Cue.MOVE_DUE if self.view.busy else Cue.GAME_OVER

    def throw_needs_a_tap(self) -> bool:
        """Real dice must be tapped in; and before a game from its start a player may want to add a word."""
        referee = self.referee
        played_on = self.board_game.is_played_on(referee.record.setup)
        return referee.dice.by_hand or (referee.may_add_word and not played_on)

    def poll(self) -> None:
        """Each frame, whichever screen is on top: hear from other devices."""

    def go_on_unseen(self) -> None:
        """Each frame that a page covers the table. With nobody elsewhere, the match can wait."""

    def flush(self) -> None:
        """Each frame, after the referee has run: tell other devices."""

    def prompt(self) -> Prompt:
        return self.view.prompt()

    def offers(self, usual: Sequence[Offer]) -> Sequence[Offer]:
        """The table's buttons."""
        return usual

    def company(self) -> Offer | None:
        """A button for those who are at other devices, if any are."""
        return None

    def end(self) -> None:
        """The match, where it stands."""
        self.referee.close()

    def rematch(self) -> None:
        setup = self.referee.match.setup
        if self.board_game.rules.scorer.day_of(setup):
            setup = replace(setup, options=self.board_game.daily_options(0))
        self._shell.play(new_match(setup, real_dice=self._shell.settings[REAL_DICE]))

    def leave_table(self) -> None:
        """From the scorecard."""
        self._shell.leave_table()

    def left(self) -> None:
        """The table has been left, or another has taken its place."""

    def next_game(self) -> None:
        self.referee.next_game()
        self._lay_the_table()

    def _referee_for(self, match: Match) -> Referee:
        players = [self._player_for(seat) for seat in match.setup.seats]
        seal = match.records[-1].seal
        dice = KnownDice(seal) if seal and self.board_game.rules.scorer.day_of(match.setup) else None
        return Referee(self.board_game.rules, match, self._keep, players=players, dice=dice)

    def _keep(self, match: Match) -> None:
        self.library.save(match)
        if self.referee.finished:
            unseen_result.keep(self.library, match)

    def _lay_the_table(self) -> None:
        self.view = self.board_game.table_view(self._shell, self.referee, self.library.notes)
        self.panel = Panel(list(map(Portraits(self.library.notes).of, self.referee.match.setup.seats)))
        self.referee.assist(partial(ThrowOnTap, needs_a_tap=self.throw_needs_a_tap), everybody=True)

    def _player_for(self, seat: Seat) -> Player:
        if seat.level is None:
            return Person()
        return ComputerAtTable(self.board_game.rules, seat.level, self.thinking, self._cannot_think)

    def _cannot_think(self, cause: str) -> None:
        words = say("Games between people still work, and this one is saved.")
        self._shell.leave_table()
        self._shell.open(Question(self._shell, say("The computer cannot play"), f"{cause} {words}"))

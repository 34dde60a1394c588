"""Sitting down to a distant match: which seat is this window's, or only the result is left."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.errors import BadInput
from game.core.message import say
from game.core.names import shown_name
from game.core.record import Match
from game.core.referee import Referee
from game.distant.kept import KeptTable
from game.distant.relays import name_of
from game.pages.board_game import BoardGame
from game.scenes.distant_sitting import DistantSitting
from game.scenes.sitting import Sitting
from game.store.library import Library
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Choices, Question, cancel, nothing
from game.ui.screens.screen import Shell


def sit_down(shell: Shell, library: Library, board_game: BoardGame, match: Match) -> Sitting | None:
    """None, once the player has been told why not, or asked whose seat this is."""
    title = say("That match cannot be opened")
    tables = KeptTable.find(library.distant, match.id)
    if not any(kept.is_wanted for kept in tables) and Referee(board_game.rules, match).finished:
        return ResultSitting(shell, library, board_game, match)
    if len(tables) > 1:
        _ask_whose_seat(shell, match, tables)
        return None
    if not tables:
        why = say("It can go on only on the device that it was played on. Here it can only be ended.")
        end = Offer(
            say("End the match"), lambda: _end(shell, library, match), danger=True, id="end-the-match"
        )
        shell.open(Question(shell, title, why, cancel(primary=True), end))
        return None
    try:
        return DistantSitting(shell, library, board_game, match, tables[0])
    except BadInput as error:
        shell.open(Question(shell, title, str(error)))
        return None


def _ask_whose_seat(shell: Shell, match: Match, tables: Sequence[KeptTable]) -> None:
    take = partial(_take, shell, match)
    seats = {kept.saved.plan.seats_of(kept.device)[0]: kept for kept in tables}
    offers = [
        Offer(
            shown_name(match.setup.seats[seat]), partial(take, seats[seat]), "person", id=f"seat:{seat + 1}"
        )
        for seat in sorted(seats)
    ]
    shell.open(Choices(shell, say("Who is playing?"), offers))


def _take(shell: Shell, match: Match, kept: KeptTable) -> None:
    kept.keep(kept.saved, wanted=True)
    shell.play(match)


def _end(shell: Shell, library: Library, match: Match) -> None:
    library.save(replace(match, closed=True))
    shell.leave_table()


class ResultSitting(Sitting):
    """A match that ended before a reload. Its result shows, and the relay is left alone until asked for."""

    def __init__(self, shell: Shell, library: Library, board_game: BoardGame, match: Match) -> None:
        super().__init__(shell, library, board_game, match)
        self._has_offered = False

    def poll(self) -> None:
        # At once, since the others may still be waiting for the last play.
        if not self._has_offered and self._tables():
            self.rematch()
        self._has_offered = True

    def rematch(self) -> None:
        shell = self._shell
        if not (tables := self._tables()):
            why = say("This table has closed. Invite your friends again from set-up.")
            shell.open(Question(shell, say("Rematch"), why))
            return
        why = say("Your friends may be waiting for the last play, or for a rematch.")
        relay = say("Relay: {relay}", relay=name_of(tables[0].relay))
        no = Offer(say("Not now"), nothing, id="not-now")
        yes = Offer(say("Go back"), self._go_back, "friend", primary=True, id="go-back")
        shell.open(Question(shell, say("Back to the table?"), f"{why}\n{relay}", no, yes))

    def _go_back(self) -> None:
        # Read afresh: another window may have gone on to a rematch, which an old copy would wipe out.
        match self._tables():
            case []:
                self.rematch()
            case [kept]:
                _take(self._shell, self.referee.match, kept)
            case tables:
                _ask_whose_seat(self._shell, self.referee.match, tables)

    def _tables(self) -> list[KeptTable]:
        return KeptTable.find(self.library.distant, self.referee.match.id)

"""A match on the table with friends elsewhere."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from game.core.link import Reach
from game.core.message import say
from game.core.names import shown_name
from game.core.record import Match
from game.core.referee import Referee
from game.core.state import Lots
from game.distant import words
from game.distant.invitation import Invitation
from game.distant.kept import KeptTable
from game.distant.relays import name_of
from game.distant.saved import Saved
from game.distant.table import Device, DistantTable
from game.pages.board_game import BoardGame
from game.pages.distant.friends import FriendsDialog
from game.scenes import unseen_result
from game.scenes.sitting import Sitting
from game.store.library import Library
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import Question, confirm
from game.ui.screens.screen import Shell
from game.ui.screens.table_view import Prompt

_PATIENCE = 1.5
"""Seconds for which a throw, or the relay's first answer, may be on its way before the table says so."""
_LOOK_FOR_ANOTHER_WINDOW = 1.0


class DistantSitting(Sitting):
    def __init__(
        self, shell: Shell, library: Library, board_game: BoardGame, match: Match, kept: KeptTable
    ) -> None:
        self._kept, self._is_taken_over = kept, False
        self._link = shell.host.link(kept.relay, Invitation.from_host(kept.saved.plan.host, 0).secret)
        self._shown: Hashable = None
        self._told: set[Hashable] = set()
        self._was_away: list[int] = []
        self._free_at = self._looked_at = self._dialled_at = shell.host.now()
        super().__init__(shell, library, board_game, match)
        self._mind_the_result()

    def poll(self) -> None:
        table, now = self.table, self._shell.host.now()
        if now - self._looked_at > _LOOK_FOR_ANOTHER_WINDOW:
            self._looked_at = now
            self._look_for_another_window()
        if self._is_taken_over:
            self._shell.leave_table()
            self._shell.toast(say("This match has been opened in another window, and goes on there."))
            return
        table.poll()
        if not table.is_bound:
            self._free_at = now
        self._tell_news()
        post = table.post
        presence = [
            (post.is_there(d), post.is_away(d), post.is_gone(d), table.may_replace(d)) for d in post.peers
        ]
        shown = (
            self._waiting(),
            table.is_bound,
            self._is_connected(),
            self._is_cut_off,
            self.referee.finished,
            tuple(presence),
        )
        if shown != self._shown:
            self._shown = shown
            self._shell.refresh()

    def go_on_unseen(self) -> None:
        """The friends must not wait for a page to be closed. Only a turn at this screen does."""
        referee = self.referee
        if (answer := referee.ask()) is None:
            return
        is_own = referee.player.is_here and not isinstance(referee.state.chance, Lots)
        # Auto must not play on behind a page, which may be asking about this very turn.
        if is_own and not (answer.tapped or self.table.is_bound):
            return
        if self.view.busy:
            self.view.skip()
        if referee.take(answer) and referee.in_play and referee.player.is_here and not is_own:
            self._shell.toast(say("{name}, it is your turn.", name=shown_name(referee.seat)))

    def flush(self) -> None:
        self.table.flush()

    def prompt(self) -> Prompt:
        return self._waiting() or super().prompt()

    def offers(self, usual: Sequence[Offer]) -> Sequence[Offer]:
        if self._missed and self._is_connected() and not self.view.busy:
            return [Offer(say("What now?"), self._open_friends, "friend", primary=True, id="what-now")]
        # A throw that has been told to the others cannot give way to a double. Lots take no tap at all.
        if self.table.is_bound or (isinstance(self.referee.state.chance, Lots) and self._waiting()):
            return [
                offer if offer.id in self.view.for_anybody else replace(offer, enabled=False)
                for offer in usual
            ]
        return usual

    def company(self) -> Offer:
        all_here = not (self._is_cut_off or self._away or self.table.post.fouls)
        return Offer(
            say("At the table"), self._open_friends, "speech" if all_here else "warning", id="friends"
        )

    def end(self) -> None:
        self.table.close()

    def next_game(self) -> None:
        if not self.table.is_closing:
            super().next_game()

    def rematch(self) -> None:
        if self.table.was_replaced:
            self._shell.open(Question(self._shell, say("Rematch"), words.replaced()))
            return
        if away := self._away:
            why = say("A rematch needs everybody at the table. Away: {names}.", names=self.table.names(away))
            self._shell.open(Question(self._shell, say("Rematch"), why))
            return
        self.table.rematch()
        self.referee = self.table.referee
        unseen_result.seen(self.library)
        self._keep_match(self.referee.match)
        self._lay_the_table()

    def leave_table(self) -> None:
        unaware = self.table.unaware
        if not (unaware and self.referee.finished and not self.referee.match.closed):
            super().leave_table()
            return
        words = say(
            "The end of the match may not have reached {names}. It will if you stay until they are back.",
            names=self.table.names(unaware),
        )
        confirm(self._shell, say("Leave now?"), words, say("Leave"), self._shell.leave_table)

    def left(self) -> None:
        self._look_for_another_window()
        self.table.leave()
        if self.referee.finished and not self._is_taken_over:
            self._kept.forget()

    def _referee_for(self, match: Match) -> Referee:
        device = Device(
            self._link, self._shell.host.now, self._player_for, self._keep_match, self._keep_table
        )
        self.table = DistantTable(device, self.board_game.rules, self._kept.saved, match)
        return self.table.referee

    def _keep_match(self, match: Match) -> None:
        if not self._is_taken_over:
            self.library.save(match)
            self._mind_the_result()

    def _mind_the_result(self) -> None:
        """Continue leaves out a match that is over, so this is the way back after a reload."""
        if self.referee.finished:
            unseen_result.keep(self.library, self.referee.match)

    def _keep_table(self, saved: Saved) -> None:
        self._look_for_another_window()
        if not self._is_taken_over:
            self._kept.keep(saved)

    def _look_for_another_window(self) -> None:
        if self._kept.is_taken_over:
            self._is_taken_over = True
            self._link.close()

    def _is_connected(self) -> bool:
        return self._link.reach is Reach.CONNECTED

    @property
    def _is_cut_off(self) -> bool:
        """Every sitting starts by dialling, and a moment of that is no cause for a warning."""
        just_dialled = self._shell.host.now() - self._dialled_at < _PATIENCE
        return not (self._is_connected() or just_dialled)

    @property
    def _away(self) -> list[int]:
        post = self.table.post
        return [device for device in post.peers if post.is_away(device) and not post.is_left_behind(device)]

    @property
    def _missed(self) -> list[int]:
        """Those that the match waits for, and that are not about to answer."""
        post = self.table.post
        away = self._away if post.has_listened else []
        return [device for device in self.table.waiting_for if device in away or device in post.fouls]

    def _waiting(self) -> Prompt | None:
        table = self.table
        if self.view.busy or not self.referee.in_play:
            return None
        if self._is_cut_off:
            return Prompt(
                None,
                say("Nothing is lost. Relay: {relay}", relay=name_of(self._kept.relay)),
                say("Connecting…"),
            )
        if missed := self._missed:
            return Prompt(
                None,
                say("Waiting for {names}. Play goes on by itself.", names=table.names(missed)),
                say("Paused"),
            )
        slow = self._shell.host.now() - self._free_at > _PATIENCE
        if (awaited := table.waiting_for) and (slow or not self.referee.has_thrown):
            return Prompt(None, "", say("Waiting for {names}…", names=table.names(awaited)))
        return None

    def _open_friends(self) -> None:
        self._shell.open(FriendsDialog(self._shell, self.table, self._is_connected))

    def _tell_news(self) -> None:
        table, toast = self.table, self._shell.toast
        for device, phrase in table.take_phrases():
            toast(say("{name}: {words}", name=table.names([device]), words=words.PHRASES[phrase]()))
            self._shell.sounds.play("turn")
        self._tell_comings_and_goings()
        match_id = self.referee.match.id
        for device in table.want_rematch:
            if self._is_news("rematch", match_id, device):
                toast(say("{name} would like a rematch.", name=table.names([device])))
        if (closers := table.closers) and self._is_news("closed", match_id):
            toast(say("{name} has ended the match.", name=table.names(closers[:1])))
        questions = [*table.post.fouls.items(), *table.want_replaced]
        if [question for question in questions if self._is_news("question", question)]:
            self._open_friends()
        if table.was_replaced and not self.referee.finished:
            self.referee.close()
            self._shell.open(Question(self._shell, say("The match went on"), words.replaced()))

    def _tell_comings_and_goings(self) -> None:
        if not self.table.post.has_listened or (away := self._away) == self._was_away:
            return
        for device in sorted({*away} ^ {*self._was_away}):
            name = self.table.names([device])
            if device in away:
                self._shell.toast(say("{name} is away.", name=name))
            elif self.table.post.is_there(device):
                self._shell.toast(say("{name} is back.", name=name))
        self._was_away = away

    def _is_news(self, *what: Hashable) -> bool:
        is_news = what not in self._told
        self._told.add(what)
        return is_news

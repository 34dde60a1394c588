"""What inviting and joining share: dialling the relay, showing the seats, and sitting down."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from game.core.errors import BadInput
from game.core.link import Reach
from game.core.message import say
from game.core.names import shown_name
from game.distant import words
from game.distant.kept import KeptLobby, KeptTable, forget_all_but
from game.distant.keys import Identity
from game.distant.plan import OPEN, Plan
from game.distant.relays import Dialling, name_of
from game.distant.saved import Saved
from game.distant.table import first_moment
from game.pages.board_game import BoardGame
from game.pages.distant.own_relays import relays_of
from game.store.library import Library
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import BODY, GAP, SMALL, STRONG
from game.ui.widgets.banners import banner
from game.ui.widgets.column import Column

_ROW = 38


class LobbyPage(Page):
    width = 1040

    def __init__(
        self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame], me: Identity
    ) -> None:
        super().__init__(shell)
        self.library, self.board_games, self.me = library, board_games, me
        self.dialling: Dialling | None = None
        self.relays: Sequence[str] = ()
        self.fault = ""
        """Why nothing can be dialled."""
        self._shown: Hashable = None

    def usable(self, relays: Sequence[str]) -> Sequence[str]:
        """Those of the player's list that this table may be at. Raises BadInput."""
        return relays

    def poll(self, dialling: Dialling) -> Hashable:
        """Each frame, once a relay has answered. Returns what the picture depends on."""
        raise NotImplementedError

    def trouble(self) -> str:
        dialling = self.dialling
        if dialling and (
            dialling.all_failed or (dialling.answered and dialling.link.reach is not Reach.CONNECTED)
        ):
            relays = [dialling.relay] if dialling.answered else dialling.relays
            return f"{words.unreachable(relays)} {say('Check your connection. The game keeps trying.')}"
        return self.fault

    def resumed(self) -> None:
        """The list of relays may have been changed."""
        if self.dialling and self.dialling.answered:
            return
        before = self.relays
        try:
            self.relays, self.fault = self.usable(relays_of(self.shell)), ""
        except BadInput as error:
            self.relays, self.fault = (), str(error)
        if self.relays != before:
            self.hang_up()

    def update(self, seconds: float) -> None:
        if (dialling := self.dialling) is None:
            return
        dialling.poll()
        shown = (self.poll(dialling) if dialling.answered else dialling.relay, self.trouble())
        if shown != self._shown:
            self._shown = shown
            self.shell.announce(self.trouble())
            self.shell.refresh()

    def closed(self) -> None:
        self.hang_up()

    def dial(self, relays: Sequence[str], secret: str) -> None:
        try:
            self.dialling = Dialling(self.shell.host.link, relays, secret, self.shell.host.now)
        except BadInput as error:
            self.fault = str(error)

    def hang_up(self) -> None:
        if self.dialling:
            self.dialling.link.close()
        self.dialling = None

    def start(self, plan: Plan, relay: str, asked: Sequence[str] = ()) -> None:
        """All is stored first, so that starting and continuing are one way in."""
        shelf, saved = self.library.distant, Saved(self.me.secret, plan)
        # Two windows here that play each other have one record between them.
        stored = self.library.peek(plan.match_id(0))
        match = first_moment(plan, stored[0].setup if stored else plan.setup_at(self.me.key, asked))
        unfinished = [summary.id for summary in self.library.unfinished()]
        is_over = match.id not in unfinished and stored
        if is_over or KeptTable.exists(shelf, self.me.secret):
            # This window has slept in the lobby. To start afresh would wipe out what was played.
            self.close()
            self.shell.toast(say("This match has been opened in another window, and goes on there."))
            return
        forget_all_but(shelf, unfinished)
        KeptTable(shelf, saved, relay).keep(saved, wanted=True)
        self.library.save(match)
        KeptLobby.forget(shelf)
        self.shell.play(match)

    def paint_trouble(self, column: Column) -> None:
        if trouble := self.trouble():
            banner(column, "warning", column.canvas.inks.bad, say("Not yet"), trouble)

    def paint_dialling(self, column: Column, dialling: Dialling) -> None:
        column.empty("friend", say("Connecting…"), name_of(dialling.relay))

    def paint_terms(self, column: Column, plan: Plan, open_seat: Callable[[], str]) -> None:
        c, board_game = column.canvas, self.board_games[plan.setup.game]
        column.heading(board_game.title)
        column.text(board_game.terms(plan.setup))
        with c.naming(shown_name(seat) for seat in plan.setup.seats):
            for seat, holder in zip(plan.setup.seats, plan.holders, strict=True):
                piece, row = column.take(_ROW, 4).cut_left(_ROW, 1.5 * GAP)
                if seat.colour in board_game.colours:
                    board_game.paint_piece(c, seat.colour, piece.inset(2))
                if holder == OPEN:
                    c.text(open_seat(), row, BODY, c.inks.soft)
                    continue
                if not seat.is_person:
                    kind, row = row.cut_right(row.w * 0.35, GAP)
                    c.text(say("Computer"), kind, SMALL, c.inks.soft, "right")
                c.text(shown_name(seat), row, STRONG)
        column.space()

    def paint_aids(self, column: Column, on: bool, change: Callable[[bool], object]) -> None:
        detail = say("Only if everybody at the table agrees.")
        column.toggle(say("Allow hints and the tutor"), on, change, detail, id="allow-hints")

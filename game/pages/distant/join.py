"""Joining a friend's table: the code, the relay, the terms, and a seat."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial

from game.core.message import say
from game.core.names import is_usual, shown, usual_name
from game.distant import words
from game.distant.invitation import Invitation
from game.distant.kept import KeptLobby, match_as_guest
from game.distant.keys import Identity
from game.distant.lobby import Joining, JoinStage
from game.distant.plan import MOST_SEATS, OPEN, Plan, Sitter
from game.distant.relays import Dialling, named_by
from game.pages.board_game import BoardGame
from game.pages.distant.lobby_page import LobbyPage
from game.pages.distant.own_relays import paint_notice
from game.pages.people.chooser import PersonChooser
from game.store.library import Library
from game.ui.input.controls import Offer
from game.ui.screens.screen import Shell
from game.ui.theme import GAP
from game.ui.widgets.column import Column


class JoinPage(LobbyPage):
    def __init__(
        self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame], invitation: Invitation
    ) -> None:
        kept = KeptLobby.find(library.distant)
        been_here = kept and kept.plan is None and kept.invitation == invitation
        super().__init__(
            shell, library, board_games, Identity(kept.secret) if kept and been_here else Identity.fresh()
        )
        self.title = say("Join a friend")
        self._invitation = invitation
        self._joining: Joining | None = None
        self._own_match = match_as_guest(library.distant, invitation)
        """A guest's way back is often the link that brought them."""
        self._names: list[str] = []
        """Of those who will play at this device."""
        self._aids = self._has_asked = False
        self.resumed()

    def usable(self, relays: Sequence[str]) -> Sequence[str]:
        return named_by(self._invitation, relays)

    def connect(self, relays: Sequence[str]) -> None:
        self.dial(relays, self._invitation.secret)

    def poll(self, dialling: Dialling) -> Hashable:
        if self._joining is None:
            self._joining = Joining(
                dialling.link, self.me, self.library.rules, self._invitation, self.shell.host.now
            )
        joining = self._joining
        joining.poll()
        if joining.plan and not self._names:
            self._names = [self._likely_name(joining.plan)]
        if joining.plan and joining.stage is JoinStage.STARTED:
            self.start(joining.plan, dialling.relay, self._names if self._has_asked else ())
        return joining.stage, joining.plan and joining.plan.holders

    def trouble(self) -> str:
        joining = self._joining
        if (trouble := super().trouble()) or joining is None:
            return trouble
        away = say("Your friend’s game has stopped answering. This goes on when it is back.")
        return words.refusal(joining) or (away if joining.host_is_away else "")

    def content(self, column: Column) -> None:
        self.paint_trouble(column)
        joining = self._joining
        if joining and joining.plan and joining.stage is not JoinStage.FULL:
            terms = partial(self.paint_terms, plan=joining.plan, open_seat=lambda: say("An open seat"))
            column.side_by_side(terms, partial(self._seats, joining.plan), gap=4 * GAP)
        elif joining and joining.stage is JoinStage.KNOCKING:
            column.empty("friend", say("Looking for the table…"), self._invitation.code)
        elif joining:
            column.note(say("The code is {code}", code=self._invitation.code))
        elif self.dialling and not self.dialling.all_failed:
            self.paint_dialling(column, self.dialling)
        else:
            paint_notice(self.shell, column, self.relays)

    def footer(self) -> Sequence[Offer]:
        joining = self._joining
        if joining is None and self._own_match:
            resume = partial(self.shell.routes.resume, self._own_match)
            return [Offer(say("Continue"), resume, "play", primary=True, id="continue")]
        if joining is None:
            ready = bool(self.relays) and self.dialling is None
            connect = partial(self.connect, self.relays)
            return [Offer(say("Connect"), connect, "friend", primary=True, enabled=ready, id="connect")]
        if words.refusal(joining):
            return [
                Offer(say("Try another code"), self._another_code, "edit", primary=True, id="another-code")
            ]
        return [Offer(say("Sit down"), self._sit, "play", primary=True, enabled=self._may_sit, id="sit-down")]

    @property
    def _may_sit(self) -> bool:
        return self._joining is not None and self._joining.stage is JoinStage.INVITED and not self._has_asked

    def _seats(self, plan: Plan, column: Column) -> None:
        if not self._may_sit:
            column.empty("friend", say("Waiting…"), say("Play starts when every seat is taken."))
            return
        column.heading(say("Playing here"))
        with column.canvas.naming(map(shown, self._names)):
            for index, name in enumerate(map(shown, self._names)):
                spoken = say("{name}: choose who plays here", name=name)
                column.link(
                    Offer(name, partial(self._choose, index), "person", id=f"name:{index + 1}", spoken=spoken)
                )
        if (most := max(len(plan.open_seats), len(self._names))) > 1:
            column.stepper(
                say("How many"),
                len(self._names),
                range(1, most + 1),
                partial(self._count, plan),
                id="how-many",
            )
        if plan.aids:
            self.paint_aids(column, self._aids, self._allow_aids)
        else:
            column.note(say("Hints and the tutor are off at this table."))

    def _likely_name(self, plan: Plan) -> str:
        """Somebody who played here last and is not seated, or else the seat's number."""
        taken = {
            seat.name for seat, holder in zip(plan.setup.seats, plan.holders, strict=True) if holder != OPEN
        }
        setups = sorted(self.library.setups.all(), key=lambda setup: setup.game != plan.setup.game)
        # Somebody who has only ever been a guest is in no set-up.
        setups += [s.setup for s in self.library.recent() if any(seat.elsewhere for seat in s.seats)]
        known = [
            seat.name
            for setup in setups
            for seat in setup.seats
            if seat.is_at_home and not is_usual(seat.name)
        ]
        numbered = [usual_name(seat + 1) for seat in (*plan.open_seats, *range(MOST_SEATS))]
        return next((name for name in (*known, *numbered) if name not in {*taken, *self._names}), "")

    def _count(self, plan: Plan, count: int) -> None:
        del self._names[count:]
        while len(self._names) < count:
            self._names.append(self._likely_name(plan))

    def _choose(self, index: int) -> None:
        others = [name for at, name in enumerate(self._names) if at != index]
        PersonChooser(
            self.shell, self.library, partial(self._names.__setitem__, index), refused=others
        ).show()

    def _allow_aids(self, on: bool) -> None:
        self._aids = on

    def _sit(self) -> None:
        assert self._joining and self.dialling
        # Before the host hears of it: once a seat is given, only this secret can have it.
        KeptLobby(self.me.secret, self.dialling.relay, self._invitation).keep(self.library.distant)
        self._joining.sit([Sitter(name) for name in self._names], aids=self._aids)
        self._has_asked = True

    def _another_code(self) -> None:
        if self._has_asked:
            KeptLobby.forget(self.library.distant)
        self.close()
        self.shell.routes.join()

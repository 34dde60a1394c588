"""Opening a table for friends elsewhere: the code, its link and its QR code."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Self

import pygame

from game.core.message import say
from game.core.state import Setup
from game.distant import words
from game.distant.invitation import Invitation
from game.distant.kept import KeptLobby
from game.distant.keys import Identity
from game.distant.lobby import Hosting, open_plan
from game.distant.plan import Plan
from game.distant.relays import Dialling, mark_of, name_of
from game.pages.board_game import BoardGame
from game.pages.distant.lobby_page import LobbyPage
from game.pages.distant.own_relays import paint_notice
from game.pages.distant.qr import qr_code
from game.store.library import Library
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import confirm
from game.ui.screens.screen import Shell
from game.ui.theme import BLACK, GAP, TITLE, WHITE
from game.ui.widgets.banners import boxed
from game.ui.widgets.column import Column

_QR_SIDE = 210
_QR_MARGIN = 4


class InvitePage(LobbyPage):
    def __init__(
        self, shell: Shell, library: Library, board_games: Mapping[str, BoardGame], me: Identity, plan: Plan
    ) -> None:
        super().__init__(shell, library, board_games, me)
        self.title = say("Invite a friend")
        self._plan = plan
        self._hosting: Hosting | None = None
        self.invitation: Invitation | None = None
        """Known once a relay has answered, since the code names it."""
        self.resumed()

    @classmethod
    def for_seats(
        cls,
        shell: Shell,
        library: Library,
        board_games: Mapping[str, BoardGame],
        setup: Setup,
        seats: Collection[int],
    ) -> Self:
        me = Identity.fresh()
        return cls(shell, library, board_games, me, open_plan(me, setup, seats, aids=False))

    def open_table(self, relays: Sequence[str]) -> None:
        self.dial(relays, Invitation.from_host(self.me.key, 0).secret)

    def poll(self, dialling: Dialling) -> Hashable:
        if self._hosting is None:
            self.invitation = invitation = Invitation.from_host(self.me.key, mark_of(dialling.relay))
            keep = partial(self._keep, KeptLobby(self.me.secret, dialling.relay, invitation))
            keep(self._plan)
            self._hosting = Hosting(
                dialling.link, self.me, self.library.rules[self._plan.setup.game], self._plan, keep
            )
            self.shell.announce(say("The code is {code}", code=" ".join(invitation.code.replace("-", ","))))
        self._hosting.poll()
        if not self._plan.open_seats:
            self.start(self._plan, dialling.relay)
        return self._plan.holders

    def trouble(self) -> str:
        version = self._hosting.other_version if self._hosting else None
        return super().trouble() or ("" if version is None else words.other_version(version))

    def content(self, column: Column) -> None:
        self.paint_trouble(column)
        if self.invitation:
            qr = [self._qr] if self._link else []
            column.side_by_side(partial(self._code, self.invitation), *qr, self._table, least=230)
        elif self.dialling and not self.dialling.all_failed:
            self.paint_dialling(column, self.dialling)
        else:
            column.side_by_side(
                lambda part: paint_notice(self.shell, part, self.relays), self._table, gap=4 * GAP
            )

    def footer(self) -> Sequence[Offer]:
        copy = self.shell.host.copy
        if invitation := self.invitation:
            offers = [
                Offer(
                    say("Copy the code"), partial(copy, invitation.code), "copy", primary=True, id="copy-code"
                )
            ]
            if link := self._link:
                offers.insert(0, Offer(say("Copy the link"), partial(copy, link), "share", id="copy-link"))
            return offers
        ready = bool(self.relays) and self.dialling is None
        action = partial(self.open_table, self.relays)
        return [Offer(say("Get a code"), action, "friend", primary=True, enabled=ready, id="get-a-code")]

    def back(self) -> None:
        if self.invitation is None:
            self.close()
            return
        question, outcome = say("Close the table?"), say("Its code will stop working.")
        confirm(self.shell, question, outcome, say("Close it"), self._give_up, danger=True)

    @property
    def _link(self) -> str:
        address = self.shell.host.surroundings.address
        return self.invitation.link_from(address) if address and self.invitation else ""

    def _keep(self, lobby: KeptLobby, plan: Plan) -> None:
        self._plan = plan
        replace(lobby, plan=plan).keep(self.library.distant)

    def _give_up(self) -> None:
        KeptLobby.forget(self.library.distant)
        self.close()

    def _allow_aids(self, on: bool) -> None:
        self._plan = replace(self._plan, aids=on)

    def _code(self, invitation: Invitation, column: Column) -> None:
        c = column.canvas
        column.heading(say("Your code"))
        boxed(column, lambda inner: c.text(invitation.code, inner.take(48), TITLE.sized(32), align="centre"))
        column.text(say("Your friend taps Join in the menu, and types this."))

    def _qr(self, column: Column) -> None:
        c = column.canvas
        if picture := _qr_picture(self._link, c.px(_QR_SIDE)):
            c.picture(picture, column.take(_QR_SIDE, 0).centre)
            column.note(say("Or they can point a camera here."), "centre")

    def _table(self, column: Column) -> None:
        self.paint_terms(
            column,
            self._plan,
            lambda: say("Waiting for a friend…") if self.invitation else say("A friend elsewhere"),
        )
        if self.dialling is None:
            self.paint_aids(column, self._plan.aids, self._allow_aids)
        elif self.invitation:
            column.note(say("Play starts when every seat is taken. Anybody who has the code can take one."))
            column.note(say("Relay: {relay}", relay=name_of(self.dialling.relay)))


@lru_cache(maxsize=1)
def _qr_picture(link: str, most: int) -> pygame.Surface | None:
    """Each square is a whole number of pixels, or a camera would struggle."""
    if (rows := qr_code(link)) is None:
        return None
    side = len(rows) + 2 * _QR_MARGIN
    unit = max(1, most // side)
    picture = pygame.Surface((side * unit, side * unit))
    picture.fill(WHITE)
    for down, row in enumerate(rows, _QR_MARGIN):
        for across, dark in enumerate(row, _QR_MARGIN):
            if dark:
                picture.fill(BLACK, (across * unit, down * unit, unit, unit))
    return picture

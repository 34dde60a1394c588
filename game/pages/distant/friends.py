"""At a distant table: who is there, something to say, and what to do about somebody who is not."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.message import say
from game.core.names import shown_name
from game.distant import words
from game.distant.table import DistantTable
from game.distant.updates import Phrase
from game.ui.input.controls import Offer
from game.ui.screens.dialogs import closing, confirm
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, SMALL, STRONG
from game.ui.widgets.column import Column


class FriendsDialog(Dialog):
    width = 520

    def __init__(self, shell: Shell, table: DistantTable, is_connected: Callable[[], bool]) -> None:
        super().__init__(shell)
        self.title = say("At the table")
        self._table, self._is_connected = table, is_connected

    def content(self, column: Column) -> None:
        table = self._table
        with column.canvas.naming(shown_name(seat) for seat in table.referee.match.setup.seats):
            for device in table.post.peers:
                self._device(column, device)
        if table.post.other_version is not None and not all(map(table.post.is_there, table.post.peers)):
            column.text(words.other_version(table.post.other_version), SMALL, column.canvas.inks.bad)
        if self._is_connected() and any(map(table.post.is_there, table.post.peers)):
            offers = (
                Offer(said(), partial(self._say, phrase), id=f"say:{phrase.value}")
                for phrase, said in words.PHRASES.items()
            )
            column.buttons(*(closing(self, offer) for offer in offers))

    def footer(self) -> Sequence[Offer]:
        close = Offer(say("Close"), self.close, primary=True, id="close")
        if self._table.referee.finished:
            return [close]
        return [
            closing(self, Offer(say("End the match"), self._ask_to_end, "flag", id="end-the-match")),
            close,
        ]

    def _device(self, column: Column, device: int) -> None:
        c, table, post = column.canvas, self._table, self._table.post
        name = table.names([device])
        there = self._is_connected() and post.is_there(device) and not post.is_left_behind(device)
        dot, row = column.take(30, 2).cut_left(16, GAP)
        status, row = row.cut_right(min(row.w * 0.5, c.text_width(self._status(device), SMALL) + 2), GAP)
        c.disc(dot.centre, 6, c.inks.good if there else c.inks.rule)
        c.text(name, row, STRONG)
        c.text(self._status(device), status, SMALL, c.inks.soft, "right")
        if foul := post.fouls.get(device):
            column.text(f"{words.FOULS[foul](name=name)} {say('It has changed nothing.')}", SMALL, c.inks.bad)
        if table.may_replace(device) and not table.referee.finished:
            give = Offer(
                say("Give the seat to the computer"),
                partial(self._ask_to_replace, device),
                "computer",
                id=f"replace:{device}",
            )
            asked = say("Another player has asked for this.") if device in table.want_replaced else ""
            column.link(closing(self, give), asked)
            column.note(say("Or wait, or leave the table: Continue in the menu brings you back another day."))
        column.space()

    def _status(self, device: int) -> str:
        post = self._table.post
        if post.is_left_behind(device):
            return say("The computer plays") if post.is_gone(device) else say("The others must agree")
        if not self._is_connected() or not (post.is_there(device) or post.is_away(device)):
            return say("Connecting…")
        # Translators: whether a friend's device is connected.
        return say("Here") if post.is_there(device) else say("Away")

    def _say(self, phrase: Phrase) -> None:
        self._table.cheer(phrase)
        self.shell.toast(say("You said: {words}", words=words.PHRASES[phrase]()))

    def _ask_to_replace(self, device: int) -> None:
        def replace() -> None:
            if self._table.may_replace(device):
                self._table.replace(device)

        outcome = say(
            "{name} cannot come back afterwards, and the record will say so.",
            name=self._table.names([device]),
        )
        confirm(
            self.shell, say("Give the seat to the computer?"), outcome, say("Give it"), replace, danger=True
        )

    def _ask_to_end(self) -> None:
        outcome = say("It ends for everybody, as it stands. To go on another day, just leave the table.")
        confirm(self.shell, say("End the match?"), outcome, say("End it"), self._table.close, danger=True)

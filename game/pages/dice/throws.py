"""A finished game's throws, each beside the one that its secret gives."""

import math

from game.core.dice import shared_seals
from game.core.message import Message, say
from game.core.record import Record
from game.core.state import faces_of, lots_of
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.layout import Box
from game.ui.pieces.dice import die
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import CAPTION, SMALL
from game.ui.widgets.column import Column

_DIE = 28
_HEIGHT = 44
_FROM_A_SEAL = Message(
    "The white dice are what was thrown in the game. The red dice have just been worked out "
    "afresh, from the secret and the word alone."
)
_FROM_SHARES = Message(
    "The white dice are what was thrown in the game. The red dice have just been worked out "
    "afresh, from the devices’ secrets alone."
)


class ThrowsPage(Page):
    width = 1040

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self.title = say("Each throw")
        self._record = record
        self._thrown = [faces for faces in map(faces_of, record.actions) if faces]
        draws = (action for action in record.actions if faces_of(action) or lots_of(action))
        sealed = zip(draws, shared_seals(record.shares), strict=False)
        self._shared = [seal.throw(1, len(action)) for action, seal in sealed if faces_of(action)]

    def content(self, column: Column) -> None:
        c, thrown = column.canvas, self._thrown
        column.text(_FROM_SHARES() if self._record.shares else _FROM_A_SEAL())
        column.space()
        if not thrown:
            column.note(say("This game ended before its first throw."))
            return
        across = max(1, int(column.width // (96 + 2 * _DIE * max(map(len, thrown)))))
        for line in range(math.ceil(len(thrown) / across)):
            if c.shows(row := column.take(_HEIGHT, 6)):
                for at, box in enumerate(
                    row.columns(across, 6)[: len(thrown) - line * across], line * across
                ):
                    self._throw(c, box, at + 1, thrown[at])

    def _due(self, number: int, dice: int) -> tuple[int, ...]:
        if self._record.seal:
            return self._record.seal.throw(number, dice)
        return self._shared[number - 1] if number <= len(self._shared) else ()

    def _throw(self, c: Canvas, box: Box, number: int, faces: tuple[int, ...]) -> None:
        due = self._due(number, len(faces))
        widgets.card(c, box)
        label, rest = box.inset(8, 0).cut_left(26)
        tick, rest = rest.cut_right(20)
        c.text(str(number), label, CAPTION, c.inks.soft)
        middle = rest.centre
        c.text("=" if due == faces else "≠", Box.around(middle, 16, 20), SMALL, c.inks.soft, "centre")
        for shown, colour, left in ((faces, "ivory", -9 - _DIE * len(faces)), (due, "red", 9)):
            for at, face in enumerate(shown):
                c.picture(
                    die(face, c.px(_DIE), colour), (middle[0] + left + _DIE * (at + 0.5), middle[1] + 1)
                )
        icon, ink = ("check", c.inks.good) if due == faces else ("close", c.inks.bad)
        c.icon(icon, tick.centre, 18, ink)

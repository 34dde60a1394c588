"""A finished game's throws, each beside the one that its secret gives."""

import math
from functools import partial

from game.core.dice import shared_seals
from game.core.message import Message, say
from game.core.record import Record
from game.core.state import faces_of, lots_of
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.pieces.dice import die
from game.ui.screens.page import Page
from game.ui.screens.screen import Shell
from game.ui.theme import CAPTION, SMALL
from game.ui.widgets.column import Column

_DIE = 28
_HEIGHT = 44
_MOST_READ = 300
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
        lines = math.ceil(len(thrown) / across)
        whole = Box(column.x, column.y, column.width, lines * (_HEIGHT + 6))
        with c.read_as(partial(self._spoken, whole, across), whole):
            for first in range(0, len(thrown), across):
                if c.shows(row := column.take(_HEIGHT, 6)):
                    for at, box in enumerate(row.columns(across, 6)[: len(thrown) - first], first):
                        self._throw(c, box, at + 1, thrown[at])

    def _spoken(self, whole: Box, across: int) -> Part:
        """Of a very long game, only the throws round those in view."""
        total, items = len(self._thrown), []
        in_view = int(self.scroll.offset / (_HEIGHT + 6)) * across
        first = max(0, min(in_view - _MOST_READ // 2, total - _MOST_READ))
        for at, faces in enumerate(self._thrown[first : first + _MOST_READ], first):
            due = self._due(at + 1, len(faces))
            thrown, worked_out = ("-".join(map(str, each)) for each in (faces, due))
            name = say("Throw {number} of {total}", number=at + 1, total=total)
            row = Box(whole.x, whole.y + at // across * (_HEIGHT + 6), whole.w, _HEIGHT)
            words = f"{name}: {thrown} {'=' if due == faces else '≠'} {worked_out}"
            items.append(Part("listitem", words, row.columns(across, 6)[at % across]))
        return Part("list", self.title, children=items)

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

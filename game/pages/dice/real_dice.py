"""Tapping in the faces of real dice: one tap for a whole throw, or one for each player's die."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.core.message import say
from game.core.names import shown_name
from game.core.state import Action, State, Throw, throw_action
from game.ui import widgets
from game.ui.input.controls import Offer
from game.ui.pieces.dice import die
from game.ui.screens.dialogs import cancel
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import BRASS, RADIUS, STRONG, TOUCH
from game.ui.widgets.column import Column

SECOND_THOUGHTS = 0.7
"""Seconds for which a throw shows, and can be changed. Once played it cannot be taken back."""
_FACES = range(1, 7)
# A row for each higher die. Where that is too tall, the short rows fold up beside the long ones.
_TRIANGLE = [[(high, low) for low in range(1, high + 1)] for high in _FACES]
_FOLDED = [_TRIANGLE[5 - n] + _TRIANGLE[n] for n in range(3)]
_TALL_ENOUGH = 480


def asking(shell: Shell, state: State, throw: Throw, then: Callable[[Action], object]) -> Dialog:
    seats = state.setup.seats
    if throw.one_each:
        return _EachDie(shell, say("Throw one die each"), [shown_name(seat) for seat in seats], then)
    kind = _Pair if throw.dice == 2 else _EachDie
    return kind(shell, say("Throw for {name}", name=shown_name(seats[state.turn])), [""] * throw.dice, then)


class _RealDice(Dialog):
    """`throwers` has a name, or none, for each die."""

    def __init__(
        self, shell: Shell, title: str, throwers: Sequence[str], then: Callable[[Action], object]
    ) -> None:
        super().__init__(shell)
        self.title, self._throwers, self._then = title, throwers, then
        self._faces = [0] * len(throwers)
        self._shown_for = 0.0

    @property
    def animating(self) -> bool:
        return all(self._faces)

    def update(self, seconds: float) -> None:
        self._shown_for += seconds
        if all(self._faces) and self._shown_for >= SECOND_THOUGHTS:
            self.close()
            self._then(throw_action(self._faces))

    def key(self, event: pygame.event.Event) -> bool:
        """Digits are the dice in turn."""
        if event.type != pygame.KEYDOWN or event.unicode not in map(str, _FACES):
            return False
        if all(self._faces):
            self._faces = [0] * len(self._faces)
        self._put(self._faces.index(0), int(event.unicode))
        return True

    def footer(self) -> Sequence[Offer]:
        return [cancel(self.close)]

    def _put(self, first: int, *faces: int) -> None:
        self._faces[first : first + len(faces)] = faces
        self._shown_for = 0


class _EachDie(_RealDice):
    def content(self, column: Column) -> None:
        c = column.canvas
        for n, name in enumerate(self._throwers):
            if name:
                c.text(name, column.take(22, 2), STRONG)
            else:
                column.note(say("Tap the face that came up."))
            row = column.take(max(TOUCH, min(56, column.width / 6)))
            for face, box in zip(_FACES, row.columns(6, 3), strict=True):
                label = f"{name}: {face}" if name else str(face)
                offer = Offer(label, partial(self._put, n, face), id=f"die-{n + 1}:{face}")
                colour = "red" if self._faces[n] == face else "ivory"
                c.picture(die(face, c.px(min(box.w, box.h)), colour), box.centre)
                c.control(box, offer)


class _Pair(_RealDice):
    width = 580

    def content(self, column: Column) -> None:
        c = column.canvas
        rows = _TRIANGLE if c.box.h >= _TALL_ENOUGH else _FOLDED
        across = len(rows[-1])
        height = max(TOUCH, min(54, column.width / across * 0.7, (c.box.h - 200) / len(rows)))
        if c.box.h >= _TALL_ENOUGH:
            column.note(say("Tap what came up, higher die first."))
        for row in rows:
            for pair, box in zip(row, column.take(height, 3).columns(across, 3), strict=False):
                offer = Offer(
                    f"{pair[0]}-{pair[1]}", partial(self._put, 0, *pair), id=f"pair:{pair[0]}-{pair[1]}"
                )
                chosen = sorted(self._faces) == sorted(pair)
                widgets.card(c, box)
                if chosen:
                    c.fill(box, BRASS, RADIUS)
                # In figures: 42 dice side by side are a blur of pips.
                c.text(offer.label, box.inset(2), STRONG.sized(19), align="centre")
                c.control(box, offer)
        column.space()

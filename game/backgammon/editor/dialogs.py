"""The editor's dialogs for the dice, the cube and the score. Each change counts at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from game.backgammon.editor import changes
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.ui.draw.layout import Box
from game.ui.draw.theme import TOUCH
from game.ui.input.controls import Offer
from game.ui.pieces.dice import die
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.widgets.column import Column

_CUBES = [2**n for n in range(MAX_CUBE.bit_length())]
_LENGTHS = [*range(1, 26), 29, 33, 49, 64]


class Edited(Protocol):
    @property
    def position(self) -> Position: ...

    def change(self, position: Position) -> None: ...

    def name(self, seat: int) -> str:
        """The seat's colour, with a capital."""


class _Terms(Dialog):
    def __init__(self, shell: Shell, editor: Edited) -> None:
        super().__init__(shell)
        self.editor = editor

    def footer(self) -> Sequence[Offer]:
        return [Offer("Done", self.close, primary=True)]

    def _then(self, change: Callable[..., Position]) -> Callable[..., None]:
        return lambda *value: self.editor.change(change(*value))


class DiceDialog(_Terms):
    """Two taps, or two digits, make the throw."""

    title = "Dice"

    def __init__(self, shell: Shell, editor: Edited) -> None:
        super().__init__(shell, editor)
        self._first = 0

    def content(self, column: Column) -> None:
        c, position = column.canvas, self.editor.position
        colour = self.editor.name(position.mover).lower()
        column.note("Now the second die." if self._first else "Tap the first die, then the second.")
        faces = (self._first, 0) if self._first else position.dice or (0, 0)
        for face, box in zip(faces, Box.around(column.take(52).centre, 112, 52).columns(2, 8), strict=True):
            if face:
                c.picture(die(face, c.px(box.w), colour), box.centre)
            else:
                c.outline(box.inset(3), c.inks.rule, 10, 2)
        for face, box in enumerate(column.take(max(TOUCH, min(60, column.width / 6))).columns(6), 1):
            c.picture(die(face, c.px(min(box.w, box.h) - 6), "red"), box.centre)
            c.control(box, Offer(str(face), partial(self._pick, face), key=str(face)))

    def footer(self) -> Sequence[Offer]:
        return [Offer("Not thrown yet", partial(self._set, None), key="0"), *super().footer()]

    def _pick(self, face: int) -> None:
        if self._first:
            self._set((self._first, face))
        self._first = face

    def _set(self, dice: tuple[int, int] | None) -> None:
        position = self.editor.position
        self.editor.change(replace(position, dice=dice, doubled=position.doubled and not dice))
        self.close()


class CubeDialog(_Terms):
    title = "Cube"

    def content(self, column: Column) -> None:
        position, name = self.editor.position, self.editor.name
        if position.max_cube == 1 or (position.crawford and position.cube == 1):
            why = "The Crawford game" if position.crawford else "The classic game"
            column.text(f"{why} has no cube. You can change that under Score.")
            return
        turn = self._then(partial(changes.with_cube, position))
        column.stepper("Value", position.cube, _CUBES, lambda cube: turn(cube, position.owner))
        first = Owner.OPPONENT if position.mover else Owner.MOVER
        owners = {first: name(0), Owner.CENTRE: "Centre", Owner(-first): name(1)}
        column.choice("Owner", owners, position.owner, partial(turn, position.cube))
        if position.may_double or position.doubled:
            column.toggle(
                "Double offered",
                position.doubled,
                self._then(lambda on: replace(position, doubled=on, dice=None)),
                f"{name(1 - position.mover)} must take or drop.",
            )


class ScoreDialog(_Terms):
    title = "Score"
    width = 480

    def content(self, column: Column) -> None:
        position = self.editor.position
        kinds = {changes.as_match: "Match", changes.as_money: "Money", changes.as_classic: "No cube"}
        kind = [*kinds][0 if position.length else 1 if position.max_cube > 1 else 2]
        column.choice("", kinds, kind, self._then(lambda make: make(position)))
        if position.length:
            self._match(column, position)
        elif position.max_cube > 1:
            jacoby = self._then(lambda on: replace(position, jacoby=on))
            column.toggle(
                "Jacoby rule", position.jacoby, jacoby, "Gammons count only once the cube is turned."
            )
            beavers = self._then(lambda on: replace(position, beavers=on))
            column.toggle("Beavers", position.beavers, beavers, "The taker may redouble and keep the cube.")
        else:
            column.note("One game. A gammon counts 2, and a backgammon 3.")

    def _match(self, column: Column, position: Position) -> None:
        score, length = self._then(partial(changes.with_score, position)), position.length
        column.stepper("Match to", length, _LENGTHS, lambda to: score(to, position.score))
        own, other = position.score
        steppers = {
            position.mover: (own, lambda points: score(length, (points, other))),
            1 - position.mover: (other, lambda points: score(length, (own, points))),
        }
        for seat in (0, 1):
            points, change = steppers[seat]
            near = [each for each in (points - 1, points + 1) if 0 <= each < length]
            column.stepper(f"{self.editor.name(seat)} has", points, near, change)
        if position.crawford or position.score.count(length - 1) == 1:
            crawford = self._then(partial(changes.with_crawford, position))
            column.toggle("Crawford game", position.crawford, crawford, "Off for the games after it.")

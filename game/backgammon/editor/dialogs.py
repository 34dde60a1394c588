"""The editor's dialogs for the dice, the cube and the score. Each change counts at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from game.backgammon.board.look import Look
from game.backgammon.editor import changes
from game.backgammon.rules.position import MAX_CUBE, Owner, Position
from game.core.message import say
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.pieces.dice import die
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import TOUCH
from game.ui.widgets.column import Column

_CUBES = [2**n for n in range(MAX_CUBE.bit_length())]
_LENGTHS = [*range(1, 26), 29, 33, 49, 64]


class Edited(Protocol):
    @property
    def position(self) -> Position: ...

    @property
    def look(self) -> Look: ...

    def change(self, position: Position) -> None: ...

    def name(self, seat: int) -> str:
        """The seat's colour, in words."""


class _TermsDialog(Dialog):
    def __init__(self, shell: Shell, title: str, editor: Edited) -> None:
        super().__init__(shell)
        self.title, self.editor = title, editor

    def footer(self) -> Sequence[Offer]:
        return [Offer(say("Done"), self.close, primary=True, id="done")]

    def _then(self, change: Callable[..., Position]) -> Callable[..., None]:
        return lambda *value: self.editor.change(change(*value))


class DiceDialog(_TermsDialog):
    """Two taps, or two digits, make the throw."""

    def __init__(self, shell: Shell, editor: Edited) -> None:
        super().__init__(shell, say("Dice"), editor)
        self._first = 0

    def content(self, column: Column) -> None:
        c, position = column.canvas, self.editor.position
        colour = self.editor.look.colours[position.mover]
        column.note(say("Now the second die.") if self._first else say("Tap the first die, then the second."))
        faces = (self._first, 0) if self._first else position.dice or (0, 0)
        for face, box in zip(faces, Box.around(column.take(52).centre, 112, 52).columns(2, 8), strict=True):
            if face:
                c.picture(die(face, c.px(box.w), colour), box.centre)
            else:
                c.outline(box.inset(3), c.inks.rule, 10, 2)
        for face, box in enumerate(column.take(max(TOUCH, min(60, column.width / 6))).columns(6), 1):
            c.picture(die(face, c.px(min(box.w, box.h) - 6), "red"), box.centre)
            c.control(box, Offer(str(face), partial(self._pick, face), key=str(face), id=f"face-{face}"))

    def footer(self) -> Sequence[Offer]:
        return [
            Offer(say("Not thrown yet"), partial(self._set, None), key="0", id="not-thrown-yet"),
            *super().footer(),
        ]

    def _pick(self, face: int) -> None:
        if self._first:
            self._set((self._first, face))
        self._first = face

    def _set(self, dice: tuple[int, int] | None) -> None:
        position = self.editor.position
        self.editor.change(replace(position, dice=dice, doubled=position.doubled and not dice))
        self.close()


class CubeDialog(_TermsDialog):
    def __init__(self, shell: Shell, editor: Edited) -> None:
        super().__init__(shell, say("Cube"), editor)

    def content(self, column: Column) -> None:
        position, name = self.editor.position, self.editor.name
        if position.crawford and (position.cube == 1 or not position.has_cube):
            column.text(say("The Crawford game has no cube. You can change that under Score."))
            return
        if not position.has_cube:
            column.text(say("The classic game has no cube. You can change that under Score."))
            return
        turn = self._then(partial(changes.with_cube, position))
        column.stepper(
            say("Value"), position.cube, _CUBES, lambda cube: turn(cube, position.owner), id="value"
        )
        first = Owner.OPPONENT if position.mover else Owner.MOVER
        owners = {"first": first, "centre": Owner.CENTRE, "second": Owner(-first)}
        column.choice(
            say("Owner"),
            {"first": name(0), "centre": say("Centre"), "second": name(1)},
            next(key for key, owner in owners.items() if owner is position.owner),
            lambda key: turn(position.cube, owners[key]),
            id="owner",
        )
        if position.may_double or position.doubled:
            column.toggle(
                say("Double offered"),
                on=position.doubled,
                change=self._then(lambda on: replace(position, doubled=on, dice=None)),
                detail=say("{name} must take or drop.", name=name(1 - position.mover)),
                id="double-offered",
            )


class ScoreDialog(_TermsDialog):
    width = 480

    def __init__(self, shell: Shell, editor: Edited) -> None:
        super().__init__(shell, say("Score"), editor)

    def content(self, column: Column) -> None:
        position = self.editor.position
        makers = {
            "match": changes.as_match,
            "money": changes.as_money,
            "classic": changes.as_classic,
            "tavla": changes.as_tavla,
        }
        kind = "match" if position.length else "money" if position.has_cube else "classic"
        column.choice(
            "",
            {"match": say("Match"), "money": say("Money"), "classic": say("No cube"), "tavla": say("Tavla")},
            "tavla" if position.tavla else kind,
            self._then(lambda kind: makers[kind](position)),
            id="game",
        )
        if position.length:
            self._match(column, position)
        elif position.has_cube:
            self._money(column, position)
        else:
            column.note(say("One game. A gammon counts 2, and a backgammon 3."))

    def _money(self, column: Column, position: Position) -> None:
        column.toggle(
            say("Jacoby rule"),
            on=position.jacoby,
            change=self._then(lambda on: replace(position, jacoby=on)),
            detail=say("Gammons count only once the cube is turned."),
            id="jacoby-rule",
        )
        column.toggle(
            say("Beavers"),
            on=position.beavers,
            change=self._then(lambda on: replace(position, beavers=on)),
            detail=say("The taker may redouble and keep the cube."),
            id="beavers",
        )

    def _match(self, column: Column, position: Position) -> None:
        score, length = self._then(partial(changes.with_score, position)), position.length
        column.stepper(say("Match to"), length, _LENGTHS, lambda to: score(to, position.score), id="match-to")
        own, other = position.score
        steppers = {
            position.mover: (own, lambda points: score(length, (points, other))),
            1 - position.mover: (other, lambda points: score(length, (own, points))),
        }
        for seat in (0, 1):
            points, change = steppers[seat]
            near = [each for each in (points - 1, points + 1) if 0 <= each < length]
            # Translators: the number of points follows, between a minus and a plus.
            label = say("{name} has", name=self.editor.name(seat))
            column.stepper(label, points, near, change, id=f"score-{seat + 1}")
        if position.tavla:
            forbid = self._then(lambda on: replace(position, no_hit_and_run=on))
            column.toggle(
                say("No hit-and-run"), on=position.no_hit_and_run, change=forbid, id="no-hit-and-run"
            )
        elif position.crawford or position.score.count(length - 1) == 1:
            column.toggle(
                say("Crawford game"),
                on=position.crawford,
                change=self._then(lambda on: changes.with_crawford(position, crawford=on)),
                detail=say("Off for the games after it."),
                id="crawford-game",
            )

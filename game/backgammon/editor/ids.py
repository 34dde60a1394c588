"""Copying a position's IDs, and pasting one."""

from collections.abc import Callable, Sequence
from functools import partial

from game.backgammon.formats.ids import LONGEST_TEXT, gnubg_id, read_id, xgid
from game.backgammon.rules.position import Position
from game.core.message import say
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.dialogs import closing
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.screens.typing_dialog import TypingDialog
from game.ui.theme import CAPTION, GAP, SMALL, TOUCH
from game.ui.widgets.column import Column

Take = Callable[[Position], object]


class IdsDialog(Dialog):
    """With no position, because the one in the editor is impossible, it only pastes."""

    width = 600

    def __init__(self, shell: Shell, position: Position | None, take: Take) -> None:
        super().__init__(shell)
        self.title = say("Position IDs")
        self._position, self._take = position, take

    def content(self, column: Column) -> None:
        if self._position:
            list_ids(self.shell, column, self._position, self._from_field)
        else:
            column.text(say("This position cannot be played, so it has no ID. You can paste another."))

    def footer(self) -> Sequence[Offer]:
        paste = Offer(
            say("Paste an ID"),
            partial(ask_for_id, self.shell, self._take),
            "paste",
            primary=True,
            id="paste-an-id",
        )
        return Offer(say("Close"), self.close, id="close"), closing(self, paste)

    def _from_field(self, position: Position) -> None:
        self.close()
        self._take(position)


def list_ids(shell: Shell, column: Column, position: Position, take: Take) -> None:
    """Each ID with a Copy button. A tap on one puts it in a real text field, where copying always works."""
    c = column.canvas
    for key, name, text in (("xgid", "XGID", xgid(position)), ("gnubg-id", "GNUBG ID", gnubg_id(position))):
        lines = _broken(c, text, column.width - TOUCH - GAP - 20)
        copy, field = column.take(c.line_height(SMALL) * (len(lines) + 1) + 12).cut_right(TOUCH, GAP)
        widgets.card(c, field)
        label, *rows = field.inset(10, 6).rows(len(lines) + 1)
        c.text(name, label, CAPTION, c.inks.accent)
        for line, row in zip(lines, rows, strict=True):
            c.text(line, row, SMALL)
        edit = Offer(say("Edit {kind}", kind=name), partial(ask_for_id, shell, take, text), id=f"edit-{key}")
        c.control(field, edit)
        offer = Offer(say("Copy {kind}", kind=name), partial(shell.host.copy, text), "copy", id=f"copy-{key}")
        widgets.icon_button(c, Box.around(copy.centre, TOUCH), offer)


def ask_for_id(shell: Shell, take: Take, text: str = "") -> None:
    shell.open(
        TypingDialog(
            shell,
            say("Position ID"),
            lambda typed: take(read_id(typed)),
            text=text,
            detail=say("An XGID or a GNUBG ID, on its own or with text around it."),
            limit=LONGEST_TEXT + 1,
            multiline=True,
            done=say("Set up"),
        )
    )


def _broken(c: Canvas, text: str, width: float) -> list[str]:
    """On one line if it fits; otherwise the checkers, and below them the rest."""
    checkers, colon, rest = text.removeprefix("XGID=").partition(":")
    return [checkers + colon + rest] if c.text_width(text, SMALL) <= width else [checkers + colon, rest]

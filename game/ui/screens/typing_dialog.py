"""Typing a name or pasting an ID: in the host's own text field where it has one."""

from collections.abc import Callable, Sequence

import pygame

from game.core.errors import BadInput
from game.core.letters import MOST_CHARACTERS, letters_of
from game.core.message import figure, say, say_count
from game.host.base import HostEvent, Pasted, TextField, Typed
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.screens.dialogs import cancel
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import BODY, SMALL, WHITE, mix
from game.ui.widgets.column import Column

_SHOWN_LINES = 4
_SHORT = 40
"""Up to this limit the text is typed, and counted in letters. Beyond it, it is pasted."""


class TypingDialog(Dialog):
    """`then` gets the text. If it raises BadInput, the dialog stays, with the message and the text."""

    at_top = True
    width = 520

    def __init__(
        self,
        shell: Shell,
        title: str,
        then: Callable[[str], object],
        *,
        text: str = "",
        detail: str = "",
        limit: int = 24,
        multiline: bool = False,
        done: str = "",
        extra: Sequence[Offer] = (),
    ) -> None:
        super().__init__(shell)
        self.title = title
        self.text = self._at_first = text
        self._then, self._detail, self._limit, self._multiline = then, detail, limit, multiline
        # Too long a name is kept, to be shortened by its owner and not by us.
        self._room = limit * MOST_CHARACTERS if limit <= _SHORT else limit
        self._done, self._extra = done or say("Done"), extra
        self._all_selected = bool(text)
        self._problem = ""
        self._field = Box(0, 0, 0, 0)

    def content(self, column: Column) -> None:
        c = column.canvas
        if self._detail:
            column.note(self._detail)
        self._field = column.take(c.line_height(SMALL) * _SHOWN_LINES + 16 if self._multiline else 50)
        c.fill(self._field, WHITE, 8)
        c.outline(self._field, c.inks.accent, 8, 2)
        with c.read_as(None):  # The host's own field is there.
            self._paint_text(c, self._field.inset(12, 8))
        if problem := self._too_long() or self._problem:
            column.text(problem, SMALL, c.inks.bad)

    def footer(self) -> Sequence[Offer]:
        paste = (
            [Offer(say("Paste"), self._paste, "paste", id="paste")]
            if self._limit > _SHORT and not self.shell.host.is_browser
            else []
        )
        return [
            cancel(self.close),
            *paste,
            *self._extra,
            Offer(self._done, self._finish, primary=True, id="done"),
        ]

    def paint(self, c: Canvas) -> None:
        super().paint(c)
        x, y, w, h = c.rect(self._field)
        self.shell.host.show_field(
            TextField((x, y, w, h), self.text, self.title, self._room, self._multiline)
        )

    def back(self) -> None:
        """A tap outside is also how a tablet's keyboard is put away, so it never throws away typing."""
        if self.text == self._at_first:
            self.close()

    def covered(self) -> None:
        self.shell.host.hide_field()

    def closed(self) -> None:
        self.shell.host.hide_field()

    def receive(self, event: HostEvent) -> bool:
        if isinstance(event, Pasted):
            self._insert(event.text)
        elif isinstance(event, Typed):
            self.text, self._all_selected = event.text[: self._room], False
            if event.entered:
                self._finish()
            elif event.escaped:
                self.close()
        return isinstance(event, Pasted | Typed)

    def key(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif event.key == pygame.K_ESCAPE:
            self.close()
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.text, self._all_selected = "" if self._all_selected else self.text[:-1], False
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_END):
            self._all_selected = False
        elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            if event.key == pygame.K_a:
                self._all_selected = True
            elif event.key == pygame.K_c:
                self.shell.host.copy(self.text)
        else:
            return bool(event.key == pygame.K_SPACE)
        return True

    def _paint_text(self, c: Canvas, box: Box) -> None:
        """The end of the text, where the caret is."""
        style, count = (SMALL, _SHOWN_LINES) if self._multiline else (BODY, 1)
        lines = c.wrap(self.text[-600:], box.w, style)[-count:]
        for line, row in zip(lines, box.rows(count), strict=False):
            width = min(row.w, c.text_width(line, style))
            if self._all_selected:
                c.fill(Box(row.x - 2, row.y, width + 4, row.h), mix(WHITE, c.inks.accent, 0.22), 3)
            c.text(line, row, style)
        if not self._all_selected:
            c.rule((row.x + width + 1, row.y + 2), (row.x + width + 1, row.bottom - 2), c.inks.text, 1.5)

    def _paste(self) -> None:
        self._insert(self.shell.host.clipboard())

    def _insert(self, text: str) -> None:
        self.text = (text if self._all_selected else self.text + text)[: self._room]
        self._all_selected, self._problem = False, ""

    def _too_long(self) -> str:
        count = len(letters_of(self.text.strip())) if self._limit <= _SHORT else 0
        if count <= self._limit:
            return ""
        return say_count(
            "That is {count} letter, and there is room for {limit}.",
            "That is {count} letters, and there is room for {limit}.",
            count,
            limit=figure(self._limit),
        )

    def _finish(self) -> None:
        if problem := self._too_long():
            self.shell.announce(problem)
            return
        try:
            self._then(self.text)
        except BadInput as error:
            self._problem = str(error)
            self.shell.announce(self._problem)
        else:
            self.close()

"""Picking a face or a crest. Each tap is kept at once."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame

from game.core.message import Message, say
from game.core.names import shown
from game.pages.people.portraits import Portraits
from game.store.notes import Notes
from game.store.people import OFF_THE_LIST, pick_face
from game.ui.input.controls import Offer, Role
from game.ui.layout import Box
from game.ui.pieces.faces import CRESTS, FACES, TONES, drawing_and_tone, paint_face, with_tone
from game.ui.screens.page import Dialog
from game.ui.screens.screen import Shell
from game.ui.theme import GAP, TOUCH
from game.ui.widgets.column import Column

# Translators: these are only read aloud. They name faces by their hair or hat, and crests by their emblem.
_NAMES: Mapping[str, Message] = {
    "bunches": Message("Bunches"),
    "cap": Message("Cap"),
    "curls": Message("Curls"),
    "quiff": Message("Red hair"),
    "sun-hat": Message("Sun hat"),
    "long-hair": Message("Long hair"),
    "beard": Message("Beard"),
    "scarf": Message("Headscarf"),
    "bun": Message("Grey hair"),
    "moustache": Message("Moustache"),
    "bats": Message("Cricket bats"),
    "crown": Message("Crown"),
    "anchor": Message("Anchor"),
    "oak": Message("Oak leaf"),
    "bell": Message("Bell"),
    "die": Message("A die"),
    "fish": Message("Fish"),
    "sun": Message("The sun"),
    "lotus": Message("Lotus"),
    "moon": Message("The moon"),
}


class FacePicker(Dialog):
    width = 660

    def __init__(self, shell: Shell, notes: Notes, name: str, *, removable: bool = False) -> None:
        super().__init__(shell)
        self.title = say("A face or a crest for {name}", name=shown(name))
        self._notes, self._name, self._removable = notes, name, removable
        self._drawing, self._tone = drawing_and_tone(Portraits(notes).of_person(name))

    def content(self, column: Column) -> None:
        across = len(FACES) if column.width >= len(FACES) * (TOUCH + GAP) else len(FACES) // 2
        self._grid(column, FACES, across)
        self._tones(column)
        self._grid(column, CRESTS, across)

    def footer(self) -> Sequence[Offer]:
        done = Offer(say("Done"), self.close, primary=True, id="done")
        if self._removable:
            return Offer(say("Take off the list"), self._remove, id="take-off-the-list"), done
        return [done]

    def _grid(self, column: Column, drawings: Sequence[str], across: int) -> None:
        c = column.canvas
        for first in range(0, len(drawings), across):
            boxes = column.take(min(76, column.width / across), 0).columns(across)
            for drawing, box in zip(drawings[first:], boxes, strict=False):
                chosen = drawing == self._drawing
                if chosen:
                    c.disc(box.centre, box.h / 2, c.inks.accent)
                paint_face(c, with_tone(drawing, self._tone), box.inset(4))
                pick = partial(self._pick, drawing, self._tone)
                offer = Offer(_NAMES[drawing](), pick, id=f"face:{drawing}", role=Role.RADIO, chosen=chosen)
                c.control(box, offer)

    def _tones(self, column: Column) -> None:
        c, row = column.canvas, column.take(TOUCH, 0)
        for tone, box in enumerate(Box.around(row.centre, len(TONES) * TOUCH, TOUCH).columns(len(TONES))):
            chosen, skin = tone == self._tone, pygame.Color(TONES[tone][0])
            if chosen:
                c.disc(box.centre, 17, c.inks.accent, width=2.5)
            c.disc(box.centre, 13, (skin.r, skin.g, skin.b))
            c.disc(box.centre, 13, c.inks.soft, width=1)
            label, pick = say("Skin tone {number}", number=tone + 1), partial(self._pick, self._drawing, tone)
            c.control(box, Offer(label, pick, id=f"tone:{tone}", role=Role.RADIO, chosen=chosen))

    def _pick(self, drawing: str, tone: int) -> None:
        self._drawing, self._tone = drawing, tone
        pick_face(self._notes, self._name, with_tone(drawing, tone))

    def _remove(self) -> None:
        pick_face(self._notes, self._name, OFF_THE_LIST)
        self.close()
        self.shell.toast(say("{name} is off the list. Their matches are kept.", name=shown(self._name)))

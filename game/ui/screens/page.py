"""The two frames for everything that is not the table: a page of paper, and a dialog."""

from collections.abc import Sequence

from game.core.message import say
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer, Pad, Scroll, TapPad
from game.ui.layout import Box
from game.ui.screens.screen import Screen, Shell
from game.ui.theme import GAP, HEADING, TITLE, TOUCH
from game.ui.widgets.column import Column, measure, scrolling


class Page(Screen):
    """A title with a back button, a scrolling sheet of paper, and buttons below it.

    Give it `content`; or, for something other than a sheet, `body`.
    """

    width = 760
    """The widest that it grows."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.scroll = Scroll()

    def content(self, column: Column) -> None:
        raise NotImplementedError

    def footer(self) -> Sequence[Offer]:
        return ()

    def tools(self) -> Sequence[Offer]:
        """Icon buttons to the right of the title."""
        return ()

    def way_back(self) -> Offer:
        return Offer(say("Back"), self.back, "back", id="back")

    def body(self, c: Canvas, box: Box) -> None:
        widgets.paper(c, box)
        with c.on(c.theme.paper):
            scrolling(
                c, box.inset(0, 4), self.scroll, self.content, 14 if box.is_narrow or box.h < 400 else 26
            )

    def paint(self, c: Canvas) -> None:
        widgets.cloth(c)
        small = c.box.is_small
        gap = GAP if small else 1.5 * GAP
        room = c.box.inset(gap if small else 2 * GAP)
        header, room = Box.around(room.centre, min(room.w, self.width), room.h).cut_top(TOUCH, gap)
        back, header = header.cut_left(TOUCH, 1.5 * GAP)
        widgets.icon_button(c, back, self.way_back())
        for offer in reversed(self.tools()):
            place, header = header.cut_right(TOUCH, GAP)
            widgets.icon_button(c, place, offer)
        offers, foot = self.footer(), None
        wanted = sum(widgets.button_width(c, offer) + 2 * GAP for offer in offers)
        if offers and c.box.is_low and wanted < header.w * 0.75:
            # A phone on its side has no height to spare.
            foot, header = header.cut_right(wanted, GAP)
        elif offers:
            foot, room = room.cut_bottom(TOUCH + (4 if small else 12), gap)
            foot = Box.around(foot.centre, min(foot.w, max(wanted, 240 * len(offers))), foot.h)
        c.text(self.title, header, TITLE.sized(24) if small else TITLE)
        self.body(c, room)
        if foot:
            widgets.button_row(c, foot, offers)


class Dialog(Screen):
    """A small sheet over the dimmed screen, as tall as its content. A tap outside it goes back."""

    floats = True
    width = 440
    at_top = False
    """Clear of a tablet's keyboard."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.scroll = Scroll()

    def content(self, column: Column) -> None:
        raise NotImplementedError

    def footer(self) -> Sequence[Offer]:
        return ()

    def room(self, c: Canvas) -> Box:
        """The part of the window that it may cover."""
        return c.box.inset(1.5 * GAP)

    def paint(self, c: Canvas) -> None:
        room = self.room(c)
        width, side = min(room.w, self.width), min(room.w, room.h)
        padding = 10 if side < 280 else 16 if side < 450 else 24
        offers = self.footer()

        def buttons(column: Column) -> None:
            column.buttons(*offers)

        with c.on(c.theme.paper):
            foot_height = measure(c, width - 2 * padding, room.h, buttons) + padding if offers else 0
            needed = measure(c, width - 2 * padding, room.h, self._titled) + 2 * padding + foot_height
            height = min(room.h, needed)
            box = Box(
                room.centre[0] - width / 2,
                room.y + (room.h - height) * (0.08 if self.at_top else 0.45),
                width,
                height,
            )
            c.pad(room.inset(-1.5 * GAP), TapPad(lambda _: self.back()))
            c.pad(box, Pad())
            widgets.paper(c, box, 14)
            foot, sheet = box.cut_bottom(foot_height)
            scrolling(c, sheet.inset(4), self.scroll, self._titled, padding - 4)
            buttons(Column(c, foot.inset(padding, 0)))

    def _titled(self, column: Column) -> None:
        if self.title:
            column.text(self.title, HEADING.sized(23), column.canvas.inks.accent)
        self.content(column)

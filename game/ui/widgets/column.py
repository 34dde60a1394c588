"""Text and controls that flow down a page, and scrolling for when they do not fit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.core.message import figure, say
from game.ui.draw.canvas import Align, Canvas
from game.ui.input.controls import Offer, Role, Scroll
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.theme import BODY, CREAM, GAP, HEADING, SMALL, STRONG, TOUCH, Colour, Style, mix
from game.ui.widgets.buttons import button, button_row, button_width, icon_button
from game.ui.widgets.grounds import card

T = TypeVar("T")


class Column:
    """Each method paints below the last, and leaves a gap."""

    def __init__(self, canvas: Canvas, box: Box) -> None:
        self.canvas = canvas
        self.x, self.y, self.width = box.x, box.y, box.w
        self.room = box.h
        """The height that shows without scrolling."""
        self._top = box.y

    @property
    def height(self) -> float:
        return max(0, self.y - self._top - GAP)

    def take(self, height: float, gap: float = GAP) -> Box:
        """The next strip, for the caller to paint."""
        box = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        return box

    def space(self, height: float = GAP) -> None:
        self.y += height

    def side_by_side(
        self, *parts: Callable[["Column"], object], least: float = 300, gap: float = 3 * GAP
    ) -> None:
        """Beside each other if each can have `least` width; otherwise one below another."""
        boxes = Box(self.x, self.y, self.width, self.room).columns(len(parts), gap)
        if boxes[0].w < least:
            for part in parts:
                part(self)
            return
        for part, box in zip(parts, boxes, strict=True):
            part(inner := Column(self.canvas, box))
            self.y = max(self.y, inner.y)

    def heading(self, words: str) -> None:
        if self.y > self._top:
            self.space(1.5 * GAP)
        c = self.canvas
        box = self.take(self._line_or_more(words, self.width, HEADING) + 2)
        c.text(words, box, HEADING, c.inks.accent)
        c.rule((box.x, box.bottom), (box.right, box.bottom))

    def text(
        self, words: str, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        c = self.canvas
        is_heading = style.face == "display" or (style is STRONG and colour == c.inks.accent)
        with c.read_as(Part("heading" if is_heading else "paragraph", words) if words else None):
            for line in c.wrap(words, self.width, style):
                c.text(line, self.take(c.line_height(style), 0), style, colour, align)
        self.space()

    def note(self, words: str, align: Align = "left") -> None:
        self.text(words, SMALL, self.canvas.inks.soft, align)

    def divider(self) -> None:
        box = self.take(GAP)
        self.canvas.rule(box.at(0, 0.5), box.at(1, 0.5))

    def buttons(self, *offers: Offer) -> None:
        """In as many rows as their labels need."""
        for row in self._rows([button_width(self.canvas, offer) for offer in offers]):
            button_row(self.canvas, self.take(TOUCH + 4), [offers[n] for n in row])

    def link(self, offer: Offer, detail: str = "", value: str = "") -> None:
        """A row that leads somewhere: icon, label, a line of detail below, and a value on the right."""
        c = self.canvas
        inset = 12 + (34 if offer.icon else 0)
        value_width = min((self.width - inset - 36) * 0.45, c.text_width(value, STRONG) + GAP) if value else 0
        box, words = self._described(offer.label, detail, inset, 36 + value_width, 9)
        card(c, box)
        ink = c.inks.soft if not offer.enabled else c.inks.bad if offer.danger else c.inks.text
        if offer.icon:
            c.icon(offer.icon, (box.x + 24, box.centre[1]), 22, c.inks.bad if offer.danger else c.inks.accent)
        self._describe(words, offer.label, detail, ink)
        c.text(value, Box(words.right, box.y, value_width, box.h), STRONG, ink, "right")
        c.icon("next", (box.right - 18, box.centre[1]), 16, c.inks.soft)
        c.control(box, replace(offer, role=Role.LINK))

    def toggle(
        self, label: str, on: bool, change: Callable[[bool], object], detail: str = "", *, id: str
    ) -> None:
        c = self.canvas
        box, words = self._described(label, detail, 0, 64, 3)
        self._describe(words, label, detail, c.inks.text)
        track = Box(box.right - 54, box.centre[1] - 15, 52, 30)
        c.fill(track, c.inks.accent if on else mix(c.inks.rule, c.inks.soft, 0.35), 15)
        knob = (track.right - 15 if on else track.x + 15, track.centre[1])
        c.disc(knob, 12, CREAM if c.inks is c.theme.paper else c.theme.panel)
        if on:
            c.icon("check", knob, 15, c.inks.accent)
        switch = Offer(label, partial(change, not on), id=id, role=Role.SWITCH, chosen=on)
        c.control(box.inset(-4, 0), switch)

    def choice(
        self,
        label: str,
        options: Mapping[T, str],
        chosen: T,
        change: Callable[[T], object],
        detail: str = "",
        *,
        id: str,
    ) -> None:
        """One of a few, all in view. Each control's id is "id:key"."""
        c, values = self.canvas, list(options)
        if label:
            c.paragraph(label, self.take(c.text_height(label, self.width, STRONG), 4), STRONG)
        widest = max(TOUCH, *(c.text_width(words, STRONG) * 0.9 + 16 for words in options.values()))
        for row in self._rows([widest] * len(values)):
            for n, box in zip(row, self.take(TOUCH).columns(len(row), 6), strict=True):
                words, picked = options[values[n]], values[n] == chosen
                offer = Offer(
                    words,
                    partial(change, values[n]),
                    id=f"{id}:{values[n]}",
                    role=Role.RADIO,
                    chosen=picked,
                    group=label,
                )
                button(c, box, offer)
        if detail:
            self.space(-2)
            self.note(detail)
        self.space(4)

    def stepper(
        self,
        label: str,
        value: int,
        values: Sequence[int],
        change: Callable[[int], object],
        shown: str = "",
        *,
        id: str,
    ) -> None:
        """Minus and plus through rising `values`. The controls' ids are "id:less" and "id:more"."""
        c = self.canvas
        shown = shown or figure(value)
        width = min(self.width * 0.66, 2 * TOUCH + max(56, c.text_width(shown, STRONG) + 16))
        height = max(TOUCH, self._line_or_more(label, self.width - width - GAP, STRONG))
        right, left = self.take(height).cut_right(width, GAP)
        right = Box.around(right.centre, right.w, TOUCH)
        c.paragraph(label, left, STRONG)
        c.text(shown, right.inset(TOUCH + 3, 0), STRONG, align="centre")
        less = max((v for v in values if v < value), default=value)
        more = min((v for v in values if v > value), default=value)
        # Translators: read aloud for the minus button, as in "Volume 80%: less".
        lessen = say("{label} {value}: less", label=label, value=shown)
        increase = say("{label} {value}: more", label=label, value=shown)
        for box, name, words, icon, target in (
            (right.cut_left(TOUCH)[0], "less", lessen, "minus", less),
            (right.cut_right(TOUCH)[0], "more", increase, "plus", more),
        ):
            offer = Offer(
                words,
                partial(change, target),
                icon,
                enabled=target != value,
                id=f"{id}:{name}",
            )
            icon_button(c, box, offer)

    def empty(self, icon: str, title: str, words: str) -> None:
        """What a page shows while it has nothing to list."""
        c = self.canvas
        centre = self.take(104).at(0.5, 0.58)
        c.disc(centre, 40, mix(c.inks.ground, c.inks.rule, 0.5))
        c.icon(icon, centre, 42, c.inks.accent)
        self.text(title, HEADING, align="centre")
        self.text(words, BODY, c.inks.soft, "centre")
        self.space()

    def _rows(self, widths: Sequence[float]) -> list[range]:
        """Indexes, shared evenly among the fewest rows that hold them."""
        count = len(widths)
        for lines in range(1, count + 1):
            each = -(-count // lines)
            rows = [range(start, min(count, start + each)) for start in range(0, count, each)]
            if each == 1 or all(sum(widths[n] + 6 for n in row) - 6 <= self.width for row in rows):
                return rows
        return []

    def _described(
        self, label: str, detail: str, left: float, right: float, padding: float
    ) -> tuple[Box, Box]:
        """A row for a label and its detail, and the part of it that the words fill."""
        c, width = self.canvas, max(1, self.width - left - right)
        height = c.text_height(label, width, STRONG) + (c.text_height(detail, width, SMALL) if detail else 0)
        box = self.take(max(TOUCH + 4, height + 2 * padding))
        return box, Box(box.x + left, box.centre[1] - height / 2, width, height)

    def _line_or_more(self, words: str, width: float, style: Style) -> float:
        c = self.canvas
        return c.line_height(style) if c.fits(words, width, style) else c.text_height(words, width, style)

    def _describe(self, box: Box, label: str, detail: str, ink: Colour) -> None:
        first, rest = box.cut_top(self.canvas.text_height(label, box.w, STRONG))
        self.canvas.paragraph(label, first, STRONG, ink)
        if detail:
            Column(self.canvas, rest).note(detail)


def measure(c: Canvas, width: float, room: float, content: Callable[[Column], object]) -> float:
    """The height that the content would take."""
    with c.rehearsal():
        content(column := Column(c, Box(0, 0, width, room)))
    return column.height


def scrolling(
    c: Canvas, box: Box, scroll: Scroll, content: Callable[[Column], object], padding: float = 0
) -> None:
    """Paint the content in the box, scrolled, with a bar if there is more."""
    inner = box.inset(padding)
    scroll.box = box
    c.targets.scrolls.append(scroll)
    with c.clipped(box, scroll):
        content(column := Column(c, inner.moved(0, -scroll.offset)))
    scroll.limit = column.height - inner.h if column.height > inner.h + 1 else 0
    if scroll.limit:
        track = Box(box.right - 7, box.y + GAP, 4, box.h - 2 * GAP)
        length = max(24, track.h * box.h / (box.h + scroll.limit))
        top = track.y + (track.h - length) * min(1, scroll.offset / scroll.limit)
        c.fill(track, mix(c.inks.ground, c.inks.rule, 0.5), 2)
        c.fill(Box(track.x, top, track.w, length), c.inks.soft, 2)

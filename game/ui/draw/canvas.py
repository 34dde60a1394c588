"""What screens paint on. They speak in CSS pixels; the canvas draws in device pixels."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Literal, NamedTuple, Protocol

from pygame import Rect, Surface

from game.ui.draw import fitting, shapes, text
from game.ui.draw.fitting import LINE_HEIGHT
from game.ui.draw.sprites import icon, sprite
from game.ui.input.controls import Control, Offer, Pad, Scroll, Targets
from game.ui.input.parts import Part, Passage
from game.ui.layout import Box, Point
from game.ui.theme import BODY, RADIUS, Colour, Inks, Style, Theme

Sprite = tuple[Surface, tuple[int, int]]
"""A picture, and its top left corner in device pixels."""
Outline = list[Passage | Control]
Align = Literal["left", "centre", "right"]

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_EASY_SHARE, _SMALL_TEXT, _LEAST_TEXT = 0.72, 11, 9


class Written(NamedTuple):
    """A line as it was painted."""

    words: str
    box: Box
    """Round its ink, from the top of a capital to the baseline."""
    clip: Box
    size: float
    lost: str
    """What was cut from it, or the word that it breaks."""


class Kept(Protocol):
    """A part of the picture that outlives the painting: a Layer."""

    def forget(self) -> None: ...

    def show(self, surface: Surface, area: Rect) -> None: ...


class Canvas:
    def __init__(self, surface: Surface, scale: float, theme: Theme, text_scale: float = 1) -> None:
        self.surface = surface
        self.scale = scale
        self.theme = theme
        self.text_scale = text_scale
        self.inks = theme.cloth
        self.box = Box(0, 0, surface.get_width() / scale, surface.get_height() / scale)
        self.targets = Targets()
        self.written: list[Written] = []
        self.names: tuple[str, ...] = ()
        """The players in view. Where a line is too long these are shortened, and kept distinct."""
        self.layers: list[tuple[Kept, Rect]] = []
        self.changed: list[Rect] = []
        """Where those layers differ from their last painting."""
        self.retouching = False
        """The surface still holds that painting, so only what differs need be put on it."""
        self.backdrop: Surface | None = None
        """What the layers lie on."""
        self._clip = self.box
        self._scroll: Scroll | None = None
        self._unseen = False

    def px(self, length: float) -> int:
        """A length in device pixels: at least one, unless it is nothing."""
        return max(1, round(length * self.scale)) if length > 0 else 0

    def rect(self, box: Box) -> Rect:
        x, y = round(box.x * self.scale), round(box.y * self.scale)
        return Rect(
            x, y, max(0, round(box.right * self.scale) - x), max(0, round(box.bottom * self.scale) - y)
        )

    def place(self, picture: Surface, centre: Point) -> Sprite:
        width, height = picture.get_size()
        return picture, (
            round(centre[0] * self.scale - width / 2),
            round(centre[1] * self.scale - height / 2),
        )

    def shows(self, box: Box) -> bool:
        """False for what is scrolled out of sight, and so need not be drawn."""
        clip = self._clip
        inside = box.y < clip.bottom and box.bottom > clip.y and box.x < clip.right and box.right > clip.x
        return inside and not self._unseen

    @contextmanager
    def on(self, inks: Inks) -> Iterator[None]:
        """Write with the inks for another ground."""
        before, self.inks = self.inks, inks
        try:
            yield
        finally:
            self.inks = before

    @contextmanager
    def naming(self, names: Iterable[str]) -> Iterator[None]:
        """Write about other players than the screen's own."""
        before, self.names = self.names, tuple(names)
        try:
            yield
        finally:
            self.names = before

    @contextmanager
    def clipped(self, box: Box, scroll: Scroll | None = None) -> Iterator[None]:
        before = self._clip, self._scroll
        self._clip, self._scroll = box.overlap(self._clip), scroll or self._scroll
        self._apply_clip()
        try:
            yield
        finally:
            self._clip, self._scroll = before
            self._apply_clip()

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """Register controls and words, but paint nothing."""
        before, self._unseen = self._unseen, True
        self._apply_clip()
        try:
            yield
        finally:
            self._unseen = before
            self._apply_clip()

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Paint nothing and register nothing: for measuring."""
        before = self.targets, self.written
        self.targets, self.written = Targets(), []
        try:
            with self.unseen():
                yield
        finally:
            self.targets, self.written = before

    @contextmanager
    def read_as(self, part: Part | Callable[[], Part] | None, box: Box | None = None) -> Iterator[None]:
        """A screen reader finds this in place of the words that are written meanwhile; for None, nothing."""
        outline = self.targets.outline
        first = len(outline)
        yield
        inside, boxes = outline[first:], [box] if box else []
        outline[first:] = [entry for entry in inside if not isinstance(entry, Passage)]
        boxes = boxes or [entry.box for entry in inside if isinstance(entry, Passage)]
        if part and boxes:
            outline.insert(first, Passage(part, reduce(Box.joined, boxes), self._clip))

    def describe(self, box: Box, part: Part | Callable[[], Part], *, last: bool = False) -> None:
        """Put a picture into words for a screen reader. One as long as a board goes `last`."""
        self.targets.outline.append(Passage(part, box, self._clip, last))

    def control(self, box: Box, offer: Offer, *, keyboard_only: bool = False, radius: float = RADIUS) -> None:
        """Make a box take taps and the focus. A board under a pad adds its places `keyboard_only`."""
        reach = Box(box.x, box.y, 0, 0) if keyboard_only else box.overlap(self._clip)
        self.targets.add_control(offer, box, reach, self._scroll, radius)

    def pad(self, box: Box, pad: Pad) -> None:
        self.targets.add_pad(box.overlap(self._clip), pad)

    def fill(self, box: Box, colour: Colour, radius: float = 0, alpha: int = 255) -> None:
        """Keep see-through boxes small: blending is slow in the browser."""
        if not self.shows(box):
            return
        rect = self.rect(box)
        if alpha == 255:
            shapes.fill_rounded(self.surface, rect, self.px(radius), colour)
        else:
            self.surface.blit(shapes.film(rect.size, self.px(radius), colour, alpha), rect)

    def outline(self, box: Box, colour: Colour, radius: float = 0, width: float = 1) -> None:
        if self.shows(box):
            shapes.outline_rounded(self.surface, self.rect(box), self.px(radius), colour, self.px(width))

    def gradient(self, box: Box, top: Colour, bottom: Colour, radius: float = 0) -> None:
        if self.shows(box) and (rect := self.rect(box)):
            self.texture(box, shapes.gradient(rect.size, top, bottom), radius)

    def texture(self, box: Box, picture: Surface, radius: float = 0) -> None:
        """Cover the box with an opaque picture that is at least as large."""
        if self.shows(box):
            shapes.blit_rounded(self.surface, picture, self.rect(box), self.px(radius))

    def shadow(self, box: Box, radius: float = RADIUS, blur: float = 8, alpha: int = 110) -> None:
        """Paint it first, then the thing that casts it."""
        if self.shows(box.inset(-2 * blur)):
            rect = self.rect(box.moved(0, blur * 0.4))
            shapes.cast_shadow(self.surface, rect, self.px(radius), self.px(blur), alpha)

    def rule(self, start: Point, end: Point, colour: Colour | None = None, width: float = 1) -> None:
        """A crisp level or upright line."""
        rect = self.rect(Box(*start, end[0] - start[0], end[1] - start[1]))
        rect.size = rect.w or self.px(width), rect.h or self.px(width)
        self.surface.fill(colour or self.inks.rule, rect.clip(self.surface.get_clip()))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        shapes.stroke(self.surface, self._scaled(points), colour, width * self.scale)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        shapes.fill_polygon(self.surface, self._scaled(points), colour)

    def disc(self, centre: Point, radius: float, colour: Colour, alpha: int = 255, width: float = 0) -> None:
        self.picture(shapes.disc(self.px(radius), colour, alpha, self.px(width)), centre)

    def picture(self, picture: Surface, centre: Point) -> None:
        self.surface.blit(*self.place(picture, centre))

    def sprite(self, name: str, box: Box, colours: Mapping[str, str] | None = None) -> None:
        """assets/NAME.svg, rasterised to fill the box."""
        if self.shows(box) and box.w > 0 and box.h > 0:
            self.picture(sprite(name, (self.px(box.w), self.px(box.h)), colours or {}), box.centre)

    def icon(self, name: str, centre: Point, size: float = 22, colour: Colour | None = None) -> None:
        if self.shows(Box.around(centre, size)):
            self.picture(icon(name, self.px(size), colour or self.inks.text), centre)

    def text_width(self, words: str, style: Style = BODY) -> float:
        return text.width_of(words, style.face, self._size(style)) / self.scale

    def line_height(self, style: Style = BODY) -> float:
        return style.size * self.text_scale * LINE_HEIGHT

    def lettering(self, words: str, style: Style = BODY, colour: Colour | None = None) -> Surface:
        """One line as a picture, for sprites."""
        return text.render(words, style.face, self._size(style), colour or self.inks.text)

    def text(
        self, words: str, box: Box, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> float:
        """One line, centred on the box's height, made to fit as `fitting` does it. Returns its width."""
        return self._write(words, box, style, colour, align, one_line=True)

    def paragraph(
        self, words: str, box: Box, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """As `text`, but it wraps before it shrinks."""
        self._write(words, box, style, colour, align, one_line=False)

    def wrap(self, words: str, width: float, style: Style = BODY) -> tuple[str, ...]:
        """Lines for `text`. One that is a single long word may be too wide, for `text` to shrink."""
        return text.wrap(words, style.face, self._size(style), self.px(width), self.px(_SMALL_TEXT))

    def text_height(self, words: str, width: float, style: Style = BODY) -> float:
        """What a paragraph needs at its full size."""
        return len(self.wrap(words, width, style)) * self.line_height(style)

    def fits(self, words: str, width: float, style: Style = BODY) -> bool:
        """Whether it goes on one line, whole, and still easy to read."""
        return text.width_of(words, style.face, self._sizes(self._size(style)).easy) <= self.px(width)

    def common_style(self, labels: Iterable[str], width: float, style: Style = BODY) -> Style:
        """One size for a row of labels, at which the longest fits."""
        widest = max((self.text_width(label, style) for label in labels), default=0)
        if widest <= width:
            return style
        return style.sized(min(style.size, max(_SMALL_TEXT / self.text_scale, style.size * width / widest)))

    def _write(
        self, words: str, box: Box, style: Style, colour: Colour | None, align: Align, *, one_line: bool
    ) -> float:
        self.targets.words.append(words if one_line else words.replace("\n", " "))
        if words.strip():
            is_heading = style.face == "display" and sum(map(str.isalpha, words)) > 1
            self.describe(box, Part("heading" if is_heading else "paragraph", words))
        face, sizes = style.face, self._sizes(min(self._size(style), max(1, self.px(box.h))))
        room = self.px(box.w) + 1, self.px(box.h + 2)
        lines, size, lost = fitting.fit(words, face, sizes, room, self.names, one_line=one_line)
        lost = words.word if isinstance(words, text.Fragment) else lost
        scale, cap = self.scale, text.cap_height(face, size)
        step, widest = min(size * LINE_HEIGHT, room[1] / len(lines)), 0
        for n, line in enumerate(lines):
            width = text.width_of(line, face, size)
            widest = max(widest, width)
            x = box.x * scale + (box.w * scale - width) * _SHARE[align]
            baseline = box.centre[1] * scale + (n - (len(lines) - 1) / 2) * step + cap / 2
            ink = Box(x / scale, (baseline - cap) / scale, width / scale, cap / scale)
            self.written.append(
                Written(line, ink, self._clip, size / scale, lost if n == len(lines) - 1 else "")
            )
            if self.shows(box):
                place = round(x), round(baseline - text.font(face, size).get_ascent())
                self.surface.blit(text.render(line, face, size, colour or self.inks.text), place)
        return widest / scale

    def _sizes(self, size: int) -> fitting.Sizes:
        small, least = min(size, self.px(_SMALL_TEXT)), min(size, self.px(_LEAST_TEXT))
        return fitting.Sizes(size, max(small, round(size * _EASY_SHARE / self.text_scale)), small, least)

    def _apply_clip(self) -> None:
        self.surface.set_clip(Rect(0, 0, 0, 0) if self._unseen else self.rect(self._clip))

    def _size(self, style: Style) -> int:
        return max(1, self.px(style.size * self.text_scale))

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

"""What screens paint on. They speak in CSS pixels; the canvas draws in device pixels."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from pygame import Rect, Surface

from game.ui import shapes, text
from game.ui.controls import Offer, Pad, Scroll, Targets
from game.ui.layout import Box, Point
from game.ui.sprites import icon, sprite
from game.ui.theme import BODY, RADIUS, Colour, Inks, Style, Theme

Sprite = tuple[Surface, tuple[int, int]]
"""A picture, and its top left corner in device pixels."""
if TYPE_CHECKING:
    from game.ui.layer import Layer

Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.36
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SMALLEST_TEXT = 11


class Canvas:
    def __init__(self, surface: Surface, scale: float, theme: Theme, text_scale: float = 1) -> None:
        self.surface = surface
        self.scale = scale
        self.theme = theme
        self.text_scale = text_scale
        self.inks = theme.cloth
        self.box = Box(0, 0, surface.get_width() / scale, surface.get_height() / scale)
        self.targets = Targets()
        self.layers: list[tuple[Layer, Rect]] = []
        self.changed: list[Rect] = []
        """Where those layers differ from their last painting."""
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
        targets, self.targets = self.targets, Targets()
        try:
            with self.unseen():
                yield
        finally:
            self.targets = targets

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
        """One line, centred on the box's height, shrunk and then cut short to fit. Returns its width."""
        self.targets.words.append(words)
        size = min(self._size(style), max(1, self.px(box.h)))
        smallest = min(size, max(self.px(_SMALLEST_TEXT), round(size * 0.72 / self.text_scale)))
        words, size = text.fit(words, style.face, size, smallest, self.px(box.w) + 1)
        width = text.width_of(words, style.face, size)
        if self.shows(box):
            x = box.x * self.scale + (box.w * self.scale - width) * _SHARE[align]
            baseline = box.centre[1] * self.scale + text.cap_height(style.face, size) / 2
            top = baseline - text.font(style.face, size).get_ascent()
            self.surface.blit(
                text.render(words, style.face, size, colour or self.inks.text), (round(x), round(top))
            )
        return width / self.scale

    def wrap(self, words: str, width: float, style: Style = BODY) -> tuple[str, ...]:
        return text.wrap(words, style.face, self._size(style), self.px(width))

    def paragraph(
        self, words: str, box: Box, style: Style = BODY, colour: Colour | None = None, align: Align = "left"
    ) -> None:
        """Wrapped text, centred on the box's height, made smaller and then cut short to fit."""
        smallest = max(_SMALLEST_TEXT, style.size * 0.72) / self.text_scale
        while (
            len(self.wrap(words, box.w, style)) * self.line_height(style) > box.h + 2
            and style.size > smallest
        ):
            style = style.sized(style.size - 1)
        step, lines = self.line_height(style), list(self.wrap(words, box.w, style))
        room = max(1, int((box.h + 2) / step))
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
        rows = Box.around(box.centre, box.w, step * len(lines)).rows(len(lines))
        for line, row in zip(lines, rows, strict=True):
            self.text(line, row, style, colour, align)

    def _apply_clip(self) -> None:
        self.surface.set_clip(Rect(0, 0, 0, 0) if self._unseen else self.rect(self._clip))

    def _size(self, style: Style) -> int:
        return max(1, self.px(style.size * self.text_scale))

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

"""Buttons: with a label, an icon, or both."""

from collections.abc import Sequence

from game.ui.draw.canvas import Canvas
from game.ui.draw.text import Fragment
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.theme import BLACK, BRASS, CAPTION, CREAM, GAP, INK, LABEL, RADIUS, TOUCH, WHITE, Colour, mix

BRASS_FACE = mix(BRASS, WHITE, 0.3), mix(BRASS, (170, 112, 30), 0.35)
_ICON = 21
_LEAST_LABEL = 9


def button(c: Canvas, box: Box, offer: Offer) -> None:
    """Where room is short the icon is left out, or goes above a smaller label."""
    ink = _button_face(c, box, offer)
    style = LABEL.sized(20) if offer.primary and box.h >= 52 else LABEL
    room = box.inset(min(10, box.w / 12), 0)
    width = c.text_width(offer.label, style)
    if offer.icon and width + _ICON + GAP <= room.w:
        mark, words = Box.around(box.centre, _ICON + GAP + width, box.h).cut_left(_ICON, GAP)
        c.icon(offer.icon, mark.centre, _ICON, ink)
        c.text(offer.label, words, style, ink)
    elif offer.icon and width * 0.85 > room.w and not _wraps_well(c, offer.label, room):
        _stacked(c, box, offer, ink)
    elif width * 0.85 > room.w and " " in offer.label:
        c.paragraph(offer.label, room.inset(0, 3), style.sized(14), ink, "centre")
    else:
        c.text(offer.label, room, style, ink, "centre")
    c.control(box, offer)


def icon_button(c: Canvas, box: Box, offer: Offer) -> None:
    """The label is for screen readers alone."""
    c.icon(offer.icon, box.centre, _ICON + 1, _button_face(c, box, offer))
    c.control(box, offer)


def tab_button(c: Canvas, box: Box, offer: Offer) -> None:
    """An icon over a small label, for a narrow place. In a narrower one, the icon is alone."""
    _stacked(c, box, offer, _button_face(c, box, offer))
    c.control(box, offer)


def bare_button(c: Canvas, box: Box, offer: Offer) -> None:
    """An icon with no face, for what should not compete with the buttons near it."""
    c.icon(offer.icon, box.centre, _ICON + 1, c.inks.soft)
    c.control(box, offer)


def button_bar(c: Canvas, box: Box, offers: Sequence[Offer]) -> None:
    """Icons over labels of one size. A long label takes room from the short ones before any shrinks.

    Only where all cannot fit at the least size are the longest left out.
    """
    for size in range(round(CAPTION.size), _LEAST_LABEL - 1, -1):
        style = CAPTION.sized(size / c.text_scale)
        wants = [max(TOUCH, c.text_width(offer.label, style) + 7) for offer in offers]
        if sum(wants) <= box.w:
            break
    if max(wants) * len(offers) <= box.w or sum(wants) > box.w:
        wants = [0] * len(offers)
    spare = (box.w - sum(wants)) / len(offers)
    for offer, want in zip(offers, wants, strict=True):
        place, box = box.cut_left(want + spare)
        _stacked(c, place, offer, c.inks.text, size)
        c.control(place, offer)


def button_width(c: Canvas, offer: Offer) -> float:
    """What a button needs to show its icon and label in full."""
    style = LABEL.sized(20) if offer.primary else LABEL
    return max(TOUCH, c.text_width(offer.label, style) + (_ICON + GAP if offer.icon else 0) + 28)


def button_row(c: Canvas, box: Box, offers: Sequence[Offer], gap: float = GAP) -> None:
    """Side by side, each as wide as its label deserves, and none too narrow to tap."""
    wants = [button_width(c, offer) * (1.25 if offer.primary else 1) - TOUCH + 1 for offer in offers]
    spare = box.w - gap * (len(offers) - 1) - TOUCH * len(offers)
    for offer, want in zip(offers, wants, strict=True):
        place, box = box.cut_left(TOUCH + spare * want / sum(wants), gap)
        button(c, place, offer)


def _stacked(c: Canvas, box: Box, offer: Offer, ink: Colour, size: float = CAPTION.size) -> None:
    words, mark = Box.around(box.centre, box.w - 6, 38).cut_bottom(16)
    style = CAPTION.sized(size / c.text_scale)
    if c.fits(offer.label, words.w, style):
        c.icon(offer.icon, mark.centre, _ICON - 2, ink)
        c.text(offer.label, words, style, ink, "centre")
    else:
        c.icon(offer.icon, box.centre, _ICON + 1, ink)


def _wraps_well(c: Canvas, label: str, room: Box) -> bool:
    small = LABEL.sized(11 / c.text_scale)
    lines = c.wrap(label, room.w, small)
    return " " in label and len(lines) <= 2 and not any(isinstance(line, Fragment) for line in lines)


def _button_face(c: Canvas, box: Box, offer: Offer) -> Colour:
    """Paints it, and returns the colour to write on it."""
    inks = c.inks
    on_paper = inks is c.theme.paper
    if not offer.enabled:
        face = mix(inks.ground, BLACK, 0.04 if on_paper else 0.22)
        c.fill(box, face, RADIUS)
        c.outline(box, mix(face, inks.rule, 0.5), RADIUS)
        return mix(face, inks.text, 0.45)
    if offer.primary and not offer.danger:
        (top, bottom), edge, ink = BRASS_FACE, (128, 88, 28), INK
    elif offer.chosen or offer.primary:
        base = inks.bad if offer.danger else inks.accent
        top, bottom, edge, ink = (
            base,
            mix(base, BLACK, 0.12),
            mix(base, BLACK, 0.3),
            CREAM if on_paper else INK,
        )
    else:
        top, bottom = inks.raised, mix(inks.raised, inks.rule if on_paper else BLACK, 0.3)
        edge = mix(inks.rule, INK, 0.2) if on_paper else mix(inks.rule, BRASS, 0.25)
        ink = inks.bad if offer.danger else inks.text
    c.shadow(box, RADIUS, 2.5 if on_paper else 4, 50 if on_paper else 120)
    c.gradient(box, top, bottom, RADIUS)
    c.outline(box, edge, RADIUS)
    c.rule(
        (box.x + RADIUS, box.y + 1),
        (box.right - RADIUS, box.y + 1),
        mix(top, WHITE, 0.5 if ink == INK else 0.1),
    )
    return ink

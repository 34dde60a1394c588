"""The parts of the table's panel that both games share: toolbar, whose turn it is, and the buttons."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.core.names import shown_name
from game.core.state import Setup
from game.pages.board_game import BoardGame
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layer import Layer
from game.ui.input.controls import Offer
from game.ui.layout import Box, TableLayout
from game.ui.pieces.faces import paint_face
from game.ui.screens.table_view import Prompt
from game.ui.theme import BODY, GAP, SMALL, TITLE, TOUCH

# No more than the least gap between two parts, or a kept picture would hold the edge of its neighbour.
_SHADOW = 6
SEAL = "seal"
"""The id of the offer that is painted as a small wax seal, and not as a button."""


class Panel:
    """Most changes leave most of it as it was, so each part is kept as a picture."""

    def __init__(self, faces: Sequence[str]) -> None:
        self._faces = faces
        self._prompt, self._actions, self._toolbar = Layer(), Layer(), Layer()

    def prompt(self, c: Canvas, box: Box, board_game: BoardGame, setup: Setup, shown: Prompt) -> None:
        with c.naming(shown_name(seat) for seat in setup.seats):
            self._prompt.paint(
                c, box, shown, lambda: _prompt(c, box, board_game, setup, self._faces, shown), shadow=_SHADOW
            )

    def actions(self, c: Canvas, layout: TableLayout, offers: Sequence[Offer]) -> None:
        paint = partial(_actions, c, layout, offers)
        self._actions.paint(c, layout.actions, _looks(offers), paint, shadow=_SHADOW, offers=offers)

    def toolbar(self, c: Canvas, box: Box, leave: Offer, caption: str, tools: Sequence[Offer]) -> None:
        paint = partial(_toolbar, c, box, leave, caption, tools)
        self._toolbar.paint(c, box, (caption, _looks(tools)), paint, shadow=_SHADOW, offers=(leave, *tools))


def _looks(offers: Sequence[Offer]) -> Hashable:
    return tuple((offer.id, offer.label, offer.icon, offer.primary, offer.enabled) for offer in offers)


def _toolbar(c: Canvas, box: Box, leave: Offer, caption: str, tools: Sequence[Offer]) -> None:
    gap = min(GAP, (box.w - TOUCH * (len(tools) + 1)) / len(tools))
    place, rest = box.cut_left(TOUCH, gap)
    widgets.icon_button(c, place, leave)
    places, rest = rest.cut_right(len(tools) * (TOUCH + gap) - gap, gap)
    for offer, place in zip(tools, places.columns(len(tools), gap), strict=True):
        widgets.icon_button(c, place, offer)
    if rest.w > 70:
        parts = caption.split(" · ")
        while parts[1:] and len(c.wrap(" · ".join(parts), rest.w, SMALL)) > 2:
            parts.pop()
        c.paragraph(" · ".join(parts), rest, SMALL, c.inks.soft, "centre")


def _prompt(
    c: Canvas, box: Box, board_game: BoardGame, setup: Setup, faces: Sequence[str], shown: Prompt
) -> None:
    """Straight on the cloth, so that it looks nothing like a button. The name reads across a table."""
    seat = None if shown.seat is None else setup.seats[shown.seat]
    words = box.inset(6, 3)
    if seat and shown.seat is not None and box.w > 190:
        piece, words = words.cut_left(min(56, box.h - 10, box.w * 0.18), 10)
        face = Box.around(piece.centre, piece.w)
        paint_face(c, faces[shown.seat], face)
        board_game.paint_piece(c, seat.colour, Box.around(face.at(0.88, 0.77), face.w * 0.52))
    heading = shown.heading or (shown_name(seat) if seat else "")
    style = BODY.sized(16 if box.h > 70 else 15)
    lines = len(c.wrap(shown.words, words.w, style)) if shown.words else 0
    if heading:
        below = min(lines * c.line_height(style), words.h - 22)
        name_height = min(36, words.h - below)
        name, words = Box.around(words.centre, words.w, name_height + below).cut_top(name_height)
        c.text(heading, name, TITLE.sized(min(28, name_height * 0.86) / c.text_scale), c.inks.accent)
    if lines:
        c.paragraph(shown.words, words, style)


def _actions(c: Canvas, layout: TableLayout, offers: Sequence[Offer]) -> None:
    """The primary button is always last, at the bottom right."""
    one_row = layout.actions_in_one_row
    others = [o for o in offers if not (o.primary or o.rival or o.id == SEAL)]
    answers = [o for o in offers if o.rival] + [o for o in offers if o.primary]
    main, rest = (layout.actions, layout.actions) if one_row else _lower(layout.actions)
    if seal := next((o for o in offers if o.id == SEAL), None):
        place, rest = rest.cut_left(TOUCH, 6)
        _seal(c, place, seal)
    if one_row and others:
        share = 0.5 if len(others) < 2 else 0.38
        if len(answers) > 1:
            share += 0.18
        main, rest = rest.cut_right(rest.w * share, GAP)
    elif one_row:
        main = rest
    if others:
        widgets.button_row(c, rest, others, 6)
    for offer, place in zip(answers, main.columns(len(answers), GAP), strict=True):
        widgets.button(c, place, offer)


def _seal(c: Canvas, box: Box, offer: Offer) -> None:
    c.sprite("seal", Box.around(box.centre, 38))
    c.control(box, offer, radius=TOUCH / 2)


def _lower(box: Box) -> tuple[Box, Box]:
    gap = min(GAP, box.h - 2 * TOUCH)
    return box.cut_bottom(max(TOUCH, (box.h - gap) * 0.58 if box.h > 110 else TOUCH), gap)

"""What hangs beside the cards: today's match, and the honours board. Each says as much as it has room for."""

from collections.abc import Mapping

from game.core.message import figure, say, say_count
from game.core.names import shown
from game.core.regulars import LADDER
from game.pages.board_game import BoardGame
from game.pages.honours.board import GILT, honour_title, paint_board, paint_honour, paint_line
from game.pages.people.portraits import Portraits
from game.pages.today.match import opponent_on
from game.store.honours import Honours
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.layout import Box
from game.ui.pieces.faces import huddle_width, paint_face, paint_huddle
from game.ui.theme import GAP, HEADING, SMALL, STRONG

_LEAST_FOR_LINES = 140, 84
_TALL = 200
_MOST_NAMES = 4


def _paint_heading(c: Canvas, box: Box, offer: Offer) -> Box | None:
    """Makes the notice a control. Returns the room below its heading, or None if it has room for no more."""
    c.control(box, offer)
    inner = box.inset(12, GAP)
    if box.w >= _LEAST_FOR_LINES[0] and box.h >= _LEAST_FOR_LINES[1]:
        heading, rest = inner.cut_top(30 if box.h > 120 else 22, 2)
        mark, words = heading.cut_left(20, 6)
        c.icon(offer.icon, mark.centre, 18, c.inks.accent)
        c.text(offer.label, words, HEADING.sized(20 if box.h > 120 else 17), c.inks.accent)
        return rest
    if box.h > box.w / 2:
        mark, words = Box.around(box.centre, box.w - 12, 56).cut_top(32, 4)
        labelled = c.fits(offer.label, words.w, STRONG.sized(14 / c.text_scale))
        c.icon(offer.icon, mark.centre if labelled else box.centre, 28, c.inks.accent)
        if labelled:
            c.text(offer.label, words, STRONG.sized(14), c.inks.accent, "centre")
    else:
        width = min(inner.w, 28 + c.text_width(offer.label, HEADING.sized(18)))
        mark, words = Box.around(inner.centre, width, inner.h).cut_left(20, GAP)
        c.icon(offer.icon, mark.centre, 20, c.inks.accent)
        c.text(offer.label, words, HEADING.sized(18), c.inks.accent)
    return None


def paint_today(c: Canvas, box: Box, offer: Offer, day: int) -> None:
    widgets.paper(c, box)
    with c.on(c.theme.paper):
        if room := _paint_heading(c, box, offer):
            regular = opponent_on(day)
            face, words = room.cut_left(min(room.h, room.w * 0.32), GAP)
            paint_face(c, regular.face, face)
            c.paragraph(
                say("Can you beat {name}?", name=regular.shown_name),
                words,
                STRONG.sized(16 if room.h > 60 else 15),
            )


def paint_honours(
    c: Canvas,
    box: Box,
    offer: Offer,
    honours: Honours | None,
    portraits: Portraits,
    board_games: Mapping[str, BoardGame],
) -> None:
    """`honours` is None until history has been read."""
    paint_board(c, box)
    with c.on(GILT):
        room = _paint_heading(c, box, offer)
        if room is None or honours is None:
            return
        if not (honours.records or any(score.won for _, score in honours.table)):
            _paint_invitation(c, room)
            return
        with c.naming(shown(name) for name, _ in honours.table):
            _paint_names(c, room, honours, portraits, board_games)


def _paint_names(
    c: Canvas, room: Box, honours: Honours, portraits: Portraits, board_games: Mapping[str, BoardGame]
) -> None:
    """The top of the table, and then the latest records."""
    tall = room.h > _TALL
    height, size, gap = (32, 16, 4) if tall else (25, 14, 1)
    winners = [(name, score.won) for name, score in honours.table if score.won]
    for name, wins in winners[: min(_MOST_NAMES, int((room.h + gap) // (height + gap)))]:
        line, room = room.cut_top(height, gap)
        words = say_count("{count} win", "{count} wins", wins)
        roomy = c.fits(words, (line.w - line.h - GAP) / 2, HEADING.sized(size))
        paint_line(c, line, portraits, name, words if roomy else figure(wins), size)
    if tall and winners:
        rule, room = room.cut_top(1.5 * GAP)
        c.rule(rule.at(0, 0.4), rule.at(1, 0.4))
    records = [honour for honour in honours.records.values() if honour.match.game in board_games]
    for honour in reversed(records):
        if room.h >= 20 + height:
            title, room = room.cut_top(20)
            c.text(honour_title(honour, board_games[honour.match.game]), title, SMALL.sized(13), c.inks.soft)
            line, room = room.cut_top(height, GAP)
            paint_honour(c, line, portraits, honour, size)


def _paint_invitation(c: Canvas, room: Box) -> None:
    size = min(52, room.h * 0.55, room.w / huddle_width(len(LADDER), 1))
    words = say("Five regulars to beat")
    if room.h > _TALL:
        words = say("Five regulars to beat, and no name in gold yet.")
    below = min(room.h - size, c.text_height(words, room.w, SMALL) + GAP)
    faces, rest = Box.around(room.centre, room.w, size + below).cut_top(size)
    huddle = Box.around(faces.centre, min(room.w, huddle_width(len(LADDER), size) * 1.2), size)
    paint_huddle(c, [regular.face for regular in LADDER], huddle)
    c.paragraph(words, rest, SMALL, c.inks.soft, "centre")

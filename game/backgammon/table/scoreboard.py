"""The game's part of the panel: a plate for each player, the terms, and the latest moves."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.backgammon import words
from game.backgammon.board.entry import paint_entry
from game.backgammon.board.look import Look, colour_name
from game.backgammon.computer.levels import LEVELS
from game.backgammon.rules.board import BAR, Board, flip, pip_count
from game.backgammon.rules.options import CLASSIC
from game.backgammon.rules.state import GameState
from game.backgammon.rules.transcript import Entry
from game.core.message import Message, say, say_as, say_count
from game.core.names import shown_name
from game.core.state import Seat
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.draw.layer import Layer
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.pieces.checkers import checker
from game.ui.theme import BLACK, BRASS, CAPTION, GAP, RADIUS, SMALL, STRONG, TITLE, mix

_TIP = Message(
    "A tap on a checker plays the left die. For the other, tap its dot next, or swap the dice with a tap."
)
_AIM = Message("Bring your checkers home, then bear them off.")
_POINT = re.compile(r"(?<![(\d])\d+")
"""In a written play. A number in brackets counts checkers."""
_LINE = 28
_SHADOW = 6


class Facts(NamedTuple):
    state: GameState
    board: Board
    """As the player on roll sees it, with the turn so far."""
    look: Look
    entries: Sequence[Entry]
    pips: bool
    numbered_for: int
    """The seat whose numbers the board's points carry."""


def least_height(window: Box) -> float:
    return 48 if window.is_narrow else 64


class Scoreboard:
    def __init__(self) -> None:
        self._plates, self._lines = (Layer(), Layer()), Layer()

    def paint(self, c: Canvas, box: Box, facts: Facts, *, upright: bool) -> None:
        near, state = facts.look.near, facts.state
        if upright:
            plates, rest = box.cut_top(min(box.h, 56 if box.is_narrow else 72), GAP)
            places = dict(zip((near, 1 - near), plates.columns(2, 6 if box.is_narrow else 12), strict=True))
        else:
            gap, height = GAP if box.h > 150 else 4, 68.0 if box.h > 280 else 56.0
            height = min(76, (box.h - gap) / 2) if box.h < 2 * (height + gap) + _LINE + 8 else height
            plates, rest = box.cut_top(2 * height + gap, gap * 1.5)
            places = dict(zip((1 - near, near), plates.rows(2, gap), strict=True))
        if rest.h >= _LINE + 4:
            self._lines.paint(
                c,
                rest,
                (len(facts.entries), _on_this_board(facts)),
                partial(_latest, c, rest, facts),
                shadow=_SHADOW,
            )
        for seat, place in places.items():
            key = _is_in_turn(state, seat), facts.pips and _pips(facts, seat), state.score
            names = [shown_name(player) for player in state.setup.seats]
            with c.naming(names), c.read_as(partial(_spoken, facts, seat), place):
                self._plates[seat].paint(c, place, key, partial(_plate, c, place, facts, seat))


def _is_in_turn(state: GameState, seat: int) -> bool:
    return state.turn == seat and not (state.opening or state.outcome)


def _pips(facts: Facts, seat: int) -> tuple[str, str]:
    """The count with any lead, and without."""
    counts = pip_count(facts.board), pip_count(flip(facts.board))
    own, other = counts if seat == facts.state.position.mover else counts[::-1]
    plain = say_count("{count} pip", "{count} pips", own)
    if own >= other:
        return plain, plain
    return say_count("{count} pip, {lead} ahead", "{count} pips, {lead} ahead", own, lead=other - own), plain


def _level(player: Seat) -> str:
    return next((each.name() for each in LEVELS if each.key == player.level), "")


def _spoken(facts: Facts, seat: int) -> Part:
    state = facts.state
    player, length = state.setup.seats[seat], state.position.length
    said = [shown_name(player), colour_name(facts.look.colours[seat]), _level(player)]
    if state.options.mode != CLASSIC:
        out_of = say_as("a score out of the length", "of {length}", length=length) if length else ""
        said.append(f"{say('Score')}: {state.score[seat]} {out_of}".strip())
    if facts.pips:
        said.append(_pips(facts, seat)[0])
    return Part("paragraph", " · ".join(filter(None, said)))


def _plate(c: Canvas, box: Box, facts: Facts, seat: int) -> None:
    state = facts.state
    player = state.setup.seats[seat]
    in_turn = _is_in_turn(state, seat)
    c.fill(box, c.theme.panel, RADIUS)
    c.outline(box, mix(c.theme.panel, BRASS, 1 if in_turn else 0.3), RADIUS, 2 if in_turn else 1)
    roomy = box.w > 220 and box.h > 52
    padding = 10 if roomy else 7
    piece, rest = box.inset(padding, 4).cut_left(38 if roomy else 22, padding)
    c.disc(piece.centre, piece.w / 2 + 1.5, mix(c.theme.panel, BRASS, 0.45))
    c.picture(checker(c.px(piece.w), facts.look.colours[seat]), piece.centre)
    if state.options.mode != CLASSIC:
        rest = _score(c, rest, state, seat, roomy=roomy)
    level = _level(player)
    detail, shorter = _pips(facts, seat) if facts.pips else (level, level)
    if c.text_width(detail, SMALL) * 0.8 > rest.w:
        detail = shorter
    name, below = Box.around(rest.centre, rest.w, min(rest.h, 44 if roomy else 38)).rows(2)
    width = c.text(shown_name(player), name if detail else rest, STRONG.sized(18 if roomy else 15))
    beside, small = name.cut_left(width, 6)[1], SMALL.sized(13)
    if facts.pips and level and c.text_width(level, small) * 0.9 <= beside.w:
        c.text(level, beside.moved(0, 1), small, c.inks.soft)
    if detail:
        c.text(detail, below, SMALL.sized(14 if roomy else 13), c.inks.soft)


def _score(c: Canvas, box: Box, state: GameState, seat: int, *, roomy: bool) -> Box:
    """Paints it at the right of the box, and returns what is left."""
    position, score = state.position, str(state.score[seat])
    style = TITLE.sized((28 if roomy else 21) / c.text_scale)
    place, rest = box.cut_right(min(box.w / 2, max(46 if roomy else 32, c.text_width(score, style) + 12)), 5)
    place = place.inset(0, 4 if roomy else 1)
    c.fill(place, mix(c.theme.panel, BLACK, 0.45), 6)
    if position.length and place.h >= 36:
        below, place = place.inset(0, 3).cut_bottom(13)
        c.text(
            say_as("a score out of the length", "of {length}", length=position.length),
            below,
            CAPTION.sized(11 / c.text_scale),
            c.inks.soft,
            "centre",
        )
    c.text(score, place, style, c.inks.accent, "centre")
    return rest


def _on_this_board(facts: Facts) -> str:
    """A play is written in its maker's numbers. If the board shows the other side's, the latest is retold."""
    last = facts.entries[-1] if facts.entries else None
    if not (last and last.play and facts.look.numbers) or last.seat == facts.numbered_for:
        return ""
    retold = _POINT.sub(lambda point: str(BAR - int(point[0])), words.entry_line(last))
    return say("In your numbers: {play}", play=retold)


def _latest(c: Canvas, box: Box, facts: Facts) -> None:
    with c.clipped(box.inset(-_SHADOW)):
        widgets.paper(c, box)
    with c.on(c.theme.paper):
        lines = box.inset(12, 6 if box.h > 60 else 2)
        if box.h <= 3 * _LINE and not facts.entries:
            c.paragraph(_AIM(), lines, SMALL, c.inks.soft)
            return
        if box.h > 3 * _LINE:
            heading, lines = lines.cut_top(min(lines.h, _LINE))
            c.text(words.terms(facts.state), heading, CAPTION, c.inks.accent)
        tip_height = len(c.wrap(_TIP(), lines.w, SMALL)) * c.line_height(SMALL) + GAP
        here = _on_this_board(facts)
        if lines.h - tip_height >= _LINE * (len(facts.entries) + 1) and len(facts.entries) < 5:
            tip, lines = lines.cut_bottom(tip_height)
            c.paragraph(_TIP(), tip, SMALL, c.inks.soft)
        rows = lines.rows(int(lines.h // _LINE))
        if here and rows:  # With room for one line only, it is the one that agrees with the board.
            last = rows.pop(min(len(rows) - 1, len(facts.entries)))
            c.text(here, last, SMALL.sized(13), c.inks.soft)
        for row, entry in zip(rows, facts.entries[-len(rows) :], strict=False):
            paint_entry(c, row, entry, facts.look.colours[entry.seat])
        for row in rows:
            if row.y > box.y + 8:
                c.rule(row.at(0, 0), row.at(1, 0), mix(c.inks.ground, c.inks.rule, 0.6))

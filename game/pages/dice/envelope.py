"""A game's seal, shown as an envelope: its fingerprint, the player's word and, at the end, the secret."""

import math
from functools import partial

from game.core.dice import Seal
from game.core.letters import first_letters
from game.core.message import Message, say
from game.ui import widgets
from game.ui.draw.canvas import Canvas
from game.ui.input.controls import Offer
from game.ui.input.parts import Part
from game.ui.layout import Box
from game.ui.screens.screen import Shell
from game.ui.theme import BLACK, BODY, CAPTION, GAP, HEADING, INK, SMALL, TOUCH, WHITE, Colour, mix
from game.ui.widgets.column import Column

_MANILA: Colour = (226, 198, 142)
_WAX: Colour = (158, 34, 30)
_GROUP = 8
_FINGERPRINT = Message(
    "It gives nothing away, but no other secret fits it, so the secret cannot be swapped. "
    "Note its first few letters if you like."
)


def paint(shell: Shell, column: Column, seal: Seal, *, is_open: bool, may_add_word: bool) -> None:
    if is_open:
        _heading(column, say("Opened"), say("The game is over, so its secret is out."), is_open=True)
    else:
        _heading(column, say("Sealed"), say("The secret stays inside until the game ends."), is_open=False)
    # Translators: the hash of the secret number from which the dice come.
    _label(column, say("Fingerprint"), "SHA-256")
    _code(shell, column, seal.fingerprint, say("Copy the fingerprint"), "copy-the-fingerprint")
    if is_open:
        _label(column, say("Secret"), say("the seed"))
        _code(shell, column, seal.seed, say("Copy the secret"), "copy-the-secret")
    else:
        column.space(-4)
        column.note(_FINGERPRINT())
        column.space(2)
    _label(column, say("Your word"))
    if seal.word:
        column.text(f"“{first_letters(seal.word, 200)}”", BODY)
    elif may_add_word:
        column.note(say("None yet. You can add one until the first throw."))
    else:
        column.note(say("None was added."))


def paint_unused(column: Column) -> None:
    words = say("Start a game, and its fingerprint shows here before you throw.")
    _heading(column, say("One for every game"), words, is_open=False)


def _heading(column: Column, title: str, words: str, *, is_open: bool) -> None:
    c = column.canvas
    picture, rest = Box(column.x, column.y, column.width, 84).cut_left(104, 2 * GAP)
    beside = Column(c, rest.moved(0, 10))
    beside.text(title, HEADING, c.inks.accent)
    beside.space(-GAP)
    beside.note(words)
    column.take(max(picture.h, beside.height + 10), 1.5 * GAP)
    if c.shows(picture):
        _envelope(c, picture, is_open=is_open)


def _envelope(c: Canvas, box: Box, *, is_open: bool) -> None:
    body = Box(box.x + 2, box.y + (30 if is_open else 10), box.w - 4, 54 if is_open else 64)
    edge, shade = mix(_MANILA, BLACK, 0.35), mix(_MANILA, BLACK, 0.1)
    left, right, fold = body.at(0, 0), body.at(1, 0), body.at(0.5, 0.6)
    c.shadow(body, 3, 4, 70)
    c.fill(body, shade, 3)
    if is_open:
        c.polygon([left, box.at(0.5, -0.04), right], mix(_MANILA, BLACK, 0.16))
        slip = Box(body.x + 19, box.y + 19, body.w - 38, 52)
        c.fill(slip, WHITE, 2)
        c.outline(slip, shade, 2)
        for down, across in ((0.17, 0.86), (0.31, 0.86), (0.45, 0.66)):
            c.rule(slip.at(0.14, down), slip.at(across, down), mix(INK, WHITE, 0.45), 2)
    c.polygon([left, fold, right, body.at(1, 1), body.at(0, 1)], _MANILA)
    c.line([body.at(0, 1), body.at(0.4, 0.48)], shade, 1.2)
    c.line([body.at(1, 1), body.at(0.6, 0.48)], shade, 1.2)
    if not is_open:
        c.polygon([left, fold, right], mix(_MANILA, WHITE, 0.28))
    c.line([left, fold, right], edge, 1.1)
    if not is_open:
        for lobe in range(9):
            angle = math.tau * lobe / 9
            c.disc((fold[0] + 11 * math.cos(angle), fold[1] + 11 * math.sin(angle)), 5.5, _WAX)
        c.disc(fold, 13, _WAX)
        c.disc(fold, 11, mix(_WAX, BLACK, 0.22))
        c.icon("lock", fold, 14, mix(_WAX, WHITE, 0.7))


def _label(column: Column, words: str, aside: str = "") -> None:
    c = column.canvas
    box = column.take(c.line_height(CAPTION), 3)
    width = c.text(words, box, CAPTION.sized(14), c.inks.accent)
    c.text(aside, box.cut_left(width, GAP)[1], SMALL.sized(13), c.inks.soft)


def _code(shell: Shell, column: Column, code: str, copy_label: str, id: str) -> None:
    """64 hex digits in groups, so that they can be compared by eye."""
    c = column.canvas
    across = 4 if column.width - TOUCH > 4 * c.text_width("0" * (_GROUP + 1), SMALL) else 3
    lines = math.ceil(64 / _GROUP / across)
    copy, box = column.take(max(TOUCH, lines * c.line_height(SMALL)), 1.25 * GAP).cut_right(TOUCH, GAP)
    cells = [cell for row in box.rows(lines) for cell in row.columns(across, 4)]
    groups = [code[start : start + _GROUP] for start in range(0, 64, _GROUP)]
    with c.read_as(Part("paragraph", " ".join(groups))):
        for group, cell in zip(groups, cells, strict=False):
            c.text(group, cell, SMALL.sized(15 if across == 4 else 14))
    offer = Offer(copy_label, partial(shell.host.copy, code), "copy", id=id)
    widgets.icon_button(c, Box.around(copy.centre, TOUCH), offer)

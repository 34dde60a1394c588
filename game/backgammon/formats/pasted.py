"""Undoing what e-mail, links and word processors do to an ID on its way here."""

import re

from game.core.errors import BadInput
from game.core.message import say

_BOARD_LETTERS = 26
# Web pages slip the first few into long words, where nobody can see them.
_PLAIN = {
    **dict.fromkeys((0x00, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF)),
    **dict.fromkeys((0x2010, 0x2011, 0x2012, 0x2212, 0xFF0D), "-"),
    0xA0: " ",
    0xFF1A: ":",
    0xFF1D: "=",
}
_QUOTE_MARKS = re.compile(r"(?m)^[ \t]*+>[> \t]*+")
_ESCAPES = re.compile(r"(?:%(?:25)?[0-9A-Fa-f]{2})+")
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_SLASH_BEFORE_ID = re.compile(r"/(?=[A-Za-z0-9+/]{14}:[A-Za-z0-9+/]{12}|[A-Za-z-]{26}:)")
_WRAPPED_BOARD = re.compile(r"(?i)(?<=XGID=)([a-z–—-]{0,25}) *\r?\n *(?=[a-z–—-]{1,26}:[0-9]+:)")
_BOARD = re.compile(r"(?<![A-Za-z–—-])[A-Za-z–—-]{6,}+(?=:[0-9]+:[–—-]?[01]:)")
_MINUS_ONE = re.compile(r"(?<=[0-9]:)[–—](?=1:)")
# How many hyphens each editor turns into an en dash and an em dash.
_DASHES = ((1, 1), (1, 2), (2, 2), (2, 3))


def as_copied(text: str) -> str:
    """The text as it left its program. Raises BadInput if an XGID's hyphens are lost for good."""
    text = _ESCAPES.sub(_unescaped, text).translate(_PLAIN)
    text = _LINK.sub(lambda link: _SLASH_BEFORE_ID.sub(" ", link[0]), text)
    text = _WRAPPED_BOARD.sub(r"\1", _QUOTE_MARKS.sub("", text))
    return _MINUS_ONE.sub("-", _BOARD.sub(_with_hyphens, text, count=1))


def _unescaped(escapes: re.Match[str]) -> str:
    """A link inside a link is escaped twice."""
    return bytes.fromhex(re.sub("%(?:25(?=[^%]))?", "", escapes[0])).decode(errors="replace")


def _with_hyphens(found: re.Match[str]) -> str:
    *before, last = re.split("[–—]", found[0])
    if not before or len(last) == _BOARD_LETTERS:
        return found[0]  # Any dash is the sentence's.
    boards = {found[0].replace("–", "-" * en).replace("—", "-" * em) for en, em in _DASHES}
    whole = [board for board in boards if len(board) == _BOARD_LETTERS]
    if len(whole) != 1:
        raise BadInput(say("Some of this XGID's hyphens have been turned into long dashes. Copy it again."))
    return whole[0]

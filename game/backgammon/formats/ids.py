"""Positions as text: XGIDs and GNUBG IDs, in whatever form they were pasted."""

import re

from game.backgammon.formats.gnubg_id import find_gnubg_id, gnubg_id
from game.backgammon.formats.pasted import as_copied
from game.backgammon.formats.text import LONGEST_TEXT, has_moves
from game.backgammon.formats.xgid import find_xgid, xgid
from game.backgammon.rules.position import Position
from game.backgammon.rules.possible import why_impossible
from game.core.errors import BadInput
from game.core.message import say

__all__ = ["LONGEST_TEXT", "gnubg_id", "holds_id", "read_id", "xgid"]

LARGEST_NUMBER = 2**15 - 1
"""The longest match and the highest score that both kinds of ID can hold."""
_OPENGAMMON = re.compile(r"(?i:\bOGID ?[=:] ?)\S*|\b[0-9a-q]{1,20}:[0-9a-q]{1,20}:[NWBD][0-9][A-Z]\b")


def read_id(text: str) -> Position:
    """The position of the ID in the text. Raises BadInput if there is none, or if it is impossible."""
    if len(text) > LONGEST_TEXT:
        raise BadInput(say("That text is far too long to be a position ID."))
    position = _find(text)
    if position is None:
        raise BadInput(say("No XGID or GNUBG ID was found. Give a whole one, as your program copies it."))
    return checked(position)


def checked(position: Position) -> Position:
    """A position from outside. Raises BadInput unless it is possible, and an ID can hold it."""
    if max(*position.score, position.length) > LARGEST_NUMBER:
        raise BadInput(say("Scores and match lengths go up to {most}.", most=LARGEST_NUMBER))
    if reason := why_impossible(position):
        raise BadInput(reason)
    return position


def holds_id(text: str) -> bool:
    """Whether the text is meant as a position, sound or not, rather than as a match that mentions one."""
    if len(text) > LONGEST_TEXT or has_moves(text):
        return False
    try:
        return bool(_find(text))
    except BadInput:
        return True


def _find(text: str) -> Position | None:
    text = as_copied(text)
    if position := find_xgid(text):
        return position
    # Programs disagree on whose turn such an ID gives, so reading it could show the wrong side on roll.
    others, count = _OPENGAMMON.subn(" ", text)
    position = find_gnubg_id(others)
    if count and not position:
        raise BadInput(
            say("This is an OpenGammon ID (OGID). Copy the position as an XGID or a GNUBG ID instead.")
        )
    return position

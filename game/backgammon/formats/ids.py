"""Positions as text: XGIDs and GNUBG IDs, in whatever form they were pasted."""

from game.backgammon.formats.gnubg_id import find_gnubg_id, gnubg_id
from game.backgammon.formats.possible import why_impossible
from game.backgammon.formats.text import LONGEST_TEXT, has_moves
from game.backgammon.formats.xgid import find_xgid, xgid
from game.backgammon.position import Position
from game.core.errors import BadInput

__all__ = ["LONGEST_TEXT", "gnubg_id", "holds_id", "read_id", "xgid"]

# Web pages slip these into long words, where nobody can see them.
_UNSEEN = {0x00: None, 0xAD: None, 0x200B: None, 0x2060: None, 0xFEFF: None, 0xA0: " ", 0x2011: "-"}


def read_id(text: str) -> Position:
    """The position of the ID in the text. Raises BadInput if there is none, or if it is impossible."""
    if len(text) > LONGEST_TEXT:
        raise BadInput("That text is far too long to be a position ID.")
    text = text.translate(_UNSEEN)
    position = find_xgid(text) or find_gnubg_id(text)
    if position is None:
        raise BadInput("No XGID or GNUBG ID was found. Give a whole one, as your program copies it.")
    if reason := why_impossible(position):
        raise BadInput(reason)
    return position


def holds_id(text: str) -> bool:
    """Whether the text is meant as a position, sound or not, rather than as a match that mentions one."""
    if len(text) > LONGEST_TEXT or has_moves(text):
        return False
    text = text.translate(_UNSEEN)
    try:
        return bool(find_xgid(text) or find_gnubg_id(text))
    except BadInput:
        return True

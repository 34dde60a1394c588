"""Any file from another program, told by its content."""

from collections.abc import Callable

from game.backgammon.formats.ids import checked
from game.backgammon.formats.mat.reader import ImportedMatch, reading_mat, reading_sheets
from game.backgammon.formats.sgf.reader import reading_sgf
from game.backgammon.formats.text import is_sgf, is_xg
from game.backgammon.formats.xg.reader import reading_xg
from game.backgammon.rules.position import Position
from game.core.thinking import Thinking

Contents = list[ImportedMatch] | Position


def reading_file(data: bytes, progress: Callable[[float], None] = lambda _: None) -> Thinking[Contents]:
    """Its matches, or its one position. Raises BadInput, naming the cause, if it gives neither."""
    if is_xg(data):
        found = yield from reading_xg(data)
    elif is_sgf(data):
        found = yield from reading_sgf(data)
    else:
        return (yield from reading_mat(data, progress))
    if isinstance(found, Position):
        return checked(found)
    return (yield from reading_sheets(found, progress))

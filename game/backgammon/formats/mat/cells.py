"""One row of a match file, cut into its cells: a roll with its move, a cube action or a result."""

import re
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

LEFT, RIGHT = 0, 1
_MIDDLE = 20
"""A cell that starts beyond this offset is in the right column."""


class Spacing(NamedTuple):
    """What is left of a file's layout. Where it is lost, so is the column of a cell on its own."""

    spaced: bool
    """False if its runs of spaces were squeezed, as a web page does."""
    indented: bool
    """False if its lines lost their leading spaces."""
    tabbed: bool
    """Some gap is several tabs wide, so a single tab is a narrow one."""


class CellKind(Enum):
    ROLL = "roll"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"
    WINS = "wins"
    LOSES = "loses"
    """A resignation, in the loser's column."""
    RESIGNED = "resigned"
    """`Resigned Game`, which some sites put in the winner's column."""
    POSITION = "position"
    """A `; Set Pos=` line."""


@dataclass(frozen=True, slots=True)
class Cell:
    line: int
    kind: CellKind
    text: str
    """All of it: "31: 8/5 6/5", "Doubles => 2"."""
    seat: int | None
    """Its column; None where the layout does not tell."""

    @property
    def number(self) -> int | None:
        """The cube's new value, or the points won."""
        found = re.search(r"(?<![0-9-])[0-9]{1,15}(?![0-9])", self.text)
        return int(found[0]) if found else None


_ROW_NUMBER = re.compile(r"\s*[0-9]{1,5}[).]")
_OPENER = re.compile(
    # An illegal play's brackets hold the players' names, which may look like anything.
    r"(?P<roll>[0-9]-?[0-9] ?:(?:\s*illegal\s+(?:play|move)\s*\((?:[^;]{0,80}+;){30,45}\s*\)?)?)"
    r"|(?P<comment>;)"
    r"|(?<![a-z])(?:(?P<double>(?:re)?doubles?|beavers?|raccoons?|otters?)"
    r"|(?P<take>takes?|accepts?)"
    r"|(?P<drop>drops?|passes|rejects?|declines?|refuses?)"
    r"|(?P<wins>wins?|won)"
    r"|(?P<resigned>resigned)"
    r"|(?P<loses>losses|loses|resigns?|forfeits?))\b",
    re.IGNORECASE,
)


def read_row(number: int, line: str, spacing: Spacing) -> list[Cell] | None:
    """The row's cells, or None if the line is not a row."""
    row_number = _ROW_NUMBER.match(line)
    start = row_number.end() if row_number else 0
    openers, end = [], len(line)
    for opener in _OPENER.finditer(line, start):
        if opener.lastgroup == "comment":
            end = opener.start()
            break
        openers.append(opener)
    starts = [opener.start() for opener in openers] + [end]
    if line[start : starts[0]].strip():
        return None
    cells = [
        Cell(number, CellKind(opener.lastgroup), " ".join(line[opener.start() : stop].split()), None)
        for opener, stop in zip(openers, starts[1:], strict=True)
    ]
    if not cells:
        return cells
    margin = line[: starts[0]]
    # `65: Resigns` is all one player's.
    shared = spacing.spaced and cells[1:] and cells[1].kind is CellKind.LOSES and starts[1] - starts[0] == 4
    if len(margin.expandtabs()) > _MIDDLE or margin.count("\t", start) > 1:
        seats: list[int | None] = [RIGHT]
    elif len(cells) > 1 and not shared:
        seats = [LEFT, RIGHT]
    elif "\t" in margin:
        seats = [LEFT if spacing.tabbed else None]
    else:
        seats = [LEFT if spacing.spaced and (spacing.indented or row_number) else None]
    if shared:
        seats.append(seats[0])
    seats += [None] * len(cells)
    return [replace(cell, seat=seat) for cell, seat in zip(cells, seats, strict=False)]

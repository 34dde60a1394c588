"""The match equity table: the chance of winning a match from the start of a game."""

from functools import cache
from struct import Struct

from game.backgammon.engine import files
from game.core.thinking import Thinking

LONGEST = 64
LAYOUT = Struct(f"<{LONGEST * (LONGEST + 1)}f")
CUBELESS_GAMMONS = 0.28
"""The share of games that end in a gammon or a backgammon when no cube cuts them short."""


class MatchEquity:
    """Row 0 holds the trailer's chances after the Crawford game, and row n those of a side n points away.

    Only the trailer's chances are read, since tiny ones keep their precision and those near 1 do not.
    """

    def __init__(self) -> None:
        self.values = [0.5] * (LONGEST * (LONGEST + 1))

    def load(self) -> Thinking[None]:
        self.values = list(LAYOUT.unpack((yield from files.read(files.MATCH_EQUITY, LAYOUT.size))))

    @staticmethod
    def place(away: int, leader_away: int, after_crawford: bool) -> int:
        return away - 1 if after_crawford else away * LONGEST + leader_away - 1

    def chance(self, away: int, their_away: int, after_crawford: bool) -> float:
        """For a side that needs `away` more points. Either need may be nothing, or less."""
        if away <= 0 or their_away <= 0:
            return float(away <= 0)
        if away < their_away:
            return 1 - self.chance(their_away, away, after_crawford)
        return self.values[self.place(away, their_away, after_crawford)]


@cache
def tavla_table() -> MatchEquity:
    """With no cube, each game is an even chance of 1 point or 2, so each score follows from four others."""
    table = MatchEquity()
    for away in range(2, LONGEST + 1):
        for leader_away in range(1, away):
            chance = 0.0
            for points, share in ((1, 1 - CUBELESS_GAMMONS), (2, CUBELESS_GAMMONS)):
                won = table.chance(away - points, leader_away, after_crawford=False)
                lost = table.chance(away, leader_away - points, after_crawford=False)
                chance += share * (won + lost) / 2
            table.values[table.place(away, leader_away, after_crawford=False)] = chance
            if leader_away == 1:
                table.values[table.place(away, leader_away, after_crawford=True)] = chance
    return table

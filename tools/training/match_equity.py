"""Computes the match equity table from the net: `python -m tools.training.match_equity`.

A score is worth the mean, over who starts and with what, of the best opening play at that score, judged
with look-ahead. That needs only the scores nearer the end, so the table is filled from the end backwards.
"""

from game.backgammon.board import OPENING, ROLLS, flip
from game.backgammon.engine import files
from game.backgammon.engine.judge import Judge
from game.backgammon.engine.look_ahead import before_cube
from game.backgammon.engine.match_equity import LAYOUT, LONGEST, MatchEquity
from game.backgammon.engine.slots import slots_of
from game.backgammon.engine.stakes import Stakes
from game.backgammon.plays import legal_plays
from game.backgammon.position import Position
from game.core.thinking import drain
from tools.training.export import pack

_OPENINGS = [
    [slots_of(flip(board)) for board in legal_plays(OPENING, dice)] for dice, ways in ROLLS if ways == 2
]


def depth_for(away: int) -> int:
    """The nearer the end, the more the score changes the play, and the more look-ahead is worth."""
    return 2 if away <= 5 else 1 if away <= 15 else 0


def trailers_chance(judge: Judge, stakes: Stakes, depth: int) -> float:
    worth = 0.0
    for sign, replier in ((-1, stakes.opposite), (1, stakes)):
        for results in _OPENINGS:
            best = min(results, key=lambda slots: replier.worth(*judge.glance(slots)))
            worth += sign * drain(before_cube(judge, best, [replier], depth))[1][0]
    return (1 + worth / (2 * len(_OPENINGS))) / 2


def compute(judge: Judge, longest: int = LONGEST) -> MatchEquity:
    table = MatchEquity()
    for away in range(2, longest + 1):
        for leader_away, late in [(1, True), *((n, False) for n in range(1, away))]:
            score = longest - away, longest - leader_away
            position = Position(score=score, length=longest, crawford=leader_away == 1 and not late)
            chance = trailers_chance(judge, Stakes(position, table), depth_for(away))
            table.values[table.place(away, leader_away, late)] = chance
    return table


def main() -> None:
    judge = Judge()
    drain(judge.load())
    table = compute(judge)
    (files.FOLDER / files.MATCH_EQUITY).write_bytes(pack(LAYOUT.pack(*table.values)))
    for away in range(1, 10):
        print(f"{away} away:", *(f"{table.chance(away, other, False):6.1%}" for other in range(1, 10)))
    print("after Crawford:", *(f"{table.chance(away, 1, True):6.1%}" for away in range(1, 10)))


if __name__ == "__main__":
    main()

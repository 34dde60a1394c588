"""Computes the match equity table with the net: `python -m tools.training.match_equity`.

A score is worth the mean, over who starts and with what, of the game after the best opening play. That
needs only the scores nearer the end, so the table is filled from the end backwards. Near the end, where
the score changes the play most, games are played from there; further back it is judged with look-ahead.
"""

import argparse
import random
from collections.abc import Callable

from game.backgammon.engine import files
from game.backgammon.engine.judge import Judge
from game.backgammon.engine.look_ahead import after_cube, before_cube, best_result
from game.backgammon.engine.match_equity import LAYOUT, LONGEST, MatchEquity
from game.backgammon.engine.slots import Slots, slots_of
from game.backgammon.engine.stakes import Stakes
from game.backgammon.rules.board import OPENING, ROLLS, flip
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Position
from game.cli.progress import ProgressBar
from game.core.thinking import drain
from tools.training.export import pack

PLAYED_OUT = 6
"""Games are played at scores up to so many points away."""
LOOKED_AHEAD = 15
ROUNDS = 10
"""Games for each opening roll and each side."""

# Later turns would add more noise than knowledge, and no game is over by then.
_TURNS = 16
_OPENINGS = [
    [slots_of(flip(board)) for board in legal_plays(OPENING, dice)] for dice, ways in ROLLS if ways == 2
]
_WAYS = [ways for _, ways in ROLLS]


def judged(judge: Judge, slots: Slots, stakes: Stakes, depth: int) -> float:
    return drain(before_cube(judge, slots, [stakes], depth))[1][0]


def played_out(judge: Judge, slots: Slots, stakes: Stakes, rng: random.Random) -> float:
    """The worth of one game, played until the cube is turned or for _TURNS, less the luck of its dice.

    That is the first judgement, plus what one roll of look-ahead changes in the judgement of each turn.
    """
    worth, sign = judged(judge, slots, stakes, 0), 1
    for _ in range(_TURNS):
        worth -= sign * judged(judge, slots, stakes, 0)
        _, (held, taken) = drain(after_cube(judge, slots, [stakes, stakes.taken], 1))
        if stakes.may_double and (doubled := stakes.with_choice(held, taken)) > held:
            return worth + sign * doubled
        worth += sign * held
        _, trails = rng.choices(list(judge.scout.results(slots)), _WAYS)[0]
        stakes, sign = stakes.opposite, -sign
        slots = best_result(judge, trails, stakes)
    return worth


def trailers_chance(judge: Judge, stakes: Stakes, value: Callable[[Slots, Stakes], float]) -> float:
    worth = 0.0
    for sign, replier in ((-1, stakes.opposite), (1, stakes)):
        for results in _OPENINGS:
            best = min(results, key=lambda slots: replier.worth(*judge.glance(slots)))
            worth += sign * value(best, replier)
    return (1 + worth / (2 * len(_OPENINGS))) / 2


def compute(judge: Judge, longest: int = LONGEST, rounds: int = ROUNDS) -> MatchEquity:
    table, rng, bar = MatchEquity(), random.Random(1), ProgressBar(longest, "points away")

    def value(slots: Slots, stakes: Stakes) -> float:
        if rounds and away <= PLAYED_OUT:
            return sum(played_out(judge, slots, stakes, rng) for _ in range(rounds)) / rounds
        return judged(judge, slots, stakes, int(away <= LOOKED_AHEAD))

    for away in range(2, longest + 1):
        for leader_away, late in [(1, True), *((n, False) for n in range(1, away))]:
            score = longest - away, longest - leader_away
            position = Position(score=score, length=longest, crawford=leader_away == 1 and not late)
            chance = trailers_chance(judge, Stakes(position, table), value)
            table.values[table.place(away, leader_away, late)] = chance
        bar.show(away)
    bar.close()
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="0 plays nothing out, and is quick")
    judge = Judge()
    drain(judge.load())
    table = compute(judge, rounds=max(parser.parse_args().rounds, 0))
    (files.FOLDER / files.MATCH_EQUITY).write_bytes(pack(LAYOUT.pack(*table.values)))
    for away in range(1, 10):
        print(f"{away} away:", *(f"{table.chance(away, other, False):6.1%}" for other in range(1, 10)))
    print("after Crawford:", *(f"{table.chance(away, 1, True):6.1%}" for away in range(1, 10)))


if __name__ == "__main__":
    main()

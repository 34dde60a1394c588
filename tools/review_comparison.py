"""Our review beside GNU Backgammon's, over games of mixed strength: python -m tools.review_comparison

It exits with 1 if the pooled PRs are further apart than 15% or 1.0, whichever is larger.
"""

import argparse
import itertools
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.backgammon import duel
from game.backgammon.formats.mat import write_mat
from game.backgammon.tutor.advice import Kind
from game.backgammon.tutor.rating import Tally
from game.backgammon.tutor.report import report_on
from game.backgammon.tutor.review import Review
from game.backgammon.tutor.settings import BLUNDER, ERROR
from game.core.dice import Seal
from game.core.record import Match
from game.core.thinking import drain
from tools.examiner import gnubg

PAIRINGS = (
    ("beginner", "intermediate"), ("casual", "advanced"), ("intermediate", "expert"),
    ("advanced", "beginner"), ("expert", "casual"),
)  # fmt: skip
LENGTHS = (0, 7)
GAMES_A_SITTING = 2
_CUBE_ERRORS = (
    "missed-double-below-cp", "missed-double-above-cp", "wrong-double-below-dp", "wrong-double-above-tg",
    "wrong-take", "wrong-drop",
)  # fmt: skip

Decision = tuple[int, int, Kind]
"""The game, the number of plays before it in that game, and its kind."""


@dataclass
class Opinion:
    """One program's, of one match."""

    tallies: tuple[Tally, Tally]
    costs: dict[Decision, float]


def sittings(games: int, seed: str) -> Iterator[Match]:
    """Short money sessions, and the openings of 7-point matches."""
    seals = (Seal(f"{seed}:{number}") for number in itertools.count())
    for levels, length in itertools.cycle(itertools.product(PAIRINGS, LENGTHS)):
        played = itertools.islice(duel.games(levels, length, seals), min(games, GAMES_A_SITTING))
        match = Match(tuple(record for record, _ in played))
        yield match
        games -= len(match.records)
        if not games:
            return


def ours(match: Match) -> Opinion:
    review = Review(match)
    drain(review.run())
    first, second = drain(report_on(review)).ratings
    costs = {(moment.game, moment.turn - 1, moment.kind): moment.cost for moment in review.moments}
    return Opinion((first.overall, second.overall), costs)


def theirs(program: gnubg.Gnubg, match: Match) -> Opinion:
    """By its default analysis: two plies, cubeful. It counts unforced moves and close cubes as decisions."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "games.mat"
        path.write_text(write_mat(match))
        program.do("set jacoby on", f"import mat {path}", "analyse match")
    found = program.ask("match(analysis=1, statistics=1, boards=0)")
    first, second = (
        Tally(
            side["moves"]["unforced-moves"] + side["cube"]["close-cube"],
            # The cube's own "error-skill" is a rate, unlike that of the moves.
            side["moves"]["error-skill"] + sum(side["cube"][f"err-{kind}-skill"] for kind in _CUBE_ERRORS),
        )
        for side in (found["stats"]["X"], found["stats"]["O"])
    )
    costs = {
        (number, plays, kind): cost
        for number, game in enumerate(found["games"])
        for plays, kind, cost in _costs(program, found["match-info"]["match-length"], game)
    }
    return Opinion((first, second), costs)


def _costs(program: gnubg.Gnubg, length: int, game: dict[str, Any]) -> Iterator[tuple[int, Kind, float]]:
    plays, cube, taken = 0, 1, 0.0

    def equity(figure: float, player: str) -> float:
        """In a match, it gives the cube's figures as chances of winning the match."""
        score = tuple(game["info"][f"score-{side}"] for side in ("XO" if player == "X" else "OX"))
        asked = f"mwc2eq({figure}, cubeinfo({cube}, -1, 0, {length}, {score}, 0))"
        return float(program.ask(asked)) if length else figure

    for action in game["game"]:
        what, analysis = action["action"], action.get("analysis", {})
        if "nd-cubeful-eq" in analysis and what in ("move", "double"):
            held, taken = (equity(analysis[f"{way}-cubeful-eq"], action["player"]) for way in ("nd", "dt"))
            gain = min(taken, 1) - held
            yield plays, Kind.DOUBLE, max(0, gain if what == "move" else -gain)
        if what in ("take", "drop"):
            yield plays, Kind.ANSWER, max(0, taken - 1 if what == "take" else 1 - taken)
            cube *= 2
        if what == "move":
            if moves := analysis.get("moves"):
                yield plays, Kind.PLAY, moves[0]["score"] - moves[analysis["imove"]]["score"]
            plays += 1


def agrees(our_pr: float, their_pr: float) -> bool:
    return abs(our_pr - their_pr) <= max(0.15 * their_pr, 1.0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", default="review")
    args = parser.parse_args()
    levels: dict[str, list[Tally]] = {}
    costs: list[tuple[float, float]] = []
    with gnubg.running() as program:
        for match in sittings(max(1, args.games), args.seed):
            our, their = ours(match), theirs(program, match)
            for seat, *tallies in zip(match.setup.seats, our.tallies, their.tallies, strict=True):
                for name in ("pooled", str(seat.level)):
                    so_far = levels.get(name, [Tally(), Tally()])
                    levels[name] = [before + more for before, more in zip(so_far, tallies, strict=True)]
            costs += [(our.costs.get(key, 0), their.costs.get(key, 0)) for key in our.costs | their.costs]
    print(f"{'Level':<14}{'Our PR':>8}{'Decisions':>11}{'Its PR':>8}{'Decisions':>11}")
    for name, pair in sorted(levels.items(), key=lambda row: (row[0] == "pooled", -(row[1][1].pr or 0))):
        print(f"{name:<14}" + "".join(f"{tally.pr or 0:>8.2f}{tally.decisions:>11}" for tally in pair))
    for whose, other, pairs in (("its", "we", [pair[::-1] for pair in costs]), ("our", "it", costs)):
        seconds = [second for first, second in pairs if first >= BLUNDER]
        blunders, flagged = (sum(cost >= least for cost in seconds) for least in (BLUNDER, ERROR))
        print(f"Of {whose} {len(seconds)} blunders, {other} flagged {flagged}: {blunders} as blunders.")
    passed = agrees(*(tally.pr or 0 for tally in levels["pooled"]))
    print(f"The pooled PRs are {'within' if passed else 'NOT within'} 15% or 1.0 of each other.")
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main())

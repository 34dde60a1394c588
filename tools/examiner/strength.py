"""Has a level sit an exam paper, and sorts its losses by kind of position.

    python -m tools.examiner.strength PAPER [--level L]... [--depth D] [--worst N]

PR is 500 times the equity lost per decision. Forced plays, ties and obvious cubes are no decisions.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.backgammon.computer.levels import LEVELS, Level, level_named
from game.backgammon.computer.player import choose_cube, choose_play
from game.backgammon.engine import DEEPEST
from game.backgammon.formats.ids import read_id, xgid
from game.backgammon.rules.position import Position
from game.backgammon.tutor.advice import HOPELESS, OBVIOUS, TIE
from game.backgammon.tutor.rating import Tally
from game.core.thinking import drain
from tools.examiner.kinds import kind_of
from tools.examiner.paper import Question, read_paper, result_of


class Mark(NamedTuple):
    lost: float
    decision: str
    position: Position


def marks(question: Question, level: Level) -> Iterator[Mark]:
    position = read_id(question["xgid"])
    if "plays" in question:
        if max(question["plays"].values(), default=0) >= TIE:
            losses = {result_of(position.board, play): lost for play, lost in question["plays"].items()}
            yield Mark(losses[drain(choose_play(position, level))[0].board], "play", position)
        return
    verdict = drain(choose_cube(position, level))
    no_double, take, drop = question["no_double"], question["take"], question["drop"]
    doubled = min(take, drop)
    lost = max(no_double, doubled) - (doubled if verdict.double else no_double)
    if lost > 0 or (doubled > no_double - OBVIOUS and no_double > HOPELESS):
        yield Mark(lost, "double", position)
    if doubled > no_double:
        yield Mark((take if verdict.should_take else drop) - doubled, "take", position)


def report(found: Sequence[Mark], worst: int) -> Iterator[str]:
    groups: list[dict[str, Tally]] = [defaultdict(Tally) for _ in range(3)]
    for lost, decision, position in found:
        names = "all", f"{'match' if position.length else 'money'} {decision}s", kind_of(position.board)
        for tallies, name in zip(groups, names, strict=True):
            tallies[name].count(lost)
    yield f"  {'':<22} decisions     PR   share of PR"
    for tallies in groups:
        for name, tally in sorted(tallies.items(), key=lambda each: -each[1].lost):
            yield f"  {name:<22}{tally.decisions:10}{tally.pr:7.2f}{500 * tally.lost / len(found):14.2f}"
        yield ""
    for lost, decision, position in sorted(found, key=lambda mark: -mark.lost)[:worst]:
        yield f"  {lost:.3f} {decision:<7}{xgid(position)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paper", type=Path, help="a file written by tools.examiner.paper")
    keys = [level.key for level in LEVELS]
    parser.add_argument("--level", choices=keys, action="append", help="default: every level")
    parser.add_argument("--depth", type=int, choices=range(DEEPEST + 1), help="in place of the level's own")
    parser.add_argument("--worst", type=int, default=5, help="how many of the dearest errors to list")
    args = parser.parse_args()
    paper = read_paper(args.paper)
    for level in map(level_named, args.level or keys):
        if args.depth is not None:
            level = level._replace(depth=args.depth)
        started = time.process_time()
        found = [mark for question in paper for mark in marks(question, level)]
        print(
            f"{level.name()}, in {time.process_time() - started:.0f} s", *report(found, args.worst), sep="\n"
        )


if __name__ == "__main__":
    main()

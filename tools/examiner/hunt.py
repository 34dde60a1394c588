"""Hunts for where the expert is wrong: classes of position, crossed with scores and cubes.

    python -m tools.examiner.hunt [--each N] [--class NAME]... [--worst N] [--settle N] [--seed S]

It lists where the expert and GNU Backgammon at 2-ply differ most. For a cube that is the wider gap between
their equities; for a play, what GNU Backgammon thinks that ours loses. Either may be the one that errs, so
the worst are rolled out. In a match, their different tables of match equity account for a little.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.backgammon.engine import DEEPEST, judge_cube, rank_plays
from game.backgammon.engine.rollout import Rollout
from game.backgammon.formats.ids import xgid
from game.backgammon.rules.board import ROLLS, Board, win_value
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Owner, Position
from game.cli.progress import ProgressBar
from game.core.thinking import drain
from tools.examiner.gnubg import Gnubg, context, running
from tools.examiner.layouts import CLASSES, laid_out
from tools.examiner.paper import result_of

_LENGTH = 11
# A take this far beyond a drop, or this far below a beaver, is as clear as it can be.
_CLEAR_TAKES = (-0.5, 1.5)


def _away(mine: int, theirs: int, cube: int = 1, owner: Owner = Owner.CENTRE) -> Position:
    return Position(length=_LENGTH, score=(_LENGTH - mine, _LENGTH - theirs), cube=cube, owner=owner)


TERMS = {
    "money": Position(),
    "Jacoby": Position(jacoby=True),
    "money, my cube": Position(cube=2, owner=Owner.MOVER),
    "money, their cube": Position(cube=2, owner=Owner.OPPONENT),
    "last point": _away(1, 1),
    "Crawford": replace(_away(2, 1), crawford=True),
    "after Crawford": _away(4, 1),
    "2-away, 2-away": _away(2, 2),
    "2-away, 4-away": _away(2, 4),
    "4-away, 2-away": _away(4, 2),
    "leader's redouble": _away(4, 7, 2, Owner.MOVER),
    "trailer's redouble": _away(7, 3, 2, Owner.MOVER),
    "a high cube": _away(9, 11, 4, Owner.MOVER),
}


class Difference(NamedTuple):
    size: float
    kind: str
    terms: str
    position: Position
    ours: tuple[float, ...]
    theirs: tuple[float, ...]
    """For a cube, the equities of no double and of a take. For a play, the lead of ours over theirs."""
    boards: tuple[Board, ...] = ()
    """The results of our play and of theirs."""


def cube_difference(gnubg: Gnubg, kind: str, terms: str, position: Position) -> Difference:
    verdict = drain(judge_cube(position, DEEPEST))
    count = 2 if position.may_double else 1
    theirs = _verdict(gnubg, position)[1 : 1 + count]
    ours = (verdict.no_double, verdict.take)[:count]
    return Difference(_gap(ours, theirs), kind, terms, position, ours, tuple(theirs))


def _gap(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """A take is for twice the stakes, so its gap is halved."""
    low, high = _CLEAR_TAKES
    takes = [min(max(take, low), high) for take in (*ours[1:], *theirs[1:])]
    return max(abs(ours[0] - theirs[0]), abs(takes[0] - takes[1]) / 2 if takes else 0)


def play_difference(gnubg: Gnubg, kind: str, terms: str, position: Position) -> Difference:
    gnubg.show(position)
    their_choice = result_of(position.board, gnubg.ask("hint(1)")["hint"][0]["move"])
    ranked = drain(rank_plays(position, DEEPEST))
    best, rival = ranked[0], next(each for each in ranked if each.board == their_choice)
    # Its list of hints looks ahead from only a few plays, so both are put to it afresh.
    lead = (
        0.0 if best is rival else _worth(gnubg, position, best.board) - _worth(gnubg, position, their_choice)
    )
    boards = best.board, their_choice
    return Difference(max(-lead, 0), kind, terms, position, (best.equity - rival.equity,), (lead,), boards)


def _worth(gnubg: Gnubg, position: Position, result: Board) -> float:
    if win_value(result):
        return win_value(result)
    return -_verdict(gnubg, replace(position.passed(result), mover=0))[0]


def _verdict(gnubg: Gnubg, position: Position) -> list[float]:
    """Its equities after the best cube action, after no double, and after a take."""
    gnubg.show(position)
    return list(gnubg.ask(f"cfevaluate(board(), cubeinfo(), {context(2)})")[:3])


def differences(gnubg: Gnubg, kind: str, rng: Random) -> Iterator[Difference]:
    """A cube and a play at each of the terms, each on a new board."""
    for name, terms in TERMS.items():
        yield cube_difference(gnubg, kind, name, replace(terms, board=laid_out(kind, rng)))
        board, (dice, _) = laid_out(kind, rng), rng.choice(ROLLS)
        if len(legal_plays(board, dice)) > 1:
            yield play_difference(gnubg, kind, name, replace(terms, board=board, dice=dice))


def settled(difference: Difference, trials: int | None) -> str:
    """What a rollout makes of it. That of an ending is exact."""
    rollout = Rollout(difference.position, trials=trials, include=difference.boards)
    drain(rollout.run())
    if cube := rollout.cube:
        found = (cube.verdict.no_double, cube.verdict.take)[: len(difference.ours)]
        error = cube.no_double_error
    else:
        by_board = {each.board: each for each in rollout.plays}
        ours, theirs = (by_board[board] for board in difference.boards)
        found, error = (ours.equity - theirs.equity,), max(ours.loss_error, theirs.loss_error)
    nearer = "we are" if _gap(difference.ours, found) < _gap(difference.theirs, found) else "it is"
    return f"rolled out {_listed(found)} ± {error:.3f}: {nearer} nearer"


def table(found: Sequence[Difference], group: Callable[[Difference], str]) -> Iterator[str]:
    sizes: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    for each in found:
        sizes[group(each)][bool(each.position.dice)].append(each.size)
    yield f"{'':<20}{'cubes: mean':>12}{'worst':>7}{'plays: mean':>14}{'worst':>7}"
    for name, (cubes, plays) in sizes.items():
        plays = plays or [0.0]
        means = statistics.fmean(cubes), statistics.fmean(plays)
        yield f"{name:<20}{means[0]:12.3f}{max(cubes):7.3f}{means[1]:14.3f}{max(plays):7.3f}"
    yield ""


def _listed(equities: Sequence[float]) -> str:
    return " ".join(f"{equity:+.3f}" for equity in equities)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--each", type=int, default=2, help="cubes, and plays, for each class at each score")
    parser.add_argument("--class", dest="kinds", choices=CLASSES, action="append", help="default: all")
    parser.add_argument("--worst", type=int, default=20, help="how many differences to list")
    parser.add_argument("--settle", type=int, default=10, help="how many of those to roll out")
    parser.add_argument("--trials", type=int, help="for each rollout")
    parser.add_argument("--seed", default="hunt")
    args = parser.parse_args()
    rounds = [(kind, number) for kind in args.kinds or CLASSES for number in range(max(args.each, 1))]
    found: list[Difference] = []
    bar = ProgressBar(len(rounds), "rounds")
    with running() as gnubg:
        gnubg.do("set evaluation chequer evaluation plies 2")
        for done, (kind, number) in enumerate(rounds, 1):
            found += differences(gnubg, kind, Random(f"{args.seed}:{kind}:{number}"))
            bar.show(done)
    bar.close()
    print(*table(found, lambda each: each.kind), *table(found, lambda each: each.terms), sep="\n")
    for place, each in enumerate(sorted(found, key=lambda each: -each.size)[: args.worst]):
        print(f"{each.size:.3f} {each.kind}, {each.terms}: {xgid(each.position)}")
        verdict = f"; {settled(each, args.trials)}" if place < args.settle else ""
        print(f"      we say {_listed(each.ours)}; it says {_listed(each.theirs)}{verdict}", flush=True)


if __name__ == "__main__":
    main()

"""Checks that a rollout's error is honest, by rolling one position out again with other seeds.

    python -m tools.examiner.seeds ID [--seeds N] [--trials N]

The spread of the answers should equal the error that each claims. With 30 seeds, chance alone moves their
ratio by about 0.13.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Iterator

from game.backgammon.engine.rollout import Rollout
from game.backgammon.formats.ids import read_id
from game.backgammon.rules.notation import describe
from game.backgammon.rules.position import Position
from game.cli.progress import ProgressBar
from game.core.errors import BadInput
from game.core.thinking import drain


def figures(position: Position, trials: int, seed: str) -> Iterator[tuple[str, float, float]]:
    """Each figure of one rollout: its name, its value and its error."""
    rollout = Rollout(position, trials=trials, seed=seed)
    drain(rollout.run())
    for each in rollout.plays:
        yield describe(position.board, each.play), each.equity, each.error
    if cube := rollout.cube:
        yield "no double", cube.verdict.no_double, cube.no_double_error
        yield "double, take", cube.verdict.take, cube.take_error
        yield "wins", cube.verdict.chances.win, cube.chance_errors.win


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("id", help="an XGID, with its XGID=, or a GNUBG ID")
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--trials", type=int, default=36)
    args = parser.parse_args()
    found: dict[str, list[tuple[float, float]]] = defaultdict(list)
    seeds = max(args.seeds, 2)
    bar = ProgressBar(seeds, "seeds")
    try:
        for seed in range(seeds):
            for name, value, error in figures(read_id(args.id), args.trials, str(seed)):
                found[name].append((value, error))
            bar.show(seed + 1)
    except BadInput as problem:
        parser.error(str(problem))
    bar.close()
    print(f"{'':<24}{'mean':>8}{'spread':>8}{'claimed':>8}{'ratio':>8}")
    for name, pairs in found.items():
        values = [value for value, _ in pairs]
        spread, claimed = statistics.stdev(values), statistics.fmean(error**2 for _, error in pairs) ** 0.5
        ratio = f"{spread / claimed:8.2f}" if claimed else ""
        print(f"{name:<24}{statistics.fmean(values):8.3f}{spread:8.4f}{claimed:8.4f}{ratio}")


if __name__ == "__main__":
    main()

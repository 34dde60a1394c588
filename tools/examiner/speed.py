"""The expert's speed natively and in the browser build, beside GNU Backgammon's on the same decisions.

    python -m tools.examiner.speed [--games N] [--seed S] [--no-browser]

"Slowed" is the browser with its processor slowed four times, like a cheap tablet's; it repeats only
the slowest decisions. Natively both programs are timed by the processor's clock. A match is always played to
its end, so even two games bring some 450 decisions, which take three or four minutes.
Exits with 1 if a target is missed, or an answer in the browser differs.
"""

import argparse
import itertools
import statistics
import sys
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.app import THINKING_SECONDS
from game.backgammon.definition import RULES
from game.backgammon.engine import files
from game.backgammon.formats.ids import xgid
from game.backgammon.rules.plays import legal_plays
from game.backgammon.rules.position import Position
from game.backgammon.rules.state import GameState
from game.cli.progress import ProgressBar
from tools.examiner import stopwatch
from tools.examiner.gnubg import context, evaluations_a_second, running
from tools.examiner.verdict import played

NATIVE, BROWSER, TABLET, GNUBG, RATIO = COLUMNS = "native", "browser", "slowed", "gnubg 2-ply", "native/gnubg"
_TABLET_SLOWNESS = 4
# The 99th percentile lies well within the slowest twentieth, and slowing them all would take minutes more.
_SLOWEST_SHARE = 0.05
TARGETS = {
    ("median checker play, ms", RATIO): 0.7,
    ("99th percentile, ms", RATIO): 1.5,
    ("median checker play, ms", BROWSER): 500,
    ("99th percentile, ms", TABLET): 2000,
    ("99th percentile slice, ms", BROWSER): 12,
    ("loading, ms", NATIVE): 300,
    ("memory, loaded, MB", NATIVE): 40,
    ("memory, cache full, MB", NATIVE): 40,
    ("files, MB", NATIVE): 1.5,
}


@dataclass
class Run:
    figures: dict[str, float]
    answers: Sequence[str] = ()
    seconds: Sequence[float] = ()


def decisions(games: int, seed: str) -> list[Position]:
    """Every choice of play or cube action in games between advanced players, half for money."""
    matches = itertools.chain(*(played("advanced", length, games // 2, seed) for length in (0, 7)))
    states = [state for match in matches for record in match.records for state in record.states(RULES)]
    return [
        replace(position, mover=0)
        for state in states
        if isinstance(state, GameState) and not (state.outcome or state.opening or state.resignation)
        for position in [state.position]
        if not position.doubled
        and (len(legal_plays(position.board, position.dice)) > 1 if position.dice else position.may_double)
    ]


def _counted(positions: Sequence[Position], stage: str) -> Iterator[Position]:
    print(f"{stage}: {len(positions)} decisions", file=sys.stderr, flush=True)
    bar = ProgressBar(len(positions), "decisions")
    for done, position in enumerate(positions, 1):
        yield position
        bar.show(done)
    bar.close()


def time_engine(call: Callable[..., Any], positions: Sequence[Position], stage: str) -> Run:
    """`call` runs one of the stopwatch's functions, by name."""
    ids, loading = [xgid(position) for position in positions], call("load", THINKING_SECONDS)
    decided = [call("decide", xgid(position), THINKING_SECONDS) for position in _counted(positions, stage)]
    answers, thoughts = zip(*decided, strict=True)
    slices = [*loading, *itertools.chain(*thoughts)]
    seconds = [sum(thought) for thought in thoughts]
    figures = _figures(positions, seconds) | {
        "evaluations a second": call("evaluations_a_second", ids),
        "99th percentile slice, ms": 1000 * _percentile_99(slices),
        "longest slice, ms": 1000 * max(slices),
        "loading, ms": 1000 * sum(loading),
    }
    return Run(figures, answers, seconds)


def time_slowest(call: Callable[..., Any], positions: Sequence[Position], before: Sequence[float]) -> Run:
    """Times again those that took longest `before`. The rest are quicker, so they only hold places."""
    ranked = sorted(range(len(positions)), key=lambda number: -before[number])
    slowest = [positions[number] for number in sorted(ranked[: 2 + int(_SLOWEST_SHARE * len(ranked))])]
    call("load", THINKING_SECONDS)
    seconds = [sum(call("decide", xgid(each), THINKING_SECONDS)[1]) for each in _counted(slowest, TABLET)]
    seconds += [0.0] * (len(positions) - len(slowest))
    return Run(
        {"99th percentile, ms": 1000 * _percentile_99(seconds), "longest decision, ms": 1000 * max(seconds)}
    )


def time_native(positions: Sequence[Position]) -> Run:
    run = time_engine(lambda name, *arguments: getattr(stopwatch, name)(*arguments), positions, NATIVE)
    tracemalloc.start()
    stopwatch.load(THINKING_SECONDS)
    run.figures["memory, loaded, MB"] = tracemalloc.get_traced_memory()[1] / 1e6
    for position in _counted(positions[:60], "memory"):
        stopwatch.decide(xgid(position), THINKING_SECONDS)
    run.figures["memory, cache full, MB"] = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    run.figures["files, MB"] = sum(file.stat().st_size for file in files.FOLDER.iterdir()) / 1e6
    return run


def time_browser(positions: Sequence[Position]) -> dict[str, Run]:
    from tools.web.harness import python_tab  # Playwright is needed for this alone.

    with python_tab() as tab:

        def call(name: str, *arguments: object) -> Any:
            return tab.run(f"{name}(*{arguments!r})")

        tab.run(Path(stopwatch.__file__).read_text(encoding="utf-8"))
        run = time_engine(call, positions, BROWSER)
        tab.context.new_cdp_session(tab.page).send(
            "Emulation.setCPUThrottlingRate", {"rate": _TABLET_SLOWNESS}
        )
        return {BROWSER: run, TABLET: time_slowest(call, positions, run.seconds)}


def time_gnubg(positions: Sequence[Position]) -> Run:
    with running() as gnubg:
        gnubg.do("set evaluation chequer evaluation plies 2")
        seconds = []
        for position in _counted(positions, GNUBG):
            gnubg.show(position)
            started = gnubg.seconds_spent()
            gnubg.ask("hint(1)" if position.dice else f"cfevaluate(board(), cubeinfo(), {context(2)})")
            seconds.append(gnubg.seconds_spent() - started)
    return Run(_figures(positions, seconds) | {"evaluations a second": evaluations_a_second()})


def _figures(positions: Sequence[Position], seconds: Sequence[float]) -> dict[str, float]:
    plays = [taken for position, taken in zip(positions, seconds, strict=True) if position.dice]
    return {
        "median decision, ms": 1000 * statistics.median(seconds),
        "median checker play, ms": 1000 * statistics.median(plays),
        "99th percentile, ms": 1000 * _percentile_99(seconds),
        "longest decision, ms": 1000 * max(seconds),
        "decisions a second": len(seconds) / sum(seconds),
    }


def _percentile_99(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[-1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=10, help="at least so many supply the decisions")
    parser.add_argument("--seed", default="speed")
    parser.add_argument("--no-browser", action="store_true")
    args = parser.parse_args()
    positions = decisions(max(args.games, 2), args.seed)
    runs = {GNUBG: time_gnubg(positions), NATIVE: time_native(positions)}
    ours, theirs = runs[NATIVE].figures, runs[GNUBG].figures
    runs[RATIO] = Run({name: ours[name] / theirs[name] for name in theirs})
    if not args.no_browser:
        runs |= time_browser(positions)
    columns = [column for column in COLUMNS if column in runs]
    print(f"{f'{len(positions)} decisions':<28}", *(f"{column:>12}" for column in columns))
    for name in runs[NATIVE].figures:
        cells = (runs[column].figures.get(name) for column in columns)
        print(f"{name:<28}", *(" " * 12 if cell is None else f"{cell:12,.2f}" for cell in cells))
    misses = [
        f"Missed: {name} ({column}) should be at most {most}."
        for (name, column), most in TARGETS.items()
        if column in runs and runs[column].figures[name] > most
    ]
    if BROWSER in runs:
        same = sum(a == b for a, b in zip(runs[NATIVE].answers, runs[BROWSER].answers, strict=True))
        print(f"{same} of {len(positions)} answers are the same in the browser, to the last bit.")
        if same < len(positions):
            misses.append("Missed: they should all be.")
    print(*misses or ["Every target is met."], sep="\n")
    return int(bool(misses))


if __name__ == "__main__":
    sys.exit(main())

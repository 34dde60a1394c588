"""Times the review of a 7-point match in the real game, in Chromium: python -m tools.review_benchmark

It exits with 1 if the first pass takes more than 30 seconds. With --table it plays a game instead, and exits
with 1 if the scorecard waits more than 3 seconds for its PRs, or rating took a frame from anything else.
"""

import argparse
import itertools
import statistics
import sys
import tempfile
import time
from pathlib import Path

from game.backgammon import duel
from game.backgammon.formats.mat import write_mat
from game.core.dice import Seal
from game.core.record import Match
from tools.web import harness, self_contained
from tools.web.game_tab import GameTab, loading
from tools.web.server import serving

LIMIT_SECONDS = 30
SCORECARD_SECONDS = 3
PAUSE_SECONDS = 1.5
"""For which the player looks at each throw. That is quick."""
MATCHES = 5
"""The longest of this many is reviewed."""

# The clock starts before the review's code is imported and the engine loaded.
_TIMING = """
import asyncio, time
from game.backgammon.formats.mat import read_mat

match, frames, frame = read_mat(text.encode()).match, [], game.app.frame

def timed_frame():
    began = time.perf_counter()
    frame()
    frames.append(1000 * (time.perf_counter() - began))

game.app.frame, began, first_pass = timed_frame, time.perf_counter(), 0
game.app.routes.review(match)
work = game.top.work
while work.running and not (quick and first_pass):
    await asyncio.sleep(0.05)
    if not first_pass and work.review.stage.name != "FIRST":
        first_pass = time.perf_counter() - began
assert first_pass, work.trouble
[first_pass, time.perf_counter() - began, len(work.review.moments), frames]
"""

_SITTING_DOWN = f"""{loading("benchmark.rating_watch")}
rating = sys.modules["tools.benchmark.rating_watch"].RatingWatch(game.app)
game.hurry()
game.sit_down("backgammon", dict(mode="match", length=7), "advanced", seed=1)
"""


def long_match() -> Match:
    seals = (Seal(f"benchmark:{number}") for number in itertools.count())
    played = (
        tuple(record for record, _ in duel.games(("casual", "advanced"), 7, seals)) for _ in range(MATCHES)
    )
    return Match(max(played, key=lambda records: sum(len(record.actions) for record in records)))


class Stopwatch:
    """Seconds on the clock, and those of the page's own thread, which a busy machine does not lengthen."""

    def __init__(self, tab: GameTab) -> None:
        self._session = tab.context.new_cdp_session(tab.page)
        self._session.send("Performance.enable")
        self._began = time.perf_counter(), self._worked()

    def read(self) -> tuple[float, str]:
        seconds, worked = time.perf_counter() - self._began[0], self._worked() - self._began[1]
        return seconds, f"{seconds:.1f} s ({worked:.1f} s of CPU)"

    def _worked(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime"))


def at_the_desk(tab: GameTab, *, quick: bool) -> bool:
    """True if it keeps to the limit."""
    match = long_match()
    tab.run(f"text, quick = {write_mat(match)!a}, {quick}")
    first_pass, whole, moments, frames = tab.run(_TIMING)
    print(f"A 7-point match of {len(match.records)} games, with {moments} plays and cube actions")
    print(
        f"First pass: {first_pass:.1f} s (limit {LIMIT_SECONDS} s)."
        + f" Whole review: {whole:.1f} s." * (not quick)
    )
    median, slow = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
    print(f"Work in a frame: median {median:.1f} ms, 99th percentile {slow:.1f} ms.")
    print(
        f"The frame that opens the page: {frames[0]:.0f} ms. The longest after it: {max(frames[1:]):.0f} ms."
    )
    return bool(first_pass <= LIMIT_SECONDS)


def at_the_table(tab: GameTab) -> bool:
    """A match's first game, against the computer. True if its rating keeps out of the way, and up."""
    tab.run(_SITTING_DOWN)
    tab.settle()
    pauses = 0
    while not tab.run("bool(game.referee.state.outcome)"):
        if tab.run("bool(game.view.draft and game.view.draft.movable and not game.view.draft.steps)"):
            tab.page.wait_for_timeout(1000 * PAUSE_SECONDS)
            pauses += 1
        tab.trace(tab.run("game.gesture()"))
        tab.wait("game.still or bool(game.referee.state.outcome)")
    tab.wait("type(game.top).__name__ == 'ScorecardScene'")
    watch = Stopwatch(tab)
    tab.wait("'PR' in game.words")
    seconds, estimated = watch.read()
    estimates = tab.run("game.top.card._ratings.prs")
    tab.wait("'PR about' not in game.words")
    final, prs = watch.read()[1], tab.run("game.top.card._ratings.prs")
    print(f"A game of {pauses} plays, with a pause of {PAUSE_SECONDS} s before each")
    print(f"PRs on the scorecard after {estimated}, limit {SCORECARD_SECONDS} s: {_listed(estimates)}.")
    print(f"Final after {final}: {_listed(prs)}.")
    seen = tab.run("vars(rating)")
    print(
        f"Frames given to rating: {seen['taken_from_motion']} of {seen['moving']} with motion, and "
        f"{seen['taken_from_the_computer']} of {seen['computer_thinking']} in which the computer thought."
    )
    slices = seen["slices"]
    print(
        f"Its {len(slices)} slices: median {statistics.median(slices):.1f} ms, "
        f"99th percentile {statistics.quantiles(slices, n=100)[-1]:.1f} ms, longest {max(slices):.0f} ms."
    )
    return seconds <= SCORECARD_SECONDS and not (seen["taken_from_motion"] or seen["taken_from_the_computer"])


def _listed(prs: list[float]) -> str:
    return " and ".join(f"{pr:.1f}" for pr in prs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="stop after the first pass")
    parser.add_argument("--table", action="store_true", help="time the rating of a game as it is played")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        self_contained.build(Path(name) / "site")
        with serving(Path(name) / "site") as address, harness.chromium() as browser:
            tab = GameTab(browser)
            tab.open(address)
            return int(
                not (at_the_table(tab) if arguments.table else at_the_desk(tab, quick=arguments.quick))
            )


if __name__ == "__main__":
    sys.exit(main())

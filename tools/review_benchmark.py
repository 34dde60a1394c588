"""Times the review of a 7-point match in the real game, in Chromium: python -m tools.review_benchmark

It exits with 1 if the first pass takes more than 30 seconds.
"""

import argparse
import itertools
import statistics
import sys
import tempfile
from pathlib import Path

from game.backgammon import duel
from game.backgammon.formats.mat import write_mat
from game.core.dice import Seal
from game.core.record import Match
from tools.web import harness, self_contained
from tools.web.game_tab import GameTab
from tools.web.server import serving

LIMIT_SECONDS = 30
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


def long_match() -> Match:
    seals = (Seal(f"benchmark:{number}") for number in itertools.count())
    played = (
        tuple(record for record, _ in duel.games(("casual", "advanced"), 7, seals)) for _ in range(MATCHES)
    )
    return Match(max(played, key=lambda records: sum(len(record.actions) for record in records)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="stop after the first pass")
    quick, match = parser.parse_args().quick, long_match()
    with tempfile.TemporaryDirectory() as name:
        self_contained.build(Path(name) / "site")
        with serving(Path(name) / "site") as address, harness.chromium() as browser:
            tab = GameTab(browser)
            tab.open(address)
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
    return int(first_pass > LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())

"""Shows how long dice cricket keeps people waiting.

    python -m tools.cricket_pace match [--matches N]
    python -m tools.cricket_pace expert [--picks N]

`match` plays 20-play matches for two people through the real frame loop, on a simulated clock.
`expert` times the expert's picks in Chromium, from the first slice of thought to the answer.
"""

import argparse
import statistics

from game.core.state import Seat, Setup
from game.cricket.board_game import BOARD_GAME
from game.cricket.rules.options import GAME, CricketOptions
from game.cricket.settings import CHANCES
from tools.driver import SIZES, Driver

REACTION = 1.0
"""Seconds that a person is taken to need, from the end of one throw to tapping for the next."""

# As in the game: a slice of thought in each animation frame.
_PICKS = """
import asyncio, time, js
from game.app import THINKING_SECONDS
from game.core.thinking import Thought
from game.cricket.duel import duel
from game.cricket.definition import RULES

async def time_picks(count):
    times = []
    for match, _ in duel(("casual", "casual"), count, "pace"):
        for state in match.records[0].states(RULES):
            if len(state.actions()) > 1:
                thought, began = Thought(RULES.decide(state, "expert")), time.perf_counter()
                while not thought.advance(time.perf_counter, THINKING_SECONDS):
                    await asyncio.ensure_future(js.eval("new Promise(requestAnimationFrame)"))
                times.append(time.perf_counter() - began)
                if len(times) == count:
                    return times
"""


def match_seconds(seed: int) -> float:
    driver = Driver(SIZES["phone"], board_games={GAME: BOARD_GAME})
    driver.app.settings[CHANCES] = False
    began = driver.host.time
    driver.play(
        Setup(GAME, (Seat("Ann", "red"), Seat("Bob", "blue")), CricketOptions(toss=True).stored()),
        f"{seed:x}",
    )
    while not driver.can("rematch"):
        driver.host.time += REACTION
        driver.until(lambda: driver.can("throw"))
        driver.tap("throw", settle=False)
        driver.until(lambda: not (driver.view.busy or driver.referee.state.actions()))
        if driver.referee.finished:
            break
    return driver.host.time - began


def pick_seconds(count: int) -> list[float]:
    from tools.web.harness import python_tab

    with python_tab() as tab:
        return list(tab.run(f"{_PICKS}\nawait time_picks({count})"))


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Time a cricket match, or the expert's picks in the browser."
    )
    parser.add_argument("what", choices=("match", "expert"))
    parser.add_argument("--matches", type=int, default=11)
    parser.add_argument("--picks", type=int, default=100)
    args = parser.parse_args()
    times = (
        list(map(match_seconds, range(args.matches))) if args.what == "match" else pick_seconds(args.picks)
    )
    print(f"median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f} s")


if __name__ == "__main__":
    main()

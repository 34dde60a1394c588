"""Shows how long dice cricket keeps people waiting.

    python -m tools.cricket_pace match [--format classic] [--players N] [--matches N]
    python -m tools.cricket_pace expert [--picks N]

`match` plays matches between people through the real frame loop, on a simulated clock.
`expert` times the expert's Family picks in Chromium, from the first slice of thought to the answer.
"""

import argparse
import statistics

from game.core.state import Phase, Seat, Setup
from game.core.thinking import drain
from game.cricket.board_game import BOARD_GAME
from game.cricket.definition import STAND_IN
from game.cricket.rules.options import GAME, CricketOptions, Format
from tools.driver import SIZES, Driver

REACTION = 1.0
"""Seconds that a person is taken to need, from the end of one throw to tapping for the next."""
PICKING = 2.0
"""And to pick a die, from when the dice lie still."""

# As in the game: a slice of thought in each animation frame.
_PICKS = """
import asyncio, time, js
from game.app import THINKING_SECONDS
from game.core.thinking import Thought
from game.cricket.duel import duel
from game.cricket.definition import RULES

async def time_picks(count):
    times = []
    for match, _ in duel(("casual", "casual"), count, "pace", family=True):
        for state in match.records[0].states(RULES):
            if len(state.actions()) > 1:
                thought, began = Thought(RULES.decide(state, "expert")), time.perf_counter()
                while not thought.advance(time.perf_counter, THINKING_SECONDS):
                    await asyncio.ensure_future(js.eval("new Promise(requestAnimationFrame)"))
                times.append(time.perf_counter() - began)
                if len(times) == count:
                    return times
"""


def match_seconds(chosen: Format, players: int, seed: int) -> float:
    """Nobody skips an animation."""
    driver = Driver(SIZES["phone"], board_games={GAME: BOARD_GAME})
    seats = tuple(Seat(colour, colour) for colour in list(BOARD_GAME.colours)[:players])
    began = driver.host.time
    driver.play(Setup(GAME, seats, CricketOptions(toss=True).with_format(chosen).stored()), f"{seed:x}")
    referee, view = driver.referee, driver.view
    while not referee.finished:
        state = referee.state
        driver.wait(REACTION if state.phase is Phase.ROLL else PICKING, 0.1)
        view.choose(drain(referee.rules.decide(state, STAND_IN.level)))
        driver.frame()
        driver.until(lambda: not view.busy and referee.ask() is None)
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
    parser.add_argument(
        "--format", type=Format, choices=(Format.FAMILY, Format.CLASSIC), default=Format.FAMILY
    )
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--matches", type=int, default=11)
    parser.add_argument("--picks", type=int, default=100)
    args = parser.parse_args()
    if args.what == "match":
        times = [match_seconds(args.format, args.players, seed) for seed in range(args.matches)]
    else:
        times = pick_seconds(args.picks)
    print(f"median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f} s")


if __name__ == "__main__":
    main()

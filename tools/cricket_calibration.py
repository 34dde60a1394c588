"""Shows whether cricket's chances of winning come true as often as they say.

    python -m tools.cricket_calibration [--family] [--matches N] [--seed S]

Plays real matches through the rules, asks for the chances at a few moments of each, and groups the
forecasts by tenths. Exits with 1 if any group is out by more than three points.
"""

import argparse
import math
import random
import sys
from collections.abc import Iterator

from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.state import Options, Phase, Seat, Setup
from game.core.thinking import drain
from game.cricket.computer.chances import winning_chances
from game.cricket.definition import RULES, cricket
from game.cricket.duel import play_out, seal_from
from game.cricket.rules.options import GAME

ALLOWED = 0.03
MOMENTS = 3
HOUSE_RULES = {"starting_six_scores": True, "failed_starts_count": True, "wicket_costs_turn": True}
Kinds = list[tuple[tuple[str, ...], Options]]
KINDS: Kinds = [
    (("casual",) * 2, {"plays": 20}),
    (("casual",) * 2, {"plays": 20}),
    (("casual",) * 4, {"plays": 20}),
    (("casual",) * 2, {"plays": "all"}),
    (("casual",) * 3, {"plays": 20, **HOUSE_RULES}),
    (("casual",) * 2, {"plays": 50, "fresh_pitch": True}),
    (("casual", "beginner"), {"plays": 20, "captains_choice": True}),
    (("casual", "expert"), {"plays": 20, "captains_choice": True}),
]
FAMILY_KINDS: Kinds = [
    (("casual",) * 2, {"format": "family"}),
    (("casual",) * 4, {"format": "family"}),
]


def forecasts(kinds: Kinds, number: int, seed: str) -> Iterator[tuple[float, float]]:
    """From one match: chances that were given, each with the share of the win that followed."""
    levels, options = kinds[number % len(kinds)]
    setup = Setup(GAME, tuple(Seat(level, "", level) for level in levels), options)
    referee = Referee(RULES, Match((Record(setup, seal=seal_from(f"{seed}:{number}")),)))
    play_out(referee)
    winners = cricket(referee.state).winners
    states = [cricket(state) for state in referee.record.states(RULES) if state.phase is Phase.ROLL]
    # Moments are picked without regard to the match's length, which would give away how it went.
    for moment in random.Random(f"{seed}:{number}").sample(range(1, 60), MOMENTS):
        if moment < len(states):
            for seat, chance in enumerate(drain(winning_chances(states[moment]))):
                yield chance, (seat in winners) / len(winners)


def main() -> int:
    parser = argparse.ArgumentParser(description="Check cricket's chances of winning against real results.")
    parser.add_argument("--family", action="store_true", help="in place of the other formats")
    parser.add_argument("--matches", type=int, default=4000)
    parser.add_argument("--seed", default="calibration")
    args = parser.parse_args()
    tenths: dict[int, list[tuple[float, float]]] = {}
    for number in range(args.matches):
        for chance, won in forecasts(FAMILY_KINDS if args.family else KINDS, number, args.seed):
            tenths.setdefault(min(9, int(chance * 10)), []).append((chance, won))
    print("  chance  forecasts   said    won  out by  sampling error")
    worst = 0.0
    for tenth, group in sorted(tenths.items()):
        said, won = (sum(column) / len(group) for column in zip(*group, strict=True))
        error = math.sqrt(said * (1 - said) / len(group))
        worst = max(worst, abs(won - said))
        label, out = f"{10 * tenth}-{10 * tenth + 10}%", 100 * (won - said)
        print(f"{label:>8} {len(group):10} {said:6.1%} {won:6.1%} {out:+7.1f} {100 * error:15.1f}")
    print(f"The worst group is out by {100 * worst:.1f} points.")
    return int(worst > ALLOWED)


if __name__ == "__main__":
    sys.exit(main())

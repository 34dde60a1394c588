"""Shows whether a format of dice cricket is a fair contest.

    python -m tools.cricket_family [--matches N] [--duels N] [--seed S] [--format classic]

Plays matches through the rules with `casual` picks and no toss, for 2 to 6 players, and then `expert` against
`casual`. Exits with 1 if a target is missed. `tools.cricket_pace` times a match.
"""

import argparse
import itertools
import math
import random
import sys
from dataclasses import dataclass, field

from game.core.state import THROW, Phase, Seat, Setup, Throw, throw_action
from game.core.thinking import drain
from game.cricket.computer.player import decide
from game.cricket.rules.board import FACES, OVER
from game.cricket.rules.options import GAME, MOST_PLAYERS, CricketOptions, Format
from game.cricket.rules.state import CricketState

MOST_FROM_FAIR = 0.03
MOST_SCORELESS = 0.20
FEWEST_COMEBACKS = 0.25
FEWEST_EXPERT_WINS = 0.57


@dataclass
class Findings:
    """Totals over some matches."""

    wins: list[float]
    """For each seat. A shared win is split."""
    matches: int = 0
    plays: int = 0
    scoreless: int = 0
    """Wickets among them."""
    comebacks: int = 0
    """Matches with one leader after half of everybody's plays, who did not even share the win."""
    alone: list[int] = field(default_factory=list)
    """For each match, the plays at its end that one player made in a row."""

    def add(self, state: CricketState, batters: list[int]) -> None:
        self.matches += 1
        for seat in state.winners:
            self.wins[seat] += 1 / len(state.winners)
        self.plays += len(batters)
        self.scoreless += sum(score <= 0 for card in state.cards for score in card)
        halfway = [sum(max(score, 0) for score in card[: (state.plays or 0) // 2]) for card in state.cards]
        leader = halfway.index(max(halfway))
        self.comebacks += halfway.count(max(halfway)) == 1 and leader not in state.winners
        self.alone.append(len(list(itertools.takewhile(batters[-1].__eq__, reversed(batters)))))

    @property
    def from_fair(self) -> float:
        return max(abs(won / self.matches - 1 / len(self.wins)) for won in self.wins)

    @property
    def meets_the_targets(self) -> bool:
        return (
            self.from_fair <= MOST_FROM_FAIR
            and self.scoreless / self.plays <= MOST_SCORELESS
            and self.comebacks / self.matches >= FEWEST_COMEBACKS
            and max(self.alone) <= OVER
        )


def play(levels: list[str], chosen: Format, dice: random.Random) -> tuple[CricketState, list[int]]:
    """The end of a match, and who made each of its plays."""
    seats = tuple(Seat(level, "", level) for level in levels)
    state = CricketState.start(Setup(GAME, seats, CricketOptions().with_format(chosen).stored()))
    batters = []
    while state.phase is not Phase.OVER:
        action = drain(decide(state, levels[state.turn]))
        if action == THROW:
            assert isinstance(state.chance, Throw)
            state = state.after(throw_action(dice.choices(FACES, k=state.chance.dice)))
        else:
            state = state.after(action)
            if state.last and state.last.score is not None:
                batters.append(state.last.seat)
    return state, batters


def measure(players: int, matches: int, chosen: Format, seed: str) -> Findings:
    findings, dice = Findings([0.0] * players), random.Random(f"{seed}:{players}")
    for _ in range(matches):
        findings.add(*play(["casual"] * players, chosen, dice))
    return findings


def expert_wins(duels: int, chosen: Format, seed: str) -> float:
    """Its share of the matches, the seats alternating. A tie is not a win."""
    dice, won = random.Random(f"{seed}:duel"), 0
    for number in range(duels):
        levels = ["casual", "expert"] if number % 2 else ["expert", "casual"]
        state, _ = play(levels, chosen, dice)
        won += state.winners == (number % 2,)
    return won / duels


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure a format of dice cricket against Family's targets.")
    parser.add_argument(
        "--format", type=Format, choices=(Format.FAMILY, Format.CLASSIC), default=Format.FAMILY
    )
    parser.add_argument("--matches", type=int, default=4000, help="for each number of players; 0 for none")
    parser.add_argument("--duels", type=int, default=200, help="0 for none")
    parser.add_argument("--seed", default="family")
    args = parser.parse_args()
    met = True
    print("players  from fair  score 0  comebacks  alone  wins by seat")
    for players in range(2, MOST_PLAYERS + 1) if args.matches else ():
        found = measure(players, args.matches, args.format, args.seed)
        met &= found.meets_the_targets
        shares = " ".join(f"{100 * won / found.matches:.1f}" for won in found.wins)
        print(
            f"{players:7} {100 * found.from_fair:10.1f} {found.scoreless / found.plays:8.1%}"
            f" {found.comebacks / found.matches:10.1%} {max(found.alone):6}  {shares}"
        )
    if args.duels:
        share = expert_wins(args.duels, args.format, args.seed)
        met &= share >= FEWEST_EXPERT_WINS
        error = math.sqrt(share * (1 - share) / args.duels)
        print(f"expert beats casual in {share:.1%} of {args.duels} (standard error {100 * error:.1f})")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())

"""Whole matches over a link that drops, doubles, delays and reorders, with reloads and outages on the way.

python -m tools.distant.simulation --matches 1000 --seed 1 [--full]
"""

import argparse
import sys
from dataclasses import dataclass

from game.catalog import RULES
from game.core.state import Options, Seat, Setup
from game.store.fairness import check_entries
from game.store.format.backup_file import MatchInFile
from tools.distant.network import FOUL
from tools.distant.party import Party

RELOADS = 0.01
OUTAGES = 0.005
RECOVERIES = 0.1
"""Each is a device's chance in a frame."""

_FRAME = 0.5
_COLOURS = ("red", "blue", "green", "yellow", "white", "black")


def table_for(game: str, seats: int, options: Options) -> Setup:
    return Setup(game, tuple(Seat(f"Player {n + 1}", _COLOURS[n]) for n in range(seats)), options)


_SHORT = {"failed_starts_count": True, "toss": True}
_LAST_CHECKERS = (0, 1, 1, 0, 1, 0, 1, *[0] * 12, -1, 0, -1, 0, -1, -1, 0)

# Each setup, with the number of seats that each device holds. What goes wrong is mostly at a match's start
# and end, so most are short.
SHORT_TABLES = (
    (table_for("cricket", 2, _SHORT | {"plays": 4}), (1, 1)),
    (table_for("backgammon", 2, {"mode": "classic", "board": _LAST_CHECKERS}), (1, 1)),
    (table_for("cricket", 4, _SHORT | {"plays": 1, "captains_choice": True}), (1, 2, 1)),
    (table_for("cricket", 2, _SHORT | {"plays": 1, "series": 3, "fresh_pitch": True}), (1, 1)),
)
LONG_TABLES = (
    (table_for("backgammon", 2, {"mode": "match", "length": 3}), (1, 1)),
    (table_for("cricket", 6, _SHORT | {"plays": 3}), (1,) * 6),
    (table_for("backgammon", 2, {"mode": "tavla", "length": 1}), (1, 1)),
    (table_for("cricket", 3, {"plays": 18, "format": "family"}), (2, 1)),
)
LONG_EVERY = 25


@dataclass
class Outcome:
    throws: int
    packets: int
    reloads: int
    fault: str
    """Empty if every device ended with the same record, whose dice it can prove, and accused nobody."""


def play(seed: int, *, full: bool = False) -> Outcome:
    tables = SHORT_TABLES if seed % LONG_EVERY and not full else LONG_TABLES
    setup, holdings = tables[seed % len(tables)]
    party, reloads = Party(setup, holdings, seed, FOUL, _FRAME), 0

    def mishaps_until_finished() -> bool:
        nonlocal reloads
        for member in party.members:
            if party.chance.random() < RELOADS:
                member.reload()
                reloads += 1
            if party.chance.random() < (OUTAGES if member.link.connected else RECOVERIES):
                member.link.connected = not member.link.connected
        return party.finished

    party.until(mishaps_until_finished)
    ended = [member.table for member in party.members]
    records = ended[0].referee.match.records
    verdict = check_entries([MatchInFile(ended[0].referee.match)], RULES)
    fault = verdict.unfair or verdict.unchecked
    if any(table.referee.match.records != records for table in ended):
        fault = "the records differ"
    elif fouls := [table.post.fouls for table in ended if table.post.fouls]:
        fault = f"an honest device was accused: {fouls}"
    return Outcome(verdict.throws, len(party.network.sent), reloads, fault)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="that of the first match")
    parser.add_argument("--full", action="store_true", help=f"all are full games, not one in {LONG_EVERY}")
    args = parser.parse_args()
    outcomes = {seed: play(seed, full=args.full) for seed in range(args.seed, args.seed + args.matches)}
    faults = {seed: outcome.fault for seed, outcome in outcomes.items() if outcome.fault}
    for seed, fault in faults.items():
        print(f"seed {seed}: {fault}")
    played = outcomes.values()
    print(
        f"{len(played) - len(faults)} of {len(played)} matches ended alike on every device, after",
        f"{sum(o.throws for o in played):,} throws, {sum(o.packets for o in played):,} packets",
        f"and {sum(o.reloads for o in played):,} reloads.",
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

"""Whole matches over a link that drops, doubles, delays and reorders, with reloads and outages on the way.

python -m tools.distant.simulation --matches 1000 --seed 1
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

RELOADS = 0.002
OUTAGES = 0.001
RECOVERIES = 0.02
"""Each is a device's chance in a frame."""

_COLOURS = ("red", "blue", "green", "yellow", "white", "black")


def table_for(game: str, seats: int, options: Options) -> Setup:
    return Setup(game, tuple(Seat(f"Player {n + 1}", _COLOURS[n]) for n in range(seats)), options)


# Each setup, with the number of seats that each device holds.
TABLES = (
    (table_for("cricket", 2, {"plays": 6, "toss": True}), (1, 1)),
    (table_for("backgammon", 2, {"mode": "classic"}), (1, 1)),
    (table_for("cricket", 4, {"plays": 3, "series": 3, "captains_choice": True}), (1, 2, 1)),
    (table_for("backgammon", 2, {"mode": "match", "length": 3}), (1, 1)),
    (table_for("cricket", 6, {"plays": 2, "toss": True, "fresh_pitch": True}), (1,) * 6),
)


@dataclass
class Outcome:
    throws: int
    packets: int
    reloads: int
    fault: str
    """Empty if every device ended with the same record, whose dice it can prove, and accused nobody."""


def play(seed: int) -> Outcome:
    setup, holdings = TABLES[seed % len(TABLES)]
    party, reloads = Party(setup, holdings, seed, FOUL), 0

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
    tables = [member.table for member in party.members]
    records = tables[0].referee.match.records
    verdict = check_entries([MatchInFile(tables[0].referee.match)], RULES)
    fault = verdict.unfair or verdict.unchecked
    if any(table.referee.match.records != records for table in tables):
        fault = "the records differ"
    elif fouls := [table.post.fouls for table in tables if table.post.fouls]:
        fault = f"an honest device was accused: {fouls}"
    return Outcome(verdict.throws, len(party.network.sent), reloads, fault)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1, help="that of the first match")
    args = parser.parse_args()
    outcomes = {seed: play(seed) for seed in range(args.seed, args.seed + args.matches)}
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

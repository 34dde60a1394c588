"""`verify`: whether every throw of an exported record follows from its seed."""

import argparse
import json

from game.catalog import RULES
from game.cli.files import read_file
from game.cli.terminal import printable
from game.core.errors import BadInput
from game.core.message import say_count
from game.store.backup import read_entries
from game.store.fairness import check_entries
from game.store.format.backup_file import MAX_FILE, is_ours

NOT_FAIR = 1


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a .json from Export or from duel --out; - reads standard input"
    )


def run(args: argparse.Namespace) -> int:
    data = read_file(args.file, MAX_FILE)
    if not is_ours(data) and b" Game 1" in data[:5000]:
        raise BadInput(
            "A match file holds no seed, so its dice cannot be checked. Export the match as .json."
        )
    entries = read_entries(data)
    verdict = check_entries(entries, RULES)
    games = say_count("{count} game", "{count} games", verdict.games)
    if verdict.unfair:
        answer = {"fair": False, "reason": verdict.unfair}
        print(json.dumps(answer) if args.json else printable(f"Not fair: {verdict.unfair}."))
        return NOT_FAIR
    if verdict.unchecked:
        passed = f" The dice of {games} besides are fair." if verdict.games else ""
        raise BadInput(f"{verdict.unchecked.capitalize()[0]}{verdict.unchecked[1:]}.{passed}")
    if not verdict.games:
        raise BadInput("The file holds no games.")
    if args.json:
        print(json.dumps({"fair": True, "games": verdict.games, "throws": verdict.throws}))
    else:
        shared = any(record.shares for entry in entries for record in entry.match.records)
        source = "its game's secrets give" if shared else "its game's seed gives"
        print(f"Fair: {verdict.throws:,} throws in {games}, each the one that {source}.")
    return 0

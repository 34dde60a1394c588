"""Kill a process that is saving games, again and again, and see what is left: python -m tools.trials.kills

The process confirms each action on a pipe once it is saved, and does little but save, so that most
kills land inside a save. Each restart carries on in the same folder.
"""

import argparse
import itertools
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from game.catalog import RULES
from game.core.record import Match
from game.core.thinking import drain
from game.host.desktop.folder import FolderStorage
from game.store.library import Library
from tools.trials.games import SETUPS, moments

ROOT = Path(__file__).resolve().parents[2]


def _moments(number: int) -> list[Match]:
    return list(moments(SETUPS[number % len(SETUPS)], number))


def play(folder: Path, first: int, step: int) -> None:
    """Save one moment after another, from that step of that match, until killed."""
    library = Library(FolderStorage(folder), RULES)
    for number in itertools.count(first):
        for at, match in list(enumerate(_moments(number)))[step:]:
            library.save(match)
            print(number, at, flush=True)
        step = 0


def _kill_once(
    folder: Path, start: tuple[int, int], saves: int, after: float
) -> tuple[tuple[int, int], bool]:
    """Kill it `after` seconds past that many saves.

    Returns the last moment that was confirmed, and whether a file was half written.
    """
    command = [sys.executable, "-m", "tools.trials.kills", "--play", str(folder), *map(str, start)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        said = "".join(itertools.islice(process.stdout, saves))
        time.sleep(after)
        alive = process.poll() is None
        process.kill()
        said += process.stdout.read()
    assert alive, "the process ended before it was killed"
    number, step = map(int, said.rpartition("\n")[0].splitlines()[-1].split())
    return (number, step), any(folder.glob(f".*{process.pid}"))


def trial(kills: int, seed: int) -> Counter[str]:
    """Raises AssertionError if anything that was confirmed is lost."""
    chance, seen = random.Random(seed), Counter[str]()
    matches: dict[int, list[Match]] = {}
    with tempfile.TemporaryDirectory() as name:
        folder, confirmed = Path(name), (0, 0)
        for _ in range(kills):
            confirmed, torn = _kill_once(folder, confirmed, chance.randint(1, 30), chance.uniform(0, 0.005))
            number, step = confirmed
            matches |= {n: _moments(n) for n in range(number + 1) if n not in matches}
            library = Library(FolderStorage(folder), RULES)
            due = matches[number][step : step + 2]
            stored = library.load(due[0].id)
            assert stored in due, f"match {number} is not at step {step} or the next"
            if stored != matches[number][-1]:
                assert library.unfinished()[0].id == stored.id, "Continue would not offer it"
            listed = Counter(summary.id for summary in drain(library.history()))
            for earlier in range(number):
                last = matches[earlier][-1]
                assert listed[last.id] == 1, f"match {earlier} is not listed once"
                assert library.load(last.id) == last, f"match {earlier} has changed"
            assert not library.take_messages(), "a save was damaged"
            assert library.trouble is None, library.trouble
            seen.update({"kills": 1, "in mid-write": torn, "saved but not confirmed": stored != due[0]})
        seen["matches finished"] = confirmed[0]
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", nargs=3, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play(Path(args.play[0]), int(args.play[1]), int(args.play[2]))
    seen = trial(args.kills, args.seed)
    print(", ".join(f"{count} {what}" for what, count in seen.items()) + ": nothing confirmed was lost")


if __name__ == "__main__":
    main()

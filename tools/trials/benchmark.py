"""Start-up, saving and history with 5,000 games stored, against none: python -m tools.trials.benchmark"""

import argparse
import itertools
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from game.catalog import RULES
from game.core.record import Match
from game.core.thinking import drain
from game.host.desktop.folder import FolderStorage
from game.store.backup import export_all
from game.store.library import Library
from game.store.summary import Replay
from tools.trials.games import CLASSIC, CRICKET, moments, played


def fill(library: Library, models: Sequence[Match], count: int) -> None:
    """Store that many finished matches: the models in turn, under new ids and dates."""
    standings = [[Replay(RULES[m.setup.game], record).standing() for record in m.records] for m in models]
    summaries = []
    for number in range(count):
        at = number % len(models)
        match = replace(models[at], id=f"{number:016x}", started=1_700_000_000 + 9_000 * number)
        summaries.append(library.matches.write(match, None, standings[at]).summary)
    library.matches.index.file(summaries)


def _milliseconds(work: Callable[..., object], *arguments: object) -> float:
    """Of processor time, so that waiting for the disk, which is the same for both, does not blur them."""
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    games = parser.parse_args().games
    models = [played(setup, seed) for seed in range(5) for setup in (CLASSIC, replace(CRICKET, options={}))]
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        storages = [FolderStorage(Path(folder)) for folder in (empty, full)]
        libraries = [Library(storage, RULES) for storage in storages]
        fill(libraries[1], models, games)
        saves: list[list[float]] = [[], []]
        starts: list[list[float]] = [[], []]
        # The two take turns, so that whatever else the machine is doing falls on both alike.
        for match in moments(CLASSIC, 99):
            for side, library in enumerate(libraries):
                saves[side].append(_milliseconds(library.save, match))
                starts[side].append(_milliseconds(Library, storages[side], RULES))
        print(f"{'median ms':<24}{'none':>8}{games:>8}   ratio")
        for name, times in (("start-up", starts), ("saving an action", saves)):
            none, many = map(statistics.median, times)
            print(f"{name:<24}{none:8.2f}{many:8.2f}{many / none:8.2f}")
        library = libraries[1]
        print(f"saving the last action  {saves[0][-1]:8.2f}{saves[1][-1]:8.2f}")
        print(f"first page of history   {_milliseconds(library.recent):16.2f}")
        print(f"all history, in slices  {_milliseconds(drain, library.history()):16.2f}")
        print(f"characters for each game{library.room.used / games:16.0f}")
        print(f"backup, MB              {len(export_all(library)) / 1e6:16.2f}")
        for seed in range(200):
            library.save(list(itertools.islice(moments(CLASSIC, 1000 + seed), 30))[-1])
        print(f"start-up, 200 unfinished{_milliseconds(Library, storages[1], RULES):16.2f}")


if __name__ == "__main__":
    main()

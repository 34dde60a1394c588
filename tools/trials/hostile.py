"""Bad files as a save, an import and a command's input: python -m tools.trials.hostile

Each must get one clear message within a second and 200 MB, and leave the stored games as they were.
Every case runs in a process of its own, so that its memory can be measured.
"""

import argparse
import contextlib
import copy
import hashlib
import io
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from game import cli
from game.catalog import RULES
from game.core.errors import BadInput
from game.core.storage import MemoryStorage, Storage
from game.host.desktop.folder import FolderStorage
from game.store.backup import export_match
from game.store.library import Library
from game.store.restore import import_file
from game.store.safe_storage import wrap
from tools.trials.games import CLASSIC, CRICKET, moments, played

SECONDS, MEGABYTES = 1.0, 200
HUGE = 15_000_000

Spoiler = Callable[[bytes], bytes]


def _edited(change: Callable[[dict[str, Any]], object]) -> Spoiler:
    """Change a file's first game, or a save's, whose check is then made to match."""

    def spoil(good: bytes) -> bytes:
        document = json.loads(good)
        change(document["data"] if "data" in document else document["matches"][0]["games"][0])
        return (wrap("game", document["data"]) if "data" in document else json.dumps(document)).encode()

    return spoil


def _illegal(game: dict[str, Any]) -> None:
    actions = game["actions"].split() if isinstance(game["actions"], str) else game["actions"]
    game["actions"] = [*actions, "checkmate"]


SPOILERS: dict[str, Spoiler] = {
    "empty": lambda _: b"",
    "cut off": lambda good: good[: len(good) // 2],
    "random": lambda _: random.Random(1).randbytes(5_000),
    "not ours": lambda _: b'{"level": 3, "coins": 120}',
    "nested lists": lambda _: b"[" * 200_000 + b"]" * 200_000,
    "nested objects": lambda _: b'{"a":' * 200_000,
    "nested behind a quote": lambda _: b'{"a":["\\\\",' + b"[" * 200_000,
    "huge number": lambda good: good.replace(b'"version":1', b'"version":' + b"9" * 100_000),
    "huge text": lambda good: good.replace(b'"Ann"', b'"' + b"A" * HUGE + b'"', 1),
    "huge list": lambda _: b'{"a":[' + b"[]," * (HUGE // 3) + b"0]}",
    "huge list of text": lambda _: b'{"a":[' + b'",",' * (HUGE // 4) + b"0]}",
    "huge but within limits": lambda _: b'{"a":[' + b'{"":0},' * (HUGE // 39) + b"0]}",
    "huge noise": lambda _: random.Random(1).randbytes(HUGE),
    "past every limit": lambda good: good + b" " * 4 * HUGE,
    "future": lambda good: good.replace(b'"version":1', b'"version":99'),
    "seats as a number": _edited(lambda game: game.update(seats=2)),
    "actions as numbers": _edited(lambda game: game.update(actions=[3, 1])),
    "options of the wrong type": _edited(lambda game: game.update(options={"mode": [1]})),
    "unknown game": _edited(lambda game: game.update(game="chess")),
    "illegal action": _edited(_illegal),
    "endless actions": _edited(lambda game: game.update(actions="11 " * 500_000)),
}


def _stocked(storage: Storage) -> Library:
    library = Library(storage, RULES)
    library.save(played(CRICKET, 1))
    return library


def as_save(spoil: Spoiler) -> Callable[[], str]:
    folder = tempfile.TemporaryDirectory()
    storage = FolderStorage(Path(folder.name))
    library = _stocked(storage)
    others = {key: storage.read(key) for key in storage.keys() if key.startswith("game.")}  # noqa: SIM118
    match = list(moments(CLASSIC, 2))[9]
    library.save(match)
    path = Path(folder.name, f"game.{match.id}.1.json")
    path.write_bytes(spoil(path.read_bytes()))
    bad = _digest(path)

    def attempt() -> str:
        with folder:
            again = Library(storage, RULES)
            try:
                assert again.load(match.id) == match, "something other than the last good copy opened"
            except BadInput as error:
                assert "newer version" in str(error), "the last good copy did not open"
            assert bad in map(_digest, path.parent.iterdir()), "the bad save was not kept"
            assert all(storage.read(key) == text for key, text in others.items()), "another game changed"
        (message,) = again.take_messages()
        return message

    return attempt


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "md5").digest()


def _bad_file(spoil: Spoiler) -> bytes:
    return spoil(export_match(played(CLASSIC, 2), RULES["backgammon"]))


def as_import(spoil: Spoiler) -> Callable[[], str]:
    library = _stocked(storage := MemoryStorage())
    before, data = dict(storage.values), _bad_file(spoil)

    def attempt() -> str:
        try:
            import_file(library, data)
        except BadInput as error:
            assert storage.values == before, "storage changed"
            return str(error)
        raise AssertionError("it was imported")

    return attempt


def as_input(spoil: Spoiler) -> Callable[[], str]:
    folder = tempfile.TemporaryDirectory()
    path = Path(folder.name, "bad.json")
    path.write_bytes(_bad_file(spoil))

    def attempt() -> str:
        with folder, contextlib.redirect_stderr(io.StringIO()) as complaint:
            assert cli.main(["verify", str(path)]) == cli.BAD_INPUT, "the exit status was not 2"
        (message,) = complaint.getvalue().splitlines()
        return message

    return attempt


WAYS = {"save": as_save, "import": as_import, "verify": as_input}

_ODDITIES: tuple[object, ...] = (
    None,
    True,
    -1,
    7,
    2**70,
    1.5,
    "",
    "x",
    "\0\ud800",
    [],
    [[]],
    [-1],
    {},
    {"a": 1},
)


def mutations(document: object, seed: int) -> Iterator[object]:
    """Copies of a JSON document without end, each with one value replaced by something odd."""
    chance = random.Random(seed)
    while True:
        top: Any = copy.deepcopy(document)
        places, waiting = [], [top]
        while waiting:
            holder = waiting.pop()
            for key in list(holder) if isinstance(holder, dict) else range(min(len(holder), 4)):
                places.append((holder, key))
                waiting += [holder[key]] if isinstance(holder[key], dict | list) else []
        holder, key = chance.choice(places)
        holder[key] = chance.choice(_ODDITIES)
        yield top


def _measure(way: str, name: str) -> None:
    import resource  # Not on Windows, where the tests still use the rest of this module.

    attempt = WAYS[way](SPOILERS[name])
    start = time.process_time()
    message = attempt()
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{way:<7}{name:<26}{seconds:5.2f} s{peak:5.0f} MB  {message[:130]}")
    sys.exit(seconds > SECONDS or peak > MEGABYTES)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--case", nargs=2, help=argparse.SUPPRESS)
    if case := parser.parse_args().case:
        _measure(*case)
    command = [sys.executable, "-m", "tools.trials.hostile", "--case"]
    failed = sum(bool(subprocess.call([*command, way, name])) for way in WAYS for name in SPOILERS)
    print(f"{failed} of {len(WAYS) * len(SPOILERS)} cases failed")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())

"""What the monkey finds in storage, and what it types, pastes and drops on the window."""

import random
from dataclasses import replace
from functools import cache

from game.backgammon.formats.mat import write_mat
from game.catalog import RULES
from game.core.state import Seat, Setup
from game.core.storage import MemoryStorage, StorageError
from game.host.base import FileOpened
from game.store.backup import export_all, export_match
from game.store.library import Library
from tools.trials.games import AWKWARD_NAMES, CLASSIC, CRICKET, MATCH, SERIES, moments, played

TEXTS = (
    *AWKWARD_NAMES,
    "",
    "7",
    "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:3:0:10",
    "XGID=--BBBBB-----------cbbbb---:1:1:1:00:2:3:0:7:10",
    "XGID=-A----------------------a-:0:0:-1:D:0:0:0:0:10",
    "4HPwATDgc/ABMA:cAkAAAAAAAAA",
    "XGID=nonsense",
    '{"format": "dice-pavilion"',
)

_PEOPLE = Seat("Ann", "ivory"), Seat(AWKWARD_NAMES[0], "ebony")
_WITH_COMPUTER = Seat("Ann", "ivory"), Seat("Computer", "red", "beginner")
_CROWD = tuple(map(Seat, AWKWARD_NAMES, ("red", "blue", "white", "yellow")))
_SETUPS: tuple[Setup, ...] = (
    CRICKET,
    replace(SERIES, seats=(Seat("Ann", "red"), Seat("Computer", "blue", "casual"))),
    replace(CRICKET, seats=_CROWD, options={"plays": 2, "captains_choice": True, "super_over": True}),
    replace(CLASSIC, seats=_WITH_COMPUTER),
    replace(MATCH, seats=_PEOPLE),
    replace(MATCH, seats=_WITH_COMPUTER),
)


class Flaky(MemoryStorage):
    """Storage that the monkey can block."""

    blocked = False

    def write(self, key: str, text: str) -> None:
        if self.blocked:
            raise StorageError("The disk is full.")
        super().write(key, text)


@cache
def _stocked() -> dict[str, str]:
    """Finished matches, and some so near their end that the monkey will see a scorecard."""
    library = Library(storage := MemoryStorage(), RULES)
    for seed, setup in enumerate(_SETUPS):
        match = played(setup, seed)
        library.save(match)
        if setup.game == "backgammon":
            library.rate(match.id, [4.5 + seed, 20])
        library.save(list(moments(setup, seed + 10))[-6])
    return storage.values


def storage(chance: random.Random) -> Flaky:
    stored = Flaky(chance.choice((None, None, 2_000_000, 30_000)))
    stored.values = dict(_stocked()) if chance.random() < 0.8 else {}
    return stored


@cache
def files() -> tuple[FileOpened, ...]:
    stored = MemoryStorage()
    stored.values = dict(_stocked())
    backup, backgammon = export_all(Library(stored, RULES)), RULES["backgammon"]
    mat = write_mat(played(replace(MATCH, seats=_PEOPLE), 30)).encode()
    return (
        FileOpened("backup.json", backup),
        FileOpened("cut.json", backup[:900]),
        FileOpened("one.json", export_match(played(SERIES, 31), RULES["cricket"])),
        FileOpened("unfinished.json", export_match(list(moments(MATCH, 32))[40], backgammon)),
        FileOpened("match.mat", mat),
        FileOpened("cut.mat", mat[:700]),
        FileOpened(AWKWARD_NAMES[1], random.Random(0).randbytes(300)),
        FileOpened("empty.txt", b""),
    )

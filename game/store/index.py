"""The lists of matches: those in play, and the finished ones in pages.

All of it can be worked out again from the games, so damage here loses nothing. Each change reads
what is stored first, because another window may have changed it.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import TypeVar

from game.core.message import Message
from game.store.format import codec
from game.store.format.untrusted_json import Json, dumps, each, typed
from game.store.format.untrusted_json import field as get
from game.store.safe_storage import SPARE, SafeStorage
from game.store.stored_match import match_ids
from game.store.summary import Summary, read_summary, write_summary

PAGE_SIZE = 40
_KEY = "index"
_THE_LIST = Message("The list of matches")
_PART_OF_IT = Message("Part of the list of matches")

T = TypeVar("T")
Progress = Callable[[float], None]
"""Is told the share of a long job that is done."""


@dataclass
class Contents:
    playing: list[str] = field(default_factory=list)
    """Matches that are not in the pages yet, the one played last coming first."""
    pages: int = 0
    used: int = 0
    """Characters that finished matches take."""
    unsaved: int = 0
    """Games finished since the last backup."""
    notes: dict[str, int] = field(default_factory=dict)
    """Characters that each note takes."""


def _read_contents(data: Json) -> Contents:
    return Contents(
        list(each(data.get("playing"), codec.read_id, "playing", codec.MAX_GAMES)),
        min(get(data, "pages", int), codec.MAX_GAMES),
        get(data, "used", int),
        get(data, "unsaved", int),
        {name: typed(size, int, "notes") for name, size in get(data, "notes", dict).items()},
    )


def _read_page(data: Json) -> list[Summary]:
    return list(each(data.get("matches"), read_summary, "matches", 1_000))


def cost(summary: Summary) -> int:
    """Characters that a finished match takes, its line in the index included."""
    return summary.size + len(dumps(write_summary(summary)))


def in_batches(items: Sequence[T], progress: Progress) -> Iterator[Sequence[T]]:
    """A page's worth at a time, so that the index is written once for each page and not for each match."""
    for start in range(0, len(items), PAGE_SIZE):
        progress(start / len(items))
        yield items[start : start + PAGE_SIZE]


class Index:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage
        self.contents = Contents()
        """As last read."""
        self.refresh()

    def refresh(self) -> Contents:
        stored = self._storage.read_unless_newer(_KEY, _read_contents, _THE_LIST)
        self.contents = stored or self._from_keys()
        return self.contents

    def _from_keys(self) -> Contents:
        keys = self._storage.keys() or []
        pages = [int(key[5:]) for key in keys if key.startswith("page.") and key[5:].isdecimal()]
        contents = Contents(match_ids(key for key in keys if key.endswith(SPARE)), max(pages, default=0))
        if keys:
            self._storage.write(_KEY, asdict(contents), spare=True)
        return contents

    @contextmanager
    def changing(self) -> Iterator[Contents]:
        contents = self.refresh()
        before = asdict(contents)
        yield contents
        if asdict(contents) != before:
            self._storage.write(_KEY, asdict(contents), spare=True)

    def put_first(self, match_ids: Sequence[str]) -> None:
        """Note that matches are in play. This comes before their games are written, so none is mislaid."""
        with self.changing() as contents:
            contents.playing = list(dict.fromkeys([*match_ids, *contents.playing]))

    def stop_playing(self, match_ids: Collection[str]) -> None:
        with self.changing() as contents:
            contents.playing = [other for other in contents.playing if other not in match_ids]

    def page(self, number: int) -> list[Summary]:
        """Finished matches in the order they were filed. Pages count from 1."""
        return self._storage.read_unless_newer(f"page.{number}", _read_page, _PART_OF_IT) or []

    def write_page(self, number: int, rows: Sequence[Summary]) -> None:
        self._storage.write(f"page.{number}", {"matches": list(map(write_summary, rows))})

    def file(self, summaries: Sequence[Summary], *, played: bool = False) -> None:
        """Move finished matches into the last pages. Doing it again after a kill adds nothing."""
        ids = {summary.id for summary in summaries}
        with self.changing() as contents:
            number = max(1, contents.pages)
            rows = [row for row in self.page(number) if row.id not in ids] + list(summaries)
            for start in range(0, len(rows), PAGE_SIZE):
                contents.pages = number + start // PAGE_SIZE
                if start:
                    # Nothing should be there, but reading sets aside or protects whatever is.
                    self.page(contents.pages)
                self.write_page(contents.pages, rows[start : start + PAGE_SIZE])
            contents.playing = [other for other in contents.playing if other not in ids]
            contents.used += sum(map(cost, summaries))
            contents.unsaved += sum(summary.games for summary in summaries) if played else 0

    def change(self, changes: Mapping[str, Summary | None]) -> list[str]:
        """Replace finished matches' lines, or remove them. Returns the ids that have none."""
        left = dict(changes)
        with self.changing() as contents:
            for number in range(contents.pages, 0, -1):
                if not left:
                    break
                text = self._storage.text(f"page.{number}") or ""
                if left.keys().isdisjoint(re.findall(r'"id":\s*"(\w+)"', text)):
                    continue
                old = self.page(number)
                new = [row for row in (left.pop(before.id, before) for before in old) if row]
                self.write_page(number, new)
                contents.used += sum(map(cost, new)) - sum(map(cost, old))
        return list(left)

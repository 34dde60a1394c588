"""Checked documents on top of Storage: last good copies, damage, newer versions and failed writes."""

import itertools
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from game.core.errors import BadInput
from game.core.message import Message, say
from game.core.storage import Storage, StorageError
from game.store.format.untrusted_json import Json, NewerVersion, dumps, field, heading, loads, opened

T = TypeVar("T")

SPARE = ".spare"
DAMAGED = "damaged."
REVIEW = "review."
"""Keys that begin so are removed whenever anything else cannot be written."""
MAX_DOCUMENT = 4_000_000

_NEWER = Message("Some saves are from a newer version of Dice Pavilion, so this one cannot add to them.")
_CHANGED = Message("Another window has saved since, so some play here is not saved.")
# Translators: in these three, `what` begins the sentence: "A saved game", "The list of matches".
_LEFT_ALONE = Message("{what} is from a newer version of Dice Pavilion, and has been left alone.")
_SPARE_OPENED = Message("{what} was damaged. It has been set aside, and its last good copy opened.")
_SET_ASIDE = Message("{what} was damaged, and has been set aside. Everything else is safe.")


@dataclass
class _Waiting:
    """A write that has not reached storage. It never will unless the key still holds `over`."""

    text: str
    over: str | None


def is_digest(key: str) -> bool:
    """Of a review's key. Digests give way last, being small and holding the players' progress."""
    return key.count(".") == 1


def wrap(key: str, data: Json) -> str:
    """The text that is stored for a document."""
    return dumps(heading(key.partition(".")[0]) | {"check": _check(data), "data": data})


def _check(data: Json) -> str:
    return f"{zlib.crc32(dumps(data).encode()):08x}"


def unwrap(text: str) -> Json:
    """Raises BadInput, which may be NewerVersion."""
    if len(text) > MAX_DOCUMENT or not text.isascii():
        raise BadInput(say("it is not a save"))
    document = opened(loads(text.encode()))
    data = field(document, "data", dict)
    try:
        if document.get("check") == _check(data):
            return data
    except ValueError:
        pass  # A number too large to write again.
    raise BadInput(say("its check does not match"))


class SafeStorage:
    """Never raises for storage trouble: what cannot be written is kept in memory, and tried again."""

    def __init__(self, storage: Storage) -> None:
        self._raw = storage
        self.revision = 0
        """Rises with every change made here."""
        self._messages: list[str] = []
        self._told: set[str] = set()
        self._waiting: dict[str, _Waiting] = {}
        self._left_alone: dict[str, str] = {}
        """Keys that must not be written, and why."""
        self._stuck: set[str] = set()
        """Those of them that can be read: from a newer version, or damaged with nowhere to go."""
        self._newer: set[str] = set()
        self._jam: str | None = None
        """Why writes are queueing. Their order matters, so after one fails the rest wait behind it."""
        self.blocked: str | None = None
        """Why storage would not list its keys, when last asked."""

    @property
    def budget(self) -> int | None:
        return self._raw.budget

    @property
    def fault(self) -> str | None:
        """Why something that was saved is only in memory, or will be."""
        key = next(self._only_in_memory(), None)
        return self._jam or (self._left_alone.get(key, _CHANGED()) if key else self.blocked)

    def unsaved(self, *prefixes: str) -> str | None:
        """Why a document under one of these prefixes is only in memory. None if all reached storage."""
        key = next((key for key in self._only_in_memory(prefixes) if not key.endswith(SPARE)), None)
        return None if key is None else self._left_alone.get(key) or self._jam or _CHANGED()

    def _only_in_memory(self, prefixes: tuple[str, ...] = ("",)) -> Iterator[str]:
        # The spare stands in for a key that cannot be read, so such a key alone is no fault.
        keys = (key for key in self._waiting if key.startswith(prefixes))
        return (key for key in keys if key not in self._left_alone or not self._has_spare(key))

    def _has_spare(self, key: str) -> bool:
        return key not in self._newer and key + SPARE not in self._waiting and bool(self.text(key + SPARE))

    def tell(self, message: str) -> None:
        if message not in self._messages:
            self._messages.append(message)

    def take_messages(self) -> list[str]:
        messages, self._messages = self._messages, []
        return messages

    def text(self, key: str) -> str | None:
        """What the key holds, unchecked. None if there is nothing, or it cannot be read."""
        if key in self._waiting:
            return self._waiting[key].text
        try:
            text = self._raw.read(key)
        except StorageError as error:
            self._left_alone[key] = str(error)
            return None
        if key not in self._stuck:
            self._left_alone.pop(key, None)
        return text

    def keys(self) -> list[str] | None:
        """Every key, or None if storage will not say and nothing has been kept in memory either."""
        try:
            stored = self._raw.keys()
        except StorageError as error:
            self.blocked = str(error)
            return list(self._waiting) or None
        self.blocked = None
        return list(dict.fromkeys([*stored, *self._waiting]))

    def was_damaged(self, key: str) -> bool:
        """Whether a key that gave nothing has held something that could not be read."""
        return self.text(DAMAGED + key) is not None or (
            key in self._left_alone and not self._left_alone.get(DAMAGED + key)
        )

    def read(self, key: str, parse: Callable[[Json], T], what: Message) -> T | None:
        """The document or its last good copy. Damage is set aside, and the player told of `what`.

        Raises NewerVersion, after which the key is never written.
        """
        damaged = False
        for source in (key, key + SPARE):
            if (text := self.text(source)) is None:
                damaged |= source in self._left_alone and self.was_damaged(source) and self._first(source)
                continue
            try:
                value = parse(unwrap(text))
            except NewerVersion:
                self._left_alone[key] = self._left_alone[key + SPARE] = _NEWER()
                self._newer |= {key, key + SPARE}
                self._stuck |= {key, key + SPARE}
                if self._first(key):
                    self.tell(_LEFT_ALONE(what=what()))
                raise
            except BadInput:
                self._set_aside(source, text)
                damaged |= source not in self._left_alone or self._first(source)
                continue
            if source != key:
                self.put(key, text)
            if damaged:
                self.tell(_SPARE_OPENED(what=what()))
            return value
        if damaged:
            self.tell(_SET_ASIDE(what=what()))
        return None

    def read_unless_newer(self, key: str, parse: Callable[[Json], T], what: Message) -> T | None:
        with suppress(NewerVersion):
            return self.read(key, parse, what)
        return None

    def _first(self, key: str) -> bool:
        """True once for each key, for things that stay in storage and are met again and again."""
        first = key not in self._told
        self._told.add(key)
        return first

    def _set_aside(self, key: str, text: str) -> None:
        names = itertools.chain([DAMAGED + key], (f"{DAMAGED}{key}.copy{n}" for n in itertools.count(2)))
        try:
            self._raw.write(next(name for name in names if self._raw.read(name) in (None, text)), text)
            self._raw.delete(key)
        except StorageError as error:
            # With nowhere to put it, it stays where it is, and what replaces it stays in memory.
            self._left_alone[key] = str(error)
            self._stuck.add(key)

    def write(self, key: str, data: Json, *, spare: bool = False) -> str:
        """Store a document, then its spare copy if it should have one. Returns the text."""
        text = wrap(key, data)
        self.put(key, text)
        if spare:
            self.put(key + SPARE, text)
        return text

    def put(self, key: str, text: str) -> None:
        """Store text that is wrapped already."""
        self.revision += 1
        if key in self._waiting:
            self._waiting[key].text = text
        elif key in self._left_alone:
            self._waiting[key] = _Waiting(text, None)
        elif self._jam:
            self._waiting[key] = _Waiting(text, self.text(key))
        else:
            try:
                self._write_before_reviews(key, text)
            except StorageError as error:
                self.jam(str(error))
                self.put(key, text)

    def put_if_possible(self, key: str, text: str) -> None:
        """For what may be lost: it never waits, and is no `revision`. Raises StorageError."""
        self._raw.write(key, text)

    def discard(self, key: str) -> None:
        """Remove what was put if possible. Raises StorageError."""
        self._raw.delete(key)

    def _write_before_reviews(self, key: str, text: str) -> None:
        """Findings go first, and then digests. Raises StorageError if it fails even with all removed."""
        while True:
            try:
                self._raw.write(key, text)
                return
            except StorageError:
                if not self._remove_some_reviews():
                    raise

    def _remove_some_reviews(self) -> bool:
        try:
            stored = self._raw.keys()
            reviews = [key for key in stored if key.startswith(REVIEW)]
            for key in [key for key in reviews if not is_digest(key)] or reviews:
                self._raw.delete(key)
            return bool(reviews) and len(self._raw.keys()) < len(stored)
        except StorageError:
            return False

    def remove(self, key: str) -> None:
        """Goes ahead of the queue, since it is how room is made. Raises StorageError if the key stays."""
        try:
            self._raw.delete(key)
        except StorageError:
            waiting = self._waiting.get(key)
            if self.text(key) is not None and (waiting is None or waiting.over is not None):
                raise
        else:
            self._left_alone.pop(key, None)
            self._stuck.discard(key)
            self._newer.discard(key)
        self.revision += 1
        self._waiting.pop(key, None)

    def retire_spare(self, key: str) -> None:
        """Drop the spare of a document that will not change again, unless it is the only copy stored."""
        if key in self._waiting:
            self.put(key + SPARE, self._waiting[key].text)
        else:
            try:
                self.remove(key + SPARE)
            except StorageError as error:
                self.jam(str(error))

    def jam(self, reason: str) -> None:
        """Keep every write in memory until `retry` gets through."""
        self._jam = reason

    def retry(self) -> None:
        """Write what has been waiting, in order, unless it would replace what somebody else stored."""
        if not self._jam:
            return
        for key, waiting in list(self._waiting.items()):
            try:
                if key not in self._left_alone and self._raw.read(key) == waiting.over:
                    self._write_before_reviews(key, waiting.text)
                    del self._waiting[key]
            except StorageError as error:
                self._jam = str(error)
                return
        self._jam = None

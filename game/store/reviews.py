"""What reviews have found. It can all be worked out again, so it is the first to go when room is short."""

import math
from collections.abc import Callable
from contextlib import suppress

from game.core.errors import BadInput
from game.core.storage import StorageError
from game.store.format.untrusted_json import Json, NewerVersion
from game.store.safe_storage import REVIEW, SafeStorage, is_digest, unwrap, wrap
from game.store.stored_match import game_key

_SIZES = REVIEW + "all.sizes"
_STEP = 200
"""Sizes are rounded up to this many characters, so that their list is seldom written."""
_ENTRY = 8
"""Characters that a key's line in that list takes, beside the key."""


def review_key(match_id: str, game: int | None = None) -> str:
    """Of one game's findings, counted from 1, or of the digest of the whole match."""
    return f"{REVIEW}{match_id}" if game is None else f"{REVIEW}{match_id}.{game}"


class Reviews:
    """Trouble is never reported: a review that cannot be written or read is simply made again.

    `allowance` is how many characters they may take in all.
    """

    def __init__(self, storage: SafeStorage, allowance: Callable[[], float]) -> None:
        self._storage = storage
        self._allowance = allowance

    def read(self, match_id: str, game: int | None = None) -> Json | None:
        with suppress(NewerVersion):
            return self._read(review_key(match_id, game))
        return None

    def write(self, match_id: str, game: int | None, data: Json) -> None:
        """Only of a match that is stored, and only while everything else is."""
        storage, key = self._storage, review_key(match_id, game)
        if storage.fault or storage.text(game_key(match_id, game or 1)) is None:
            return
        with suppress(StorageError, NewerVersion):
            if self._read(key) == data:
                return
            text = wrap(key, data)
            if storage.budget:
                size = math.ceil((2 * len(key) + _ENTRY + len(text)) / _STEP) * _STEP
                if key not in self._fit({key: size}):
                    return
            storage.put_if_possible(key, text)

    def give_way(self) -> None:
        """Remove the oldest, until the rest are within the allowance."""
        if self._storage.budget and self._storage.text(_SIZES) is not None:
            with suppress(StorageError):
                self._fit({})

    def _read(self, key: str) -> Json | None:
        """Raises NewerVersion."""
        text = self._storage.text(key)
        try:
            return None if text is None else unwrap(text)
        except NewerVersion:
            raise
        except BadInput:
            return None

    def _sizes(self) -> dict[str, int]:
        """By key, oldest first."""
        listed = None
        with suppress(NewerVersion):
            listed = self._read(_SIZES)
        entries = (listed or {}).items()
        sizes = {key: size for key, size in entries if key.startswith(REVIEW) and type(size) is int}
        if listed is not None and sizes == listed:
            return sizes
        keys = (key for key in self._storage.keys() or [] if key.startswith(REVIEW) and key != _SIZES)
        return {key: 2 * len(key) + _ENTRY + len(self._storage.text(key) or "") for key in keys}

    def _fit(self, changed: dict[str, int]) -> dict[str, int]:
        """Remove the oldest findings, and then digests, until the rest fit. Returns their sizes."""
        before = self._sizes()
        sizes = before | changed
        excess = sum(sizes.values()) - self._allowance()
        for key in sorted(sizes, key=is_digest) if excess > 0 else ():
            self._storage.discard(key)
            excess -= sizes.pop(key)
            if excess <= 0:
                break
        if not sizes:
            self._storage.discard(_SIZES)
        elif sizes != before:
            self._storage.put_if_possible(_SIZES, wrap(_SIZES, dict(sizes)))
        return sizes

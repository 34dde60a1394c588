"""Dice that can be checked: every throw follows from a seed whose hash is shown before the first."""

import hashlib
import hmac
import itertools
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Seal:
    """The source of one game's dice."""

    seed: str
    """64 hex digits, secret until the game ends."""
    word: str = ""
    """A player's own contribution, added after seeing the fingerprint."""

    @classmethod
    def fresh(cls) -> "Seal":
        return cls(secrets.token_hex(32))

    @property
    def fingerprint(self) -> str:
        """The SHA-256 of the seed's text."""
        return hashlib.sha256(self.seed.encode()).hexdigest()

    def throw(self, number: int, dice: int) -> tuple[int, ...]:
        """The faces of the game's nth throw, counted from 1."""
        return self._draw(f"throw:{number}:{self.word}", (6,) * dice)

    def lots(self, number: int, sizes: Sequence[int]) -> tuple[int, ...]:
        """The game's nth drawing of lots. The toss comes before the word, so the word has no part."""
        return self._draw(f"lots:{number}:", sizes)

    def _draw(self, label: str, sizes: Sequence[int]) -> tuple[int, ...]:
        stream = self._bytes(label)
        # Bytes past the last whole multiple of the size would favour low numbers, so they are skipped.
        return tuple(next(b for b in stream if b < 256 - 256 % size) % size + 1 for size in sizes)

    def _bytes(self, label: str) -> Iterator[int]:
        for block in itertools.count():
            yield from hmac.new(self.seed.encode(), f"{block}:{label}".encode(), hashlib.sha256).digest()

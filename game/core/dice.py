"""Dice that can be checked: every throw follows from a seed whose hash is shown before the first."""

import hashlib
import hmac
import itertools
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass


def fingerprint_of(seed: str) -> str:
    """The SHA-256 of the seed's text."""
    return hashlib.sha256(_utf8(seed)).hexdigest()


def _utf8(text: str) -> bytes:
    # A browser's text field can cut an emoji in half, and UTF-8 has no form for the half.
    return text.encode("utf-8", "replace")


MOST_DRAWS = 4096
"""Throws and lots in one game whose dice are shared."""


def chain(last: str, draws: int) -> list[str]:
    """A device's anchor, then its secret for each draw up to `last`. Each is the hash of the next."""
    hashes = [last]
    for _ in range(draws):
        hashes.append(fingerprint_of(hashes[-1]))
    return hashes[::-1]


@dataclass(frozen=True)
class Share:
    """One device's part in a game's dice. All its earlier secrets follow from the last."""

    seats: tuple[int, ...]
    anchor: str = ""
    """What it committed to before the first draw."""
    last: str = ""
    draws: int = 0
    """Fewer than the game's, if its seats were given to the computer."""


def shared_seals(shares: Sequence[Share]) -> list["Seal"]:
    """For each draw that the shares reach."""
    chains = [chain(share.last, share.draws)[1:] for share in shares]
    return [Seal.shared([*filter(None, draw)]) for draw in itertools.zip_longest(*chains)]


@dataclass(frozen=True)
class Seal:
    """The source of one game's dice."""

    seed: str
    """64 hex digits, secret until the game ends."""
    word: str = ""
    """A player's own contribution, added after seeing the fingerprint."""
    fingerprint: str = ""
    """What the players were shown before the first throw: the seed's SHA-256, unless it was changed."""

    def __post_init__(self) -> None:
        if not self.fingerprint:
            object.__setattr__(self, "fingerprint", fingerprint_of(self.seed))

    @classmethod
    def fresh(cls) -> "Seal":
        return cls(secrets.token_hex(32))

    @classmethod
    def shared(cls, revealed: Sequence[str]) -> "Seal":
        """From each device's secret for one draw, which is then this seal's first throw or first lots."""
        return cls(fingerprint_of(" ".join(revealed)))

    def throw(self, number: int, dice: int) -> tuple[int, ...]:
        """The faces of the game's nth throw, counted from 1."""
        return self._draw(self._throw_label(number), (6,) * dice)

    def throw_bytes(self, number: int) -> Iterator[int]:
        """What `throw` makes its faces from."""
        return self._bytes(self._throw_label(number))

    def lots(self, number: int, sizes: Sequence[int]) -> tuple[int, ...]:
        """The game's nth drawing of lots. The toss comes before the word, so the word has no part."""
        return self._draw(f"lots:{number}:", sizes)

    def _throw_label(self, number: int) -> str:
        return f"throw:{number}:{self.word}"

    def _draw(self, label: str, sizes: Sequence[int]) -> tuple[int, ...]:
        stream = self._bytes(label)
        # Bytes past the last whole multiple of the size would favour low numbers, so they are skipped.
        return tuple(next(b for b in stream if b < 256 - 256 % size) % size + 1 for size in sizes)

    def _bytes(self, label: str) -> Iterator[int]:
        for block in itertools.count():
            yield from hmac.new(_utf8(self.seed), _utf8(f"{block}:{label}"), hashlib.sha256).digest()

"""Who a device is. Everybody at a table holds its code, so the code cannot tell them apart."""

import hashlib
import hmac
import secrets
from functools import lru_cache

from game.core.errors import BadInput

_PRIME = 2**255 - 19
_BASE = (9).to_bytes(32, "little")


class Identity:
    """A device's keys for one table. Each pair of devices has a secret that no third can work out."""

    def __init__(self, secret: bytes) -> None:
        self.secret = secret
        self.key = x25519(secret, _BASE).hex()
        """Public: the device's name in packets."""
        self._pair_secret = lru_cache(maxsize=32)(self._agree)

    @classmethod
    def fresh(cls) -> "Identity":
        return cls(secrets.token_bytes(32))

    def tag(self, other: str, data: bytes) -> str:
        """What only this device and the one with that key could have made of the data."""
        return hmac.new(self._pair_secret(other), data, hashlib.sha256).hexdigest()[:32]

    def derived(self, purpose: str) -> str:
        """A further secret, the same after a reload."""
        return hmac.new(self.secret, purpose.encode(), hashlib.sha256).hexdigest()

    def _agree(self, other: str) -> bytes:
        shared = x25519(self.secret, bytes.fromhex(other))
        if not any(shared):
            raise BadInput("its key is one that anybody could use")
        return hashlib.sha256(shared).digest()


def x25519(scalar: bytes, point: bytes) -> bytes:
    """Key agreement as RFC 7748 defines it. It is here because the browser's Python has no library for it."""
    k = int.from_bytes(scalar, "little") & (2**255 - 8) | 2**254
    u = int.from_bytes(point, "little") & (2**255 - 1)
    # A Montgomery ladder: `low` and `high` are multiples of the point, one apart, each as a fraction.
    low, high = (1, 0), (u, 1)
    for bit in f"{k:b}":
        if bit == "1":
            low, high = _sum(low, high, u), _doubled(high)
        else:
            low, high = _doubled(low), _sum(low, high, u)
    x, z = low
    return (x * pow(z, _PRIME - 2, _PRIME) % _PRIME).to_bytes(32, "little")


def _doubled(point: tuple[int, int]) -> tuple[int, int]:
    x, z = point
    plus, minus = (x + z) ** 2 % _PRIME, (x - z) ** 2 % _PRIME
    gap = plus - minus
    return plus * minus % _PRIME, gap * (plus + 121665 * gap) % _PRIME


def _sum(one: tuple[int, int], other: tuple[int, int], difference: int) -> tuple[int, int]:
    first = (one[0] + one[1]) * (other[0] - other[1]) % _PRIME
    second = (one[0] - one[1]) * (other[0] + other[1]) % _PRIME
    return (first + second) ** 2 % _PRIME, difference * (first - second) ** 2 % _PRIME

"""All that distant play asks of the network: packets to everybody who holds a secret, through a relay."""

from enum import Enum
from typing import Protocol

PACKETS_A_FRAME = 16
"""No more are read at once, so that a flood cannot stall a frame."""
LARGEST_PACKET = 16_000
INBOX = 256
"""Packets that may wait to be read. Beyond that the oldest are dropped."""

# Both hosts must agree on these, or a desktop could not play a browser.
SALT = "dice-pavilion"
STRETCHING = 200_000
"""Rounds of PBKDF2-HMAC-SHA-256. Of its 48 bytes, 32 are the AES-GCM key and 16 name the topic."""
TOPICS = "dice-pavilion/"


class Reach(Enum):
    CONNECTING = "connecting"
    CONNECTED = "connected"
    FAILED = "failed"
    """The relay has refused, or gone. The link goes on trying."""


class Link(Protocol):
    """A packet may come twice, late, out of order or not at all."""

    @property
    def reach(self) -> Reach: ...

    def send(self, packet: bytes) -> None:
        """Never waits, and never raises: what cannot be sent is dropped."""

    def receive(self, most: int) -> list[bytes]:
        """Packets that have come, oldest first. The device's own may be among them."""

    def close(self) -> None:
        """What has been sent still goes out. Nothing more does."""

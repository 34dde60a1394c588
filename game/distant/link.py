"""All that distant play asks of the network."""

from typing import Protocol

PACKETS_A_FRAME = 16
"""No more are read at once, so that a flood cannot stall a frame."""


class Link(Protocol):
    """To everybody who holds the invitation. A packet may come twice, late, out of order or not at all."""

    def send(self, packet: bytes) -> None:
        """Never waits, and never raises: what cannot be sent is dropped."""

    def receive(self, most: int) -> list[bytes]:
        """Packets that have come, oldest first. The device's own may be among them."""

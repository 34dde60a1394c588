"""A relay in memory, with a clock of its own."""

import heapq
import itertools
import random
from dataclasses import dataclass

from game.core.link import Reach


@dataclass(frozen=True)
class Weather:
    lost: float = 0.0
    doubled: float = 0.0
    """Each a share of the packets, for each listener apart."""
    delay: tuple[float, float] = (0.05, 0.05)
    """The least and the most seconds. Packets overtake each other when they differ."""


FINE = Weather()
FOUL = Weather(lost=0.2, doubled=0.1, delay=(0.02, 1.5))


class Network:
    def __init__(self, chance: random.Random, weather: Weather = FINE) -> None:
        self.weather, self.time = weather, 0.0
        self.sent: list[bytes] = []
        self.links: list[NetworkLink] = []
        self._chance, self._order = chance, itertools.count()

    def now(self) -> float:
        return self.time

    def link(self) -> "NetworkLink":
        self.links.append(link := NetworkLink(self))
        return link

    def broadcast(self, packet: bytes) -> None:
        """To the sender too, as a relay does."""
        self.sent.append(packet)
        chance, weather = self._chance, self.weather
        for link in self.links:
            copies = 2 if chance.random() < weather.doubled else 1
            for _ in range(copies):
                if link.connected and chance.random() >= weather.lost:
                    due = self.time + chance.uniform(*weather.delay)
                    heapq.heappush(link.coming, (due, next(self._order), packet))


class NetworkLink:
    def __init__(self, network: Network) -> None:
        self.connected = True
        self.coming: list[tuple[float, int, bytes]] = []
        self._network = network

    @property
    def reach(self) -> Reach:
        return Reach.CONNECTED if self.connected else Reach.FAILED

    def close(self) -> None:
        self.connected = False
        self.coming.clear()

    def send(self, packet: bytes) -> None:
        if self.connected:
            self._network.broadcast(packet)

    def receive(self, most: int) -> list[bytes]:
        packets: list[bytes] = []
        while self.coming and self.coming[0][0] <= self._network.time and len(packets) < most:
            packets.append(heapq.heappop(self.coming)[2])
        return packets

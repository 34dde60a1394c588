"""Through a Mosquitto on loopback: how soon the other screen shows a move, and what 500 tables cost.

./build.sh tool distant.benchmark [--tables 500] [--seconds 20]

The tables connect one after another, which takes about three minutes.
"""

import argparse
import os
import resource
import secrets
import selectors
import statistics
import struct
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from game.catalog import RULES
from game.core.link import TOPICS, Reach
from game.core.players import Computer
from game.core.state import THROW, Setup
from game.core.turn import Answer, Turn
from game.host.desktop.folder import FolderStorage
from game.host.desktop.relay import RelayLink
from tools.distant.party import Party
from tools.distant.relay import LOOPBACK, Relay, running
from tools.distant.seating import seat
from tools.distant.simulation import table_for
from tools.driver import Driver

ALLOWANCE = 0.1
"""Seconds, beyond the trips through the relay."""
_FRAME = 1 / 60
_SAMPLES = 60
_THINKING = 3.0
_ENCRYPTION = 28
"""Bytes that the nonce and the tag add."""
_CLOCK = struct.Struct("d")

Traffic = list[tuple[float, int]]
"""When each packet of a match was sent, and its size."""


def _until(done: Callable[[], object], step: Callable[[], object]) -> float:
    began = time.perf_counter()
    while not done():
        if time.perf_counter() - began > 60:
            raise SystemExit("Gave up waiting for the relay.")
        step()
    return time.perf_counter() - began


def one_trip(relay: Relay) -> float:
    """The median seconds from one link to another, encryption included."""
    one, other = links = [RelayLink(relay.url, "trip") for _ in range(2)]
    _until(lambda: all(link.reach is Reach.CONNECTED for link in links), lambda: time.sleep(0.01))
    trips = []
    for _ in range(_SAMPLES):
        one.send(bytes(400))
        trips.append(_until(lambda: other.receive(1), lambda: time.sleep(0.0002)))
        time.sleep(_FRAME)
    one.close()
    other.close()
    return statistics.median(trips)


def delays(relay: Relay, folder: Path) -> tuple[list[float], list[float]]:
    """For plays, and for throws: from the choice until both games have saved it and drawn its first frame."""
    drivers = [Driver((800, 600), storage=FolderStorage(folder / name)) for name in ("one", "other")]
    links: list[RelayLink] = []

    def connect(address: str, secret: str) -> RelayLink:
        links.append(RelayLink(address, secret))
        return links[-1]

    for driver in drivers:
        driver.host.connect = connect
    seat([d.app for d in drivers], table_for("backgammon", 2, {"mode": "classic"}), relay.url)

    def frame() -> None:
        due = time.perf_counter() + _FRAME
        for driver in drivers:
            driver.frame()
        time.sleep(max(0, due - time.perf_counter()))

    def both_are_past(number: int) -> bool:
        return min(counts()) > number

    def counts() -> set[int]:
        return {driver.referee.turn.number for driver in drivers}

    _until(lambda: all(link.reach is Reach.CONNECTED for link in links), frame)
    plays: list[float] = []
    throws: list[float] = []
    while drivers[0].referee.in_play and len(plays) + len(throws) < _SAMPLES:
        for driver in drivers:
            driver.view.skip()
            driver.frame(0.1)
        state, before = drivers[0].referee.state, max(counts())
        mover = drivers[state.turn]
        # A play waits for the picture of the one before, and that is no delay of the link's.
        if len(counts()) == 1 and not any(driver.view.animating for driver in drivers):
            mover.view.choose(THROW if state.chance else state.actions()[0])
            taken = _until(partial(both_are_past, before), frame)
            (throws if state.chance else plays).append(taken)
    for driver in drivers:
        driver.app.leave_table()
    return plays, throws


class _Deliberate(Computer):
    """Takes as long over each decision as a person might."""

    def __init__(self, setup: Setup, clock: Callable[[], float]) -> None:
        super().__init__(RULES[setup.game], "beginner")
        self._clock = clock
        self._due: dict[Turn, float] = {}

    def answer(self, turn: Turn) -> Answer | None:
        due = self._due.setdefault(turn, self._clock() + _THINKING)
        return super().answer(turn) if self._clock() >= due else None


def traffic_of(setup: Setup) -> Traffic:
    party = Party(setup, (1, 1), seed=1)
    network = party.network
    for member in party.members:
        member.player_for = lambda _: _Deliberate(setup, network.now)
        member.reload()
    traffic: Traffic = []
    while not party.finished:
        party.frame()
        traffic += [(network.time, len(packet) + _ENCRYPTION) for packet in network.sent[len(traffic) :]]
    return traffic


def _usage(relay: Relay) -> tuple[float, float]:
    """Mosquitto's resident megabytes, and its seconds of CPU so far."""
    fields = Path(f"/proc/{relay.process.pid}/stat").read_text().split()
    ticks = int(fields[13]) + int(fields[14])
    return int(fields[23]) * resource.getpagesize() / 1e6, ticks / os.sysconf("SC_CLK_TCK")


def crowd(relay: Relay, tables: int, seconds: float, traffic: Traffic) -> str:
    """Each table is two connections, which replay the sizes and times of another part of that match."""
    trips: list[float] = []
    subscribed: list[object] = []
    idle, _ = _usage(relay)

    def heard(_client: Client, _data: object, message: MQTTMessage) -> None:
        trips.append(time.perf_counter() - _CLOCK.unpack_from(message.payload)[0])

    with selectors.DefaultSelector() as selector:

        def listen(timeout: float) -> None:
            for key, _ in selector.select(timeout):
                key.data.loop_read()

        clients = []
        for number in range(2 * tables):
            client = Client(CallbackAPIVersion.VERSION2, secrets.token_hex(10), transport="websockets")
            client.on_message, client.on_subscribe = heard, lambda *_: subscribed.append(True)
            client.connect(LOOPBACK, urlsplit(relay.url).port or 0, keepalive=600)
            client.subscribe(f"{TOPICS}{number // 2}")
            opened = client.socket()
            assert opened
            selector.register(opened.fileno(), selectors.EVENT_READ, client)
            clients.append(client)
        _until(lambda: len(subscribed) == len(clients), lambda: listen(0.1))
        due = [packet for table in range(tables) for packet in _part(traffic, table, tables, seconds)]
        sent, (_, cpu_before), began = len(due), _usage(relay), time.perf_counter()
        for turn, (when, table, size) in enumerate(sorted(due)):
            listen(0)
            while (wait := began + when - time.perf_counter()) > 0:
                listen(wait)
            clients[2 * table + turn % 2].publish(
                f"{TOPICS}{table}", _CLOCK.pack(time.perf_counter()).ljust(size)
            )
        took = time.perf_counter() - began
        _until(lambda: len(trips) == 2 * sent or time.perf_counter() > began + took + 5, lambda: listen(0.1))
        memory, cpu = _usage(relay)
    return (
        f"{tables} tables: {sent / took:.0f} messages a second, {len(trips):,} of {2 * sent:,} delivered, "
        f"median trip {statistics.median(trips) * 1000:.1f} ms. Mosquitto: {memory:.0f} MB "
        f"({idle:.0f} MB with none), {(cpu - cpu_before) / took:.1%} of a core."
    )


def _part(traffic: Traffic, table: int, tables: int, seconds: float) -> list[tuple[float, int, int]]:
    start = max(0, traffic[-1][0] - seconds) * table / tables
    return [(when - start, table, size) for when, size in traffic if start <= when < start + seconds]


def _line(what: str, taken: Sequence[float], limit: float) -> str:
    median, slowest = statistics.median(taken), max(taken)
    verdict = f"met by {sum(each <= limit for each in taken)} of {len(taken)}"
    times = f"median {median * 1000:.0f} ms, slowest {slowest * 1000:.0f} ms"
    return f"{what}: {times}; limit {limit * 1000:.0f} ms, {verdict}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=20)
    args = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * args.tables + 1024), most_files))
    with ExitStack() as stack:
        relay, folder = (
            stack.enter_context(running()),
            Path(stack.enter_context(tempfile.TemporaryDirectory())),
        )
        trip = one_trip(relay)
        plays, throws = delays(relay, folder)
        print(f"One trip through the relay: {trip * 1000:.1f} ms.")
        print(_line("A play", plays, trip + ALLOWANCE))
        print(_line("A throw", throws, 2 * trip + ALLOWANCE), flush=True)
        for setup in (
            table_for("cricket", 2, {"plays": 20}),
            table_for("backgammon", 2, {"mode": "classic"}),
        ):
            traffic = traffic_of(setup)
            size, minutes = sum(size for _, size in traffic) / 1000, traffic[-1][0] / 60
            print(
                f"A game of {setup.game}: {len(traffic)} messages, {size:.0f} kB, in {minutes:.1f} minutes."
            )
        print(crowd(relay, args.tables, args.seconds, traffic))


if __name__ == "__main__":
    main()

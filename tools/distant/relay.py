"""Start Mosquitto as a relay for distant play. `./build.sh relay` comes here."""

import argparse
import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from game.core.link import LARGEST_PACKET, TOPICS

LOOPBACK = "127.0.0.1"
_PATIENCE_SECONDS = 20
_SETTINGS = """\
allow_anonymous true
acl_file {folder}/topics
persistence false
retain_available false
set_tcp_nodelay true
max_packet_size {largest}
max_queued_messages 200
log_type error
log_type warning

# Mosquitto 2.0.11 will not start on WebSockets alone. No player uses this listener.
listener 0 {folder}/plain.socket

listener {port} {address}
protocol websockets
socket_domain ipv4
"""


def program() -> str | None:
    return shutil.which(
        "mosquitto", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/usr/local/sbin"])
    )


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


class Relay:
    """A Mosquitto of our own, which can be killed and started again on the same port."""

    def __init__(self, folder: Path, address: str, port: int) -> None:
        self.url = f"ws://{address}:{port}/mqtt"
        self._listens_at = (address, port)
        self._settings = folder / "mosquitto.conf"
        self._process: subprocess.Popen[bytes] | None = None
        settings = _SETTINGS.format(folder=folder, address=address, port=port, largest=LARGEST_PACKET + 200)
        if os.geteuid() == 0:
            folder.chmod(0o777)  # Started by root, Mosquitto becomes another user.
        self._settings.write_text(settings)
        (folder / "topics").write_text(f"topic readwrite {TOPICS}+\n")

    @property
    def process(self) -> "subprocess.Popen[bytes]":
        assert self._process, "it has not been started"
        return self._process

    def start(self) -> None:
        """Returns once it listens."""
        if (mosquitto := program()) is None:
            raise SystemExit("The relay is Mosquitto: apt-get install mosquitto, or: brew install mosquitto")
        try:
            socket.create_server(self._listens_at).close()
        except (OSError, OverflowError) as error:
            raise SystemExit(f"{self.url} cannot be used ({error}). Choose another with --port.") from None
        self._process = subprocess.Popen([mosquitto, "-c", self._settings])
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while self._process.poll() is None and time.monotonic() < give_up:
            with contextlib.suppress(OSError), socket.create_connection(self._listens_at, 1):
                return
            time.sleep(0.02)
        raise SystemExit("Mosquitto did not start. It must be a build with WebSockets.")

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()


@contextlib.contextmanager
def running(port: int | None = None, address: str = LOOPBACK) -> Iterator[Relay]:
    with tempfile.TemporaryDirectory() as name:
        relay = Relay(Path(name), address, port or free_port())
        try:
            relay.start()
            yield relay
        finally:
            relay.kill()


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh relay", description=__doc__)
    parser.add_argument("--port", type=int, default=7601, help="default 7601")
    parser.add_argument(
        "--address", default=LOOPBACK, help="the IPv4 address to listen on (default: loopback)"
    )
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Mosquitto must not outlive this.
    with contextlib.suppress(KeyboardInterrupt), running(args.port, args.address) as relay:
        print(f"Relaying at {relay.url}  (Ctrl+C stops it)", flush=True)
        relay.process.wait()


if __name__ == "__main__":
    main()

"""A Link through an MQTT relay. The commands use it too, so it needs no pygame."""

import hashlib
import ipaddress
import os
import secrets
import socket
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from game.core.errors import BadInput
from game.core.link import INBOX, LARGEST_PACKET, SALT, STRETCHING, TOPICS, Reach
from game.core.message import say

if TYPE_CHECKING:
    from paho.mqtt.client import Client, MQTTMessage, SocketLike

RELAYS = "DICE_PAVILION_RELAYS"
LOOPBACK_ONLY = "DICE_PAVILION_LOOPBACK_ONLY"
"""While it is set, naming a relay on another machine is an error. The tests set it."""

_NONCE, _TAG = 12, 16
_KEEP_ALIVE = 15


class OffLoopback(RuntimeError):
    """Not BadInput, so that nothing takes it for a relay that is down, and tries the next."""


def given_relays() -> tuple[str, ...]:
    """Those that whoever runs or builds the game has named, if any."""
    return tuple(os.environ.get(RELAYS, "").replace(",", " ").split())


def insist_on_loopback(relay: str) -> None:
    name = urlsplit(relay).hostname or ""
    with suppress(ValueError):
        if name == "localhost" or ipaddress.ip_address(name).is_loopback:
            return
    raise OffLoopback(f"{relay} is not on loopback")


class RelayLink:
    """paho's own thread does the waiting, and connects again whenever it must."""

    def __init__(self, relay: str, secret: str) -> None:
        if os.environ.get(LOOPBACK_ONLY):
            insist_on_loopback(relay)
        # Imported only here: all the rest of the game runs without these two.
        try:
            from cryptography.exceptions import InvalidTag
            from cryptography.hazmat.primitives.ciphers.aead import AESGCM
            from paho.mqtt.client import Client
            from paho.mqtt.enums import CallbackAPIVersion
        except ImportError:
            words = say(
                "Distant play needs two more packages: {command}",
                command="pip install paho-mqtt cryptography",
            )
            raise BadInput(words) from None
        self.reach = Reach.CONNECTING
        self._secret, self._topic = secret, ""
        self._make_cipher, self._forged = AESGCM, InvalidTag
        self._cipher: AESGCM | None = None
        self._inbox: deque[bytes] = deque(maxlen=INBOX)
        self._closed = False
        self._client = Client(CallbackAPIVersion.VERSION2, secrets.token_hex(10), transport="websockets")
        self._start(relay)

    @property
    def has_mail(self) -> bool:
        return bool(self._inbox)

    def send(self, packet: bytes) -> None:
        if self._cipher and self.reach is Reach.CONNECTED and not self._closed:
            nonce = secrets.token_bytes(_NONCE)
            self._client.publish(self._topic, nonce + self._cipher.encrypt(nonce, packet, None))

    def receive(self, most: int) -> list[bytes]:
        return [self._inbox.popleft() for _ in range(min(most, len(self._inbox)))]

    def close(self) -> None:
        self._closed = True
        self._inbox.clear()
        self._client.disconnect()

    def _start(self, relay: str) -> None:
        client, address = self._client, urlsplit(relay)
        secure = address.scheme == "wss"
        client.ws_set_options(path=(address.path or "/") + (f"?{address.query}" if address.query else ""))
        if secure:
            client.tls_set()
        client.reconnect_delay_set(1, 4)
        client.on_socket_open = _send_at_once
        client.on_connect, client.on_subscribe = self._connected, self._subscribed
        client.on_connect_fail = client.on_disconnect = self._lost
        client.on_message = self._heard
        client.connect_async(address.hostname or "", address.port or (443 if secure else 80), _KEEP_ALIVE)
        client.loop_start()

    def _connected(self, *_: object) -> None:
        if self._closed:
            self._client.disconnect()
            return
        if self._cipher is None:
            stretched = hashlib.pbkdf2_hmac("sha256", self._secret.encode(), SALT.encode(), STRETCHING, 48)
            self._cipher, self._topic = self._make_cipher(stretched[:32]), TOPICS + stretched[32:].hex()
        self._client.subscribe(self._topic)

    def _subscribed(self, *_: object) -> None:
        self.reach = Reach.CONNECTED

    def _lost(self, *_: object) -> None:
        self.reach = Reach.FAILED
        if self._closed:
            self._client.disconnect()

    def _heard(self, _client: object, _data: object, message: "MQTTMessage") -> None:
        sealed = message.payload
        if self._cipher and not self._closed and 0 < len(sealed) - _NONCE - _TAG <= LARGEST_PACKET:
            with suppress(self._forged):
                self._inbox.append(self._cipher.decrypt(sealed[:_NONCE], sealed[_NONCE:], None))


def _send_at_once(_client: "Client", _data: object, opened: "SocketLike") -> None:
    """TCP would hold a small packet back for up to 40 ms, in the hope of another."""
    with suppress(OSError), socket.fromfd(opened.fileno(), socket.AF_INET, socket.SOCK_STREAM) as twin:
        twin.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

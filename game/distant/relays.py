"""Which relay a table uses. The code holds one letter for it, which follows from its address."""

import hashlib
from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from game.core.errors import BadInput
from game.core.link import Link, Reach
from game.core.message import say
from game.core.scheduler import Clock
from game.core.settings import Setting
from game.distant.invitation import ALPHABET, Invitation

PUBLIC = (
    "wss://broker.emqx.io:8084/mqtt",
    "wss://broker.hivemq.com:8884/mqtt",
    "wss://test.mosquitto.org:8081/mqtt",
)
"""Other people's, free, and with no promise of any kind."""
OWN_RELAYS = Setting("relays", "")
"""The player's addresses, with spaces between."""
PATIENCE = 8.0
_MOST = 8

Connect = Callable[[str, str], Link]
"""Is given a relay's address and the secret. Raises BadInput if this device cannot play at a distance."""


def read_relays(typed: str) -> tuple[str, ...]:
    """Addresses with spaces or commas between. Raises BadInput."""
    relays = tuple(dict.fromkeys(typed.replace(",", " ").split()))
    for relay in relays:
        if not _is_address(relay):
            raise BadInput(
                say(
                    "“{address}” is not a relay’s address, such as {example}",
                    address=relay[:60],
                    example="wss://example.org:8081/mqtt",
                )
            )
    return relays[:_MOST]


def in_use(own: str, of_the_build: Sequence[str]) -> tuple[str, ...]:
    """The player's, or else the build's, or else the public ones. Raises BadInput."""
    return read_relays(own) or read_relays(" ".join(of_the_build)) or PUBLIC


def name_of(relay: str) -> str:
    return urlsplit(relay).netloc.rpartition("@")[2]


def mark_of(relay: str) -> int:
    """For the code. Not its place in a list, since two devices may have different lists."""
    return hashlib.sha256(name_of(relay).lower().encode()).digest()[0] % len(ALPHABET)


def named_by(invitation: Invitation, relays: Sequence[str]) -> tuple[str, ...]:
    """Those that the code may mean: nearly always one. Raises BadInput if there is none."""
    if found := tuple(relay for relay in relays if mark_of(relay) == invitation.relay):
        return found
    raise BadInput(
        say("This code is for a relay that is not in your list. Ask your friend for its address, and add it.")
    )


class Dialling:
    """Tries each relay in turn, round and round, until one answers. It then stays with that one."""

    def __init__(self, connect: Connect, relays: Sequence[str], secret: str, clock: Clock) -> None:
        self.relays = relays
        self._connect, self._secret, self._clock = connect, secret, clock
        self._failures = 0
        self.answered = False
        self._dial()

    @property
    def all_failed(self) -> bool:
        return not self.answered and self._failures >= len(self.relays)

    def poll(self) -> None:
        reach, waited = self.link.reach, self._clock() - self._since
        self.answered |= reach is Reach.CONNECTED
        # The first round is quick. Later ones must not hammer a relay that refuses at once.
        if self.answered or not (waited > PATIENCE or (reach is Reach.FAILED and not self.all_failed)):
            return
        self._failures += 1
        if len(self.relays) > 1:
            self.link.close()
            self._dial()

    def _dial(self) -> None:
        self.relay = self.relays[self._failures % len(self.relays)]
        self.link = self._connect(self.relay, self._secret)
        self._since = self._clock()


def _is_address(relay: str) -> bool:
    try:
        parts = urlsplit(relay)
        labels = (parts.hostname or "").split(".")
        plain = relay.isascii() and relay.isprintable() and all(0 < len(label) < 64 for label in labels)
        return plain and parts.scheme in ("ws", "wss") and parts.port != 0
    except ValueError:
        return False

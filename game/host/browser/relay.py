"""A Link through an MQTT relay. The page does the work, in tools/web/page/relay.js."""

import binascii

from game.core.errors import BadInput
from game.core.link import INBOX, LARGEST_PACKET, SALT, STRETCHING, TOPICS, Reach
from game.core.message import say
from game.host.browser.page import WebPage

_TERMS = {"salt": SALT, "rounds": STRETCHING, "topics": TOPICS, "largest": LARGEST_PACKET, "most": INBOX}


class PageLink:
    def __init__(self, page: WebPage, relay: str, secret: str) -> None:
        self._page = page
        self._number: int | None = page.ask("openLink", relay, secret, _TERMS)
        if self._number is None:
            raise BadInput(say("This browser can encrypt only on a page whose address begins with https."))

    @property
    def reach(self) -> Reach:
        return Reach(self._page.ask("linkReach", self._number))

    def send(self, packet: bytes) -> None:
        self._page.ask("sendPacket", self._number, binascii.b2a_base64(packet, newline=False).decode())

    def receive(self, most: int) -> list[bytes]:
        return [binascii.a2b_base64(packet) for packet in self._page.ask("takePackets", self._number, most)]

    def close(self) -> None:
        self._page.ask("closeLink", self._number)

"""The desktop's link, through a Mosquitto of our own; and the guard that keeps every test on loopback."""

import os
import secrets

import pytest
from paho.mqtt import client as paho

from game.core.errors import BadInput
from game.core.link import INBOX, LARGEST_PACKET, TOPICS, Reach
from game.distant.relays import PUBLIC
from game.host.desktop.relay import OffLoopback, RelayLink, given_relays, insist_on_loopback
from tests.distant.support import eventually
from tools.driver import Driver


@pytest.mark.parametrize("address", [*PUBLIC, "ws://127.0.0.1.invalid/", "ws://localhost@relay.invalid/"])
def test_the_guard_fails_a_relay_off_loopback_before_any_client_is_made(address, monkeypatch):
    monkeypatch.setattr(paho, "Client", lambda *_, **__: pytest.fail("a client was made"))
    with pytest.raises(OffLoopback):
        RelayLink(address, "secret")
    with pytest.raises(OffLoopback):
        Driver((320, 320)).host.link(address, "secret")


def test_a_test_that_names_no_relay_gets_one_on_loopback():
    assert given_relays()
    for address in given_relays():
        insist_on_loopback(address)


def test_missing_packages_are_named(monkeypatch):
    monkeypatch.setitem(os.sys.modules, "paho.mqtt.client", None)
    with pytest.raises(BadInput, match="pip install paho-mqtt cryptography"):
        RelayLink(given_relays()[0], "secret")


@pytest.fixture
def onlooker(relay):
    """Somebody at the relay who has no code."""
    client = paho.Client(paho.CallbackAPIVersion.VERSION2, transport="websockets")
    client.seen, ready = [], []
    client.on_message = lambda _, __, message: client.seen.append(message)
    client.on_subscribe = lambda *_: ready.append(True)
    client.connect("127.0.0.1", int(relay.url.split(":")[2].partition("/")[0]))
    client.subscribe(TOPICS + "+")
    client.loop_start()
    eventually(lambda: ready)
    yield client
    client.disconnect()
    client.loop_stop()


@pytest.fixture
def link(relay):
    opened = RelayLink(relay.url, "THE-SECRET")
    eventually(lambda: opened.reach is Reach.CONNECTED)
    yield opened
    opened.close()


def test_the_relay_learns_nothing_and_can_forge_nothing(link, onlooker):
    link.send(b"Ann throws a six")
    assert eventually(lambda: link.receive(9)) == [b"Ann throws a six"]
    (seen,) = eventually(lambda: onlooker.seen[:1])
    assert b"Ann" not in seen.payload and "SECRET" not in seen.topic
    bent = seen.payload[:-1] + bytes([seen.payload[-1] ^ 1])
    for junk in (bent, b"", b"x", secrets.token_bytes(LARGEST_PACKET + 100), seen.payload):
        onlooker.publish(seen.topic, junk)
    assert eventually(lambda: link.receive(9)) == [b"Ann throws a six"]


def test_a_flood_pushes_out_only_the_oldest(link):
    for number in range(INBOX + 20):
        link.send(b"%d" % number)
        eventually(lambda number=number: link._inbox and link._inbox[-1] == b"%d" % number, pause=0.0005)
    assert link.receive(2 * INBOX) == [b"%d" % number for number in range(20, INBOX + 20)]


def test_it_comes_back_by_itself_when_the_relay_does(link, relay):
    relay.kill()
    eventually(lambda: link.reach is Reach.FAILED)
    link.send(b"lost")
    relay.start()
    eventually(lambda: link.reach is Reach.CONNECTED)
    link.send(b"found")
    assert eventually(lambda: link.receive(9)) == [b"found"]

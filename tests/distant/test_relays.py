import random

import pytest

from game.core.errors import BadInput
from game.distant.invitation import Invitation
from game.distant.relays import PATIENCE, PUBLIC, Dialling, in_use, mark_of, named_by, read_relays
from tools.distant.network import Network

A, B = "ws://localhost:1/a", "ws://localhost:2/b"


def test_the_players_list_comes_before_the_builds_and_that_before_the_public_one():
    assert [in_use(f"{A}, {B}", [B]), in_use(" ", [B]), in_use("", [])] == [(A, B), (B,), PUBLIC]


@pytest.mark.parametrize("listed", [PUBLIC, PUBLIC[::-1]])
def test_a_code_names_its_relay_whatever_the_order_of_the_list(listed):
    for relay in PUBLIC:
        assert named_by(Invitation("0" * 13, mark_of(relay)), listed) == (relay,)


@pytest.mark.parametrize(
    "typed", ["localhost", "https://localhost", "ws://", "ws://a:b", "ws://a..b", "ws://[", "ws://é"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(BadInput, match="not a relay’s address"):
        read_relays(typed)


def test_each_relay_is_tried_in_turn_and_later_rounds_are_slow():
    network, tried, up = Network(random.Random(1)), [], set()

    def connect(relay, secret):
        tried.append(relay)
        link = network.link()
        link.connected = relay in up
        return link

    dialling = Dialling(connect, [A, B], "secret", network.now)
    for _ in range(10):
        dialling.poll()
    assert dialling.all_failed and tried == [A, B, A]
    up.add(B)
    network.time += PATIENCE + 1
    dialling.poll()
    dialling.poll()
    assert dialling.answered and dialling.relay == B and not dialling.all_failed

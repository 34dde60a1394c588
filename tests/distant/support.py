import os
import time

import pytest

from game.core.players import Person
from tools.distant import relay as mosquitto
from tools.distant.network import FINE
from tools.distant.party import Party
from tools.distant.simulation import table_for

CRICKET = table_for("cricket", 2, {"plays": 4})
THREE = table_for("cricket", 3, {"plays": 4})
MONEY = table_for("backgammon", 2, {"mode": "money"})


def party_of(setup, seed=1, weather=FINE):
    return Party(setup, (1,) * len(setup.seats), seed, weather)


def people_at(setup, seed=1):
    """Nobody does anything until the test chooses for them."""
    party = party_of(setup, seed)
    for member in party.members:
        member.player_for = lambda _: Person()
        member.reload()
    party.wait(2)
    return party


def choose(party, action):
    """For the seat in turn. Returns its device."""
    member = party.members[party.members[0].table.referee.state.turn]
    referee = member.table.referee
    referee.player.choose(referee.turn, action)
    party.wait(2)
    return member


def actions(member):
    return member.table.referee.record.actions


def records(party):
    return [member.table.referee.match.records for member in party.members]


def alike(values):
    return all(value == values[0] for value in values)


@pytest.fixture
def relay():
    """A Mosquitto of the test's own, on loopback."""
    if not (mosquitto.program() or os.environ.get("REQUIRE_MOSQUITTO")):
        pytest.skip("Mosquitto is not installed")
    with mosquitto.running() as started:
        yield started


def eventually(found, pause=0.01):
    give_up = time.monotonic() + 60
    while not (value := found()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(pause)
    return value

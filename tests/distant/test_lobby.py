import random
from dataclasses import replace

import pytest

from game.catalog import RULES
from game.core.errors import BadInput
from game.distant.invitation import Invitation
from game.distant.keys import Identity
from game.distant.lobby import Hosting, Joining, JoinStage, notice, open_plan
from game.distant.packets import PacketKind, pack
from game.distant.plan import Sitter
from tools.distant.network import Network
from tools.distant.party import Party
from tools.distant.simulation import table_for

HOST, ANN, BOB, EVE = (Identity(bytes([n]) * 32) for n in (1, 2, 3, 4))


class Lobby:
    def __init__(self, seats=3):
        self.network = Network(random.Random(0))
        plan = open_plan(HOST, table_for("cricket", seats, {"plays": 6}), range(1, seats), aids=True)
        self.hosting = Hosting(self.network.link(), HOST, RULES["cricket"], plan, lambda _: None)
        self.polled = [self.hosting]

    def knock(self, identity, host=HOST):
        invitation = Invitation.from_host(host.key, 0)
        joining = Joining(self.network.link(), identity, RULES, invitation, self.network.now)
        self.polled.append(joining)
        self.wait(1)
        return joining

    def seat(self, identity, *names, aids=True):
        joining = self.knock(identity)
        joining.sit([Sitter(name) for name in names], aids=aids)
        self.wait(1)
        return joining

    def wait(self, seconds):
        for _ in range(seconds * 10):
            self.network.time += 0.1
            for side in self.polled:
                side.poll()

    @property
    def names(self):
        return [seat.name for seat in self.hosting.plan.setup.seats]


def test_a_guest_sees_the_terms_before_sitting_down():
    lobby = Lobby()
    guest = lobby.knock(ANN)
    assert guest.stage is JoinStage.INVITED and guest.plan.setup.options == {"plays": 6}
    assert lobby.hosting.plan.open_seats == [1, 2]


def test_play_starts_when_the_seats_are_full_and_aids_need_everybody():
    lobby = Lobby()
    ann = lobby.seat(ANN, "Ann")
    assert ann.stage is JoinStage.SEATED and ann.plan.aids
    bob = lobby.seat(BOB, "Bob", aids=False)
    assert ann.stage is bob.stage is JoinStage.STARTED
    assert ann.plan == bob.plan == lobby.hosting.plan and not ann.plan.aids


def test_a_device_may_take_several_seats_but_no_more_than_are_open():
    lobby = Lobby()
    assert lobby.seat(BOB, "A", "B", "C").stage is JoinStage.FULL
    assert lobby.seat(ANN, "Ann", "Ann").stage is JoinStage.STARTED
    assert lobby.names == ["Player 1", "Ann", "Ann 2"]


def test_a_guest_finds_its_seat_again_after_a_reload():
    lobby = Lobby()
    lobby.polled.remove(lobby.seat(ANN, "Ann"))
    assert lobby.knock(ANN).stage is JoinStage.SEATED and lobby.hosting.plan.open_seats == [2]


def test_the_table_closes_to_newcomers_once_play_starts():
    party = Party(table_for("cricket", 2, {}), (1, 1), seed=1)
    invitation = Invitation.from_host(party.members[0].identity.key, 0)
    late = Joining(party.network.link(), EVE, RULES, invitation, party.network.now)
    party.until(lambda: late.poll() or late.stage is not JoinStage.KNOCKING)
    assert late.stage is JoinStage.FULL


def test_a_wrong_code_gets_no_answer():
    lobby = Lobby()
    guest = lobby.knock(ANN, host=EVE)
    lobby.wait(9)
    assert guest.stage is JoinStage.NO_ANSWER


def test_both_sides_learn_of_another_version():
    lobby = Lobby()
    guest = lobby.knock(ANN, host=EVE)
    lobby.network.broadcast(b"pavilion 2 whatever comes next")
    lobby.wait(1)
    assert (guest.stage, guest.other_version, lobby.hosting.other_version) == (JoinStage.OTHER_VERSION, 2, 2)


def test_a_name_is_only_ever_one_short_line():
    lobby = Lobby(2)
    knock = {"sitters": [{"name": "\x1b[2J\u202eAnn\n" + "x" * 500}], "aids": True}
    lobby.network.broadcast(pack(PacketKind.KNOCK, knock, ANN, [HOST.key]))
    lobby.wait(1)
    assert lobby.names[1] == "[2J Ann " + "x" * 16


def test_a_level_that_the_game_lacks_gets_no_seat():
    lobby = Lobby(2)
    with pytest.raises(BadInput):
        lobby.knock(ANN).sit([Sitter("Robot", "wizard")], aids=True)
    knock = {"sitters": [{"name": "Robot", "level": "wizard"}], "aids": True}
    lobby.network.broadcast(pack(PacketKind.KNOCK, knock, ANN, [HOST.key]))
    lobby.wait(1)
    assert lobby.hosting.plan.open_seats == [1]


def test_nobody_can_knock_or_answer_in_anothers_name():
    lobby = Lobby()
    guest, plan = lobby.knock(ANN), lobby.hosting.plan
    knock = pack(PacketKind.KNOCK, {"sitters": [{"name": "Not Ann"}], "aids": True}, EVE, [HOST.key])
    forged = notice(EVE, plan.seating(ANN.key, [Sitter("Not Ann")], aids=True), ANN.key)
    lobby.network.broadcast(knock.replace(EVE.key.encode(), ANN.key.encode()))
    lobby.network.broadcast(forged.replace(EVE.key.encode(), HOST.key.encode()))
    lobby.wait(1)
    assert guest.plan == lobby.hosting.plan == plan


def test_the_host_cannot_change_terms_that_a_guest_has_seen():
    lobby = Lobby(2)
    guest, plan = lobby.knock(ANN), lobby.hosting.plan
    lobby.hosting.plan = replace(plan, setup=replace(plan.setup, options={"plays": 1}))
    guest.sit([Sitter("Ann")], aids=True)
    lobby.wait(2)
    assert guest.stage is JoinStage.INVITED and guest.plan == plan

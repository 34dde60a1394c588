"""The tour's stops for distant play. The friend is a lobby with no screen, on a relay in memory."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from game.catalog import RULES
from game.core.thinking import drain
from game.distant.invitation import Invitation
from game.distant.kept import KeptLobby
from game.distant.lobby import Hosting, open_plan
from game.distant.relays import mark_of
from game.host.base import Invited
from tools.distant.network import Network, Weather
from tools.distant.party import Member
from tools.driver import Driver
from tools.pictures.matches import SETUPS, seated


def distant(d: Driver, names: Sequence[str]) -> Iterator[str]:
    usual, known = (d.host.surroundings, d.host.connect), set(d.app.library.match_ids())
    network = Network(Random(1), Weather(delay=(0, 0)))
    d.host.surroundings = replace(
        d.host.surroundings, address="https://dice.example/", relays=("ws://127.0.0.1",)
    )
    d.host.connect = lambda relay, secret: network.link()
    d.tap("change:backgammon")
    for control, stop in (
        ("seat-2:friend", "friend-setup"),
        ("invite", "invite"),
        ("get-a-code", "invite-code"),
    ):
        d.tap(control)
        yield stop
    KeptLobby.forget(d.app.library.distant)
    d.app.leave_table()
    d.settle()
    d.tap("join")
    yield "join"
    d.tap("cancel")
    yield from _joining(d, network, names)
    d.app.leave_table()
    d.host.surroundings, d.host.connect = usual
    drain(d.app.library.wastebasket.deleting([*set(d.app.library.match_ids()) - known]))


def _joining(d: Driver, network: Network, names: Sequence[str]) -> Iterator[str]:
    friend, setup = Member(network, Random(1)), seated(SETUPS["backgammon"], names)
    setup = replace(setup, seats=tuple(replace(seat, level=None) for seat in setup.seats))
    plan = open_plan(friend.identity, setup, [1], aids=True)
    hosting = Hosting(friend.link, friend.identity, RULES[setup.game], plan, lambda _: None)

    def talk() -> None:
        for _ in range(4):
            (friend.table if friend.seated else hosting).poll()
            d.frame(0.1)

    d.send(Invited(Invitation.from_host(friend.identity.key, mark_of("ws://127.0.0.1")).code))
    yield "join-relay"
    d.tap("connect")
    talk()
    yield "join-terms"
    d.tap("sit-down")
    talk()
    friend.sit_down(hosting.plan)
    talk()
    yield "distant-table"
    d.tap("friends")
    yield "distant-phrases"
    d.tap("close")
    friend.table.leave()
    d.until(lambda: d.can("what-now") and not d.app.window.toast)
    yield "distant-paused"
    d.tap("what-now")
    yield "distant-away"
    d.top.close()
    d.app.routes.dice(d.referee)
    yield "distant-dice"

"""Devices that join a table through the real lobby, and play at random."""

import random
from collections.abc import Callable, Sequence

from game.catalog import RULES
from game.core.players import Player
from game.core.record import Match
from game.core.state import THROW, Seat, Setup
from game.core.turn import Answer, Turn
from game.distant.invitation import Invitation
from game.distant.keys import Identity
from game.distant.lobby import Hosting, Joining, JoinStage, open_plan
from game.distant.plan import Plan, Sitter
from game.distant.saved import Saved, read_saved, write_saved
from game.distant.table import Device, DistantTable
from game.store.format.untrusted_json import dumps, loads, typed
from tools.distant.network import FINE, Network, Weather

FRAME = 0.25


class RandomPlayer(Player):
    """After a reload it chooses afresh, as a person might."""

    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._given: dict[Turn, Answer] = {}

    def answer(self, turn: Turn) -> Answer:
        if turn not in self._given:
            choices = turn.state.actions()
            throws = turn.state.chance is not None and (not choices or self._chance.random() > 0.05)
            self._given = {turn: Answer(THROW if throws else self._chance.choice(choices))}
        return self._given[turn]


class Member:
    """One device, from the lobby on."""

    table: DistantTable
    saved: Saved

    def __init__(self, network: Network, chance: random.Random) -> None:
        self.link = network.link()
        self.identity = Identity(chance.randbytes(32))
        self.player_for: Callable[[Seat], Player] = lambda _: RandomPlayer(chance)
        self.match: Match | None = None
        self.seated = False
        self._network = network

    def sit_down(self, plan: Plan) -> None:
        self.saved, self.seated = Saved(self.identity.secret, plan), True
        self._open()

    def reload(self) -> None:
        """With nothing but what was kept, as it reads back from JSON."""
        self.saved = read_saved(typed(loads(dumps(write_saved(self.saved)).encode()), dict, "saved"))
        self.link.coming.clear()
        self._open()

    def frame(self) -> None:
        self.table.poll()
        referee = self.table.referee
        referee.play_on()
        if not (referee.in_play or referee.finished):
            referee.next_game()
        self.table.flush()

    def _open(self) -> None:
        device = Device(self.link, self._network.now, self._player, self._keep_match, self._keep_table)
        self.table = DistantTable(device, RULES[self.saved.plan.setup.game], self.saved, self.match)

    def _player(self, seat: Seat) -> Player:
        return self.player_for(seat)

    def _keep_match(self, match: Match) -> None:
        self.match = match

    def _keep_table(self, saved: Saved) -> None:
        self.saved = saved


class Party:
    """`holdings` says how many seats each device takes. `members` are in the table's order."""

    def __init__(
        self, setup: Setup, holdings: Sequence[int], seed: int, weather: Weather = FINE, frame: float = FRAME
    ) -> None:
        self._frame = frame
        self.chance = random.Random(seed)
        self.network = Network(self.chance, weather)
        self.members = [Member(self.network, self.chance) for _ in holdings]
        self._gather(setup, holdings)
        self.members.sort(key=lambda member: member.table.post.me)

    def frame(self) -> None:
        self.network.time += self._frame
        for member in self.members:
            if member.seated:
                member.frame()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self._frame)):
            self.frame()

    def until(self, done: Callable[[], object], frames: int = 40_000) -> None:
        for _ in range(frames):
            if done():
                return
            self.frame()
        raise TimeoutError(f"stuck, waiting for {[member.table.waiting_for for member in self.members]}")

    @property
    def finished(self) -> bool:
        return all(member.table.referee.finished for member in self.members)

    def _gather(self, setup: Setup, holdings: Sequence[int]) -> None:
        host, *guests = self.members
        plan = open_plan(host.identity, setup, range(holdings[0], len(setup.seats)), aids=False)
        hosting = Hosting(host.link, host.identity, RULES[setup.game], plan, lambda _: None)
        invitation = Invitation.read(Invitation.from_host(host.identity.key, 0).code)
        joinings = [
            Joining(guest.link, guest.identity, RULES, invitation, self.network.now, any_start=True)
            for guest in guests
        ]
        asked: set[Joining] = set()
        while not all(member.seated for member in self.members):
            self.network.time += self._frame
            if host.seated:
                host.table.poll()
            else:
                hosting.poll()
                if not hosting.plan.open_seats:
                    host.sit_down(hosting.plan)
            for guest, joining, seats in zip(guests, joinings, holdings[1:], strict=True):
                if guest.seated:
                    guest.table.poll()
                    continue
                joining.poll()
                if joining.stage is JoinStage.INVITED and joining not in asked:
                    asked.add(joining)
                    joining.sit([Sitter("Guest")] * seats, aids=False)
                elif joining.stage is JoinStage.STARTED and joining.plan:
                    guest.sit_down(joining.plan)

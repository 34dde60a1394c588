"""Filling the seats. Guests knock, and the host answers each knock with the plan as it stands."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum

from game.core.errors import BadInput
from game.core.link import PACKETS_A_FRAME, Link
from game.core.scheduler import Clock
from game.core.state import Rules, Setup
from game.distant.invitation import Invitation
from game.distant.keys import Identity
from game.distant.packets import OtherVersion, Packet, PacketKind, pack, unpack
from game.distant.plan import MOST_SEATS, OPEN, Plan, Sitter, plain_name, read_plan, write_plan
from game.store.format.codec import rules_for
from game.store.format.untrusted_json import each, field, typed

KNOCK_EVERY = 1.0
NO_ANSWER_AFTER = 8.0


def open_plan(host: Identity, setup: Setup, open_seats: Collection[int], *, aids: bool) -> Plan:
    seats = tuple(replace(seat, name=plain_name(seat.name)) for seat in setup.seats)
    holders = tuple(OPEN if seat in open_seats else host.key for seat in range(len(seats)))
    return Plan(host.key, replace(setup, seats=seats), holders, aids)


def notice(host: Identity, plan: Plan, *guests: str) -> bytes:
    """For those who are seated, and for these guests."""
    return pack(PacketKind.NOTICE, write_plan(plan), host, dict.fromkeys((*plan.devices, *guests)))


class Hosting:
    """Until `plan` has no open seat. `keep` gets each new plan before any guest is told of it."""

    def __init__(
        self, link: Link, me: Identity, rules: Rules, plan: Plan, keep: Callable[[Plan], object]
    ) -> None:
        self.plan = plan
        self.other_version: int | None = None
        """That of a friend who could not come in."""
        self._link, self._me, self._rules, self._keep = link, me, rules, keep

    def poll(self) -> None:
        """Answers one knock at most: a stranger's key takes some milliseconds to agree on."""
        for _ in range(PACKETS_A_FRAME):
            data = self._link.receive(1)
            if not data or self._answer(data[0]):
                return

    def _answer(self, data: bytes) -> bool:
        try:
            packet = unpack(data)
        except OtherVersion as error:
            self.other_version = error.version
            self._link.send(notice(self._me, self.plan))
            return True
        except BadInput:
            return False
        if packet.kind is PacketKind.KNOCK:
            with suppress(BadInput):
                self._seat(packet)
            with suppress(BadInput):
                self._link.send(notice(self._me, self.plan, packet.sender))
        return packet.kind is PacketKind.KNOCK

    def _seat(self, knock: Packet) -> None:
        if knock.sender in self.plan.holders or not knock.is_genuine(self._me):
            return
        content = knock.content()
        sitters = each(content.get("sitters"), _read_sitter, "sitters", MOST_SEATS)
        if 0 < len(sitters) <= len(self.plan.open_seats):
            plan = self.plan.seating(knock.sender, sitters, aids=field(content, "aids", bool))
            self._rules.start(plan.setup)
            self.plan = plan
            self._keep(plan)


class JoinStage(Enum):
    KNOCKING = "knocking"
    NO_ANSWER = "no answer"
    """The code is of no table, or its host is away. The knocking goes on."""
    OTHER_VERSION = "other version"
    INVITED = "invited"
    """The terms are known, and there is room."""
    FULL = "full"
    """The code has been used, or too few seats are left."""
    SEATED = "seated"
    STARTED = "started"


class Joining:
    """A guest's side, until `stage` is STARTED. After a reload, the same identity finds its seats again.

    A host that chose the position would choose its first throw too, so that is refused unless `any_start`.
    """

    def __init__(
        self,
        link: Link,
        me: Identity,
        rules: Mapping[str, Rules],
        invitation: Invitation,
        clock: Clock,
        *,
        any_start: bool = False,
    ) -> None:
        self._any_start = any_start
        self.plan: Plan | None = None
        self.other_version: int | None = None
        self._link, self._me, self._rules, self._invitation, self._clock = link, me, rules, invitation, clock
        self._sitters: Sequence[Sitter] = ()
        self._aids = False
        self._answered = self._next_knock = clock()

    @property
    def host_is_away(self) -> bool:
        return self._clock() - self._answered > NO_ANSWER_AFTER

    @property
    def stage(self) -> JoinStage:
        if self.plan is None:
            if self.other_version is not None:
                return JoinStage.OTHER_VERSION
            return JoinStage.NO_ANSWER if self.host_is_away else JoinStage.KNOCKING
        if self._me.key in self.plan.holders:
            return JoinStage.SEATED if self.plan.open_seats else JoinStage.STARTED
        return JoinStage.FULL if len(self.plan.open_seats) < max(1, len(self._sitters)) else JoinStage.INVITED

    def sit(self, sitters: Sequence[Sitter], *, aids: bool) -> None:
        """Once the terms are known. Raises BadInput if the game has no such players."""
        assert self.plan, "the terms are not known yet"
        setup = self.plan.seating(self._me.key, sitters, aids=aids).setup
        rules_for(setup, self._rules).start(setup)
        self._sitters, self._aids, self._next_knock = sitters, aids, self._clock()

    def poll(self) -> None:
        for data in self._link.receive(PACKETS_A_FRAME):
            try:
                self._read(unpack(data))
            except OtherVersion as error:
                self.other_version = error.version
            except BadInput:
                continue
        if self._clock() >= self._next_knock and self.stage not in (JoinStage.FULL, JoinStage.STARTED):
            self._next_knock = self._clock() + KNOCK_EVERY
            sitters = [{"name": plain_name(sitter.name), "level": sitter.level} for sitter in self._sitters]
            readers = [self.plan.host] if self.plan else []
            self._link.send(
                pack(PacketKind.KNOCK, {"sitters": sitters, "aids": self._aids}, self._me, readers)
            )

    def _read(self, packet: Packet) -> None:
        from_host = packet.kind is PacketKind.NOTICE and self._invitation.is_from(packet.sender)
        if not (from_host and packet.is_genuine(self._me)):
            return
        self._answered = self._clock()
        plan = read_plan(packet.content())
        rules_for(plan.setup, self._rules).start(plan.setup)
        if plan.host == packet.sender and (plan.starts_level or self._any_start) and self._follows(plan):
            self.plan = plan

    def _follows(self, plan: Plan) -> bool:
        """Seats only ever fill, and the terms that a guest has seen never change."""
        known = self.plan
        if known is None:
            return True
        terms = [(p.setup.game, p.setup.options, len(p.holders)) for p in (known, plan)]
        seated = self._me.key in plan.holders
        unagreed_aids = seated and plan.aids and bool(self._sitters) and not self._aids
        return terms[0] == terms[1] and len(plan.open_seats) < len(known.open_seats) and not unagreed_aids


def _read_sitter(value: object) -> Sitter:
    sitter = typed(value, dict, "sitters")
    level = None if sitter.get("level") is None else field(sitter, "level", str)
    if level is not None and not (level.isascii() and level.isalpha() and len(level) <= 20):
        raise BadInput('"level" should be a word')
    return Sitter(field(sitter, "name", str), level)

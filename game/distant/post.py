"""Keeping every device's minutes the same everywhere, over a link that promises nothing."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.core.errors import BadInput
from game.core.link import PACKETS_A_FRAME, Link, Reach
from game.core.scheduler import Clock
from game.core.state import THROW
from game.distant.keys import Identity
from game.distant.lobby import notice
from game.distant.minutes import Foul, MinuteEntry, Minutes, Topic
from game.distant.packets import OtherVersion, Packet, PacketKind, pack, unpack
from game.distant.plan import Plan
from game.distant.updates import LONGEST_RUN, Heard, Phrase, Run, Update, read_update, write_update

REPEAT_AFTER = 1.0
HEARTBEAT = 3.0
AWAY_AFTER = 10.0
PHRASE_EVERY = 2.0
_KNOCK_ANSWER_EVERY = 0.25


@dataclass
class Peer:
    """What is known of another device from its latest update."""

    last_heard: float
    beat: tuple[int, ...] = ()
    has: list[int] = field(default_factory=list)
    """How many of each device's entries."""
    left_behind: tuple[int, ...] = ()
    next_phrase: float = 0.0


class Post:
    """`keep` is called when the minutes have grown, before anybody is told so."""

    def __init__(
        self,
        link: Link,
        clock: Clock,
        identity: Identity,
        plan: Plan,
        keep: Callable[[], object],
        *,
        starts: int = 0,
        entries: Sequence[Sequence[MinuteEntry]] = (),
        beats: Sequence[tuple[int, ...]] = (),
    ) -> None:
        self.plan, self.starts = plan, starts
        self.me = plan.devices.index(identity.key)
        # A host who gave its guests different plans is found out by the digests.
        self.minutes = [Minutes(plan.digest) for _ in plan.devices]
        for minutes, said in zip(self.minutes, entries, strict=False):
            for entry in said:
                minutes.add(entry)
        self.peers = {device: Peer(clock()) for device in range(len(plan.devices)) if device != self.me}
        for peer, beat in zip(self.peers.values(), beats, strict=False):
            peer.beat = beat
        self.other_version: int | None = None
        """That of somebody with the code, whose packets cannot be read."""
        self.fouls: dict[int, Foul] = {}
        """The first of each device."""
        self.phrases: list[tuple[int, Phrase]] = []
        """Those that have come, for the screen to take."""
        self._link, self._clock, self._identity, self._keep = link, clock, identity, keep
        self._sent = 0
        self._last_sent = self._next_knock_answer = self._cut_off_at = self._awake_at = clock()
        self._urgent, self._unconfirmed = True, False

    def is_there(self, device: int) -> bool:
        return device == self.me or (bool(self.peers[device].has) and not self.is_away(device))

    def is_away(self, device: int) -> bool:
        """Just after a start, a device that has not been heard is neither there nor away."""
        return device != self.me and self._clock() - self.peers[device].last_heard > AWAY_AFTER

    def lacks_news(self, device: int) -> bool:
        """Whether it has yet to confirm something that this device has said."""
        has = self.peers[device].has
        return not self.is_left_behind(device) and (not has or has[self.me] < len(self.minutes[self.me]))

    def hurry(self) -> None:
        """The next `send` is not put off."""
        self._urgent = True

    @property
    def has_listened(self) -> bool:
        """For long enough to tell another's absence from this device's own."""
        return self._clock() - self._cut_off_at > HEARTBEAT

    def is_left_behind(self, device: int) -> bool:
        """By this device. It is then believed only through those who remain."""
        return self.minutes[self.me].said(Topic.REPLACE, device) is not None

    def accuse(self, device: int, foul: Foul) -> None:
        self.fouls.setdefault(device, foul)

    def say(self, entry: MinuteEntry) -> None:
        """Unless this device has already spoken on that matter."""
        if self.minutes[self.me].said(entry.topic, *entry.place) is None:
            self.minutes[self.me].add(entry)
            self._keep()
            self._urgent = True

    def receive(self) -> list[tuple[int, MinuteEntry]]:
        """The entries that are new, each with its author."""
        before = [len(minutes) for minutes in self.minutes]
        for data in self._link.receive(PACKETS_A_FRAME):
            try:
                self._read(unpack(data))
            except OtherVersion as error:
                self.other_version = error.version
            except BadInput:
                continue
        new = [(d, entry) for d, minutes in enumerate(self.minutes) for entry in minutes.entries[before[d] :]]
        if new:
            self._keep()
        return new

    def send(self, phrase: Phrase | None = None, *, leaving: bool = False) -> None:
        """At once if there is news; soon again while anybody lacks some; else only a heartbeat."""
        now, connected = self._clock(), self._link.reach is Reach.CONNECTED
        if not connected or now - self._awake_at > HEARTBEAT:
            self._urgent, self._cut_off_at = True, now
        self._awake_at = now
        if not connected:
            return
        runs = self._runs()
        pause = REPEAT_AFTER if runs or self._unconfirmed else HEARTBEAT
        if not (phrase or leaving or self._urgent or self._clock() - self._last_sent >= pause):
            return
        self._sent += 1
        self._last_sent, self._urgent, self._unconfirmed = self._clock(), False, False
        heard = tuple(Heard(len(minutes), minutes.digest(len(minutes))) for minutes in self.minutes)
        left_behind = tuple(filter(self.is_left_behind, self.peers))
        update = Update((self.starts, self._sent), heard, runs, left_behind, phrase, leaving)
        self._link.send(pack(PacketKind.UPDATE, write_update(update), self._identity, self.plan.devices))

    def _runs(self) -> tuple[Run, ...]:
        listeners = [
            peer
            for device, peer in self.peers.items()
            if self.is_there(device) and not self.is_left_behind(device)
        ]
        runs = []
        for author in (self.me, *filter(self.is_left_behind, self.peers)):
            entries = self.minutes[author].entries
            start = min((peer.has[author] for peer in listeners), default=len(entries))
            if start < len(entries):
                runs.append(Run(author, start, tuple(entries[start : start + LONGEST_RUN])))
        return tuple(runs)

    def _read(self, packet: Packet) -> None:
        if packet.kind is PacketKind.KNOCK:
            self._answer_knock(packet.sender)
        elif packet.kind is PacketKind.UPDATE and packet.sender in self.plan.devices:
            sender = self.plan.devices.index(packet.sender)
            if sender != self.me and not self.is_left_behind(sender) and packet.is_genuine(self._identity):
                self._take(sender, read_update(packet.content(), len(self.minutes)))

    def _answer_knock(self, guest: str) -> None:
        """A guest who missed the start learns of it so, and a newcomer that the table is closed."""
        if self.me == 0 and self._clock() >= self._next_knock_answer:
            self._next_knock_answer = self._clock() + _KNOCK_ANSWER_EVERY
            self._link.send(notice(self._identity, self.plan, guest))

    def _take(self, sender: int, update: Update) -> None:
        peer = self.peers[sender]
        fresh = update.beat > peer.beat
        if foul := self._contradiction(sender, update, fresh=fresh):
            self.accuse(sender, foul)
            return
        for run in update.runs:
            if run.author == sender or self.is_left_behind(run.author):
                self._append(sender, run)
        if not fresh:
            return
        now = self._clock()
        # One who has just come back, or started again, cannot know what this device lacks.
        self._urgent |= not self.is_there(sender) or update.beat[:1] != peer.beat[:1]
        self._unconfirmed |= bool(update.runs)
        peer.beat, peer.last_heard, peer.left_behind = update.beat, now, update.left_behind
        if update.leaving:
            peer.last_heard = -math.inf
        peer.has = [heard.entries for heard in update.heard]
        if update.phrase and now >= peer.next_phrase:
            peer.next_phrase = now + PHRASE_EVERY
            self.phrases.append((sender, update.phrase))

    def _contradiction(self, sender: int, update: Update, *, fresh: bool) -> Foul | None:
        """Between what the sender remembers and what this device does."""
        for author, (count, digest) in enumerate(update.heard):
            minutes = self.minutes[author]
            if count <= len(minutes) and digest != minutes.digest(count):
                return Foul.REWRITTEN_PAST if author in (sender, self.me) else Foul.DISPUTED_PAST
        for author, start, entries in update.runs:
            known = self.minutes[author].entries[start:]
            if any(old != new for old, new in zip(known, entries, strict=False)):
                return Foul.REWRITTEN_PAST if author == sender else Foul.DISPUTED_PAST
        if fresh and update.heard[sender].entries < len(self.minutes[sender]):
            return Foul.REWRITTEN_PAST
        return None

    def _append(self, sender: int, run: Run) -> None:
        minutes = self.minutes[run.author]
        if run.start > len(minutes):
            return
        for entry in run.entries[len(minutes) - run.start :]:
            if len(minutes) >= self._most_entries(run.author):
                return
            if (earlier := minutes.said(entry.topic, *entry.place)) is not None:
                self.accuse(sender, Foul.EARLY_PEEK if earlier == THROW else Foul.REWRITTEN_PAST)
                return
            minutes.add(entry)

    def _most_entries(self, author: int) -> int:
        if self.is_left_behind(author):
            return self.last_word(author)
        # Every throw takes a secret of this device, so nobody honest gets further ahead than this.
        return 64 + 8 * len(self.minutes[self.me])

    def last_word(self, device: int) -> int:
        """How many entries a device that is left behind has: the most that anybody had heard by then."""
        return max(int(minutes.said(Topic.REPLACE, device) or 0) for minutes in self.minutes)

    def is_gone(self, device: int) -> bool:
        """Whether all who remain have left it behind, and this device has its last word."""
        if not self.is_left_behind(device):
            return False
        out = [other for other in self.peers if self.is_left_behind(other)]
        rest = [self.minutes[other] for other in self.peers if other not in out]
        agreed = all(minutes.said(Topic.REPLACE, other) is not None for minutes in rest for other in out)
        return agreed and all(len(self.minutes[other]) >= self.last_word(other) for other in out)

"""A match between devices. Each runs its own referee, and all are given the same answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from game.core.dice import Share
from game.core.errors import IllegalAction
from game.core.link import Link
from game.core.message import listed
from game.core.names import shown_name
from game.core.players import Player
from game.core.record import Match, Record
from game.core.referee import Referee
from game.core.scheduler import Clock
from game.core.state import THROW, Lots, Phase, Rules, Seat, Setup, Throw, faces_of, lots_of
from game.distant.friend import Bound, Friend, choice, speaker, tell, watch_for_fouls
from game.distant.keys import Identity
from game.distant.minutes import Foul, MinuteEntry, Topic
from game.distant.plan import Plan
from game.distant.post import Post
from game.distant.saved import Saved
from game.distant.shared_dice import SharedDice
from game.distant.updates import Phrase

STAND_IN_LEVEL = "casual"


@dataclass(frozen=True)
class Device:
    """What a distant table needs of the device that it is on."""

    link: Link
    clock: Clock
    player_for: Callable[[Seat], Player]
    keep_match: Callable[[Match], object]
    keep_table: Callable[[Saved], object]
    """What it is given must be safe before anybody else hears of it, or a reload would look like cheating."""


def first_moment(plan: Plan, setup: Setup, number: int = 0) -> Match:
    """A table's match before anything is played. `setup` is this device's; `number` counts rematches."""
    shares = tuple(Share(plan.seats_of(device)) for device in range(len(plan.devices)))
    return Match((Record(setup, shares=shares),), plan.match_id(number))


class DistantTable:
    """Call `poll` every frame, whichever screen is on top, and run `referee` like any other.

    `match` is the one that was in play, or any earlier moment of it: the minutes hold the rest.
    """

    def __init__(self, device: Device, rules: Rules, saved: Saved, match: Match | None = None) -> None:
        self._device, self._rules, self._identity = device, rules, Identity(saved.secret)
        self._number = saved.match
        self.post = Post(
            device.link,
            device.clock,
            self._identity,
            saved.plan,
            self._keep_table,
            starts=saved.starts + 1,
            entries=saved.entries,
            beats=saved.beats,
        )
        self._keep_table()
        self._begin(match or first_moment(saved.plan, saved.plan.setup, saved.match))

    @property
    def plan(self) -> Plan:
        return self.post.plan

    @property
    def waiting_for(self) -> list[int]:
        """The other devices that the match cannot go on without, just now."""
        post, turn = self.post, self.referee.turn
        if not self.referee.in_play:
            return []
        device = speaker(post, self._number, turn)
        said = choice(post, device, self._number, turn)
        drawing = said == THROW or isinstance(turn.state.chance, Lots)
        return [other for other in (self._dice.owing(turn) if drawing else [device]) if other != post.me]

    @property
    def was_replaced(self) -> bool:
        """The others have gone on without this device."""
        heard = [peer.left_behind for peer in self.post.peers.values()]
        rest = [peer for other, peer in self.post.peers.items() if not any(other in out for out in heard)]
        return bool(rest) and all(self.post.me in peer.left_behind for peer in rest)

    @property
    def want_rematch(self) -> list[int]:
        return self._others_who_said(Topic.COMMIT, self._number + 1, 0)

    @property
    def is_bound(self) -> bool:
        """This device has said its last for the turn, or for the match, and waits for the others."""
        told = choice(self.post, self.post.me, self._number, self.referee.turn)
        return told is not None or self.is_closing

    @property
    def unaware(self) -> list[int]:
        """The devices that may lack the end of the match, if this one left now."""
        return [device for device in self.post.peers if self.post.lacks_news(device)]

    @property
    def want_replaced(self) -> list[int]:
        """The devices whose seats another would give to the computer, and this one has not."""
        return [d for d in self.post.peers if self._others_who_said(Topic.REPLACE, d) and self.may_replace(d)]

    @property
    def closers(self) -> list[int]:
        """The other devices that asked to end the match, unless this one asked first."""
        return [] if self._asked_to_close else self._others_who_said(Topic.CLOSE, self._number)

    @property
    def is_closing(self) -> bool:
        """This device has agreed to end the match, and plays no further."""
        return self.post.minutes[self.post.me].said(Topic.CLOSE, self._number) is not None

    def names(self, devices: Iterable[int]) -> str:
        """For each, its first person, or else its first seat."""
        seats = self.referee.match.setup.seats
        held = ([seats[place] for place in self.plan.seats_of(device)] for device in devices)
        return listed([shown_name(min(own, key=lambda seat: not seat.is_person)) for own in held])

    def take_phrases(self) -> list[tuple[int, Phrase]]:
        """Those that have come since the last call, each with its device."""
        phrases = self.post.phrases[:]
        self.post.phrases.clear()
        return phrases

    def poll(self) -> None:
        post, turn = self.post, self.referee.turn
        news = post.receive()
        for device, entry in news:
            if entry.topic is Topic.CHOOSE and entry.place < (self._number, turn.game, turn.number):
                self._accuse_unless_closed(device, entry)
        if self.referee.in_play and not isinstance(turn.state.chance, Lots):
            watch_for_fouls(post, self._number, turn)
        self._reveal_if_due()
        self._close_if_all_have()
        if self.referee.finished and news:
            post.hurry()  # The others wait to hear that the end has come through.
        post.send()

    def flush(self) -> None:
        """Send what the referee's steps have said, without waiting for the next frame."""
        self.post.send()

    def leave(self) -> None:
        """With a last word, so that the others know at once."""
        self.post.send(leaving=True)
        self._device.link.close()

    def cheer(self, phrase: Phrase) -> None:
        self.post.send(phrase)

    def may_replace(self, device: int) -> bool:
        post = self.post
        proposed = self._others_who_said(Topic.REPLACE, device)
        cause = (post.is_away(device) and post.has_listened) or device in post.fouls or bool(proposed)
        return device != post.me and not post.is_left_behind(device) and cause

    def replace(self, device: int) -> None:
        """Give its seats to the computer, once all who remain have said so. It cannot be taken back."""
        if not self.may_replace(device):
            raise IllegalAction("That player is still at the table.")
        self.post.say(MinuteEntry(Topic.REPLACE, (device,), str(len(self.post.minutes[device]))))

    def close(self) -> None:
        """End the match for everybody, as soon as those who are there have stopped too."""
        self._asked_to_close = True
        self.post.say(MinuteEntry(Topic.CLOSE, (self._number,)))
        self._close_if_all_have()

    def rematch(self) -> None:
        """Makes a new `referee`, whose first throw waits until the others have done the same."""
        if not self.referee.finished:
            raise IllegalAction("This match is not over.")
        self._number += 1
        self._begin(self.referee.match)

    def _begin(self, match: Match) -> None:
        post, number, setup = self.post, self._number, self.plan.setup
        if match.id != self.plan.match_id(number):
            match = first_moment(self.plan, match.setup, number)
        self._asked_to_close = False
        players: list[Player] = []
        for place, seat in enumerate(setup.seats):
            if self.plan.device_of(place) == post.me:
                players.append(Bound(self._device.player_for(seat), post, number))
            else:
                stand_in = partial(self._device.player_for, replace(seat, level=STAND_IN_LEVEL))
                players.append(Friend(post, number, stand_in))
        self._dice = SharedDice(post, self._identity, number, len(match.records) - 1)
        self.referee = Referee(
            self._rules, match, self._keep_match, players=players, dice=self._dice, allows_aids=self.plan.aids
        )
        self._turn = self.referee.turn

    def _reveal_if_due(self) -> None:
        """At once, so that nobody's throw waits for this device's picture, or for a page on top of it."""
        post, turn = self.post, self.referee.turn
        chosen = (
            choice(post, speaker(post, self._number, turn), self._number, turn)
            if self.referee.in_play
            else None
        )
        if chosen == THROW and isinstance(turn.state.chance, Throw):
            self._dice.throw(turn, turn.state.chance)

    def _keep_match(self, match: Match) -> None:
        """The minutes are kept first, so that a saved match is never ahead of them."""
        turn, self._turn = self._turn, self.referee.turn
        if self._turn is not turn and self._turn.game == turn.game:
            action = self.referee.record.actions[-1]
            if not isinstance(turn.state.chance, Lots):
                watch_for_fouls(self.post, self._number, turn)
            if not (faces_of(action) or lots_of(action)):
                tell(self.post, self._number, turn, action)
        self._device.keep_match(match)

    def _keep_table(self) -> None:
        post = self.post
        entries = tuple(tuple(minutes.entries) for minutes in post.minutes)
        beats = tuple(peer.beat for peer in post.peers.values())
        self._device.keep_table(
            Saved(self._identity.secret, post.plan, self._number, post.starts, entries, beats)
        )

    def _accuse_unless_closed(self, device: int, entry: MinuteEntry) -> None:
        """A choice for a turn that is past. Only a match that was closed can have missed an honest one."""
        if self.post.minutes[self.post.me].said(Topic.CLOSE, entry.place[0]) is None:
            self.post.accuse(device, Foul.OUT_OF_TURN)

    def _close_if_all_have(self) -> None:
        post, number = self.post, self._number
        closed = self._others_who_said(Topic.CLOSE, number)
        if self.referee.finished or not (closed or self.is_closing):
            return
        post.say(MinuteEntry(Topic.CLOSE, (number,)))
        # A forced play that made itself now would be in this device's record alone.
        self.referee.stop_assisting()
        excused = [d for d in post.peers if post.is_away(d) or post.is_left_behind(d) or d in post.fouls]
        if all(device in closed or device in excused for device in post.peers):
            # Everything that was said before counts, so all end on the same action.
            self.referee.play_on()
            while self._another_went_on():
                self.referee.next_game()
                self.referee.play_on()
            if not self.referee.finished:
                self.referee.close()

    def _another_went_on(self) -> bool:
        """To the next game, while this device was still at the last one's scorecard."""
        referee = self.referee
        between_games = referee.state.phase is Phase.OVER and not referee.finished
        return between_games and bool(
            self._others_who_said(Topic.COMMIT, self._number, referee.turn.game + 1)
        )

    def _others_who_said(self, topic: Topic, *place: int) -> list[int]:
        post = self.post
        return [device for device in post.peers if post.minutes[device].said(topic, *place) is not None]

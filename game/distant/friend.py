"""The seats of a distant table, as the referee meets them."""

from collections.abc import Callable
from dataclasses import replace

from game.core.aids import AidKind
from game.core.errors import IllegalAction
from game.core.players import Assistant, Player
from game.core.state import THROW, Action, State, Throw, faces_of, lots_of
from game.core.turn import Answer, Turn
from game.distant.minutes import Foul, MinuteEntry, Topic
from game.distant.post import Post


def speaker(post: Post, match: int, turn: Turn) -> int:
    """The device that answers this turn: the seat's own or, once that is gone, the first that remains."""
    holder = post.plan.device_of(turn.state.turn)
    return next(
        device
        for device in (holder, *range(len(post.minutes)))
        if choice(post, device, match, turn) is not None or not post.is_gone(device)
    )


def choice(post: Post, device: int, match: int, turn: Turn) -> Action | None:
    return post.minutes[device].said(Topic.CHOOSE, match, turn.game, turn.number)


def tell(post: Post, match: int, turn: Turn, action: Action) -> None:
    """Let the others know, if the turn is this device's."""
    if speaker(post, match, turn) == post.me:
        post.say(MinuteEntry(Topic.CHOOSE, (match, turn.game, turn.number), action))


class Bound(Assistant):
    """A seat at this device. What the others have been told stands, even after a reload."""

    def __init__(self, player: Player, post: Post, match: int) -> None:
        super().__init__(player)
        self._post, self._match = post, match

    def answer(self, turn: Turn) -> Answer | None:
        post, answer = self._post, None
        if post.minutes[post.me].said(Topic.CLOSE, self._match) is None:
            answer = super().answer(turn)
        told = choice(post, post.me, self._match, turn)
        return answer if told is None or (answer and answer.action == told) else Answer(told)


class Friend(Player):
    """A seat at another device. `stand_in` makes the computer that takes it if that device is left behind."""

    def __init__(self, post: Post, match: int, stand_in: Callable[[], Player]) -> None:
        self._post, self._match, self._make_stand_in = post, match, stand_in
        self._stand_in: Player | None = None

    def answer(self, turn: Turn) -> Answer | None:
        device = speaker(self._post, self._match, turn)
        answer = self._answer_of(device, turn)
        stood_in = device != self._post.plan.device_of(turn.state.turn)
        # The record says which plays were the computer's, so that nobody is rated on them.
        return replace(answer, aid=AidKind.AUTO) if answer and stood_in and answer.action != THROW else answer

    def _answer_of(self, device: int, turn: Turn) -> Answer | None:
        post = self._post
        if device == post.me:
            self._stand_in = self._stand_in or Bound(self._make_stand_in(), post, self._match)
            return self._stand_in.answer(turn)
        action = choice(post, device, self._match, turn)
        return Answer(action) if action is not None and is_allowed(turn.state, action) else None


def is_allowed(state: State, action: Action) -> bool:
    if action == THROW:
        return isinstance(state.chance, Throw)
    try:
        state.after(action)
    except IllegalAction:
        return False
    return not (faces_of(action) or lots_of(action))


def watch_for_fouls(post: Post, match: int, turn: Turn) -> None:
    """In what the devices have said of the turn that is due."""
    if post.is_left_behind(post.plan.device_of(turn.state.turn)):
        return  # Others may know before this device does who takes the seat.
    due = speaker(post, match, turn)
    for device in post.peers:
        action = choice(post, device, match, turn)
        draw = turn.throws + turn.lots + 1
        if action is not None and device != due:
            post.accuse(device, Foul.OUT_OF_TURN)
        elif action is not None and not is_allowed(turn.state, action):
            post.accuse(device, Foul.ILLEGAL)
        elif (
            action is None
            and device == due
            and post.minutes[device].said(Topic.REVEAL, match, turn.game, draw)
        ):
            post.accuse(device, Foul.EARLY_PEEK)

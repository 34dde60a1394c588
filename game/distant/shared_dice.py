"""Dice that no device can know or choose: each throw follows from a secret of every one.

Before a game, a device hashes a secret again and again, and commits to the last result, its anchor.
For the nth draw it reveals the text whose nth hash is the anchor. There is only one such text, and
nobody else can find it beforehand.
"""

from game.core.dice import MOST_DRAWS, Seal, Share, chain, fingerprint_of
from game.core.dice_sources import DiceSource
from game.core.state import THROW, Action, Lots, Throw
from game.core.turn import Turn
from game.distant.friend import tell
from game.distant.keys import Identity
from game.distant.minutes import Foul, MinuteEntry, Topic
from game.distant.post import Post
from game.store.fairness import shared_draw


class SharedDice(DiceSource):
    """The referee asks only once the thrower has chosen to throw, and no secret is revealed before."""

    def __init__(self, post: Post, identity: Identity, match: int, game: int) -> None:
        self._post, self._identity, self._match = post, identity, match
        self._checked: dict[tuple[int, int], list[str]] = {}
        self._begin(game)

    def next_game(self) -> None:
        self._begin(self._game + 1)

    def throw(self, turn: Turn, chance: Throw) -> Action | None:
        # The thrower is bound to the throw before its secret goes out.
        tell(self._post, self._match, turn, THROW)
        return self._draw(turn, chance)

    def lots(self, turn: Turn, chance: Lots) -> Action | None:
        return self._draw(turn, chance)

    def owing(self, turn: Turn) -> list[int]:
        """The devices whose secret for this draw has not come."""
        draw = turn.throws + turn.lots + 1
        return [
            d for d in self._devices if self._secret(d, turn.game, draw) is None and not self._post.is_gone(d)
        ]

    def shares(self, turn: Turn) -> tuple[Share, ...]:
        draws, shares = turn.throws + turn.lots, []
        for device in self._devices:
            seats = self._post.plan.seats_of(device)
            secrets = self._secrets(device, turn.game)
            # An anchor with no draw is left out, since it may have reached one device and not another.
            had = min(draws, len(secrets) - 1)
            shares.append(Share(seats, secrets[0], secrets[had], had) if had > 0 else Share(seats))
        return tuple(shares)

    @property
    def _devices(self) -> range:
        return range(len(self._post.minutes))

    def _begin(self, game: int) -> None:
        self._game = game
        self._mine = chain(self._identity.derived(f"dice:{self._match}:{game}"), MOST_DRAWS)
        self._post.say(MinuteEntry(Topic.COMMIT, (self._match, game), self._mine[0]))

    def _draw(self, turn: Turn, chance: Throw | Lots) -> Action | None:
        post, draw = self._post, turn.throws + turn.lots + 1
        # A device that saw a secret before it had committed could pick its own to suit.
        committed = all(self._secret(d, turn.game, 0) is not None or post.is_gone(d) for d in self._devices)
        closing = post.minutes[post.me].said(Topic.CLOSE, self._match) is not None
        if committed and not closing and draw <= MOST_DRAWS:
            post.say(MinuteEntry(Topic.REVEAL, (self._match, turn.game, draw), self._mine[draw]))
        if self.owing(turn):
            return None
        secrets = (self._secret(device, turn.game, draw) for device in self._devices)
        return shared_draw(Seal.shared([secret for secret in secrets if secret is not None]), chance)

    def _secret(self, device: int, game: int, draw: int) -> str | None:
        """That of draw 0 is the anchor."""
        secrets = self._secrets(device, game)
        return secrets[draw] if draw < len(secrets) else None

    def _secrets(self, device: int, game: int) -> list[str]:
        """As far as each follows from the one before."""
        minutes, secrets = self._post.minutes[device], self._checked.setdefault((device, game), [])
        if not secrets and (anchor := minutes.said(Topic.COMMIT, self._match, game)) is not None:
            secrets.append(anchor)
        while secrets and (secret := minutes.said(Topic.REVEAL, self._match, game, len(secrets))) is not None:
            if fingerprint_of(secret) != secrets[-1]:
                self._post.accuse(device, Foul.BENT_SECRET)
                break
            secrets.append(secret)
        return secrets

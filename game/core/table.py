"""The match in play: the only place where a live record changes."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from game.core.dice import Seal
from game.core.errors import IllegalAction
from game.core.record import Match, Record
from game.core.state import (
    Action,
    Lots,
    Phase,
    Rules,
    Seat,
    Setup,
    Throw,
    faces_of,
    lots_action,
    lots_of,
    throw_action,
)


def new_match(setup: Setup, *, real_dice: bool = False) -> Match:
    return Match((Record(setup, seal=None if real_dice else Seal.fresh()),))


class Table:
    """`keep` is called with the match after every change, before anything is shown."""

    def __init__(self, rules: Rules, match: Match, keep: Callable[[Match], None] = lambda _: None) -> None:
        self.rules = rules
        self.match = match
        self.state = self.record.replay(rules)
        self._keep = keep

    @property
    def record(self) -> Record:
        return self.match.records[-1]

    @property
    def seat(self) -> Seat:
        """Who must act now."""
        return self.record.setup.seats[self.state.turn]

    @property
    def has_thrown(self) -> bool:
        return any(map(faces_of, self.record.actions))

    @property
    def finished(self) -> bool:
        return self.match.closed or (self.state.phase is Phase.OVER and self.state.next_setup() is None)

    def act(self, action: Action) -> None:
        """Raises IllegalAction, and changes nothing, unless the rules allow it."""
        self.state = self.state.after(action)
        self._change(replace(self.record, actions=(*self.record.actions, action), draft=""))

    def next_chance(self) -> Action:
        """The throw or lots that come next. They depend only on how many came before."""
        chance, seal, actions = self.state.chance, self.record.seal, self.record.actions
        if isinstance(chance, Lots):
            number = 1 + sum(bool(lots_of(action)) for action in actions)
            return lots_action((seal or Seal(secrets.token_hex(32))).lots(number, chance.sizes))
        if isinstance(chance, Throw) and seal:
            return throw_action(
                seal.throw(1 + sum(bool(faces_of(action)) for action in actions), chance.dice)
            )
        raise IllegalAction("The game has no dice to throw now.")

    def add_word(self, word: str) -> None:
        if self.record.seal is None or self.has_thrown:
            raise IllegalAction("A word can only be added before the first throw.")
        self._change(replace(self.record, seal=replace(self.record.seal, word=word)))

    def keep_draft(self, draft: str) -> None:
        if draft != self.record.draft:
            self._change(replace(self.record, draft=draft))

    def note_aid(self, kind: str) -> None:
        """Record a "hint" or a "retry" for the decision now due, so that ratings stay honest."""
        aid = (len(self.record.actions), kind)
        if aid not in self.record.aids:
            self._change(replace(self.record, aids=(*self.record.aids, aid)))

    def next_game(self) -> None:
        setup = self.state.next_setup() if self.state.phase is Phase.OVER else None
        if setup is None:
            raise IllegalAction("There is no next game to start.")
        record = Record(setup, seal=Seal.fresh() if self.record.seal else None)
        self.state = self.rules.start(setup)
        self._store(replace(self.match, records=(*self.match.records, record)))

    def close(self) -> None:
        """End the match where it stands."""
        self._store(replace(self.match, closed=True))

    def _change(self, record: Record) -> None:
        self._store(replace(self.match, records=(*self.match.records[:-1], record)))

    def _store(self, match: Match) -> None:
        self.match = match
        self._keep(match)

"""The match in play. The table, the commands and the tests all run this one loop.

ask the player in turn ──▶ THROW? ask the dice ──▶ check by the rules ──▶ record ──▶ keep ──▶ show
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from game.core.aids import Aid, AidKind
from game.core.dice import Seal
from game.core.dice_sources import DiceSource, dice_of
from game.core.errors import IllegalAction
from game.core.players import Computer, Person, Player
from game.core.record import Match, Record
from game.core.state import THROW, Action, Lots, Phase, Rules, Seat, Setup, State, Throw, faces_of, lots_of
from game.core.turn import Answer, Turn

P = TypeVar("P", bound=Player)

Watcher = Callable[[State, Answer], object]
"""Is given the state before an action, and the action as it was recorded."""


def new_match(setup: Setup, *, real_dice: bool = False) -> Match:
    return Match((Record(setup, seal=None if real_dice else Seal.fresh()),))


class Referee:
    """Nothing else changes a live match. `keep` gets it after every change, before anything is shown.

    The players and the dice are those that the record names, unless others are given.
    """

    def __init__(
        self,
        rules: Rules,
        match: Match,
        keep: Callable[[Match], object] = lambda _: None,
        *,
        players: Sequence[Player] = (),
        dice: DiceSource | None = None,
        allows_aids: bool = True,
    ) -> None:
        self.rules, self.match = rules, match
        self.allows_aids = allows_aids
        """Hints and the tutor. Friends elsewhere must all have agreed to them."""
        self._seated = list(players) or [
            Computer(rules, seat.level) if seat.level else Person() for seat in match.setup.seats
        ]
        self.players = list(self._seated)
        self.dice = dice or dice_of(self.record)
        self._keep = keep
        self._watchers: list[Watcher] = []
        self.turn = self._replay()

    # Where the match stands

    @property
    def record(self) -> Record:
        return self.match.records[-1]

    @property
    def state(self) -> State:
        return self.turn.state

    @property
    def seat(self) -> Seat:
        """Who must act now."""
        return self.record.setup.seats[self.state.turn]

    @property
    def player(self) -> Player:
        """Who answers for that seat."""
        return self.players[self.state.turn]

    @property
    def people(self) -> list[int]:
        """The seats of those who play at this screen."""
        return [seat for seat, player in enumerate(self.players) if player.is_here]

    @property
    def has_thrown(self) -> bool:
        return self.turn.throws > 0

    @property
    def may_add_word(self) -> bool:
        return self.dice.takes_word and self.in_play and not self.has_thrown

    @property
    def in_play(self) -> bool:
        """Whether this game wants another action."""
        return not self.match.closed and self.state.phase is not Phase.OVER

    @property
    def finished(self) -> bool:
        return self.match.closed or (self.state.phase is Phase.OVER and self.state.next_setup() is None)

    # Who takes part

    def assist(self, wrap: Callable[[Player], P], *, everybody: bool = False) -> dict[int, P]:
        """For this game, put a wrapper round the seat of each person here. Returns them by seat."""
        seats = range(len(self.players)) if everybody else self.people
        wrappers = {seat: wrap(self.players[seat]) for seat in seats}
        self.players = [wrappers.get(seat, player) for seat, player in enumerate(self.players)]
        return wrappers

    def stop_assisting(self) -> None:
        """Take every wrapper off."""
        self.players = list(self._seated)

    def watch(self, watcher: Watcher) -> None:
        """For this game."""
        self._watchers.append(watcher)

    # The turn

    def ask(self) -> Answer | None:
        """What the player in turn has decided, if anything yet. Lots are nobody's decision."""
        if not self.in_play:
            return None
        return Answer(THROW) if isinstance(self.state.chance, Lots) else self.player.answer(self.turn)

    def take(self, answer: Answer) -> bool:
        """False while the dice are not known. Raises IllegalAction, and changes nothing, if it is refused."""
        self._refuse_if_closed()
        if faces_of(answer.action) or lots_of(answer.action):
            raise IllegalAction("A player cannot choose the dice.")
        action = self.next_chance() if answer.action == THROW else answer.action
        if action is not None:
            self._record(Answer(action, answer.tapped, answer.aid))
        return action is not None

    def step(self) -> bool:
        """Ask, and take the answer. False if a player or the dice must be waited for, or the game is over."""
        answer = self.ask()
        return answer is not None and self.take(answer)

    def play_on(self) -> None:
        """To the end of this game, or until somebody must be waited for."""
        while self.step():
            pass

    def act(self, action: Action) -> None:
        """Record an action, or a throw's faces, over the heads of the player and the dice."""
        self._refuse_if_closed()
        self._record(Answer(action))

    def next_chance(self) -> Action | None:
        """The throw or the lots that are due, or None while the dice source does not know them."""
        chance = self.state.chance
        if isinstance(chance, Throw):
            return self.dice.throw(self.turn, chance)
        if isinstance(chance, Lots):
            return self.dice.lots(self.turn, chance)
        raise IllegalAction("The game has no dice to throw now.")

    # What else a record holds

    def add_word(self, word: str) -> None:
        if not self.may_add_word:
            raise IllegalAction("A word can only be added before the first throw.")
        self.dice.add_word(word)
        self._change(replace(self.record, seal=self.dice.seal))

    def keep_draft(self, draft: str) -> None:
        if draft != self.record.draft:
            self._change(replace(self.record, draft=draft))

    def note_aid(self, kind: AidKind, first_try: Action = "") -> None:
        """For the decision now due."""
        aids = self._aids_with(kind, first_try)
        if aids != self.record.aids:
            self._change(replace(self.record, aids=aids))

    def next_game(self) -> None:
        self._refuse_if_closed()
        setup = self.state.next_setup() if self.state.phase is Phase.OVER else None
        if setup is None:
            raise IllegalAction("There is no next game to start.")
        self.turn = Turn(self.rules.start(setup), self.turn.game + 1, number=0, throws=0, lots=0)
        self.players, self._watchers = list(self._seated), []
        self.dice.next_game()
        record = Record(setup, seal=self.dice.seal, shares=self.dice.shares(self.turn))
        self._store(replace(self.match, records=(*self.match.records, record)))

    def close(self) -> None:
        """End the match where it stands."""
        self._store(replace(self.match, closed=True))

    def _refuse_if_closed(self) -> None:
        if self.match.closed:
            raise IllegalAction("This match has been ended.")

    def _record(self, answer: Answer) -> None:
        before, action = self.turn, answer.action
        state = before.state.after(action)
        aids = self._aids_with(answer.aid) if answer.aid else self.record.aids
        throws, lots = before.throws + bool(faces_of(action)), before.lots + bool(lots_of(action))
        self.turn = Turn(state, before.game, before.number + 1, throws, lots)
        actions, shares = (*self.record.actions, action), self.dice.shares(self.turn)
        self._change(replace(self.record, actions=actions, aids=aids, draft="", shares=shares))
        for watcher in self._watchers:
            watcher(before.state, answer)

    def _aids_with(self, kind: AidKind, first_try: Action = "") -> tuple[Aid, ...]:
        aid, aids = Aid(self.turn.number, kind, first_try), self.record.aids
        return aids if aid in aids else (*aids, aid)

    def _replay(self) -> Turn:
        actions = self.record.actions
        throws = sum(bool(faces_of(action)) for action in actions)
        lots = sum(bool(lots_of(action)) for action in actions)
        return Turn(self.record.replay(self.rules), len(self.match.records) - 1, len(actions), throws, lots)

    def _change(self, record: Record) -> None:
        self._store(replace(self.match, records=(*self.match.records[:-1], record)))

    def _store(self, match: Match) -> None:
        self.match = match
        self._keep(match)
